"""Levels 1 to 10, and a budget in place of an engine's own."""

import pytest

from game import Position, candidates, choose_move
from game.arena.games import match_game, sampled_position
from game.engines import ENGINES, LADDER, engine_named, register
from game.games import game_for
from tests.positions import after

GAMES = {
    "classic": Position.start(),
    "four": Position.start(7, 4),
    "five": Position.start(9, 5),
    "exact-five": Position.start(9, variant="exact-five"),
    "misere": Position.start(variant="misere"),
    "vanishing": Position.start(variant="vanishing"),
    "ultimate": Position.start(variant="ultimate"),
}


@pytest.mark.parametrize("typed", ["level7", "Level 7", " level  7 ", "LEVEL-7"])
def test_a_level_is_named_as_people_type_it(typed):
    assert engine_named(typed).label == "Level 7"


@pytest.mark.parametrize("name", ["level0", "level11", "level", "Level 7.5"])
def test_a_level_that_does_not_exist_is_told_the_range(name):
    with pytest.raises(ValueError, match=r"try level1 to level10$"):
        choose_move(Position.start(), name)


@pytest.mark.parametrize("level", [1, 10])
def test_the_levels_are_for_two(level):
    with pytest.raises(ValueError, match=f"Level {level} needs 2 players, not 3"):
        choose_move(Position.start(players=3), f"level{level}")


def test_a_level_keeps_its_name():
    with pytest.raises(ValueError, match="is taken"):
        register(ENGINES["random"]._replace(name="level4"))


@pytest.mark.parametrize("game", GAMES)
def test_every_level_moves_and_a_seed_repeats_it(game):
    position = sampled_position(GAMES[game], 1, 0)
    for name in LADDER:
        choice = choose_move(position, name, 5, nodes=60)
        assert choice == choose_move(position, name, 5, nodes=60)


@pytest.mark.parametrize("game", GAMES)
def test_level_10_is_the_top_level(game):
    position = sampled_position(GAMES[game], 1, 1)
    ten, top = (choose_move(position, name, 3, nodes=300) for name in ("level10", "unbeatable"))
    assert ten == top
    assert LADDER["level10"].budget(position) == ENGINES["unbeatable"].budget(position)


def winner_after(position, cell):
    ending = position.play(cell).ending
    return ending and ending.winner


def gives_the_game_away(position, cell):
    """By brute force: it loses at once, or to one reply."""
    later = position.play(cell)
    if later.ending:
        return later.ending.winner == later.to_move
    return any(winner_after(later, reply) == later.to_move for reply in later.legal_moves)


def late_positions(start):
    """Of some random games: where the first threat stands, and the last few."""
    for number in range(4 if start.size > 3 else 20):
        position, seen = start, []
        for cell in match_game(start, ("random", "random"), 1, 2 * number).moves:
            seen.append(position)
            position = position.play(cell)
        yield from [one for one in seen if one.threats(later=1)][:1] + seen[-3:]


@pytest.mark.parametrize("game", GAMES)
def test_level_3_takes_a_win_and_gives_none_away_however_little_it_searches(game):
    mattered = 0
    for position in late_positions(GAMES[game]):
        cells = position.legal_moves
        wins = [cell for cell in cells if winner_after(position, cell) == position.to_move]
        right = wins or [cell for cell in cells if not gives_the_game_away(position, cell)]
        if 0 < len(right) < len(cells):
            mattered += not wins
            assert set(candidates(position, "level3")) <= set(right)
            assert choose_move(position, "level3", 1, nodes=1).cell in right
    assert mattered


def test_against_two_threats_it_still_blocks_one():
    position = Position.from_moves("h8 a1 i8 a3 j8 a5 k8", size=20, k=5)
    assert candidates(position, "level3") == (position.cell("g8"), position.cell("l8"))


def test_level_1_sometimes_leaves_a_win_unblocked():
    position = Position.parse("XX./.O./...")
    cells = {choose_move(position, "level1", seed).cell for seed in range(20)}
    assert cells > {position.cell("c1")}


@pytest.mark.parametrize(("game", "upper"), [("four", 5), ("classic", 6), ("vanishing", 6)])
def test_a_higher_level_beats_a_lower_one(game, upper):
    seats = f"level{upper}", "level1"
    winners = [match_game(GAMES[game], seats, 1, number).winner for number in range(10)]
    assert winners.count("X") >= 6 + winners.count("O")


@pytest.mark.parametrize("engine", ["hard", "level9", "alphabeta"])
def test_nodes_replace_an_engines_budget(engine):
    position = Position.from_moves("e5 e4", variant="ultimate")
    few, more = (choose_move(position, engine, 1, nodes=nodes).nodes for nodes in (40, 400))
    assert few < more < 500


@pytest.mark.parametrize("nodes", [0, -5, 2.5, "many"])
def test_nodes_must_be_a_count(nodes):
    with pytest.raises(ValueError, match="nodes must be a whole number from 1 up"):
        choose_move(Position.start(), nodes=nodes)


def test_easy_and_normal_do_not_follow_the_top_levels_budget(monkeypatch):
    position = after(112, size=15, k=5)
    before = ENGINES["normal"].budget(position)
    monkeypatch.setattr(game_for(position.rules).solver, "budget", 10**6)
    assert ENGINES["unbeatable"].budget(position) == 10**6
    assert ENGINES["easy"].budget(position) == ENGINES["normal"].budget(position) == before
