"""Ultimate: an evaluation, a stripped-down state, and the top level's search.

It takes a moment to make its tables, so it is imported when it is first needed.
"""

from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.ultimate.negamax import UltimateSearch
from game.solver.ultimate.state import UltimateState, evaluate, playout

__all__ = ["UltimateState", "evaluate", "greedy_moves", "playout", "search"]


def greedy_moves(position: Position) -> Cells:
    """A win, or else the moves that gain most, wherever they send the other player."""
    state = UltimateState(position)
    leads = {cell: state.play(cell).lead for cell in position.legal_moves}
    least = min(leads.values())
    return position.threats() or tuple(cell for cell, lead in leads.items() if lead == least)


def search(position: Position, counter: NodeCounter) -> UltimateSearch:
    return UltimateSearch(UltimateState(position), counter)
