import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import IllegalMove, InvalidPosition, Position


@pytest.mark.parametrize(
    "text",
    [
        "xo./.x./...",
        "XO..X....",
        "XO. .X. ...",
        "X O .\n. X .\n. . .\n",
        "\ufeffX,O,-\r\n-,X,-\r\n-,-,-\r\n\r\n",
        "| X | O | _ |\n| _ | X | _ |\n| _ | _ | _ |",
        '"X";"O";"."\r".";"X";"."\r".";".";"."',
        "X\tO\t.\n.\u00a0X\u00a0.\n…",
        "  XO. / .X. / ... /",
        "X,O,\r\n,X,\r\n,,\r\n",
        "X\tO\t\n\tX\t\n\t\t\n",
        "| X | O |   |\n|   | X |   |\n|   |   |   |",
        "X,O,.,\n.,X,.,\n.,.,.,",
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(text):
    position = Position.parse(text)
    assert (str(position), position.to_move) == ("XO./.X./...", "O")


@pytest.mark.parametrize(
    ("text", "options", "to_move"),
    [
        ("XO./.../...", {}, "X"),
        ("XO./.../...", {"first": " o"}, "O"),
        ("O../.../...", {}, "X"),
        ("XO./.../...", {"players": 3}, "T"),
        ("T../.../...", {}, "X"),
        (".../.../...", {"first": "T"}, "T"),
    ],
)
def test_whose_turn_it_is(text, options, to_move):
    assert Position.parse(text, **options).to_move == to_move


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("XO./.X../...", {}, "row 2 has 4 squares, but the board is 3 wide"),
        ("XO/.X./...", {}, "row 1 has 2 squares, but the board is 3 wide"),
        ("XO./.X.", {}, "the board has 2 rows of 3 squares"),
        ("XO..X...", {}, "8 squares cannot make a board"),
        ("XO/..", {}, "a board is 3 to 20 squares wide, not 2"),
        (" \n", {}, "the board has no squares"),
        ("XQ./.../...", {}, "'Q' in row 1 is not a mark"),
        pytest.param("." * 20_000, {}, "too long for a board", id="huge"),
        ("XX./.../...", {}, "has 2 X and 0 O, which cannot happen when players take turns"),
        ("X../.../...", {"first": "O"}, "cannot happen when O goes first"),
        ("XOT/.../...", {"players": 2}, "only X and O play in a game for two"),
        ("XXX/OOO/...", {}, "X and O both have 3 in a row"),
        ("XXX/OO./O..", {}, "O moved after X had already won"),
        ("XXX../OO.OO/...../XXX../O....", {"k": 3}, "more lines than one last move"),
    ],
)
def test_a_bad_board_names_its_cause(text, options, message):
    with pytest.raises(InvalidPosition, match=message):
        Position.parse(text, **options)


def test_square_names():
    big = Position.start(20)
    assert [big.name(cell) for cell in (0, 19, 20, 399)] == ["a1", "t1", "a2", "t20"]
    assert all(big.cell(big.name(cell)) == cell for cell in range(400))
    assert Position.parse("." * 400) == big
    assert Position.start().cell(" B 2 ") == 4


@pytest.mark.parametrize("name", ["d1", "a4", "a0"])
def test_a_square_off_the_board(name):
    with pytest.raises(IllegalMove, match=f"{name} is off the board, which runs from a1 to c3"):
        Position.start().cell(name)


@pytest.mark.parametrize("name", ["", "2b", "b²", 4])
def test_words_that_are_no_square(name):
    with pytest.raises(IllegalMove, match="is not a square; squares are named a1 to c3"):
        Position.start().cell(name)


@given(st.text() | st.text("XOTxo.-_/|, \n", min_size=9) | st.text("XO...", min_size=9, max_size=9))
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        position = Position.parse(text)
    except InvalidPosition as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert Position.parse(str(position)) == position
