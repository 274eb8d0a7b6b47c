"""Each tactic is drawn along rows and columns, and then laid in every direction and corner."""

from itertools import permutations

import pytest

from game import Position, choose_move
from game.rules import Rules, cells_of, mask_of
from game.search.counter import NodeCounter
from game.solver.five import best_guesses

HEADINGS = (0, 1), (1, 0), (1, 1), (1, -1)


def layings(drawing, size=15):
    """Positions with X to move, each with the cells that the drawing marks with a star."""
    rows = [row.split() for row in drawing.strip().splitlines()]
    pairs = permutations(HEADINGS, 2) if len(rows) > 1 else ((way, (0, 0)) for way in HEADINGS)
    for number, (along, down) in enumerate(pairs):
        places = {
            (r * down[0] + c * along[0], r * down[1] + c * along[1]): mark
            for r, row in enumerate(rows)
            for c, mark in enumerate(row)
            if mark != "-"  # A square that need not be on the board.
        }
        ys, xs = zip(*places, strict=True)
        tops, lefts = (-min(ys), size - 1 - max(ys)), (-min(xs), size - 1 - max(xs))
        middle = sum(tops) // 2, sum(lefts) // 2
        for top, left in middle, (tops[number % 2], lefts[number // 2 % 2]):
            cells = {
                mark: [(y + top) * size + x + left for (y, x), m in places.items() if m == mark]
                for mark in "XO*"
            }
            stones = mask_of(cells["X"]), mask_of(cells["O"])
            yield Position(Rules(size, 5), stones, 0), cells["*"]


def best(position, nodes=600):
    return best_guesses(position, NodeCounter(nodes))[0]


@pytest.mark.parametrize(
    "drawing",
    [
        pytest.param(". * O O O * .", id="open three"),
        pytest.param("X * O O O * *", id="open three with one end short"),
        pytest.param("* O O * O *", id="broken three"),
        pytest.param("X O O O O *", id="four"),
        pytest.param("O O * O O", id="broken four"),
        pytest.param("O O O * O O", id="the gap in a line of six"),
    ],
)
def test_defends(drawing):
    for position, defences in layings(drawing):
        assert best(position).cell in defences, position


WINS = {
    "open three": (3, ". * X X X * ."),
    "broken three": (3, ". X X * X ."),
    "a line of six": (1, "X X X * X X"),
    "five before a block": (1, "O X X X X * - O O . O O"),
    "two fours on one line": (3, "O X . X * X . X O"),
    "double three": (
        5,
        """
        - - - - . - -
        - - - - . - -
        . . X X * . .
        - - - - X - -
        - - - - X - -
        - - - - . - -
        - - - - . - -
        """,
    ),
    "four-three": (
        5,
        """
        - - - - . -
        O X X X * .
        - - - - X -
        - - - - X -
        - - - - . -
        - - - - . -
        """,
    ),
}


@pytest.mark.parametrize("name", WINS)
def test_wins(name):
    plies, drawing = WINS[name]
    for position, winners in layings(drawing):
        guess = best(position)
        assert (guess.cell in winners, guess.score) == (True, 1_000_000 - plies), position


def test_breaks_up_a_double_three_before_it_is_made():
    for position, _ in layings(WINS["double three"][1].replace("X", "O")):
        after = position.play(best(position, 1500).cell)
        assert best(after).score < 1_000_000 - 5, position


def test_stops_a_four_three_before_it_is_made():
    for position, _ in layings(WINS["four-three"][1].replace("O", "x").replace("X", "O").upper()):
        after = position.play(best(position, 1500).cell)
        assert best(after).score < 1_000_000 - 5, position


def test_a_run_of_fours_beats_an_open_three():
    # e1 makes a four across, e5 one downwards, and h5 two at once. Anything slower lets O win.
    drawn = Position.parse(
        """
        O X X X . . . . . . .
        . . O . . . . . . . .
        . . . . X . . . . . .
        . . . . X . . . . . .
        . . . O . X X . . . .
        . . . . O . O . . . .
        . . . . . . . X . . .
        . . . . . . . X . . .
        . . . . . . . X . . .
        . . . . . . . O . . .
        . . O O O . . . . . O
        """,
        k=5,
    )
    for way in drawn.board.symmetries:
        stones = tuple(mask_of(way[cell] for cell in cells_of(mask)) for mask in drawn.stones)
        position = Position(drawn.rules, stones, 0)
        while not position.outcome:
            choice = choose_move(position, seed=1)
            assert choice.proved or position.to_move == "O"
            position = position.play(choice.cell)
            assert position.outcome or position.to_move == "X" or position.blocks()
        assert position.outcome.winner == "X" and position.ply - drawn.ply >= 5
