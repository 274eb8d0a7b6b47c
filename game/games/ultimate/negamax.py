"""Ultimate's top level: alpha-beta, one ply deeper each time, until the nodes run out.

No move is pruned on a guess. So a win or a loss that it finds is real and as short as can be, and
a search that never met its horizon has solved the position.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.ultimate.state import UltimateState
from game.rules import Position
from game.search.counter import NodeCounter

# A win scores this, plus the depth left unsearched. An estimate stays far below.
_WIN = 1 << 28
_BEYOND = 2 * _WIN
# This far from the horizon, it pays to sort the moves by their estimates.
_SORT_FROM = 3


class MoveValue(NamedTuple):
    cell: int
    score: int
    #: The plies searched, this move included.
    depth: int
    #: Whether the search met no horizon, so that a score of 0 is a proved draw.
    is_exhaustive: bool

    @property
    def plies(self) -> int | None:
        """For a win or a loss, the plies to the end."""
        return self.depth + 1 + _WIN - abs(self.score) if abs(self.score) >= _WIN else None

    @property
    def is_proved(self) -> bool:
        return self.is_exhaustive or self.plies is not None


class UltimateSearch:
    def __init__(self, position: Position, counter: NodeCounter, among: Sequence[int] = ()) -> None:
        self._root, self._counter = UltimateState(position), counter
        self._cells = list(among) or self._root.legal_moves
        self._horizons = 0
        #: For each depth and choice of boards, the move that last cut the search off there.
        self._killers: dict[int, int] = {}

    def best_move(self, most: int | None = None) -> MoveValue:
        """The best move, looking at `most` plies ahead, or as far as the budget allows."""
        self._search_root(1)
        for depth in range(2, (most or 81) + 1):
            if self._best.is_proved or len(self._cells) == 1:
                break
            if not self._counter.attempt(self._counter.left, self._search_root, depth):
                break
        return self._best

    def every_move(self, most: int = 81) -> list[MoveValue]:
        """Each move's own value, all deepened together."""
        found = {cell: self._value_of(cell, 1) for cell in self._cells}

        def deepen() -> None:
            for depth in range(2, most + 1):
                for cell in [value.cell for value in found.values() if not value.is_proved]:
                    found[cell] = self._value_of(cell, depth)

        self._counter.attempt(self._counter.left, deepen)
        return list(found.values())

    def _search_root(self, depth: int) -> bool:
        """The last best move goes first, so whatever beats it is of use even if time runs out."""
        horizons, best = self._horizons, None
        for cell in self._cells.copy():
            value = self._value_of(cell, depth, best.score if best else -_BEYOND)
            if best is None or value.score > best.score:
                best = value
                self._cells.sort(key=lambda other: other != value.cell)
                if value.score > -_WIN:
                    self._best = value._replace(is_exhaustive=False)
        if best:
            self._best = best._replace(is_exhaustive=self._horizons == horizons)
        return True

    def _value_of(self, cell: int, depth: int, alpha: int = -_BEYOND) -> MoveValue:
        horizons = self._horizons
        self._counter.nodes += 1
        score = -self._negamax(self._root.play(cell), depth - 1, -_BEYOND, -alpha)
        return MoveValue(cell, score, depth, self._horizons == horizons)

    def _negamax(self, state: UltimateState, depth: int, alpha: int, beta: int) -> int:
        if state.outcome:
            return 0 if state.outcome.winner is None else -_WIN - depth - 1
        if state.can_win:
            return _WIN + depth
        if not state.lead and state.is_dead:
            return 0
        if not depth:
            self._horizons += 1
            return state.estimate()

        counter = self._counter
        if counter.nodes >= counter.next_check:
            counter.check()
        cells, key = state.legal_moves, depth << 9 | state.choice
        if depth >= _SORT_FROM:
            counter.nodes += len(cells)
            cells.sort(key=lambda cell: _guess(state.play(cell)))
        if (killer := self._killers.get(key)) in cells:
            cells.remove(killer)
            cells.insert(0, killer)
        best = -_BEYOND
        for cell in cells:
            counter.nodes += 1
            score = -self._negamax(state.play(cell), depth - 1, -beta, -alpha)
            if score > best:
                best = score
                if score >= beta:
                    self._killers[key] = cell
                    break
                alpha = max(alpha, score)
        return best


def _guess(state: UltimateState) -> int:
    return 0 if state.outcome else _WIN if state.can_win else state.estimate()
