"""A record of a real MCTS search: four steps a simulation, then the choice."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import Position
from game.search.mcts import Node

PHASES = ("select", "expand", "simulate", "back up")


class Square(NamedTuple):
    """How a move has done for the player who makes it. A draw counts as a share of a win."""

    cell: int
    visits: int
    wins: float

    @property
    def rate(self) -> float:
        return self.wins / self.visits


class MctsFrame(NamedTuple):
    #: One of `PHASES`, or "choose" for the last step.
    kind: str
    #: Counted from 1.
    simulation: int
    #: The board after the moves below.
    position: Position
    #: This simulation's moves so far, by phase.
    selected: tuple[int, ...]
    expanded: int | None
    playout: tuple[int, ...]
    #: The root's moves that have been tried, ascending.
    squares: tuple[Square, ...]


class Simulation(NamedTuple):
    selected: tuple[int, ...]
    expanded: int | None
    playout: tuple[int, ...]
    winner: str | None
    #: Its first move's record, once backed up.
    square: Square


class MctsRecorder:
    """The observer that MCTS is handed."""

    def __init__(self) -> None:
        self.events: list[Simulation] = []

    def simulated(self, path: list[Node], playout: list[int], winner: str | None) -> None:
        cells = [node.move for node in path[1:]]
        expanded = cells.pop() if path[-1].visits == 1 else None
        square = Square(path[1].move, path[1].visits, path[1].wins)
        self.events.append(Simulation(tuple(cells), expanded, tuple(playout), winner, square))


class MctsTrace:
    """`len(trace)` steps. `frame(step)` may be asked in any order."""

    cell: int

    def __init__(self, position: Position) -> None:
        self.position, self.simulations = position, list[Simulation]()

    def extend(self, events: Iterable[Simulation | int]) -> None:
        """The last event is the cell chosen."""
        for event in events:
            if isinstance(event, Simulation):
                self.simulations.append(event)
            else:
                self.cell = event

    def __len__(self) -> int:
        return len(PHASES) * len(self.simulations) + 1

    def frame(self, step: int) -> MctsFrame:
        index, phase = divmod(range(len(self))[step], len(PHASES))
        backed_up = self.simulations[: index + (PHASES[phase] == "back up")]
        squares = tuple(sorted({run.square.cell: run.square for run in backed_up}.values()))
        if index == len(self.simulations):
            return MctsFrame("choose", index, self.position, (), None, (), squares)

        run, position = self.simulations[index], self.position
        expanded, playout = run.expanded if phase >= 1 else None, run.playout if phase >= 2 else ()
        for cell in *run.selected, expanded, *playout:
            position = position if cell is None else position.play(cell)
        return MctsFrame(
            PHASES[phase], index + 1, position, run.selected, expanded, playout, squares
        )
