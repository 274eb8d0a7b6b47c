"""The checker's three shortcuts are sound only if the guard holds, whatever it wraps."""

from functools import cache
from itertools import product
from random import Random

import pytest

from game import Context, Position, candidates, choose_move
from game.arena import greedy
from game.arena.games import match_game
from game.engines import ENGINES, unbeatable
from game.lab.experiments import proofs
from game.proof import guard
from game.proof.checker import prove
from game.proof.guarantees import GUARANTEES, Guarantee
from game.rules import LINE_LENGTHS, SIZES, Rules, cells_of, mask_of
from game.rules.symmetry import CanonicalForm
from game.search.counter import NodeCounter
from game.solver.lines.strategy import best_moves, is_drawn
from game.solver.roles import Solver

SHIPPED_STRATEGY = unbeatable.candidates.strategy
BOARDS = [(4, 4), (5, 4), (5, 5), (6, 4), (6, 5), (7, 3), (10, 4)]


def sample(size, k, games, players=2):
    for seed in range(games):
        position = Position.start(size, k, players)
        while not position.outcome:
            yield position
            position = position.play(choose_move(position, "easy", seed).cell)


def is_sheltered(position):
    own, others = position.stones[position.turn], position.stones[1 - position.turn]
    open_lines = [line for line in position.board.lines if not line & own]
    return sum(2 ** (line & others).bit_count() for line in open_lines) < 2**position.k


@pytest.mark.parametrize(("size", "k", "players"), [(*board, 2) for board in BOARDS] + [(3, 3, 3)])
def test_turning_the_board_or_changing_the_marks_changes_nothing_else(size, k, players):
    def answer(position):
        context = Context(budget=unbeatable.budget(position))
        return set(unbeatable.candidates(position, context)), context.nodes, context.proved

    rng = Random(size)
    for position in sample(size, k, 2, players):
        symmetry = rng.choice(position.board.symmetries)
        turned = [mask_of(symmetry[cell] for cell in cells_of(own)) for own in position.stones]
        twin = Position(position.rules, (turned[-1], *turned[:-1]), (position.turn + 1) % players)
        cells, *rest = answer(position)
        assert answer(twin) == ({symmetry[cell] for cell in cells}, *rest)


@pytest.mark.parametrize(("size", "k"), BOARDS)
def test_a_win_in_one_is_always_taken(size, k):
    chances = 0
    for position in sample(size, k, 30 if size < 6 else 3):
        if position.board.winning_squares(position.stones[position.turn], position.free):
            chances += 1
            assert all(position.play(cell).outcome.winner for cell in candidates(position))
    assert chances


def test_the_guard_and_the_strategy_agree_with_the_guarantees_on_which_boards_are_drawn():
    drawn = {row.rules for row in GUARANTEES if not (row.wins_within or row.rules.is_small)}
    for rules in (Rules(size, k) for size in SIZES[1:] for k in LINE_LENGTHS if k <= size):
        no_open_line = Position(rules, (rules.board.full, 0), 0)
        assert guard.is_sheltered(no_open_line) == is_drawn(rules) == (rules in drawn)


def test_the_walk_on_6x6_catches_a_level_that_never_reaches_shelter(monkeypatch):
    flawed = planted(SHIPPED_STRATEGY, wrong_move, range(36))
    monkeypatch.setattr(unbeatable.candidates, "strategy", flawed)
    assert not proofs.run_job(Guarantee(Rules(6, 5), 1)).proof.holds


def sheltered_positions(k, count, size=5):
    """Random positions from mid-game, in which the player to move is sheltered."""
    rng, rules, found = Random(k), Rules(size, k), []
    while len(found) < count:
        cells = rng.sample(range(size * size), rng.randrange(7, 13))
        stones = mask_of(cells[::2]), mask_of(cells[1::2])
        position = Position(rules, stones, len(cells) % 2)
        if not any(map(rules.board.has_line, stones)) and is_sheltered(position):
            found.append(position)
    return found


def test_shelter_is_left_only_for_a_win_that_is_seen_through():
    departures = 0
    for position in sheltered_positions(4, 150) + sheltered_positions(5, 50):
        for moved in map(position.play, candidates(position)):
            for reply in map(moved.play, moved.legal_moves):
                assert not reply.outcome
                if not is_sheltered(reply):
                    departures += 1
                    walk = prove(reply, reply.to_move, candidates, wins_within=25, guarded=True)
                    assert walk.holds
    assert departures > 20


@pytest.mark.parametrize(("size", "k"), [(5, 4), (5, 5), (6, 5)])
def test_the_guard_never_has_to_overrule_the_shipped_strategy(size, k):
    for position in sheltered_positions(k, 100, size):
        if not position.board.winning_squares(position.stones[position.turn], position.free):
            form = CanonicalForm(position)
            assert form.restore(
                best_moves(form.position, NodeCounter(Solver.budget)).cells
            ) == candidates(position)


