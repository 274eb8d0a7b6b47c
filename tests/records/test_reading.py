"""Records as programs and people write them."""

import io
import sys

import pytest

from game import InvalidRecord, Position, read_game
from game.cli import main
from game.records.reading import MOST_BYTES
from game.rules import CLASSIC, EXACT_FIVE, ULTIMATE, Rules

FIVE = Rules(15, 5)
LINK = "#size=15&k=5&moves=h8,i9,j10"
PSQ = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,1200\r\n10,10,31\r\n"
#: X's last move joins a1 to f1, a line of six.
SIX = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1"


def squares(record):
    return " ".join(map(record.start.name, record.moves))


def sgf(moves, root="GM[4]SZ[15]"):
    points = [square[0] + chr(96 + int(square[1:])) for square in moves.split()]
    return f"(;{root}" + "".join(f";{'BW'[n % 2]}[{p}]" for n, p in enumerate(points)) + ")"


@pytest.mark.parametrize(
    "text",
    [
        "h8i9j10\r\n",
        "H8, I9, J10,",
        "1. h8 i9 2. j10 1/2-1/2",
        "1.h8i9 2.j10 0-1",
        "1) h8! 2) i9?\n3) j10",
        "1. h8 {the middle, not a1} 1... i9 2. j10 *",
        "move;player;square\n1;X;h8\n2;O;i9\n3;X;j10",
        "Move\tX\tO\n1\th8\ti9\n2\tj10\t",
        "Ann v Bo, 2026-01-04\n\nMoves: h8-i9-j10\nSent from my phone",
        "X: h8 O: i9 X: j10 White resigns",
        "\ufeff\uff48\uff18\u3000i9\xa0j10",
        "['h8', 'i9', 'j10']",
        '[Event "Round B2"]\n[Result "1-0"]\n\n1. h8 i9 2. j10 1-0',
    ],
)
def test_a_list_is_read_as_the_game_on_the_board(text):
    record = read_game(text, default=FIVE)
    assert (record.start.rules, squares(record), record.remarks) == (FIVE, "h8 i9 j10", ())


