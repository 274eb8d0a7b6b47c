"""The steps and the ladder, through the service that the page's sandbox runs."""

from pathlib import Path

import pytest

from game import Grade, choose_move
from game.engines.chance import Answers
from game.engines.outside.untrusted import as_message
from game.grading import grader
from game.grading.checks import CHECKS
from game.grading.transcript import marks_from
from game.lab.course import words
from game.lab.course.findings import FILE, CodeFault, Examination
from game.lab.course.ladder import BOARD, Ladder
from game.lab.course.steps import ALPHA_BETA, STEPS
from game.lab.course.trials import failed_trial, marked_trial
from game.proof.guarantees import guarantee_for
from game.rules import Position
from game.service import answer, request_for, requests, result_of
from game.service.encoding import encode
from game.service.sandbox.replies import decode_as
from game.service.sandbox.service import SandboxService
from tests.lab.course.answers import NEVER_PRUNES, RIGHT, WRONG, filled

MANUAL = Path(__file__).parents[3] / "docs" / "lessons.md"


def check(step, answers, visited):
    return CHECKS[STEPS[step].check].result(answers, visited)


@pytest.fixture
def ask(tmp_path):
    def ask(kind, *request):
        return decode_as(SandboxService(print, tmp_path).answer(encode(request)), kind)

    return ask


@pytest.fixture
def trial(ask):
    """A press of Run, as the page puts it together."""

    def trial(source, step):
        check = STEPS[step].check
        seen = ask(Examination, "examine_source", source, check)
        if seen.failure:
            return failed_trial(FILE, seen, 0)
        marks = result_of(answer(request_for(requests.mark, seen.transcript, FILE, check)))
        return marked_trial(FILE, seen, marks, 0)

    return trial


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_a_starter_is_python_with_a_gap_and_holds_no_answer(step):
    names, position = {}, Position.parse("XO./XO./...")
    exec(step.starter, names)
    assert step.starter.splitlines()[step.gaps_in(step.starter)[0] - 1].endswith("...")
    try:
        assert names["choose"](position) != position.cell("a3")
    except TypeError as error:
        assert "ellipsis" in str(error)
    assert [step.gaps_in(answer) for answer in RIGHT.values()] == [[]] * 4


@pytest.mark.parametrize(
    ("step", "verdict"), [("1", "loses"), ("2", "loses"), ("4", "never-loses")]
)
def test_a_right_answer_passes_as_the_manual_says(trial, step, verdict):
    """Step 3 takes longest, and is left to the browser, where its time limit counts."""
    row, result, _ = trial(RIGHT[step], step)
    said = words.step_checked(STEPS[step], result, row.positions or 0)
    assert said.startswith(f"Step {step} done") and f"> {said}" in MANUAL.read_text("utf-8")
    assert row.grade.verdict == verdict


@pytest.mark.parametrize("step", ["3", "4"])
def test_a_search_of_only_the_first_move_does_not_pass(trial, step):
    row, result, _ = trial(WRONG[step], step)
    said = words.step_checked(STEPS[step], result, row.positions)
    assert said == "Not yet: it gave up a win or a draw in 999 positions."
    assert (result.example.played, result.example.right) == (5, 8)


def test_alpha_beta_without_its_cut_does_not_pass():
    names, position, visited = {}, Position.parse("X../.O./..."), []

    class Counting:
        def __init__(self, inner):
            self.inner = inner

        def __getattr__(self, name):
            return getattr(self.inner, name)

        def play(self, cell):
            visited.append(cell)
            return Counting(self.inner.play(cell))

    exec(NEVER_PRUNES, names)
    answers = {position: {names["choose"](Counting(position))}}
    result = check("4", answers, len(visited))
    assert (result.passed, result.wrong, result.minimax_visits) == (False, 0, len(visited))
    assert "its moves are right" in words.step_checked(ALPHA_BETA, result, len(visited))
    assert not check("4", answers, 0).passed


@pytest.mark.parametrize(
    ("step", "board", "good", "bad", "said"),
    [
        ("2", "XX./OO./...", {2}, {5}, "2 (c1) wins."),
        ("2", "XX./.O./...", {2}, {2, 8}, "2 (c1) blocks."),
        ("3", "X../.../...", {4}, {8}, "4 (b2) holds the draw."),
        ("3", "XO./.../...", {3, 4, 6}, {2}, "3 (a2) forces a win."),
    ],
)
def test_a_check_shows_a_move_that_was_played_and_a_right_one(step, board, good, bad, said):
    position = Position.parse(board)
    assert check(step, {position: good}, 1).passed
    example = check(step, {position: bad}, 1).example
    assert ({example.played}, words.right(STEPS[step], example)) == (bad - good, said)