@pytest.mark.parametrize(
    ("size", "k"), sorted({(row.rules.size, row.rules.k) for row in GUARANTEES})
)
def test_the_eight_symmetries_carry_lines_to_lines_and_are_a_group(size, k):
    board = Rules(size, k).board
    assert len(set(board.symmetries)) == 8
    for way in board.symmetries:
        assert {mask_of(way[c] for c in cells_of(ln)) for ln in board.lines} == set(board.lines)
        assert {tuple(way[c] for c in other) for other in board.symmetries} == set(board.symmetries)


def last_square(position, context):
    return position.legal_moves[-1:]


def guarded_walk(strategy, mark):
    player = guard.Guard(strategy)
    return prove(Position.start(4), mark, lambda p: player(p, Context()), guarded=True)


@pytest.mark.parametrize("mark", "XO")
def test_on_4x4_a_thoughtless_strategy_loses_no_line_once_guarded(mark):
    walk = guarded_walk(last_square, mark)
    assert walk.holds and walk.positions > 2000


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (guard.Guard, "_is_safe", lambda *_: True),
        (guard, "heaviest_square", lambda position: position.legal_moves[-1]),
        (guard, "is_sheltered", lambda position: position.ply < 8),
    ],
)
def test_that_walk_catches_a_broken_guard(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    assert not guarded_walk(last_square, "O").holds


# Flaws in the level. Each takes a position and the honest moves, and gives the flawed ones.


def all_but(position, cells):
    return tuple(cell for cell in position.legal_moves if cell not in cells)[:1] or cells


def no_block(position, cells):
    return all_but(position, position.blocks()) if position.blocks() else cells


def wrong_move(position, cells):
    return position.legal_moves[-1:]


def one_orientation(position, cells):
    """Errs only with the top left corner taken and the bottom right free."""
    return position.legal_moves[-1:] if position.mark_at(0) and not position.mark_at(24) else cells


PLIES = {"early": range(1, 7), "middle": range(7, 14), "late": range(14, 25)}
FLAWS = list(product([no_block, wrong_move, one_orientation], PLIES))


def planted(strategy, flaw, plies):
    def flawed(position, context):
        cells = strategy(position, context)
        return flaw(position, cells) if position.ply in plies else cells

    return flawed


@cache
def honest_moves(position, depth):
    """The flaws are planted in one strategy, so their walks meet the same positions."""
    return SHIPPED_STRATEGY(position, Context(depth=depth, budget=unbeatable.budget(position)))


def honest(position, context):
    return honest_moves(position, context.depth)


@cache
def greedy_moves(position):
    """So do the games that follow each walk."""
    return candidates(position, greedy.GREEDY)


def hunter(position, context):
    """A short-sighted top level, with random moves mixed in so that its games vary."""
    if context.rng.random() < 0.3 and not position.blocks():
        return context.rng.choice(position.legal_moves)
    return choose_move(position, "unbeatable", context.rng.random(), depth=3).cell


@pytest.mark.parametrize(("flaw", "when"), FLAWS)
@pytest.mark.parametrize("k", [4, 5])
def test_a_flaw_in_the_level_is_caught_or_harmless(monkeypatch, k, flaw, when):
    flawed = planted(honest, flaw, PLIES[when])

    def strategy(position, context):
        assert not position.threats()  # The guard takes a win, so no flaw can miss one.
        return (honest if context.depth else flawed)(position, context)

    monkeypatch.setattr(unbeatable.candidates, "strategy", strategy)
    monkeypatch.setattr(greedy, "_candidates", lambda position, _: greedy_moves(position))
    seat, start = int(k == 5), Position.start(5, k)
    walk = proofs.run_job(Guarantee(Rules(5, k), seat)).proof
    if walk.holds:
        seats = ["unbeatable", hunter][:: -1 if seat else 1]
        winners = {match_game(start, seats, seed, 0).winner for seed in range(40)}
        assert winners <= {"XO"[seat], None}
    else:
        end = start
        for cell in walk.losing_line:
            end = end.play(cell)
        assert end.outcome.winner == "OX"[seat]


def test_a_flaw_outside_the_guard_is_refused_a_proof():
    level = ENGINES["unbeatable"]
    flawed = level._replace(candidates=planted(level.candidates, no_block, PLIES["late"]))
    with pytest.raises(ValueError, match="the guard must have the last word"):
        proofs.run_job(Guarantee(Rules(5, 4), 0), flawed)


def test_a_level_that_ignores_its_own_candidates_fails_the_proof():
    level = ENGINES["unbeatable"]

    def choose(position, context):
        cells = level.candidates(position, context)
        return (wrong_move(position, cells) if position.ply >= 8 else cells)[0]

    assert not proofs.run_job(Guarantee(Rules(5, 4), 0), level._replace(choose=choose)).proof.holds
