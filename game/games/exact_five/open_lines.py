"""The textbook searches' evaluation and playout, where a mark on a line's flank spoils the line."""

from functools import cache, lru_cache
from math import floor
from random import Random

from game.rules import MARKS, Board, Position, cells_of
from game.rules.exact_five import flanks_on
from game.solver.open_lines import SETS_OF_MARKS_KEPT, Marks, OpenLines


class ExactOpenLines(OpenLines):
    def __init__(self, root: Position) -> None:
        super().__init__(root)
        self._flanked = _flanked_by(root.board)
        self._spoilt = lru_cache(SETS_OF_MARKS_KEPT)(self._spoilt_by)

    def playout(self, position: Position, rng: Random) -> tuple[str | None, list[int]]:
        if position.outcome:
            return position.outcome.winner, []
        lines, flanked, random = self._lines, self._flanked, rng.random
        through, last_mark, count = lines.through, lines.block, lines.count
        prospects = list(map(self._prospects, position.stones))
        spoilt = list(map(self._spoilt, position.stones))
        player, free, cells = position.turn, list(position.legal_moves), []
        while free:
            cell = free.pop(floor(random() * len(free)))
            cells.append(cell)
            advanced = prospects[player] & through[cell]
            if advanced & last_mark and advanced & last_mark & ~spoilt[player]:
                return MARKS[player], cells
            prospects[player] |= advanced >> count
            spoilt[player] |= flanked[cell]
            player = 1 - player
        return None, cells

    def _marks(self, stones: int) -> Marks:
        # The empty lines stay as they are: they tell which are open to the opponent.
        _, threats, empty, blocks = super()._marks(stones)
        sound = ~self._spoilt(stones)
        return stones, threats & sound, empty, [(worth, lines & sound) for worth, lines in blocks]

    def _spoilt_by(self, stones: int) -> int:
        """The lines that these marks flank."""
        if not stones:
            return 0
        cell = self._newest(stones)
        return self._spoilt(stones ^ 1 << cell) | self._flanked[cell]


@cache
def _flanked_by(board: Board) -> list[int]:
    """For each cell, the lines that it flanks, as one block of prospects."""
    flanked, flanks = [0] * board.area, flanks_on(board)
    for number, line in enumerate(board.lines):
        for cell in cells_of(flanks[line]):
            flanked[cell] |= 1 << number
    return flanked
