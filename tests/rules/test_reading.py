"""Boards as people draw them: each reads as it was meant, or is refused. None is misread."""

import json
import re
from collections import Counter
from random import Random

import numpy as np
import pytest

from game import InvalidPosition, Position, analyse, candidates, choose_move
from game.arena.games import sampled_position
from game.rules import CLASSIC, VARIANTS

BOARD = "XO./.X./..."
DRAWINGS = [
    "X0./.X./...",
    "×○·/·×·/···",
    "\uff38\uff2f\uff0e\n\uff0e\uff38\uff0e\n\uff0e\uff0e\uff0e",
    "❌⭕⬜\n⬜❌⬜\n⬜⬜⬜",
    "✖️⭕3️⃣\n4️⃣✖️6️⃣\n7️⃣8️⃣9️⃣",
    "\u0425\u041e_\n_\u0445_\n___",
    "XO*\n*X*\n***",
    " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
    " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |",
    "X | O |  \n---------\n  | X |  \n---------\n  |   |  ",
    "X|O|-\n-----\n-|X|-\n-----\n-|-|-",
    "X|O| \n-|-|-\n |X| \n-|-|-\n | | ",
    " X | O |   \n---|---|---\n   | X |   \n---|---|---\n   |   |   ",
    "_X_|_O_|___\n___|_X_|___\n   |   |   ",
    "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n"
    "+---+---+---+",
    "-------------\n| X | O |   |\n-------------\n|   | X |   |\n-------------\n|   |   |   |\n"
    "-------------",
    "---------\n| X O _ |\n| _ X _ |\n| _ _ _ |\n---------",
    "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │   │\n"
    "└───┴───┴───┘",
    " X ║ O ║   \n═══╬═══╬═══\n   ║ X ║   \n═══╬═══╬═══\n   ║   ║   ",
    "     |     |\n  X  |  O  |  -\n_____|_____|_____\n     |     |\n  -  |  X  |  -\n"
    "_____|_____|_____\n     |     |\n  -  |  -  |  -\n     |     |",
    "   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n   |   |\n-----------\n"
    "   |   |\n   |   |\n   |   |",
    "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
    "X O 3\n4 X 6\n7 8 9",
    "X|O|2\n3|X|5\n6|7|8",
    "X O 9\n4 X 6\n1 2 3",
    "XO34X6789",
    "X O c1\na2 X c2\na3 b3 c3",
    "  a b c\n1 X O .\n2 . X .\n3 . . .",
    "  1 2 3\nA X . .\nB O X .\nC . . .",
    "  0 1 2\n0 X O .\n1 . X .\n2 . . .",
    "3 . . . 3\n2 . X . 2\n1 X O . 1\n  a b c",
    "1: XO.\n2: .X.\n3: ...",
    "   A   B   C\n1  X | O |  \n  ---+---+---\n2    | X |  \n  ---+---+---\n3    |   |  ",
    "    1   2   3\n  +---+---+---+\na | X |   |   |\n  +---+---+---+\nb | O | X |   |\n"
    "  +---+---+---+\nc |   |   |   |\n  +---+---+---+",
    ",a,b,c\r\n1,X,O,\r\n2,,X,\r\n3,,,\r\n",
    "0,1,2\nX,O,\n,X,\n,,\n",
    "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   | X |   |\n|   |   |   |",
    "| | | |\n|-|-|-|\n|X|O| |\n| |X| |\n| | | |",
    "| X | O |   |\n|:-:|:-:|:-:|\n|   | **X** |   |\n|   |   |   |",
    "|   | a | b | c |\n|---|---|---|---|\n| 1 | X | O |   |\n| 2 |   | X |   |\n| 3 |   |   |   |",
    "Game 1/2, move 4:\nXO.\n.X.\n...\nO to move",
    "Here is my board\n\n```text\nXO.\n.X.\n...\n```\n",
    "Board: `XO./.X./...`",
    "> XO.\n> .X.\n> ...",
    "XO.\\n.X.\\n...",
    "XO \n X \n   ",
    "X O  \n  X  \n     ",
    "XO  X    ",
    "X,O,,,X,,,,",
    "X,O,;,X,;,,",
    "board = [['X', 'O', ' '], [' ', 'X', ' '], [' ', ' ', ' ']]",
    '{"board": [["x","o",null],[null,"x",null],[null,null,null]]}',
    '["X","O","","","X","","","",""]',
    "['XO.', '.X.', '...']",
    "[[X, O, EMPTY], [EMPTY, X, EMPTY], [EMPTY, EMPTY, EMPTY]]",
    "['X', 'O', '-']\n['-', 'X', '-']\n['-', '-', '-']",
    "(('X', 'O', None), (None, 'X', None), (None, None, None))",
    "[[1,2,0],[0,1,0],[0,0,0]]",
    "1 -1 0\n0 1 0\n0 0 0",
    "120/010/000",
    "---------\n| X O   |\n|   X   |\n|       |\n---------",
    "+---+\n|XO |\n| X |\n|   |\n+---+",
    "X | O |   | \n  | X |   | \n  |   |   | ",
    ",,,,\n,X,O,.,\n,.,X,.,\n,.,.,.,",
    "X || O || .\n. || X || .\n. || . || .",
    "3x3\nRow 1: X O .\nRow 2: . X .\nRow 3: . . .",
    "(1, -1, 0, 0, 1, 0, 0, 0, 0)",
    '{"id": 7, "board": "XO./.X./...", "saved": "2026-01-02T10:00", "winner": null}',
    "Out[3]: array([[ 1, -1,  0],\n       [ 0,  1,  0],\n       [ 0,  0,  0]], dtype=int8)",
    "     0    1    2\n0    X    O  NaN\n1  NaN    X  NaN\n2  NaN  NaN  NaN",
    "char board[3][3] = {{'X', 'O', ' '}, {' ', 'X', ' '}, {' ', ' ', ' '}};",
    "Noughts and crosses, 3×3, three in a row\nXO./.X./...\nDon’t peek: win in 2",
    "1.0,-1.0,0.0\n0.0,1.0,0.0\n0.000e+00,0.0,0.0",
]
NUMBERS = np.array([[1, -1, 0], [0, 1, 0], [0, 0, 0]])
LETTERS = [["X", "O", None], [" ", "x", ""], [".", "-", "_"]]
OBJECTS = [
    *(LETTERS, sum(LETTERS, []), BOARD.split("/"), ("X", "O", 3, 4, "X", 6, 7, 8, 9)),  # noqa: RUF017
    *(NUMBERS, NUMBERS.ravel(), NUMBERS % 3, -(-1.0 * NUMBERS), np.array(LETTERS)),
    *(str(NUMBERS), repr(NUMBERS.astype(np.int8)), str(1.0 * NUMBERS), str(np.array(LETTERS))),
    *("XO.\r\n.X.\r\n…".encode(how) for how in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le")),
    "Zoë’s game\n3×3\nXO.\n.X.\n...".encode("cp1252"),
]


@pytest.mark.parametrize("board", DRAWINGS + OBJECTS, ids=range(len(DRAWINGS + OBJECTS)))
def test_an_ordinary_drawing_is_read(board):
    assert str(Position.parse(board)) == BOARD


@pytest.mark.parametrize("board", ["XO X\n    \nOX O\n XOX", "X,O,,X,,,,,O,X,,O,,X,O,X"])
def test_blanks_are_never_dropped_to_make_a_smaller_board(board):
    assert str(Position.parse(board)) == "XO.X/..../OX.O/.XOX"


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("XOX OXO OXO     ", r"could be XOX./OXO./OXO./.... or XOX/OXO/OXO;"),
        ("XO X\n\nOX O\n XOX", "the size is not sure"),
        ("X O\n X\nO", "write . for an empty square"),
        ("a b c d\nX O X\nO X O\nO X O", "the size is not sure"),
        ("XOX |OXO |OXO |    ", "the size is not sure"),
        ("\nXOX \nOXO \nOXO \n    \n    ", "the size is not sure"),
        ("\t\t\t\t\n\tX\tO\tX\t\n\tO\tX\tO\t\n\tO\tX\tO\t", "the size is not sure"),
        ("X O\nO X\nX O", "3 rows of 2"),
        ("*****\n*X--*\n*-O-*\n*---*\n*****", "in row 1 is not a mark"),
        ("XO./.X./---/...", "4 rows of 3"),
        ("0 1 2\n3 X 0\n6 7 X", "could be an O, or that square's number"),
        ("X O 4\n. X .\n. . .", "'4' in row 1 is not a mark"),
        ("3 X O . 3\n2 . + . 2\n1 . . . 1\n  A B C", "'[+]' in row 2 is not a mark"),
        ("⬛⬜.\n.⬛.\n...", "in row 1 is not a mark"),
        ([[1, 2, -1], [0] * 3, [0] * 3], "either -1 or 2"),
        ([[1, 3, 0], [0] * 3, [0] * 3], "is not a mark"),
        (np.zeros((3, 3, 2)), "is not a mark"),
        (np.ones((3, 3), bool), "True is not a mark"),
        ([[0.5] * 3] * 3, "0.5 is not a mark"),
        ([["X", "O"], ["."] * 3, ["."] * 3], "row 1 has 2 squares"),
        ([0] * 10**5, "too long"),
        ({"a1": "X"}, "not dict"),
        ("[[1, 0, 0], [0, 0, 0], [0, 0, 0]", "never closes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_sure_is_refused(board, cause):
    with pytest.raises(InvalidPosition, match=cause):
        Position.parse(board)


@pytest.mark.parametrize("board", ["| X     |\n|   O   |\n|     X |", "|X  |\n| O |\n|  X|"])
def test_a_frame_is_not_taken_for_the_bars_between_squares(board):
    assert str(Position.parse(board)) == "X../.O./..X"


@pytest.mark.parametrize(
    "board", [[1, 2, *[None] * 7], "[1, 2, null, null, null, null, null, null, null]"]
)
def test_numbers_beside_blanks_are_marks_and_not_the_squares_numbers(board):
    assert str(Position.parse(board)) == "XO./.../..."


@pytest.mark.parametrize(
    "board",
    [[["X", "O", "X"], ["X", "O", 0], ["O", "X", 0]], [1, 0, *[None] * 7], [0, *[None] * 8]],
)
def test_a_zero_that_could_mean_two_things_is_refused(board):
    for form in board, json.dumps(board):
        with pytest.raises(InvalidPosition, match="a 0 could be an O or an empty square"):
            Position.parse(form)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("key", ["turn", "to_move", "currentPlayer", "first"])
def test_a_field_may_say_whose_turn_it_is(key, indent):
    fields = {"board": [["X", "X", ""], ["O", "O", ""], ["", "", ""]], key: "O"}
    assert Position.parse(json.dumps(fields, indent=indent)).to_move == "O"


O_MOVES = [
    *("O to move", "o moves next.", "It is O’s go", "Player O, your move", "Turn: O"),
    *("O is to move", "To play: O", "O starts", "O went first", "Noughts to play and win"),
    *("Puzzle 12: ⭕ to play", "**Next player:** O", "Your move, O!"),
]


@pytest.mark.parametrize("caption", O_MOVES)
def test_a_caption_may_say_whose_turn_it_is(caption):
    for board in f"{caption}\nXO.\n...\n...", f"XO./.../...\n{caption}", "XO./.../... (O to play)":
        assert Position.parse(board) == Position.parse("XO./.../...", first="O")


def test_a_row_is_not_taken_for_a_size():
    assert str(Position.parse("0 X 0\n. X .\n. . .")) == "OXO/.X./..."


def test_who_started_is_not_who_moves():
    assert Position.parse("O starts\nO../.../...").to_move == "X"


@pytest.mark.parametrize(
    ("caption", "cause", "options"),
    [
        ("Misère", "variant='classic'", {"variant": "misere"}),
        ("Five in a row", "k=4", {"k": 5}),
        ("Gomoku", "k=4", {"k": 5}),
        ('"winLength": 3', "k=4", {"k": 3}),
        ("T to move", "players=2", {"players": 3}),
        ("Three-player game", "players=2", {"players": 3}),
    ],
)
def test_a_caption_that_names_a_game_must_agree_with_the_options(caption, cause, options):
    board = "XO./.../..." if "variant" in options else "XO.../...../...../...../....."
    with pytest.raises(InvalidPosition, match=f"does not fit a board read with {cause}"):
        Position.parse(f"{caption}\n{board}")
    assert Position.parse(f"{caption}\n{board}", **options) == Position.parse(board, **options)


def test_a_game_that_the_catalogue_adds_is_known_in_captions(monkeypatch):
    monkeypatch.setitem(VARIANTS, "corners", CLASSIC)
    with pytest.raises(InvalidPosition, match="'Corners' does not fit"):
        Position.parse(f"Corners\n{BOARD}")


UNCLEAR = [
    *("O just moved", "It is not O's turn", "After O's move", "O's first move", "O plays:"),
    *("Last move: O", "You are O. Your move", "Is it O's turn?", "O ist dran", "轮到O"),
    *("Player 2 to move", "White to play", '"turn": -1', '"xIsNext": false', "Next: Ada"),
    *('"activePlayer": 2', "X wins", "0 to move"),
    *("Wild tic-tac-toe", "Three in a row loses", "A 19x19 board", "Two in a row"),
]


@pytest.mark.parametrize("caption", UNCLEAR)
def test_a_caption_that_matters_and_is_not_understood_is_named(caption):
    with pytest.raises(InvalidPosition, match=re.escape(caption.replace('"', ""))):
        Position.parse(f"{caption}\nXO./.../...")


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("O to move\nXO./.../...", {"first": "X"}, "X goes first and the caption is 'O to move'"),
        ("O to move\nXO./.../...\nX to move", {}, "cannot be told when"),
        ("X to move\nX../.../...", {}, "cannot happen when the caption is 'X to move'"),
        ('{"left": [1, 0, 0], "mid": [0, 2, 0], "right": [0, 0, 0]}', {}, "'mid:' is not a row"),
        ("Misère\nXO./.../...".encode("cp1252"), {}, "does not fit"),
        ("XO·/···/···".encode("cp1252"), {}, "save the file as UTF-8"),
    ],
)
def test_parts_that_disagree_are_refused(board, options, cause):
    with pytest.raises(InvalidPosition, match=cause):
        Position.parse(board, **options)


