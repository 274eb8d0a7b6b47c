from threading import Event

import pytest
from playwright.sync_api import expect

from bench.browser.static_host import StaticHost
from game import Position, choose_move
from game.site.build import hosted_files, write_site
from game.site.folders import PAGE
from game.site.runtime import refresh_checkout
from tests.browser.visitor import PHONE

LAYOUT = """() => [...document.querySelectorAll("#tally, #status, #play :is(button, select)")]
  .filter((part) => part.checkVisibility())
  .map((part) => part.getBoundingClientRect())"""
CUT_SHORT_SCRIPT = ("Unexpected end of input", "Invalid or unexpected token", "^missing ")


def path_of(host, name):
    return next(path for path in host.files if path.rpartition("/")[2].startswith(name))


@pytest.fixture
def slow_python(host):
    """Python cannot start until this event is set."""
    gate = host.held[path_of(host, "pyodide.asm.wasm")] = Event()
    return gate


def cause_of_failure(visitor):
    expect(visitor["html"]).to_have_attribute("data-state", "failed")
    expect(visitor["#retry"]).to_be_visible()
    return visitor.text("#failure-cause")


def test_an_early_tap_shows_at_once_and_is_played_when_ready(visit, slow_python):
    visitor = visit("#seed=5", wait=False, **PHONE)
    before = visitor.page.evaluate(LAYOUT)
    visitor.square(4).tap()
    visitor.square(8).tap()
    visitor.outwait_the_computer()  # A link with its own seed waits for Python.
    assert (visitor.state, visitor.marks) == ("loading", "....X....")
    expect(visitor["#progress"]).not_to_have_js_property("value", 0)
    assert visitor["#progress"].evaluate("bar => bar.position") < 0.5
    slow_python.set()
    visitor.wait_until_ready()
    visitor.wait_for_turn()
    assert (visitor.marks[4], visitor.marks.count("X"), visitor.marks.count("O")) == ("X", 1, 1)
    assert visitor.page.evaluate(LAYOUT) == before


def seeded_game(link, taps):
    """The address's moves, as the engine itself would answer these taps."""
    position, names, taps = Position.start(first=link["first"]), [], list(taps)
    while taps or position.to_move == "O":
        is_tap = position.to_move == "X"
        cell = taps.pop(0) if is_tap else choose_move(position, link["O"], int(link["seed"])).cell
        names.append(position.name(cell))
        position = position.play(cell)
    return ",".join(names)


def tap_and_wait(visitor):
    """Tap the first free square, and return it once the computer has replied."""
    cell, replies = visitor.marks.index("."), visitor.marks.count("O")
    visitor.square(cell).click()
    visitor.outwait_the_computer()
    expect(visitor["#board [data-mark=O]"]).to_have_count(replies + 1)
    return cell


def test_the_first_two_replies_come_before_python_and_are_the_levels_own(visit, slow_python):
    visitor = visit(wait=False)
    visitor["#computer"].select_option("unbeatable")
    taps = [tap_and_wait(visitor), tap_and_wait(visitor)]
    visitor["#undo"].click()
    assert visitor.marks.count(".") == 7
    visitor.page.reload(wait_until="domcontentloaded")
    taps[1] = tap_and_wait(visitor)
    assert visitor.link["moves"] == seeded_game(visitor.link, taps)
    assert visitor.heard == [f"Computer played {visitor.link['moves'][-2:]}. Your turn."]
    taps.append(visitor.marks.index("."))
    visitor.square(taps[2]).click()
    visitor.outwait_the_computer()
    assert (visitor.marks.count("O"), visitor.text("#status")) == (2, "One moment…")

    slow_python.set()
    visitor.wait_until_ready()
    assert visitor.text("#about").startswith("Unbeatable is proved")
    visitor.wait_for_turn()
    assert visitor.link["moves"] == seeded_game(visitor.link, taps)


def test_a_game_answered_early_is_not_lost_to_a_menu(visit, slow_python):
    visitor = visit(wait=False)
    tap_and_wait(visitor)
    first_game = visitor.marks
    visitor["#first"].select_option("O")
    visitor.outwait_the_computer()
    expect(visitor["#board [data-mark=O]"]).to_have_count(1)
    taps = [tap_and_wait(visitor)]
    assert (visitor.link["first"], visitor.link["moves"]) == ("O", seeded_game(visitor.link, taps))
    second_game = visitor.marks
    visitor["#computer"].select_option("human")

    slow_python.set()
    visitor.wait_until_ready()
    assert visitor.marks == "........."
    visitor.page.go_back()
    expect(visitor["#board .mark"]).to_have_count(3)
    assert visitor.marks == second_game
    visitor.page.go_back()
    expect(visitor["#board .mark"]).to_have_count(2)
    assert visitor.marks == first_game