@pytest.mark.parametrize(
    "source",
    [
        LINK,
        LINK[1:],
        f"Look (https://example.org/?a=1{LINK})! Was a1 better?",
        f"[my game](https://example.org/{LINK}) <https://example.org/{LINK}>.",
        f"https://example.org/{LINK}?utm_source=mail\n10:42",
        "https://example.org/%23size%3D15%26k%3D5%26moves%3Dh8%2Ci9%2Cj10",
        "#size=15&amp;k=5&amp;moves=h8, i9 j10",
        "see https://example.org/#size=15&k=5&mo\nves=h8,i\n9,j10\nBye",
        f"{LINK} from Tom&Jo, see https://example.org/?a=1&b=2",
        "#size=15&moves=h8,\ni9,j10&k=5",
        "#size=15&k=5&X-name=Ann Lee&moves=h8,i9,j10",
        "Gomoku\nh8 i9 j10",
        "size=15 k=5\nh8 i9 j10",
        "15×15, five in a row: h8 i9 j10",
        PSQ,
        PSQ + "-1\r\n",
        PSQ + "5row.exe\r\nPELA17.zip\r\n-1\r\n2,Freestyle15_1\r\n",
        "Piskvorky 15x15, 0:0, 0\n8, 8\n9, 9\n10, 10\n0",
        PSQ.encode("utf-8-sig"),
        PSQ.encode("utf-16-be"),
        "(;GM[4]SZ[15];B[hh];W[ii];B[jj])",
        "\n(\n ;GM[1]SZ[15]KM[6.5]RU[Japanese]LB[ih:A][ig:B]\n ;B[hh]\n ;W[ii]LB[aa:c];B[jj]\n;)",
        "(;GM[5]AP[Renju]SZ[15:15];B[hh](;W[ii](;B[jj])(;B[aa];W[bb]))(;W[cc]))",
        "(;GM[4]SZ[15]B[hh]W[ii]B[jj])",
        "(;GaMe[4]SiZe[15];Black[hh];White[ii];Black[jj];W[];B[tt])",
        rf"Here it is: (;GM[4]SZ[15]C[a \] ;W[aa\] ) {LINK} \\];B[hh];W[ii];B[jj]) Bye",
        "(;GM[4]SZ[15];B[hh]C[café];W[ii];B[jj]C[é])".encode("cp1252"),
        # Their second bytes are those of a backslash and of ].
        "(;GM[4]SZ[15];B[hh]C[ゾーン];W[ii]C[表];B[jj]C[ｱ])".encode("shift_jis"),
        "(;GM[4]SZ[15];B[hh];W[ii]C[能];B[jj])".encode("shift_jis"),
        "(;GM[4]CA[UTF-8]SZ[15];B[hh]C[黑誡];W[ii]C[廬山];B[jj])".encode("gbk"),
        # Read as Shift JIS, this one would close early and seem to be two games.
        "(;GM[1]SZ[15];B[hh](;W[ii];B[jj])(;W[aa]C[名](;B[bb])(;B[cc]))(;W[dd]))".encode("gbk"),
    ],
)
def test_a_record_brings_its_own_game(source):
    record = read_game(source, default=ULTIMATE)
    assert (record.start.rules, squares(record), record.remarks) == (FIVE, "h8 i9 j10", ())


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("h8 i9 h8", "At move 3, h8 is already taken by X."),
        ("h8 p9", "At move 2, p9 is off the board, which runs from a1 to o15."),
        ("h8 ii9 j10", "At move 2, “ii9” is not a square."),
        ("棋谱h8\ni9", "At move 1, “棋谱h8” is not a square."),
        ("h8\npass\nj10", "At move 2, “pass” is not a square."),
        ("h8\ni9\njj", "At move 3, “jj” is not a square."),
        ("h8 i9 (j9 k9) j10", "At move 3, “(j9” is not a square."),
        ("1. h8 i9 2. j10 3. a1 a2", "At move 4, the list has the number 3."),
        ("h8 i9 1-0\nj10", "At move 3, j10 comes after the result."),
        ("X h8 X i9", "At move 2, X plays i9, but it is O’s turn."),
        (f"{SIX} o15", "At move 12, o15 comes after the game is over: X has won. If six in"),
        ("#moves=b2,a1,b2", "At move 3, b2 is already taken by X."),
        ("#variant=ultimate&moves=a1,i9", "At move 2, i9 is not allowed."),
        ("#variant=vanishing&moves=" + "a1,b1,c1,a2,c2,b2,b3,c3," * 4, "it is a draw."),
        ("#size=15&O=nobody", "That link can’t be opened: there is no engine"),
        (f"{LINK} a1 was better", "may or may not be its moves"),
        ("#size=15&k=5\nh8 i9", "may or may not be its moves"),
        (f"{LINK} or {LINK},a1", "There are 2 games here."),
        (PSQ + "9,9,0\nA.zip\nB.zip\n-1", "At move 4, i9 is already taken by O."),
        (PSQ + "0,3,0", "At move 4, 0,3 is off the board"),
        (PSQ + "11,", "Line 5 of this record can’t be read: “11,”."),
        (PSQ + "oops\n1,1,0", "Line 5 of this record can’t be read: “oops”."),
        (PSQ + PSQ, "There are 2 games here."),
        ("Piskvorky 20x15, 0:0, 0", "is 20×15, but boards here are square"),
        ("(;GM[4]SZ[25])", "is 25×25, but boards here go from 3×3 to 20×20"),
        ("(;GM[4]SZ[big])", "“SZ[big]”"),
        ("(;GM[4]SZ[15];B[hh];B[ii])", "At move 2, X plays i9, but it is O’s turn."),
        ("(;GM[4]SZ[15];B[hh];W[];B[ii])", "At move 2, a player passes"),
        ("(;GM[4]SZ[15];B[hh];W[i9])", "At move 2, “W[i9]” can’t be read."),
        ("(;GM[4]SZ[15];B[hh];AE[hh];W[hh])", "Before move 2, marks are added or taken away"),
        ("(;GM[4]SZ[15]AB[aa:cc];W[hh])", "marks on the board that no game could lead to"),
        ("(;GM[4]SZ[15]AB[aa]AW[aa])", "marks on the board that no game could lead to"),
        ("(;GM[4]SZ[15];B[hh];W[i", "The end of this record is missing."),
        ("(;GM[4]SZ[15]\nC[a [b] c];B[hh])", "Line 2 of this record can’t be read: “c];B[hh])”."),
        ("(;GM[4]SZ[15];B[hh](;W[ii]);B[jj])", "can’t be read: “;B[jj])”."),
        ("(;GM[4]SZ[15];B[hh]);W[ii]", "can’t be read: “W[ii]”."),
        (sgf("h8") * 3, "There are 3 games here."),
        (sgf("p4 d16 q16 d4", "GM[1]SZ[19]"), "a game of Go"),
        (sgf("e5 e3 g4", "SZ[9]KM[7.5]"), "a game of Go"),
        (sgf("q4 d4 p17", "PB[Ann]"), "a game of Go"),
        (sgf("d3", "GM[2]SZ[8]"), "a game that can’t be played here"),
        (sgf("a1", "SZ[3]VARIANT[chess]INAROW[3]"), "a game that can’t be played here"),
        ("", "There is no game here."),
        ("Hello there", "There is no game here."),
        ("7,7 8,8", "There is no game here."),
        (bytes(range(256)), "There is no game here."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff b2 \xfe(;B[aa]", "There is no game here."),
        (None, "text, bytes or a Path"),
    ],
)
def test_a_refusal_names_the_move_and_the_cause(source, cause):
    with pytest.raises(InvalidRecord) as refused:
        read_game(source, default=FIVE)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("source", "rules", "winner", "remark"),
    [
        (sgf(SIX), FIVE, "X", ""),
        (sgf(SIX, "GM[4]SZ[15]RU[1]"), EXACT_FIVE, None, ""),
        (PSQ + "A.zip\nB.zip\n-1\n1,Standard\n", EXACT_FIVE, None, ""),
        (sgf(f"{SIX} o15"), EXACT_FIVE, None, "Six in a row did not win"),
        (sgf(SIX, "GM[4]SZ[15]RU[Renju]"), EXACT_FIVE, None, "other rules (Renju)"),
        (sgf(f"o15 {SIX}", "GM[4]SZ[15]RU[Soosyrv-8]"), FIVE, "O", "other rules (Renju)"),
        (PSQ + "A.zip\nB.zip\n-1\n1,Caro\n", FIVE, None, "other rules (Caro)"),
        (sgf("h8", "GM[4]"), FIVE, None, "no size for its board, so it is read as 15×15"),
        (sgf("q8", "GM[4]"), Rules(19, 5), None, "read as 19×19"),
        (sgf("j10 j9 j8", "GM[1]SZ[19]"), Rules(19, 5), None, "may be a game of Go"),
        (sgf(SIX, "GM[1]SZ[19]KM[6.5]"), Rules(19, 5), "X", ""),
        (sgf("b2", "GM[4]SZ[3]"), CLASSIC, None, ""),
        ("Exactly five\nh8", EXACT_FIVE, None, ""),
        ("Gomoku\nc3f2i2\nd3f4a6", FIVE, None, "read as one game"),
    ],
)
def test_the_rules_are_as_stated_or_else_a_remark_says_so(source, rules, winner, remark):
    record = read_game(source)
    assert (record.start.rules, record.end.outcome and record.end.outcome.winner) == (rules, winner)
    assert remark in record.remarks[0] if remark else not record.remarks


