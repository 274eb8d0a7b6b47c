"""Grade a class, from a course site's download to the marks and the feedback."""

import csv
import io
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from bench.browser.static_host import StaticHost
from tests.a_class import (
    CLASS,
    FAULTY_WINNER_BEATS_RANDOM,
    OTHER_FORMS,
    download,
    manuals_adapters,
    moodle,
)
from tests.browser.code_page import upload
from tests.browser.lab_page import LabPage
from tests.browser.visits import visiting

#: What differs in the page: a set's order, trying several files, the watch on calls, and no code.
#: tests/cli and tests/lab/course/test_class_in_sandbox.py have the rest.
IN_THE_PAGE = "Faulty Winner", "Zoë Again", "Borrows Ours", "Only Paper", "Nothing At All"
PUPILS = [pupil for pupil in CLASS if pupil.name in IN_THE_PAGE]
MENUS = "Seats", "In a folder, grade"


@pytest.fixture(scope="module")
def visitor(browser, site):
    with StaticHost(site) as host, visiting(browser, host.url, locale="de-DE") as visitor:
        visitor.open()
        yield visitor


@pytest.fixture
def page(visitor):
    page = LabPage(visitor, "class")
    at_first = {label: page.field(label).input_value() for label in MENUS}
    yield page
    visitor.page.once("dialog", lambda question: question.accept())
    page.press("New class")
    for remove_adapter in page.root.get_by_role("button", name="Remove").all():
        remove_adapter.click()
    for label, value in at_first.items():
        page.field(label).select_option(value)


def hand_in(page, files):
    page["#class-files"].set_input_files(files)
    page.wait_until_idle()


def asks_before_leaving(page):
    return not page.visitor.page.evaluate(
        "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    )


def test_each_student_has_one_right_row(page, tmp_path):
    path, pupils = download(moodle, tmp_path, PUPILS)
    assert not asks_before_leaving(page)
    page["#class-files"].set_input_files(path)
    for number in range(1, len(PUPILS) + 1):
        page.visitor.clock.wait_for(f"#lab-class tbody:nth-of-type({number}) tr")
    page.wait_until_idle()
    assert page.text("status") == f"Graded {len(PUPILS)} of {len(PUPILS)} students."
    assert page.faults() == [] and asks_before_leaving(page)
    assert page.field("In a folder, grade").input_value() == "student"
    assert page[".lab-table"].evaluate("table => table.scrollWidth <= table.clientWidth")

    _, marks = page.download("Download CSV")
    rows = list(csv.DictReader(io.StringIO(marks.decode("utf-8-sig")), delimiter=";"))
    assert sorted((row["Student"], row["Number"]) for row in rows) == sorted(pupils)
    shown = [text.replace("`", "") for text in page["tbody"].all_text_contents()]
    for row, text in zip(rows, shown, strict=True):
        pupil = pupils[row["Student"], row["Number"]]
        checks = list(row)[list(row).index("legal moves") :]
        failed = ", ".join(name for name in checks if row[name] == "0")
        assert (int(row["Score"]), failed) == (pupil.score, pupil.fails), text
        assert all(words in text for words in pupil.says.replace("`", "").split("|")), text
    faulty = next(row for row in rows if row["Student"] == "Faulty Winner")
    assert faulty["Beats Random as X %"] == FAULTY_WINNER_BEATS_RANDOM

    with ZipFile(io.BytesIO(page.download("Download feedback")[1])) as feedback:
        assert len(feedback.namelist()) == len(PUPILS)
        assert b"You were O" in feedback.read(f"Faulty Winner ({faulty['Number']}).html")


def test_late_files_are_added_and_an_adapter_grades_again(page):
    (source,) = OTHER_FORMS["grids"][0].values()
    page.field("Seats").select_option("O")
    page.field("In a folder, grade").select_option("student")
    hand_in(page, [upload("engine.py", source), upload("engine.py", "def choose(:")])
    hand_in(page, upload("late.pdf", "%PDF"))
    assert page[".class-file"].all_text_contents() == ["engine (2).py", "engine.py", "late.pdf"]
    assert page["[data-verdict]"].all_text_contents() == ["Error", "Error", "No code"]
    expect(page["table"]).to_contain_text(re.compile(r"syntax error.*has next_move\(crosses"))

    page["#class-adapter"].set_input_files(upload("grids.py", manuals_adapters()["grids"]))
    page.root.get_by_role("button", name="Remove grids.py").wait_for()
    page.wait_until_idle()
    assert page[".class-score"].all_text_contents() == ["0", "100", "0"]