def test_a_game_between_computers_fits_a_phone_and_does_not_shift(visit, slow_python):
    visitor = visit("#X=easy&O=easy", wait=False, **PHONE)
    before = visitor["#first"].bounding_box()
    slow_python.set()
    visitor.wait_until_ready()
    assert visitor["#first"].bounding_box() == before
    assert before["y"] + before["height"] <= 640


def test_an_early_choice_is_kept(visit, slow_python):
    visitor = visit(wait=False)
    about = visitor.text("#about")
    visitor.square(4).click()
    visitor["#computer"].select_option("human")
    visitor["#first"].select_option("O")
    slow_python.set()
    visitor.wait_until_ready()
    assert (visitor.marks, visitor.turn, visitor.link["O"]) == (".........", "O", "human")
    visitor["#computer"].select_option("normal")
    assert visitor.text("#about") == about


def test_back_from_learn_opened_while_loading_is_play_with_the_early_tap(visit, slow_python):
    visitor = visit("#O=human", wait=False)
    visitor.square(4).click()
    visitor["nav [data-view-link=learn]"].click()
    visitor.page.go_back()
    expect(visitor["#board"]).to_be_visible()
    assert visitor.marks == "....X...."
    visitor.page.go_forward()
    slow_python.set()
    visitor.wait_until_ready()
    expect(visitor["#learn"]).to_be_visible()
    visitor.page.go_back()
    expect(visitor["#board"]).to_be_visible()
    assert (visitor.marks, visitor.link["moves"]) == ("....X....", "b2")


def test_a_links_board_is_drawn_early_and_takes_no_tap_if_it_has_moves(visit, slow_python):
    visitor = visit("#size=15&k=5&fair=1&O=level7", wait=False)
    visitor.square(0).click()
    assert set(visitor.marks) == {"."}
    assert visitor.text("#computer :checked") == "Level 7"
    visitor.paste_link("size=%37&O=human&moves=d4")
    before = visitor.page.evaluate(LAYOUT)
    visitor.square(0).click()
    assert visitor.marks == "." * 49
    for view in ("learn", "play"):
        visitor[f"nav [data-view-link={view}]"].click()
        expect(visitor[f"#{view}"]).to_be_visible()
        assert (visitor.link["moves"], visitor.link["view"]) == ("d4", view)
    slow_python.set()
    visitor.wait_until_ready()
    assert (visitor.marks, visitor.turn) == ("." * 24 + "X" + "." * 24, "O")
    assert visitor.page.evaluate(LAYOUT) == before


@pytest.mark.parametrize(
    "name",
    ["pyodide.asm.wasm", "game.zip", "pyodide.asm.js", "core-", "error"],
)
def test_a_missing_or_cut_short_file_is_named(visit, host, name):
    path = path_of(host, name)
    whole, name = host.files.pop(path), path.rpartition("/")[2]
    visitor = visit(wait=False)
    # Python may have got far enough to ask for the file too, and so to fail for want of it.
    in_python = f"^{name} (is missing|was cut short)", f"dynamically imported module: .*{name}"
    visitor.expect_errors(f"404 .*{name}", perhaps=[*in_python, *CUT_SHORT_SCRIPT])
    assert cause_of_failure(visitor) == f"{name} is missing: the server answered 404."
    host.files[path] = whole[: len(whole) // 2]
    with visitor.page.expect_navigation():
        visitor["#retry"].click()
    assert cause_of_failure(visitor).startswith(f"{name} was cut short")


def test_a_wrongly_typed_module_is_named_and_retry_mends_it(visit, host):
    host.wrong_types[path_of(host, "core.js")] = "text/plain"
    # This one does no harm, since the page compiles it from its bytes.
    host.wrong_types[path_of(host, "pyodide.asm.wasm")] = "application/octet-stream"
    visitor = visit("#O=human&moves=b2", wait=False)
    visitor.expect_errors('module script .* a MIME type of "text/plain"')
    assert cause_of_failure(visitor).startswith("The server sent core.js as “text/plain”")
    assert visitor.accessibility_faults() == []
    del host.wrong_types[path_of(host, "core.js")]
    with visitor.page.expect_navigation():
        visitor["#retry"].click()
    visitor.wait_until_ready()
    assert visitor.marks == "....X...."


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pyodide.asm.wasm", "pyodide.asm.wasm.gz is damaged"),
        ("python_stdlib.zip", "python_stdlib.zip.gz is damaged"),
    ],
)
def test_a_damaged_file_fails_too(visit, host, name, cause):
    path = path_of(host, name)
    host.files[path] = host.files[path][:20].ljust(len(host.files[path]), b"\xff")
    visitor = visit(wait=False)
    visitor.expect_errors(perhaps=[cause])
    assert cause_of_failure(visitor).startswith(cause)


