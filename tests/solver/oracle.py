"""Brute force on the rules alone, and late positions small enough for it."""

from functools import lru_cache
from random import Random

from game import Position, Verdict
from game.rules import cells_of

_WIN = 1000


def true_verdicts(position):
    """Plain minimax for the player to move, with any other two combining against them."""
    board, me = position.board, position.turn
    scores = {cell: _score(board, me, position.stones, me, cell) for cell in position.legal_moves}
    return {cell: _verdict(points) for cell, points in scores.items()}


@lru_cache(100_000)  # All of 3×3, whose positions many tests ask about.
def _value(board, me, stones, turn):
    scores = [_score(board, me, stones, turn, cell) for cell in cells_of(board.full ^ sum(stones))]
    return (max if turn == me else min)(scores, default=0)


def _score(board, me, stones, turn, cell):
    held = stones[turn] | 1 << cell
    if board.runs(held):
        return _WIN - 1 if turn == me else 1 - _WIN
    later = _value(board, me, (*stones[:turn], held, *stones[turn + 1 :]), (turn + 1) % len(stones))
    return later - (later > 0) + (later < 0)


def _verdict(points):
    if points == 0:
        return Verdict("draw")
    return Verdict("win" if points > 0 else "loss", _WIN - abs(points))


def late_position(size, k, free, seed, players=2):
    """A game played down to `free` squares, or as near as it goes, with few threats left open."""
    rng, position = Random(seed), Position.start(size, k, players)
    # Keeping clear of one patch leaves lines open in it, so the game is still worth solving.
    row, column = rng.randrange(size), rng.randrange(size)

    def distaste(after, cell):
        threats = sum(bool(after.board.winning_squares(own, after.free)) for own in after.stones)
        distance = max(abs(cell // size - row), abs(cell % size - column))
        return 4 * threats - distance + 5 * rng.random()

    while position.free.bit_count() > free:
        options = [(position.play(cell), cell) for cell in position.legal_moves]
        options = [option for option in options if not option[0].outcome]
        if not options:
            break
        position = min(options, key=lambda option: distaste(*option))[0]
    return position


def assert_nothing_false(verdicts, truth):
    assert list(verdicts) == list(truth)
    for cell, verdict in verdicts.items():
        assert verdict in (truth[cell], Verdict(truth[cell].result), Verdict()), cell
