"""Guides to this game are often wrong, so every diagram and claim in Learn is checked here."""

import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from game import Position, analyse
from game.coach.exercises import attempt
from game.coach.words import exercises as words
from game.engines import ENGINES
from game.proof.guarantees import guarantee_for
from game.rules import LINE_LENGTHS
from tests.coach import brute_force
from tests.coach.brute_force import Grid, other
from tests.positions import after

PAGE = (Path(__file__).parents[2] / "index.html").read_text(encoding="utf-8")
GUIDE = re.search(r'<section id="learn".*?</section>', PAGE, re.DOTALL)[0]
CENTRE, CORNERS, EDGES = {4}, {0, 2, 6, 8}, {1, 3, 5, 7}


class Figure(NamedTuple):
    position: Position
    markup: str

    @property
    def lines(self):
        ends = re.findall(r"M(\d)\.5 (\d)\.5 (\d)\.5 (\d)\.5", self.markup)
        cells = [(3 * int(y1) + int(x1), 3 * int(y2) + int(x2)) for x1, y1, x2, y2 in ends]
        return {(first, (first + last) // 2, last) for first, last in cells}

    def placed(self, shape):
        places = re.findall(rf'href="#{shape}" x="(\d)" y="(\d)"', self.markup)
        return [3 * int(y) + int(x) for x, y in places]


FIGURES = [
    Figure(Position.parse(board), markup)
    for board, markup in re.findall(r'data-board="([^"]+)">(.*?)</figure>', GUIDE, re.DOTALL)
]
PUZZLES = [figure for figure in FIGURES if 'class="answer"' in figure.markup]


def plain(markup):
    return re.sub(r"<[^>]+>", "", markup)


def says(sentence):
    return sentence in plain(GUIDE)


def figure_saying(sentence):
    (figure,) = (figure for figure in FIGURES if sentence in plain(figure.markup))
    return figure


def moves(position, result):
    return {cell for cell, verdict in analyse(position).items() if verdict.result == result}


def cells(position, text):
    return {position.cell(name) for name in re.findall(r"[abc][123]", text)}


def test_no_diagram_escapes_these_tests():
    assert len(FIGURES) == GUIDE.count('class="diagram"') == GUIDE.count("<figure") == 18
    assert len(PUZZLES) == 7 and says("Seven little puzzles")
    assert "data-cell" not in GUIDE and "data-mark" not in GUIDE


@pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: str(figure.position))
def test_a_diagram_draws_and_describes_its_position(figure):
    position, grid = figure.position, Grid.of(figure.position)
    label = re.search(r'aria-label="([^"]*)"', figure.markup)[1]
    described = {part[0]: cells(position, part) for part in label.split("; ")}
    for mark in "XO":
        held = {cell for cell in range(9) if position.mark_at(cell) == mark}
        assert set(figure.placed(f"piece-{mark}")) == held == described.get(mark, set())
    assert figure.lines <= set(brute_force.lines(3, 3))
    assert not any("O" in grid.held(line) for line in figure.lines)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda figure: str(figure.position))
def test_a_puzzle_accepts_every_correct_answer_and_plays_out_each_wrong_one(puzzle):
    position, truth = puzzle.position, brute_force.results(puzzle.position)
    best = max(truth.values(), key=brute_force.WORTH.get)
    printed = cells(position, re.search(r'class="answer">([^<]+)', puzzle.markup)[1])
    assert printed == {cell for cell in truth if truth[cell] == best} == moves(position, best)
    assert printed != set(truth) and f"You are {position.to_move}." in puzzle.markup
    for cell, result in truth.items():
        tried = attempt(position, cell)
        remark = words.attempt_remark(tried)
        assert tried.is_correct == (cell in printed) == (remark.headline == "Yes!")
        for step in tried.steps:
            if "fork" in words.step_said(tried, step):
                assert brute_force.results(step.before)[step.cell] == "win"
        if not tried.is_correct:
            winner = other(position.to_move) if result == "loss" else None
            assert tried.steps[-1].after.outcome.winner == winner
            assert (f"{winner} wins at" if winner else "Only a draw") in remark.detail


def test_winning_and_blocking():
    won = figure_saying("X wins. Each square")
    assert won.position.outcome == ("X", tuple(won.lines))
    race = Grid.of(figure_saying("no need to stop O when you can win first").position)
    assert (race.threats("X"), race.threats("O")) == ({2}, {5})
    assert Grid.of(figure_saying("X plays a2 and wins").position).threats("X") == {3}


@pytest.mark.parametrize(
    ("square", "kind"), [("The centre", CENTRE), ("A corner", CORNERS), ("An edge", EDGES)]
)
def test_the_lines_through_each_kind_of_square(square, kind):
    figure, board = figure_saying(f"{square} is on"), Position.start().board
    (cell,) = figure.placed("piece-X")
    assert cell in kind and figure.lines == set(Grid("." * 9).open_lines(cell, "X"))
    counts = [sum(line >> cell & 1 for line in board.lines) for cell in kind]
    assert all(says(f"{square} is on {count} lines") for count in counts)
    assert says(f"There are {len(board.lines)} lines")


