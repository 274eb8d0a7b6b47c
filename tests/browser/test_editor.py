"""Write an engine, and Grade a class. All is done in one page, opened from the one file."""

import csv
import io

import pytest
from playwright.sync_api import expect

from game.lab.course import limits
from game.lab.course.steps import STEPS
from tests.browser.code_page import FIRST_FREE, Student, upload
from tests.browser.lab_page import LabPage, is_at_rest
from tests.browser.visitor import PHONE
from tests.browser.visits import visiting
from tests.lab.course.answers import RIGHT, WRONG
from tests.lab.running import finished

pytestmark = pytest.mark.own_process

GAME = "size=3&k=3&players=2&first=X&X=human&O=human&seed=1&moves=b2,a1"


@pytest.fixture(scope="module")
def shared(browser, one_file, tmp_path_factory):
    file = tmp_path_factory.mktemp("editor") / "tictactoe.html"
    file.write_bytes(one_file)
    with visiting(browser, file.as_uri(), offline=True, **PHONE) as visitor:
        visitor.open()
        yield visitor


@pytest.fixture
def student(shared):
    """Leaving the page would throw away the Python that it has started for the next run."""
    if not shared["#lab-code"].is_visible():
        shared.paste_link(GAME)
    student = Student(shared, link=not shared["#lab-code"].is_visible())
    student.go_to("1")
    return student


def test_the_one_file_is_small_enough(one_file):
    assert len(one_file) < 8_500_000


def test_typing_files_and_undo(student):
    student.press("Reset")
    assert student.source == STEPS["1"].starter
    student.type_at_end("if moves:\npass")
    assert student.source.endswith("if moves:\n    pass")
    expect(student[".code-keyword"].last).to_have_text("pass")
    assert student.text("draft") == "Saved on this device."
    student.keyboard.press("Tab")
    typed = student.source
    assert typed.endswith("\n        pass")
    student.keyboard.press("Escape")
    student.keyboard.press("Tab")
    assert (student.visitor.focus, student.source) == ("code-run", typed)

    student.load("# Zoë\r\nx = 1\r\n".encode("utf-16"), "notepad.py")
    assert student.download("Save") == ("notepad.py", "# Zoë\nx = 1\n".encode())
    student["#code-file"].set_input_files(upload("essay.docx", b"PK"))
    expect(student.visitor["#notice"]).to_contain_text("essay.docx is not a Python file")
    student.go_to("2")
    student.go_to("1")
    student.press("Undo")
    assert student.source == typed


def test_a_wrong_answer_is_shown_on_a_board(student):
    assert "b2 is already taken" in student.try_out(WRONG["1"])
    assert (student.square_shown("played"), student.square_shown("right")) == (4, 0)
    student.go_to("2")
    assert "missed a win or a block in 654 positions" in student.try_out(WRONG["2"])
    assert (student.square_shown("played"), student.square_shown("right")) == (2, 6)
    assert (student.verdict, student.faults()) == ("loses", [])
    student.result.get_by_role("link", name="Open the game it lost").click()
    expect(student.visitor["#result-headline"]).to_have_text("O wins")
    student.visitor.page.go_back()
    expect(student.result).to_be_visible()


def test_plain_minimax_passes_within_the_limits(student):
    """The slowest right answer. tests/lab/course/test_steps.py has the others."""
    student.go_to("3")
    assert "Step 3 done" in student.try_out(RIGHT["3"])
    assert student.verdict == "never-loses"
    student.visitor.hears("Step 3 done")
    student.press("Next step")
    assert student.visitor.link["lab-step"] == "4"


def test_the_ladder_stops_a_weak_engine_at_its_foot(student):
    student.go_to("5")
    student.load(FIRST_FREE, "climber.py")
    student.press("Climb the ladder")
    student.wait_until_idle()
    assert "Not yet. To climb" in student.result.inner_text()


# tests/lab/course/test_sandbox.py counts the ticks of the real limit.
SHORT_SECONDS = "from game.lab.course import timer; timer.TICKS_A_SECOND = 0.4"
RUNAWAYS = {
    "a loop": (r"while True: print('<b>\n' * 9999)", "timeout", "took too long"),
    "recursion": ("return choose(position)", "error", "recursion went too deep"),
    "memory": ("while True: HELD.append(bytes(10**7))", "error", "ran out of memory"),
}


@pytest.mark.parametrize("runaway", RUNAWAYS)
def test_a_runaway_ends_with_a_sentence_and_its_line(student, runaway):
    line, verdict, sentence = RUNAWAYS[runaway]
    start = SHORT_SECONDS if verdict == "timeout" else "HELD = []"
    source = f"{start}\ndef choose(position):\n    {line}\n"
    game = student.visitor.link
    assert sentence in student.try_out(source)
    assert (student.verdict, student.marked, student.source) == (verdict, [line], source)
    assert student.visitor.link == game and game["moves"]
    if "print" in line:
        assert student["pre"].text_content() == "<b>\n" * 2500
        expect(student['[data-part="printed"] p']).to_be_visible()


