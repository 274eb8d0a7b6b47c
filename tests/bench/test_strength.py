import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from bench import results
from bench.__main__ import main
from bench.strength.matches import Points, timed
from bench.strength.openings import paired_opening, read_openings
from bench.strength.rapfi import trained_rapfi
from game import Position
from game.arena.games import match_game
from game.engines import engine_named
from game.rules import Rules


def test_the_top_level_beats_random_on_the_bigger_boards(monkeypatch, tmp_path):
    monkeypatch.setattr(results, "ROOT", tmp_path)
    assert main(["strength", "--games=10", "--workers=1"]) == 0
    figures = json.loads((tmp_path / "generated/results/strength.json").read_text("utf-8"))
    (table,) = figures["tables"]
    rows = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]
    assert [row["Lost"] for row in rows] == [0, 0, 0]
    assert all(row["Won"] >= 9 for row in rows)


def test_a_pair_of_duels_swaps_colours_on_one_opening():
    first, second, third = (
        match_game(paired_opening(Rules(7, 4), 1, number), ["random"] * 2, 1, number).start
        for number in range(3)
    )
    assert (first.to_move, second.to_move, third.to_move) == ("X", "O", "X")
    assert first.stones == second.stones[::-1] != third.stones


def test_a_timed_engine_plays_the_same_game_and_notes_each_of_its_moves():
    times = []
    game = match_game(Position.start(), [timed(engine_named("normal"), times), "random"], 1, 0)
    assert game == match_game(Position.start(), ["normal", "random"], 1, 0)
    assert len(times) == len(game.moves[::2])


def test_points_are_counted_for_whichever_mark_the_side_played():
    points = Points()
    for winner, mark in ("X", "X"), ("O", "O"), (None, "X"), ("X", "O"):
        points.add(winner, mark)
    assert points.cells() == (2, 1, 1, 62.5, "21.9 to 90.8")


def test_a_file_of_openings_reads_as_people_save_it(tmp_path):
    path = tmp_path / "openings.txt"
    path.write_bytes(b"\xef\xbb\xbfh8i9j10\r\n\r\nH8 I9, J10 \r\n")
    assert read_openings(path, 15) == [Position.from_moves("h8 i9 j10", size=15, k=5)] * 2
    for text, cause in ("h8i9\nh8h8", "line 2: .*h8 is already taken"), ("\n", "has no openings"):
        path.write_text(text)
        with pytest.raises(ValueError, match=cause):
            read_openings(path, 15)


TRAINED = '[general]\ncoord_conversion_mode = "none"\n[model]\nbinary_file = "model220723.bin"\n'
LOADED = "MESSAGE Load config from {}\n"


@pytest.mark.parametrize(
    ("greeting", "config", "cause"),
    [
        ("OK\n", TRAINED, "has loaded no config.toml"),
        (LOADED + "ERROR Unable to open model file\n", TRAINED, "Unable to open model file"),
        (LOADED, TRAINED.replace("220723", "210901"), "by model220723.bin alone"),
        (LOADED, TRAINED + "[model.evaluator]\n", "by model220723.bin alone"),
        (LOADED, TRAINED.replace("none", "X_flipY"), "coord_conversion_mode"),
    ],
)
def test_rapfi_is_refused_without_its_trained_evaluation(
    greeting, config, cause, tmp_path, monkeypatch
):
    def start(says, text):
        (path := tmp_path / "config.toml").write_text(text)
        done = SimpleNamespace(stdout=says.format(path))
        monkeypatch.setattr(subprocess, "run", lambda *_, **__: done)
        return trained_rapfi()

    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert start(LOADED, TRAINED) == "pbrain-rapfi"
    with pytest.raises(results.NotInstalled, match=cause):
        start(greeting, config)