def test_the_forks():
    fork = figure_saying("X has just played c1: a fork. X can win at b1 or c2")
    assert (fork.placed("newest"), Grid.of(fork.position).threats("X")) == ([2], {1, 5})
    assert moves(fork.position, "loss") == set(fork.position.legal_moves)
    to_make = figure_saying("Each makes two threats at once").position
    assert Grid.of(to_make).forks("X") == moves(to_make, "win")


def test_the_defences():
    one = figure_saying("X wants a1. Take it, or spoil one of the two lines").position
    assert Grid.of(one).forks("X") == {0}
    crossing = {c for line in ((0, 1, 2), (0, 3, 6)) for c in line if c in one.legal_moves}
    assert moves(one, "draw") == crossing

    trap = figure_saying("X could fork at c1 or a3").position
    grid = Grid.of(trap)
    assert (str(trap), grid.forks("X"), moves(trap, "draw")) == ("X../.O./..X", {2, 6}, EDGES)
    assert all(grid.put(edge, "O").threats("O") for edge in EDGES)
    for taken, left in ((2, 6), (6, 2)):
        assert grid.put(taken, "O").threats("O") == grid.put(taken, "O").forks("X") == {left}


@cache
def chance_by_guessing(position, mark):
    if position.outcome:
        return Fraction(position.outcome.winner == mark)
    chances = [chance_by_guessing(position.play(cell), mark) for cell in position.legal_moves]
    return sum(chances) / len(chances)


def test_the_openings():
    first, second = (round(100 * chance_by_guessing(after(), mark)) for mark in "XO")
    assert says(f"the first player wins {first} games in 100, and the second only {second}.")
    assert says("every opening ends in a draw") and moves(after(), "draw") == set(range(9))
    assert says("only the centre is safe") and says("only one safe reply")
    assert all(moves(after(corner), "draw") == CENTRE for corner in CORNERS)
    assert says("Every corner is safe, and every edge loses")
    assert (moves(after(4), "draw"), moves(after(4), "loss")) == (CORNERS, EDGES)


def planned_moves(grid, me):
    """Every square that someone following the guide's list might choose."""
    them, empty = other(me), set(grid.empty)
    theirs = grid.forks(them)
    counters = {
        cell
        for cell in empty
        if (blocks := grid.put(cell, me).threats(me))
        and not blocks & grid.put(cell, me).forks(them)
    }
    stops = theirs if len(theirs) < 2 else counters
    steps = (grid.threats(me), grid.threats(them), grid.forks(me), stops, CENTRE, CORNERS, EDGES)
    return next(step & empty for step in steps if step & empty)


@pytest.mark.parametrize("me", "XO")
def test_the_plan_never_loses(me):
    steps = re.findall(r"<li><b>([^<]+)", re.search(r'class="plan">(.*?)</ol>', GUIDE, re.S)[1])
    assert steps == ["Win", "Block", "Make a fork.", "Stop their fork.", "Take the centre"]
    layer, winners = {after()}, set()
    while layer:
        winners |= {position.outcome.winner for position in layer if position.outcome}
        layer = {
            p.play(cell)
            for p in layer
            if not p.outcome
            for cell in (planned_moves(Grid.of(p), me) if p.to_move == me else p.legal_moves)
        }
    assert winners == {me, None}


def test_the_sample_game():
    game = (0, 1, 4, 8, 6, 3, 2)
    captions = {
        1: "1. X starts in a corner",
        2: "2. O takes an edge. That is the mistake!",
        3: "3. X makes a threat",
        4: "4. O has to block",
        5: "5. X makes a fork",
        7: "6, 7. O blocks one line. X wins on the other",
    }
    for plies, caption in captions.items():
        figure = figure_saying(caption)
        assert figure.position == after(*game[:plies])
        assert figure.placed("newest") == [game[plies - 1]]
    results = [analyse(after(*game[:ply]))[cell].result for ply, cell in enumerate(game)]
    assert results == ["draw", "loss", "win", "loss", "win", "loss", "win"]
    assert [Grid.of(after(*game[:plies])).threats("X") for plies in (3, 5)] == [{8}, {2, 3}]
    assert after(*game).outcome.winner == "X"


def test_the_levels_are_described_as_the_registry_does():
    for level in (ENGINES["easy"], ENGINES["normal"]):
        assert says(level.about.replace(" ", "", 1))


def test_bigger_boards_are_described_as_they_are_proved():
    def proved(size, k, players=2):
        start = Position.start(size, k, players)
        seats = [guarantee_for(start, mark) for mark in "XOT"[:players]]
        return "win" if seats[0] and seats[0].wins_within else "draw" if all(seats) else None

    assert list(LINE_LENGTHS) == [3, 4, 5]
    sizes = range(3, 11)
    assert says("With 3 in a row on 4×4 or bigger, the first player can force a win")
    assert {proved(size, 3) for size in sizes[1:]} == {"win"}
    assert says("4 in a row, perfect play is a draw on 4×4 and 5×5. From 6×6 up, the first player")
    assert [proved(size, 4) for size in sizes[1:]] == ["draw"] * 2 + ["win"] * 5
    assert says("5 in a row, perfect play is a draw on 5×5 and 6×6. We have not proved")
    assert [proved(size, 5) for size in sizes[2:]] == ["draw"] * 2 + [None] * 4
    assert says("On 3×3 each of the three can hold a draw") and proved(3, 3, players=3) == "draw"
