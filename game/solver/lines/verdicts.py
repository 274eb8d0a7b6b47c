"""The verdicts that a budget can prove of k in a row for two."""

from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.lines.book import book_moves
from game.solver.lines.forced_wins import UNLIMITED, WinSearch
from game.solver.lines.strategy import is_drawn
from game.solver.lines.two_players import TwoPlayerSolver
from game.solver.roles import Verdict, scaled_budget

# With more free squares than this, searching to the end is slow and seldom tells, so it gets less.
_OPEN_BOARD = 25
_OPEN_BOARD_NODES = 1_000
_LONGEST_ATTACK = 8


def verdicts(counter: NodeCounter, position: Position, cells: Cells) -> dict[int, Verdict]:
    """Of some moves of a canonical position, none of which mirrors a lower move."""
    found = _Analysis(TwoPlayerSolver(position, counter), cells).verdicts()
    if position.ply == 0:
        # The proofs of the top level establish the results of the book's first moves.
        for cell in book_moves(position):
            found[cell] = Verdict("draw" if is_drawn(position.rules) else "win")
    return found


class _Analysis:
    """Spends one budget on all the moves of a two-player turn, the cheapest questions first."""

    def __init__(self, solver: TwoPlayerSolver, cells: Cells) -> None:
        self._solver = solver
        scores = solver.scores((0, 8, 4, 2, 1), (64, 8, 4, 2, 1))
        self._cells = sorted(cells, key=lambda cell: -scores[cell])
        self._found: dict[int, Verdict] = {}

    def verdicts(self) -> dict[int, Verdict]:
        counter = self._solver.counter
        for moves in (1, 2):
            for cell in self._open():
                self._follow_threats(cell, moves)
        counter.attempt(counter.left // 3, self._find_one_win)
        counter.attempt(counter.left // 2, self._deepen_threats)
        if self._solver.free.bit_count() > _OPEN_BOARD:
            most = scaled_budget(_OPEN_BOARD_NODES, self._solver.position.rules)
            counter.budget = counter.nodes + min(counter.left, most)
        # Searches remember what they settled, so a second try takes up where the first stopped.
        for nodes in (counter.budget // 32, counter.budget):
            for cell in self._open():
                counter.attempt(nodes, self._search_to_the_end, cell)
            for cell, verdict in self._found.items():
                if verdict.result != "draw" and verdict.plies is None:
                    counter.attempt(nodes, self._measure, cell)
        return self._found

    def _open(self) -> list[int]:
        return [cell for cell in self._cells if cell not in self._found]

    def _decisive(self, search: WinSearch, cell: int, moves: int) -> Verdict | None:
        """A win or a loss in which the winner makes `moves` moves, given that none is faster."""
        if self._solver.wins_with(search, cell, moves):
            return Verdict("win", 2 * moves - 1)
        if self._solver.loses_with(search, cell, moves):
            return Verdict("loss", 2 * moves)
        return None

    def _find_one_win(self) -> None:
        solver = self._solver
        if solver.mine & solver.lines.block:
            return
        if moves := solver.fastest_win(solver.threats, _LONGEST_ATTACK):
            options = solver.threats.attacks(solver.mine, solver.theirs, solver.free, moves)
            wins = (cell for cell in options if solver.wins_with(solver.threats, cell, moves))
            self._follow_threats(next(cell for cell in wins if cell in self._cells), moves)

    def _deepen_threats(self) -> None:
        for moves in range(3, _LONGEST_ATTACK + 1):
            for cell in self._open():
                self._follow_threats(cell, moves)

    def _follow_threats(self, cell: int, moves: int) -> None:
        if verdict := self._decisive(self._solver.threats, cell, moves):
            # Threats find every win of up to 3 moves, so one first seen at 4 is the fastest too.
            self._found[cell] = verdict if moves <= 4 else Verdict(verdict.result)

    def _search_to_the_end(self, cell: int) -> None:
        verdict = self._decisive(self._solver.exact, cell, UNLIMITED)
        self._found[cell] = Verdict(verdict.result if verdict else "draw")

    def _measure(self, cell: int) -> None:
        solver = self._solver
        won = self._found[cell].result == "win"
        ends_within = solver.wins_with if won else solver.loses_with
        moves = 3
        while not ends_within(solver.exact, cell, moves):
            moves += 1
        self._found[cell] = Verdict("win", 2 * moves - 1) if won else Verdict("loss", 2 * moves)