@pytest.mark.parametrize(
    "board",
    [
        "3 . O O\n2 X . .\n1 X . .\n  a b c",
        "3 . O O\n2 X . .\n1 X . .",
        "  1 2 3\nA X X .\nB . . O\nC . . O",
    ],
)
def test_a_square_has_the_name_that_the_drawing_gives_it(board):
    position = Position.parse(board)
    assert position.name(choose_move(position).cell) == "a3"


def test_labels_that_cannot_be_kept_are_refused():
    as_in_go = "\n".join([*(f"{n} {'. ' * 9}" for n in range(9, 0, -1)), "  A B C D E F G H J"])
    for board in as_in_go, "  a b c\n0 X O .\n1 . X .\n2 . . .":
        with pytest.raises(InvalidPosition, match="labels that skip i or count from 0"):
            Position.parse(board)


def test_the_functions_take_a_board_as_it_is():
    assert analyse(BOARD) == analyse(NUMBERS) == analyse(Position.parse(BOARD))
    assert choose_move(NUMBERS, seed=np.int64(3)) == choose_move(BOARD, seed=3)
    assert candidates(LETTERS) == candidates(BOARD)


def drawn(position, rng):
    """In a style made of random choices."""
    size, rows = position.size, str(position).split("/")
    x, o, t = rng.choice(["XOT", "xot", "X0T", "×○△", "❌⭕🔺"])
    empty = rng.choice([*".-_ ·", " ", " ", "number"])
    grid = [
        [
            {"X": x, "O": o, "T": t}.get(
                mark, str(r * size + c + 1) if empty == "number" else empty
            )
            for c, mark in enumerate(row)
        ]
        for r, row in enumerate(rows)
    ]
    if rng.random() < 0.15:
        flat = [square for row in grid for square in row]
        return rng.choice([str, json.dumps, lambda same: same, np.array])(rng.choice([grid, flat]))
    between = rng.choice(["", " ", ",", ";", "\t", "|", " | ", " │ "][empty == "number" :])
    if rng.random() < 0.15:
        return rng.choice(["/", between]).join(between.join(row) for row in grid)
    is_labelled = between and empty != " " * (between == " ") and rng.random() < 0.25
    if is_labelled:
        grid = [[" ", *"abcdefg"[:size]], *([str(n), *row] for n, row in enumerate(grid, 1))]
    edge = between.strip() * (between.strip() in "|│" and rng.random() < 0.5)
    lines = [edge + between.join(row) + edge for row in grid]
    if rule := rng.choice(["", "", "-", "=", "+", "─"]) * (between.strip() in ("|", "│")):
        rule = "".join(rule if c in "|│" else "-" if rule == "+" else rule for c in lines[-1])
        lines = f"\n{rule}\n".join(lines).split("\n")
        lines = [rule, *lines, rule] if edge else lines
    lines = rng.choice([lines, lines, ["My game:", *lines], ["```", *lines, "```"]])
    return rng.choice(["\n", "\r\n"]).join(lines) + rng.choice(["", "\n"])