def test_stop_and_a_crash_of_python_itself(student):
    student.load("def choose(position):\n    print('begun')\n    while True: pass\n")
    with student.visitor.clock.running():
        student.press("Run")
        expect(student["pre"]).to_have_text("begun")
    student.press("Stop")
    assert (student.text("status"), student.verdict) == ("Stopped. Your code is still here.", None)
    deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\n"
    said = student.try_out(f"{deep}def choose(position):\n    return choose(position)\n")
    assert ("crashed Python" in said, student.verdict) == (True, "error")


def test_only_the_listed_modules_work_and_an_error_shows_only_the_students_frames(student):
    said = student.try_out(
        f"import {', '.join(limits.MODULES)}\n"
        "statistics.mean([fractions.Fraction(1, 3)]), collections.Counter('ab').most_common(1)\n"
        "time.strptime('7', '%d'), pathlib.Path().glob('*'), 'é'.encode('utf-8-sig')\n"
        "pprint.pformat(copy.deepcopy(dataclasses.make_dataclass('A', ['a'])(decimal.Decimal())))\n"
        "def pick(moves):\n    return random.choice(moves)\n"
        "def choose(position):\n    return pick([])\n"
        "try: import socket\nexcept ImportError as error: print(error)\n"
    )
    assert ", ".join(limits.MODULES) in student["pre"].text_content()
    assert "IndexError: Cannot choose from an empty sequence." in said
    frames = student.result.locator("li span")
    assert frames.all_text_contents() == ["Line 8, in choose", "Line 6, in pick"]
    frames.first.click()
    student.keyboard.type("#")
    assert "    #return pick([])\n" in student.source
    expect(student['[data-part="outdated"]']).to_be_visible()


def test_a_folder_is_graded_file_by_file(student, tmp_path):
    handed_in = {
        "ada/engine.py": "import game\ndef choose(position):\n    return game.first(position)\n",
        "ada/game.py": "at = int(open('at.txt').read())\nfirst = lambda one: one.legal_moves[at]\n",
        "ada/at.txt": "0",
        "ben/engine.py": "def choose(position):\n    return int('<b>')\n",
        "=1+1.py": "def choose(position)\n",
    }
    for name, content in handed_in.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(content, encoding="utf-8")
    visitor = student.visitor
    # As the system would drop it, here on the editor's page.
    drag = {"items": [], "files": [str(tmp_path / "class")], "dragOperationsMask": 1}
    session = visitor.page.context.new_cdp_session(visitor.page)
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 99, "data": drag})
    expect(visitor["#lab-class"]).to_be_visible()
    page = LabPage(visitor, "class", link=False)

    rows = [body.locator("td").all_text_contents() for body in page["tbody"].all()]
    assert [row[:3] for row in rows] == [
        ["=1+1.py", "0", "Error"],
        ["ada/engine.py", "20", "Loses"],
        ["ben/engine.py", "0", "Error"],
    ]
    assert "syntax error on line 1" in rows[0][3] and rows[1][3] == "1,869"
    assert "'<b>' (engine.py, line 2)" in rows[2][3]
    assert page.faults() == []
    name, content = page.download("Download CSV")
    marks = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert (name, marks[0]["File"]) == ("marks.csv", "'=1+1.py")
    assert marks[1]["Lost game"].startswith(f"{visitor.url}#size=3")

    page["#class-files"].set_input_files(upload("notes.txt", "No code"))
    expect(page['[data-part="status"]']).to_contain_text("There is no Python file among those.")
    assert page["tbody"].count() == 3
    visitor.page.once("dialog", lambda question: question.accept())
    page.press("New class")
    assert page["tbody"].count() == 0


def test_it_takes_a_seat_in_a_game_and_in_the_lab(shared):
    visitor = shared
    visitor.paste_link(GAME)
    LabPage(visitor, "matches")  # Its menus are made before the engine has a seat.
    student = Student(visitor)
    student.load(FIRST_FREE.replace("    ", "    assert position.ply != 3, 'oops'\n    "))
    student.press("Play against it")
    expect(visitor["#computer"]).to_have_value("yours")
    visitor.play(4, 8)
    expect(visitor["#notice"]).to_contain_text("(line 2). AssertionError: oops. The game is safe")

    student = Student(visitor)
    student.load(FIRST_FREE, "mended.py")
    student.press("Play against it")
    visitor.clock.wait_for('#board [data-cell="1"][data-mark=O]')
    assert visitor.marks == "OO..X...X"

    matches = LabPage(visitor, "matches", "&lab-games=2")
    matches.field("Engine").select_option(label="Your engine")
    matches.run()
    expect(matches[".lab-conclusion"]).to_contain_text("Against Random on 3×3, Your engine won")


def test_the_one_file_runs_stops_and_downloads_an_experiment(shared):
    page = LabPage(shared, "matches", "&lab-games=100000")
    page.run_until_it_shows_progress()
    page.press("Stop")
    assert is_at_rest(shared)

    page.field("Games").fill("5")
    page.run()
    report = finished("matches", engine="unbeatable", games=5)
    assert page.download("Download CSV") == ("matches.csv", report.csv().encode("utf-8-sig"))
