"""The guard has the last word on a strategy's moves, so that a proof need not trust the strategy.

Whatever the strategy is, a guarded player in a game for two beyond 3×3:

1. takes a win in one;
2. plays a turned or mirrored board alike, since the strategy sees only the canonical form;
3. never loses from a sheltered position (the Erdős–Selfridge theorem, in docs/solver.md).
"""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from game.rules import Cells, Position
from game.rules.symmetry import CanonicalForm


class _Request(Protocol):
    #: A cap on the look-ahead. It asks for a weaker player, so the guard does not keep shelter.
    depth: int | None
    proved: bool


_AnyContext = TypeVar("_AnyContext", bound=_Request)


class Guard(Generic[_AnyContext]):
    """Called like the strategy that it wraps: it gives every move that the player may choose."""

    def __init__(self, strategy: Callable[[Position, _AnyContext], Cells]) -> None:
        self.strategy = strategy

    def __call__(self, position: Position, context: _AnyContext) -> Cells:
        rules = position.rules
        if rules.is_small or rules.players > 2 or not rules.is_k_in_a_row:
            return self.strategy(position, context)
        if wins := position.threats():
            context.proved = True
            return wins
        form = CanonicalForm(position)
        cells = self.strategy(form.position, context)
        if context.depth is None and is_sheltered(position):
            safe = tuple(cell for cell in cells if self._is_safe(form.position, cell, context))
            cells = safe or (heaviest_square(form.position),)
            context.proved = True
        return form.restore(cells)

    def _is_safe(self, position: Position, cell: int, context: _AnyContext) -> bool:
        """Whether every line of play after `cell` comes back to shelter, or ends unlost."""
        after = position.play(cell)
        weights = _open_lines(after, after.turn)
        potential = sum(weights.values())
        room = (1 << position.k) - potential
        if potential < room:  # A reply can at most double it.
            return True
        for reply in after.legal_moves:
            # A reply doubles the lines through it. If that breaks the shelter, play the line out.
            breaks_it = _weight_through(reply, weights) >= room
            if breaks_it and not self._holds(after.play(reply), context):
                return False
        return True

    def _holds(self, position: Position, context: _AnyContext) -> bool:
        if position.outcome:
            return position.outcome.winner is None
        cells = self(position, context)
        return bool(cells) and all(self._is_safe(position, cell, context) for cell in cells)


def is_sheltered(position: Position) -> bool:
    """Whether the opponent's open lines weigh less than one complete line.

    It is asked only of the drawn boards. On the others, a win matters more than shelter.
    """
    is_drawn = position.k >= 4 and position.size <= position.k + 1
    return is_drawn and sum(_open_lines(position, 1 - position.turn).values()) < 1 << position.k


def heaviest_square(position: Position) -> int:
    """The move that the theorem makes: no reply adds more weight than this takes away."""
    weights = _open_lines(position, 1 - position.turn)
    return max(position.legal_moves, key=lambda cell: _weight_through(cell, weights))


def _open_lines(position: Position, player: int) -> dict[int, int]:
    """The player's open lines, and their weights: 1 if empty, and doubled for each mark."""
    own, others = position.stones[player], position.stones[1 - player]
    lines = position.board.lines
    return {line: 1 << (line & own).bit_count() for line in lines if not line & others}


def _weight_through(cell: int, weights: dict[int, int]) -> int:
    return sum([weight for line, weight in weights.items() if line >> cell & 1])
