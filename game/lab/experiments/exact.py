"""Exact counts and chances on 3×3, by visiting every position."""

from collections.abc import Callable
from functools import cache
from math import gcd
from typing import NamedTuple

from game.engines import Context, WorkListener
from game.engines.tree import Options, Tree
from game.rules import Position
from game.search.alphabeta import alphabeta

# Each of nine moves splits a chance into at most nine equal parts, and 2,520 divides by 1 to 9.
CERTAIN: int = 2520**9

#: The cells that a player picks among, each as likely as the next.
Policy = Callable[[Position], tuple[int, ...]]


class Census(NamedTuple):
    positions: int
    #: Finished positions, by winner; `None` is a draw.
    endings: dict[str | None, int]
    games: int
    #: The nodes of the game tree, with its root.
    nodes: int


def census(players: int, on_work: WorkListener | None = None) -> Census:
    """Count the game from the public rules alone, a layer of positions at a time."""
    layer = {Position.start(players=players): 1}
    endings: dict[str | None, int] = {}
    positions = games = nodes = 0
    while layer:
        following: dict[Position, int] = {}
        for position, paths in layer.items():
            positions += 1
            nodes += paths
            if position.outcome:
                endings[position.outcome.winner] = endings.get(position.outcome.winner, 0) + 1
                games += paths
            for child in map(position.play, position.legal_moves):
                following[child] = following.get(child, 0) + paths
            if on_work:
                on_work(1)
        layer = following
    return Census(positions, endings, games, nodes)


def chances(policy: Policy, mark: str) -> tuple[int, int]:
    """Out of `CERTAIN`, the chances that `policy` beats a random opponent, and loses to it."""

    @cache
    def after(position: Position) -> tuple[int, int]:
        if position.outcome:
            winner = position.outcome.winner
            return CERTAIN * (winner == mark), CERTAIN * (winner not in (mark, None))
        cells = policy(position) if position.to_move == mark else position.legal_moves
        wins, losses = zip(*(after(position.play(cell)) for cell in cells), strict=True)
        return sum(wins) // len(cells), sum(losses) // len(cells)

    try:
        return after(Position.start())
    finally:
        after.cache_clear()


def fraction(chance: int) -> str:
    common = gcd(chance, CERTAIN)
    return f"{chance // common}/{CERTAIN // common}"


def equally_good(position: Position, context: Context) -> tuple[int, ...]:
    """Every move that Minimax rates best at `context.depth`. Alpha-Beta finds the same, sooner."""
    return Tree(position, context, context.depth, Options(ties="all")).search(alphabeta).cells