def test_keywords_fill_in_what_a_record_leaves_out_and_may_not_contradict_it():
    assert read_game(PSQ, variant="Exact-Five", size=15, first="x").start.rules == EXACT_FIVE
    assert read_game(sgf("h8", "GM[4]"), size=20).start.size == 20
    assert read_game("b2", size=5, default=FIVE).start == Position.start(5)
    assert read_game("", size=5).moves == ()
    with pytest.raises(InvalidRecord, match="no game here"):
        read_game(b"", size=5)
    for source, keywords in [
        (PSQ, {"size": 20}),
        (PSQ, {"variant": "ultimate"}),
        (LINK, {"k": 4}),
        (sgf("h8"), {"first": "O"}),
        (sgf("h8", "GM[4]SZ[15]RU[Standard]"), {"variant": "classic"}),
    ]:
        with pytest.raises(InvalidRecord, match=f"does not fit {next(iter(keywords))}="):
            read_game(source, **keywords)
    for source, keywords in (
        (sgf(f"{SIX} o15"), {"variant": "classic"}),
        (sgf(f"{SIX} o15", "GM[4]SZ[15]RU[0]"), {}),
    ):
        with pytest.raises(InvalidRecord, match="move 12, o15 comes after the game is over"):
            read_game(source, **keywords)


def test_marks_that_are_set_up_make_the_start():
    record = read_game("(;GM[4]SZ[5]AB[aa:ba]AW[ab];W[ee])")
    assert record.start == Position.parse("XX.../O..../...../...../.....", k=5)
    assert squares(record) == "e5"


def test_only_names_that_say_who_played_are_kept():
    assert read_game(PSQ + "pbrain-pela.exe\nhomo-2\n-1").names == {"X": "pela"}
    named = sgf("h8", "GM[4]SZ[15]PB[Black]PW[ Bo\nLee ]")
    assert read_game(named).names == {"O": "Bo Lee"}
    assert read_game(sgf("h8", "GM[4]SZ[15]PB[弈心]PW[?]").encode("gbk")).names == {}


def test_text_is_never_taken_for_a_file(tmp_path):
    (file := tmp_path / "game.psq").write_text(PSQ, encoding="utf-16", newline="")
    assert squares(read_game(file)) == "h8 i9 j10"
    with pytest.raises(InvalidRecord):
        read_game(str(file))


def test_the_limits():
    def nested(depth):
        return "(;GM[4]SZ[15];B[hh]" + "(;C[]" * (depth - 1) + ")" * depth

    assert squares(read_game(nested(1000))) == "h8"
    for source, cause in [
        (nested(1001), "The limit is 1,000."),
        (b" " * (MOST_BYTES + 1), "The limit is 1 MB."),
        ("a1" * 5001, "The limit is 5,000."),
    ]:
        with pytest.raises(InvalidRecord, match=cause):
            read_game(source)


def test_the_command_line_takes_any_form(tmp_path, capsys, monkeypatch):
    won_next = "a1 a3 b1 c3 c1 e3 d1 g3"
    record = read_game(won_next, variant="exact-five")
    (file := tmp_path / "game.sgf").write_bytes(sgf(won_next, "GM[4]C[表]").encode("shift_jis"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(record.psq.encode())))
    for moves in record.link, "-", str(file):
        assert main(["move", "--moves", moves]) == 0
    remark = "tictactoe: This record gives no size for its board, so it is read as 15×15.\n"
    assert capsys.readouterr() == ("e1\n" * 3, remark)
    assert main(["move", "--moves", record.link, "--size", "9"]) == 2
    assert main(["move", "--moves", "absent.sgf"]) == 2
    assert "there is no file absent.sgf" in capsys.readouterr().err