def test_against_two_threats_any_move_will_do():
    position = Position.parse("X.X/.O./O.X")
    assert check("2", {position: set(position.legal_moves)}, 1).passed


@pytest.mark.parametrize(
    ("source", "kind", "lines", "detail"),
    [
        ("def choose(position)\n    pass", "syntax", [1], "expected ':'"),
        ("x = 1", "unusable", [], "has no engine"),
        ("int('x')\ndef choose(position): pass", "error", [1], "ValueError: invalid literal"),
        ("def f(p): p.play(99)\ndef choose(p): f(p)", "error", [2, 1], "IllegalMove: square 99"),
        ("def choose(position):\n    exit()", "error", [2], "called exit"),
        ("def choose(position):\n    input()", "error", [2], "nobody is there"),
        ("def choose(position): raise KeyboardInterrupt", "error", [1], "KeyboardInterrupt"),
        ("def choose(position):\n    return 'z9'", "illegal", [2], "z9"),
    ],
)
def test_a_fault_has_its_kind_and_only_the_students_frames(trial, source, kind, lines, detail):
    fault = trial(source, "1").fault
    assert (fault.kind, [frame.line for frame in fault.frames]) == (kind, lines)
    assert detail in fault.detail


def test_a_cs50_engine_is_refused_on_a_bigger_board(ask, monkeypatch):
    monkeypatch.setattr("game.service.user_engines.bundled_engines", list)
    ask(None | CodeFault, "seat", "def minimax(board): return 0")
    fault = ask(CodeFault, "serve", "move", BOARD, "yours", 1)
    assert (fault.kind, "only on 3×3" in fault.detail) == ("unusable", True)


def test_a_taken_square_is_shown_with_its_line_and_board_and_harmless_dots_are_not_blamed(trial):
    source = filled("2", "...", "if position.ply:\n    return 4", "return 4")
    _, result, fault = trial(source, "2")
    assert source.splitlines()[fault.frames[-1].line - 1] == "        return 4"
    assert (result.example.board, result.example.played) == (".../.X./...", 4)
    assert STEPS["2"].gap_behind(fault, source) is None

    starter = STEPS["2"].starter
    gap = STEPS["2"].gap_behind(trial(starter, "2").fault, starter)
    assert starter.splitlines()[gap - 1] == "    return ..."


FORGER = """
import game.grading.grader as grader
real = grader.Grader._walk_every_line
def walked(self):
    yield from real(self)
    self._records = {seat: grader._Record(1, 0, 0, None) for seat in self._records}
grader.Grader._walk_every_line = walked
def choose(position): return position.legal_moves[0]
"""


def test_code_that_rewrites_the_grader_beside_it_gets_its_real_marks(ask, monkeypatch):
    with monkeypatch.context() as sandbox:  # What it changes ends with its worker.
        sandbox.setattr(grader.Grader, "_walk_every_line", grader.Grader._walk_every_line)
        seen = ask(Examination, "examine_source", FORGER, None)
    grade = marks_from(seen.transcript, FILE, None).grade
    assert (grade.verdict, grade.mistakes) == ("loses", 1869)


@pytest.mark.parametrize(
    "transcript",
    [
        as_message(Grade("never-loses")),
        as_message([Answers({4: 1.0}, 0)] * 9999),
        as_message([Answers({0: 0.0}, 0)]),
        as_message([]),
    ],
    ids=["a verdict", "taken squares", "no chance", "nothing"],
)
def test_a_forged_transcript_is_an_error(transcript):
    marks = marks_from(transcript, FILE, "legal moves")
    assert (marks.grade.verdict, marks.check) == ("error", None)


def climbed(engine):
    ladder = Ladder()
    while not ladder.is_over:
        mover = engine if ladder.position.to_move == "X" else ladder.level
        ladder.play(choose_move(ladder.position, mover, ladder.seed).cell)
    return ladder.rungs


def test_the_ladder_stops_at_the_first_level_that_holds_the_engine_back():
    rungs = climbed(lambda position: position.legal_moves[::3][-1])
    assert [rung.climbed for rung in rungs][-1:] == [False] and len(rungs) < 3
    assert rungs[-1].lost_game.startswith("#size=5&k=4")


def test_the_ladder_has_a_top_that_can_be_reached():
    assert all(guarantee_for(BOARD, mark) for mark in "XO")
    assert words.climbed(climbed("unbeatable")).startswith("Top of the ladder")
