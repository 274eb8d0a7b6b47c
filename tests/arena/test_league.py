"""`play_game` and `tournament`, from Python and from the command line."""

import csv
import io
import json
import sys

import numpy as np
import pytest

from game import Position, choose_move, play_game, tournament
from game.cli import main
from game.play.link import read_fields, read_round


def first_free(position):
    return position.legal_moves[0]


def by_name(table):
    return {row["engine"]: row for row in table.rows}


@pytest.mark.parametrize(
    "start",
    [
        None,
        "O../.X./..O",
        Position.parse("T.../..X./..../....", players=3),
        Position.from_moves("e5 d4", variant="ultimate", first="O"),
    ],
)
def test_a_game_is_the_seeds_own_and_its_link_opens_it(start):
    seats = ["normal", "easy", first_free][: getattr(start, "players", 2)]
    record = play_game(*seats, start=start, seed=3)
    position = record.start
    for cell in record.moves:
        assert cell == choose_move(position, seats[position.turn], seed=3).cell
        position = position.play(cell)
    assert record.outcome == position.outcome
    assert read_round(read_fields(record.link)).position == position


def test_every_pair_plays_each_opening_from_both_seats():
    met = []

    def spy(position):
        met.append(position) if position.ply < 4 else None
        return position.legal_moves[0]

    table = tournament(["unbeatable", spy], games=np.int64(20), seed=np.int64(1))
    as_x, as_o = met[::2], met[1::2]
    assert len(set(as_x)) > 3
    assert all(
        one.ply == 2 and other in map(one.play, one.legal_moves)
        for other, one in zip(as_x, as_o, strict=True)
    )
    best = table.rows[0]
    assert (best["engine"], best["games"], best["lost"]) == ("unbeatable", 20, 0)
    assert best["low"] < best["score"] == (best["won"] + best["drawn"] / 2) / 20 <= best["high"]


def test_the_same_seed_gives_the_same_table():
    def anywhere(position, context):
        return context.rng.choice(position.legal_moves)

    one, again, other = (tournament([anywhere, "easy", "easy"], 30, seed=n).rows for n in (1, 1, 2))
    assert one == again != other
    assert {row["engine"] for row in one} == {"anywhere", "easy", "easy (2)"}


@pytest.mark.parametrize(("players", "games", "played"), [(2, 20, 60), (2, 7, 24), (3, 10, 36)])
def test_entrants_with_the_same_algorithm_tie_wherever_they_are_listed(players, games, played):
    def anywhere(position, context):
        return context.rng.choice(position.legal_moves)

    for engine in "random", anywhere:
        entrants = {"Ada": engine, "first": first_free, "Bo": engine, "easy": "easy"}
        rows = by_name(tournament(entrants, games, Position.start(3, players=players)))
        assert rows["Ada"] == rows["Bo"] | {"engine": "Ada"}
        assert rows["Ada"]["games"] == played and rows["Ada"]["place"] < rows["Ada"]["worst_place"]


def test_a_shared_place_shows_in_every_form_of_the_table(tmp_path, capsys):
    sheet = tmp_path / "league.csv"
    command = ["tournament", "hard", "random", "hard", "--games", "40", "--csv", str(sheet)]
    assert main(command) == main([*command, "--json"]) == 0
    _, _, *lines, note, advice, as_json = capsys.readouterr().out.splitlines()
    places = ["1 to 2", "1 to 2", "3"]
    assert [line[:6].strip() for line in lines] == places and "shared" in note
    assert "--size 9 --k 5" in advice
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        assert [row["Place"] for row in csv.DictReader(file)] == places

    table = tournament(["hard", "random", "hard"], 40)
    assert table.rows == json.loads(as_json)
    assert [(row["place"], row["worst_place"]) for row in table.rows] == [(1, 2), (1, 2), (3, 3)]
    assert table._repr_html_().count("<td>1 to 2</td>") == 2 and note in table._repr_html_()


def test_engines_may_be_given_names():
    assert set(by_name(tournament({"Ada": first_free, "Bo": "easy"}, 2))) == {"Ada", "Bo"}


def test_three_players_share_each_games_point():
    table = tournament(["random", "easy", "normal", first_free], 6, Position.start(players=3))
    assert [row["games"] for row in table.rows] == [18] * 4
    assert sum(row["points"] for row in table.rows) == pytest.approx(24)


def test_an_engine_that_fails_forfeits_only_its_own_games(monkeypatch):
    def crashes(position):
        return 1 / 0

    def cheats(position):
        return 99

    def gives_up(position):
        raise BaseException("no")

    def dawdles(position):
        now[0] += 61
        return position.legal_moves[0]

    now = [0]
    monkeypatch.setattr("game.engines.time_limit.perf_counter", lambda: now[0])
    causes = {crashes: "ZeroDivision", cheats: "illegal", gives_up: "no", dawdles: "60 seconds"}
    for faulty, cause in causes.items():
        table = tournament(["easy", faulty], games=6)
        name = faulty.__name__
        assert [by_name(table)[one]["forfeited"] for one in ("easy", name)] == [0, 6]
        assert by_name(table)["easy"]["won"] == 6
        assert cause in table.faults[name] and cause in str(table)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tournament("easy", "normal"), "as a list"),
        (lambda: tournament(["easy"]), "at least 2 engines"),
        (lambda: tournament(["easy", "maxn"]), "MaxN needs 3 players"),
        (lambda: tournament(["easy", "easy"], games=0), "games is a whole number"),
        (lambda: play_game("easy"), "2 seats, but was given 1 engine"),
        (lambda: play_game("easy", "easy", start="XXX/OO./..."), "the game is over"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_only_a_terminal_gets_a_progress_bar(monkeypatch):
    for is_terminal in True, False:
        monkeypatch.setattr(sys, "stderr", stream := io.StringIO())
        stream.isatty = lambda answer=is_terminal: answer
        tournament(["easy", "normal"], games=2)
        assert ("] 0 of 2 games" in stream.getvalue()) == is_terminal


def test_a_class_gets_its_league_whatever_is_in_the_folder(tmp_path, capsys):
    engines = {
        "=ada.py": "print('hi')\ndef choose(p):\n    print(p)\n    return p.legal_moves[0]",
        "asks.py": "def choose(p):\n    return input('Your move? ')",
        "broken.py": "def choose(:",
        "exits.py": "from os import _exit\ndef choose(p):\n    _exit(1)",
    }
    for name, source in engines.items():
        (tmp_path / name).write_text(source)
    marks = tmp_path / "league.csv"
    assert (
        main(["tournament", str(tmp_path), "hard", "--games", "4", "--json", "--csv", str(marks)])
        == 0
    )
    printed = capsys.readouterr()
    rows = json.loads(printed.out)
    forfeits = {row["engine"]: row["forfeited"] for row in rows}
    assert forfeits == {"unbeatable": 0, "=ada.py": 0, "asks.py": 10, "exits.py": 10}
    assert "it called exit (exits.py, line 3)" in printed.err
    assert "broken.py is left out" in printed.err and "EOFError" in printed.err
    assert '"\'=ada.py"' in marks.read_text(encoding="utf-8-sig")


@pytest.mark.parametrize(("games", "is_said"), [(10, True), (12, False)])
def test_a_league_too_short_to_part_anyone_says_so(games, is_said):
    table = tournament(["random", "unbeatable"], games=games, seed=1)
    assert ("too few" in repr(table)) == is_said
