"""Places and browsers in which a page is easily kept from starting."""

import json
from html import escape

import pytest
from playwright.sync_api import expect

from bench.browser.chromium import QUIET, system_chromium
from tests.browser.clock import Clock
from tests.browser.visitor import FATAL_ERROR, NO_WORKER, Visitor
from tests.browser.visits import PROCESS_PER_SITE, THRIFTY

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
# Zero when Python calls C through JavaScript, and not through a module of WebAssembly.
TRAMPOLINE = """(module) => module.HEAP32[
  (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4]"""


def trampolines(visitor):
    visitor.python("import pyodide_js; window.pyodide = pyodide_js")
    places = [visitor.page, *visitor.page.workers]
    return [bool(place.evaluate(f"({TRAMPOLINE})(pyodide._module)")) for place in places]


def play_in(frame):
    frame.locator('html[data-state=ready] [data-cell="5"]').click()
    Clock(frame).wait(1)
    expect(frame.locator("#board [data-mark=O]")).to_have_count(1)


def test_a_visit_switches_no_stack_leaves_no_database_and_survives_a_crash(visit):
    visitor = visit("#size=4")
    visitor.play(5)
    assert visitor.page.evaluate("'Suspending' in WebAssembly")
    assert visitor.python("import pyodide.ffi; return pyodide.ffi.can_run_sync()") is False
    assert trampolines(visitor) == [True, True]
    assert visitor.page.evaluate("indexedDB.databases()") == []

    marks = visitor.marks
    visitor.expect_errors(*FATAL_ERROR)
    with pytest.raises(Exception, match="intentionally"):
        visitor.page.evaluate("pyodide.pyimport('_pyodide_core').trigger_fatal_error()")
    expect(visitor["#failure"]).to_contain_text("The game has stopped")
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("button", name="Restart").click()
    visitor.wait_until_ready()
    assert visitor.marks == marks


def test_ios_gets_the_javascript_trampoline_in_the_page_and_the_worker(visit):
    visitor = visit("#size=4", user_agent=IPHONE)
    visitor.play(5)
    assert trampolines(visitor) == [False, False]


@pytest.mark.own_process
def test_it_plays_with_site_data_blocked(playwright, host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    start = playwright.chromium.launch_persistent_context
    flags = [*QUIET, *THRIFTY, PROCESS_PER_SITE]
    with start(tmp_path, executable_path=system_chromium(), args=flags) as context:
        for script in "", NO_WORKER:
            visitor = Visitor(context.new_page(), host.url, script)
            visitor.open("#size=4")
            with pytest.raises(Exception, match="SecurityError"):
                visitor.page.evaluate("localStorage")
            visitor.play(5)
            assert (visitor.marks.count("O"), len(visitor.page.workers)) == (1, not script)
            visitor.check_errors_and_requests()


def test_the_one_file_plays_in_a_sandboxed_frame_and_shows_a_link_to_copy(visit, host, one_file):
    host.files["one.html"] = one_file
    host.files["course.html"] = course("one.html#size=4")
    visitor = visit("course.html", wait=False)
    frame = visitor["iframe"].element_handle().content_frame()
    play_in(frame)
    assert len(visitor.page.workers) == 1
    visitor.expect_errors("Clipboard API has been blocked")
    frame.locator("#options summary").click()
    frame.locator("#copy-link").click()
    field = frame.locator("#notice-link")
    expect(field).to_be_focused()
    selected = field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)")
    assert selected.startswith(f"{host.url}one.html#size=4&") and "moves=b2," in selected

    # Puzzles too, though such a frame has no storage.
    frame.get_by_role("link", name="Puzzles").click()
    frame.locator('#puzzle-board [data-square="6"]').click()
    expect(frame.locator("#puzzle-result")).to_contain_text("Perfect!")
    frame.locator("#puzzle-all").click()
    frame.locator("#remember").click()
    expect(frame.locator("#notice")).to_contain_text("does not let the game save anything")
    expect(frame.locator("#remember")).not_to_be_checked()


def test_the_site_embeds_as_a_board_alone_where_the_host_allows_other_origins(visit, host):
    host.more_headers = {path: {"Access-Control-Allow-Origin": "*"} for path in host.files}
    host.files["course.html"] = course("./#embed=1&size=4")
    visitor = visit("course.html", wait=False, script=NO_WORKER)
    frame = visitor["iframe"].element_handle().content_frame()
    play_in(frame)
    shown = frame.locator("body :is(a, button, select, summary, h1, dl):visible:not([data-cell])")
    assert shown.all_inner_texts() == ["New game", "Undo", "Hint"]
    frame.locator("#new-game").click()
    assert frame.evaluate("location.hash").startswith("#embed=1&size=4&")
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")


def course(address):
    frame = f'<iframe sandbox="allow-scripts" src="{escape(address)}" width="360" height="440">'
    return f'<!doctype html><link rel="icon" href="data:,">{frame}</iframe>'.encode()