def test_no_position_in_any_style_is_misread():
    rng, results = Random(1), Counter()
    for number in range(600):
        start = Position.start(rng.choice((3, 3, 4, 5, 7)), players=rng.choice((2, 2, 3)))
        position = sampled_position(start, 1, number)
        board = drawn(position, rng)
        try:
            read = Position.parse(board, players=start.players, first="X")
        except InvalidPosition:
            results["refused"] += 1
        else:
            assert read == position, board
            results["read"] += 1
    assert results["refused"] < results["read"] / 20


def labelled(rows, rng):
    """Its lines, with the labels in a way that gives each square its own name."""
    letters, numbers = "abcde"[: len(rows)], "12345"[: len(rows)]
    across, down = letters, numbers
    if rng.random() < 0.3:
        across, down, rows = numbers, letters.upper(), list(zip(*rows, strict=True))
    between = rng.choice([" ", " | ", ","])
    lines = [between.join([label, *row]) for label, row in zip(down, rows, strict=True)]
    lines = rng.choice([lines, lines[::-1]])
    header = between.join([" ", *across])
    return rng.choice([[header, *lines], [*lines, header], lines])


def facts(position, rng):
    """Fields and sentences that say all that the marks do not, and some that say nothing."""
    rules, mover = position.rules, position.to_move
    last = rules.marks[position.turn - 1]
    key, sentence, mark = rng.choice(
        [
            ("turn", "{} to move", mover),
            ("nextPlayer", "It's {}'s turn.", mover),
            ("to_play", "Game 7 - {} is next", mover),
            ("first", "{} went first", position.first),
            ("starter", "{} starts", position.first),
            ("lastPlayer", "After {}'s move", last),
            ("opponent", "{} has just played, so who wins?", last),
        ]
    )
    yield key, mark, sentence.format(mark)
    if rules.variant != "classic":
        yield "variant", rules.variant, rng.choice([f"{rules} tic-tac-toe", str(rules).upper()])
    if not rules.has_usual_k:
        word = {3: "Three", 5: "five"}[rules.k]
        yield "k", rules.k, rng.choice([f"{word} in a row", f"Connect {rules.k}", f"k={rules.k}"])
    if rules.players == 3:
        yield "players", 3, rng.choice(["Three players", "A 3-player game"])
    titles = ["My game", "What now?", "Tic-Tac-Toe", "Puzzle 14", "Zoë's", "Move 2"]
    for key in rng.sample(["id", "name", "status"], 2):
        yield key, rng.choice([7, None, *titles]), rng.choice(titles)


