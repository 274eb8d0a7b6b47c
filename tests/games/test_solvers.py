"""The variants' solvers, against plain ones that share no code with them."""

from collections import Counter
from functools import cache

import pytest

from game import Position, Verdict, analyse, candidates, choose_move
from game.arena.games import match_game, sampled_position
from game.engines import engines_for
from game.proof.checker import prove, prove_perfect
from game.rules import MISERE, ULTIMATE, VANISHING, mask_of

LINES = {
    frozenset(map(int, line)) for line in ("012", "345", "678", "036", "147", "258", "048", "246")
}
OPPOSITE = {"win": "loss", "loss": "win", "draw": "draw"}


def preference(verdict):
    return {"win": (2, -(verdict.plies or 0)), "draw": (1, 0), "loss": (0, verdict.plies)}[
        verdict.result
    ]


def before(reply):
    """A move's verdict, given the opponent's best after it."""
    return Verdict(OPPOSITE[reply.result], reply.plies and reply.plies + 1)


@cache
def misere(mine, theirs):
    verdicts = {}
    for cell in set(range(9)) - mine - theirs:
        if any(line <= mine | {cell} for line in LINES):
            verdicts[cell] = Verdict("loss", 1)
        else:
            replies = misere(theirs, mine | {cell}).values()
            verdicts[cell] = before(max(replies, key=preference, default=Verdict("draw")))
    return verdicts


def test_misere_agrees_in_every_position():
    positions = {Position.empty(MISERE)}
    for _ in range(9):
        for position in positions:
            marks = [frozenset(c for c in range(9) if s >> c & 1) for s in position.stones]
            truth = misere(marks[position.turn], marks[1 - position.turn])
            assert analyse(position) == truth
            best = max(truth.values(), key=preference)
            assert {truth[cell] for cell in candidates(position)} == {best}
        following = (one.play(cell) for one in positions for cell in one.legal_moves)
        positions = {one for one in following if not one.outcome}
    assert candidates(Position.empty(MISERE)) == (4,)


def solved_vanishing():
    """Each position as (mover's marks, other's), its moves, and its plies to the end by sweeps."""
    moves, waiting = {}, [((), ())]
    while waiting:
        mine, theirs = state = waiting.pop()
        if state not in moves:
            free = () if frozenset(theirs) in LINES else set(range(9)) - {*mine, *theirs}
            moves[state] = {cell: (theirs, (*mine, cell)[-3:]) for cell in free}
            waiting += moves[state].values()
    plies = {state: 0 for state in moves if not moves[state]}
    unknown = [(state, set(after.values())) for state, after in moves.items() if after]
    won, lost = set(), set(plies)
    for distance in range(1, 30):
        if distance % 2:
            found = {state for state, after in unknown if not after.isdisjoint(lost)}
            won |= found
        else:
            lost = found = {state for state, after in unknown if after <= won}
        plies |= dict.fromkeys(found, distance)
        unknown = [row for row in unknown if row[0] not in plies]
    return moves, plies


def test_vanishing_and_its_table_agree_in_every_position():
    moves, plies = solved_vanishing()
    finished = Counter(plies.values())[0]
    assert (len(moves), finished, len(moves) - len(plies)) == (73_450, 6_768, 7_585)
    assert (plies[(), ()], max(plies.values())) == (13, 17)
    verdicts = {n: Verdict("loss" if n % 2 else "win", n + 1) for n in range(18)}
    for state, after in moves.items():
        position = Position(VANISHING, tuple(map(mask_of, state)), 0, state)
        truth = {cell: verdicts.get(plies.get(one), Verdict("draw")) for cell, one in after.items()}
        assert analyse(position) == truth


def test_the_walks_catch_a_player_that_errs_in_one_position():
    def erring(place, cell):
        return lambda position: (cell,) if position == place else candidates(position)

    start = Position.empty(MISERE)
    assert prove(start, "X", candidates).holds
    assert prove(start, "X", erring(start, 0)).losing_line[0] == 0
    start = Position.empty(VANISHING)
    assert prove(start, "X", candidates, wins_within=13).holds
    assert not prove(start, "X", candidates, wins_within=12).holds
    assert not prove(start, "X", erring(start, 4), wins_within=13).holds
    assert not prove(start, "O", candidates).holds


def test_the_walk_of_every_position_catches_a_draw_given_up():
    class Remembering(type(MISERE)):
        needs_moves = True

    def policy(position):
        return candidates(Position(MISERE, position.stones, position.turn))

    start = Position.empty(Remembering())
    assert prove_perfect(start, policy).holds
    assert prove_perfect(start, lambda one: policy(one) if one.ply else (0,)).losing_line == (0,)


@pytest.mark.parametrize("rules", [MISERE, VANISHING, ULTIMATE], ids=str)
def test_every_engine_plays_it(rules):
    position = sampled_position(Position.empty(rules), 1, 2)
    for engine in engines_for(2):
        choice = choose_move(position, engine, seed=1, depth=3)
        assert choice.cell in position.legal_moves


def test_a_search_of_vanishing_that_stops_short_is_no_proof():
    """It looks as many plies ahead as there are empty squares, which ends any other game."""
    position = Position.empty(VANISHING)
    while position.ply < 6:
        position = position.play(candidates(position)[0])
    assert max(analyse(position).values(), key=preference) == ("win", 7)
    assert not choose_move(position, "alphabeta", depth=3).proved


def test_the_harness_calls_a_draw_the_third_time_round():
    circle = (0, 1, 2, 4, 3, 5, 7, 6)
    game = match_game(Position.empty(VANISHING), [lambda p: circle[p.ply % 8]] * 2, 1, 0)
    assert (len(game.moves), game.winner) == (22, None)