def test_a_python_that_cannot_start_says_so(visit, host, runtime):
    host.files = hosted_files(runtime | {"game.zip": b"no archive"})
    visitor = visit(wait=False)
    visitor.expect_errors("No module named 'game'")
    assert cause_of_failure(visitor).startswith("Python did not start")


def test_a_part_that_does_not_arrive_is_named_and_can_be_tried_again(visit, host):
    path = path_of(host, "coach.zip")
    whole, visitor = host.files.pop(path), visit("#O=human&moves=b2")
    visitor.expect_errors("404 .*coach.zip.gz")
    visitor["#hint"].click()
    expect(visitor["#notice"]).to_contain_text("coach.zip.gz is missing")
    host.files[path] = whole
    visitor["#hint"].click()
    expect(visitor["#board [data-hint]"]).to_have_count(1)


def test_a_download_that_never_ends_is_no_hang(visit, slow_python):
    visitor = visit(wait=False)
    visitor.clock.wait(29)
    assert visitor.state == "loading"
    # Each file that arrives meanwhile gives it more time.
    while visitor.state == "loading":
        visitor.clock.wait(31)
    assert "stalled" in cause_of_failure(visitor)


def test_a_browser_without_webassembly_is_told_so(visit):
    visitor = visit(wait=False, script="delete window.WebAssembly")
    assert "no WebAssembly" in cause_of_failure(visitor)


def test_without_javascript_the_page_explains_the_game(visit):
    visitor = visit(wait=False, java_script_enabled=False)
    expect(visitor["noscript p"]).to_be_visible()
    expect(visitor["#learn"]).to_be_visible()
    expect(visitor["#board"]).to_be_hidden()
    assert "in a row" in visitor["#learn"].inner_text()


def test_index_opened_from_disk_points_to_the_one_file(visit, site, tmp_path):
    write_site(tmp_path, site)
    visitor = visit("index.html", url=tmp_path.as_uri() + "/", wait=False)
    assert "open tictactoe.html" in cause_of_failure(visitor)
    expect(visitor["#open-one-file"]).to_be_visible()
    checkout = visit("index.html", url=PAGE.as_uri() + "/", wait=False)
    checkout.expect_errors(perhaps=["NOT_FOUND.*runtime/files.js"])  # Until it is first served.
    assert "open tictactoe.html" in cause_of_failure(checkout)


def test_the_checkouts_root_is_a_working_site(visit):
    refresh_checkout()
    patterns = ("index.html", "pyscript.toml", "assets/*", "generated/runtime/*")
    paths = [path for pattern in patterns for path in PAGE.glob(pattern)]
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    with StaticHost(files) as host:
        visitor = visit(url=host.url)
        visitor.play(4)
        assert visitor.marks.count("O") == 1
        assert visitor.errors == []
        del host.files["pyscript.toml"]
        visitor.expect_errors("404 .*pyscript.toml")
        visitor.page.reload()
        assert "pyscript.toml is missing" in cause_of_failure(visitor)


def test_the_starts_shortcuts_leave_python_whole(open_link):
    collecting, pyscript, traceback = open_link("O=human").python("""
        import gc, pyscript, traceback
        try:
            pyscript.windw
        except AttributeError:
            return gc.isenabled(), pyscript.__file__, traceback.format_exc()
    """)
    assert (collecting, pyscript.endswith(".pyc")) == (True, True)
    assert "has no attribute 'windw'" in traceback