def test_no_captions_labels_or_fields_are_misread():
    rng, results = Random(1), Counter()
    games = [{}, {}, {"size": 4}, {"variant": "misere"}, {"size": 5, "k": 5}, {"players": 3}]
    for number in range(500):
        game = rng.choice(games)
        position = sampled_position(Position.start(**game, first=rng.choice("XO")), 1, number)
        rows, said = str(position).split("/"), list(facts(position, rng))
        rng.shuffle(said)
        cut = rng.randrange(len(said) + 1)
        if rng.random() < 0.3:
            fields = [(key, value) for key, value, _ in said]
            fields.insert(cut, ("board", rng.choice([rows, str(position), list(map(list, rows))])))
            text = json.dumps(dict(fields), indent=rng.choice([None, 2]), ensure_ascii=False)
        else:
            captions = [sentence for _, _, sentence in said]
            drawing = rng.choice([rows, [str(position)], labelled(rows, rng), labelled(rows, rng)])
            joiner = rng.choice(["\n", ". "])
            text = "\n".join([joiner.join(captions[:cut]), *drawing, joiner.join(captions[cut:])])
        # Without the options it may be refused, but is never taken for another game.
        for options in {}, {key: value for key, value in game.items() if key != "size"}:
            try:
                assert Position.parse(text, **options) == position, text
                results["read"] += 1
            except InvalidPosition:
                results["refused"] += 1
    assert results["read"] > results["refused"] > 0


