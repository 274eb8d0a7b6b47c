"""Exact counts and chances on 3×3, by visiting every position."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.engines import Context, WorkListener
from game.engines.tree import Options, Tree
from game.proof.checker import Policy
from game.rules import Cells, Position
from game.search.alphabeta import alphabeta

# Each of nine moves splits a chance into at most nine equal parts, and 2,520 divides by 1 to 9.
CERTAIN: int = 2520**9


class Census(NamedTuple):
    positions: int
    #: Finished positions, by winner; `None` is a draw.
    endings: Counter[str | None]
    games: int
    #: The nodes of the game tree, with its root.
    nodes: int


def census(players: int, on_work: WorkListener | None = None) -> Census:
    """Count the game from the public rules alone, a layer of positions at a time."""
    layer = Counter([Position.start(players=players)])
    endings = Counter[str | None]()
    positions = games = nodes = 0
    while layer:
        following = Counter[Position]()
        for position, paths in layer.items():
            positions += 1
            nodes += paths
            if position.outcome:
                endings[position.outcome.winner] += 1
                games += paths
            for child in map(position.play, position.legal_moves):
                following[child] += paths
            if on_work:
                on_work(1)
        layer = following
    return Census(positions, endings, games, nodes)


def chances(policy: Policy) -> list[tuple[int, int]]:
    """Out of `CERTAIN`, the chances of beating a random opponent and of losing: as X, then as O.

    Each of the policy's cells is as likely as the next.
    """

    @cache
    def after(position: Position, mark: str) -> tuple[int, int]:
        if position.outcome:
            winner = position.outcome.winner
            return CERTAIN * (winner == mark), CERTAIN * (winner not in (mark, None))
        cells = policy(position) if position.to_move == mark else position.legal_moves
        wins, losses = zip(*(after(position.play(cell), mark) for cell in cells), strict=True)
        return sum(wins) // len(cells), sum(losses) // len(cells)

    return [after(Position.start(), mark) for mark in "XO"]


def equally_good(position: Position, context: Context) -> Cells:
    """Every move that Minimax rates best at `context.depth`. Alpha-Beta finds the same, sooner."""
    return Tree(position, context, context.depth, Options(ties="all")).search(alphabeta).cells
