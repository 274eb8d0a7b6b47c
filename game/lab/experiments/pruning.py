"""What does alpha-beta save?"""

from collections.abc import Iterator
from functools import partial

from game.engines import Context, WorkListener
from game.engines.tree import Options, Result, Tree
from game.lab.chart import Bar, Chart
from game.lab.experiments.base import Experiment, Task
from game.lab.report import Cell, Report, Table, percent
from game.rules import Position
from game.search.alphabeta import alphabeta
from game.search.minimax import minimax

_BOARDS = {
    "Opening": ".../.../...",
    "Reply to centre": ".../.X./...",
    "Reply to corner": "X../.../...",
}
_EVERY_MOVE = Options(skip_mirrors=False)
_SEARCHES = {
    "Minimax": (minimax, _EVERY_MOVE),
    "Alpha-Beta, fresh windows": (alphabeta, _EVERY_MOVE._replace(window="fresh")),
    "Alpha-Beta": (alphabeta, _EVERY_MOVE),
    "Alpha-Beta, centre first": (alphabeta, _EVERY_MOVE._replace(order="centre")),
    "Minimax, as played": (minimax, Options()),
    "Alpha-Beta, as played": (alphabeta, Options()),
}


class Pruning(Experiment):
    name = "pruning"
    question = "What does alpha-beta save?"
    unit = "searches"

    def _prepare(self) -> None:
        self.total = len(_BOARDS) * len(_SEARCHES)
        self._results: dict[tuple[str, str], Result] = {}

    def _tasks(self) -> Iterator[Task]:
        return (partial(_search, board, search) for board in _BOARDS for search in _SEARCHES)

    def _add(self, result: tuple[tuple[str, str], Result]) -> None:
        self._results[result[0]] = result[1]

    def report(self) -> Report:
        rows: list[tuple[Cell, ...]] = []
        bars, agree = [], True
        for (board, search), found in self._results.items():
            full = self._results[board, "Minimax"]
            agree &= found.score == full.score
            saved = percent(full.positions - found.positions, full.positions)
            saved_unfinished = percent(full.unfinished - found.unfinished, full.unfinished)
            rows.append((board, search, found.positions, saved, found.unfinished, saved_unfinished))
            if board == "Opening":
                bars.append(Bar(search, (found.positions,), f"{found.positions:,}"))
        columns = "All positions", "All, saved %", "Unfinished only", "Unfinished, saved %"
        whole, pruned = (
            self._results["Opening", name].positions for name in ("Minimax", "Alpha-Beta")
        )
        return Report(
            [Table("Positions visited on 3×3", ("Position", "Search", *columns), rows)],
            Chart("Positions visited for the opening move", ("Positions",), bars),
            f"Alpha-Beta opens after {pruned:,} positions where Minimax visits {whole:,}, a saving "
            f"of {1 - pruned / whole:.1%}, and their scores {'agree' if agree else 'differ'}.",
            self._recorded(),
            held=agree,
        )


def _search(
    board: str, search: str, on_work: WorkListener | None
) -> tuple[tuple[str, str], Result]:
    algorithm, options = _SEARCHES[search]
    tree = Tree(Position.parse(_BOARDS[board]), Context(on_work=on_work), options=options)
    return (board, search), tree.search(algorithm)