@pytest.mark.parametrize(
    "board",
    ["." * 10_001, ["X|" * 5000] * 20, [[0] * 400] * 400, np.broadcast_to(0, (10**5, 10**5))],
    ids=["text", "lines", "lists", "array"],
)
def test_text_and_lists_have_one_limit(board):
    with pytest.raises(InvalidPosition, match="over 10,000 characters"):
        Position.parse(board)


@pytest.mark.parametrize("piece", ["(,", "[ ", "[1,", "| ", "-\n", " ", "a", "X,", "1\t\n", "X's"])
def test_a_long_run_of_anything_is_refused(piece):
    with pytest.raises(InvalidPosition):
        Position.parse((piece * 9000)[:9000] + "]")


@pytest.mark.parametrize(
    "caption",
    [
        *("Avoid four in a row", "Anti tic-tac-toe", "Disappearing tic-tac-toe", "First to 3"),
        *("Tic-tac-toe, 3 marks needed", "5inarow", "5inarows", "First to 5wins", '"goal":3'),
    ],
)
def test_another_name_for_a_game_or_a_length_is_not_passed_over(caption):
    with pytest.raises(InvalidPosition, match="does not fit"):
        Position.parse(f"{caption}\nXO.../...../...../...../.....")


def test_a_surname_is_no_mark():
    assert Position.parse("Mr O'Brien's class\nXO./.../...") == Position.parse("XO./.../...")
