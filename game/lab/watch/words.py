"""A recorded search in words: its values, and a sentence for each step."""

from math import inf

from game.lab.watch.mcts import MctsFrame, MctsTrace
from game.lab.watch.tree import NodeView, TreeTrace
from game.rules import MARKS
from game.rules.phrases import counted
from game.search.state import WIN

#: Ways to write a win, a loss, an upper bound and a lower one.
SHORT = ("W", "L", "≤ ", "≥ ")
PLAIN = ("win in ", "loss in ", "≤ ", "≥ ")
_PROSE = ("a win in ", "a loss in ", "at most ", "at least ")

_Style = tuple[str, str, str, str]


def score(trace: TreeTrace, points: float, style: _Style = PLAIN) -> str:
    if abs(points) == inf:
        return "+∞" if points > 0 else "−∞"
    if abs(points) >= WIN:
        return f"{style[points < 0]}{trace.depth - (abs(points) - WIN)}"
    return f"{points:+}".replace("-", "−") if points else "0"


def value_lines(trace: TreeTrace, node: NodeView, style: _Style = PLAIN) -> list[str]:
    """The node's value so far: nothing yet, one score, or for MaxN one for each player."""
    if isinstance(node.score, dict):
        style = PLAIN if style is _PROSE else style
        return [f"{mark} {score(trace, node.score[mark], style)}" for mark in MARKS]
    bound = {-1: style[2], 0: "", 1: style[3]}[node.bound]
    return [] if node.score is None else [bound + score(trace, node.score, style)]


def value(trace: TreeTrace, node: NodeView, style: _Style = PLAIN) -> str:
    return ", ".join(value_lines(trace, node, style))


def cut_reason(trace: TreeTrace, node: NodeView) -> str:
    me, mover = trace.position.to_move, node.position.to_move
    others = " and ".join(mark for mark in trace.position.rules.marks if mark != me)
    if node.maximises:
        why = f"{me} gets at least that here, so {others} will do as well or better elsewhere"
    else:
        why = f"{mover} can hold {me} to that here, so {me} will do as well or better elsewhere"
    window = f"α ({score(trace, node.alpha)}) ≥ β ({score(trace, node.beta)})"
    return f"{window}: {why}. Skip {counted(len(node.skipped), 'move')}."


def sentence(trace: TreeTrace | MctsTrace, step: int) -> str:
    if isinstance(trace, MctsTrace):
        return _mcts_sentence(trace, trace.frame(step))
    kind, path, positions, _ = trace.frame(step)
    node, me, name = trace.node(path[-1], step), trace.position.to_move, trace.position.name
    if kind == "cut":
        return cut_reason(trace, node)
    worth = value(trace, node, _PROSE)
    if kind == "choose":
        return (
            f"{me} plays {name(trace.cell)}, worth {worth}, after {counted(positions, 'position')}."
        )
    if node.cell is None:
        return f"{me} is to move, and looks {counted(trace.depth, 'move')} ahead."
    parent, square = trace.node(path[-2], step), name(node.cell)
    mover, outcome = parent.position.to_move, node.position.outcome
    if kind == "rise":
        window = f"; α is {score(trace, parent.alpha)} and β is {score(trace, parent.beta)}"
        best = f"{mover}’s best so far: {value(trace, parent)}{window if trace.prunes else ''}"
        return f"{square} is worth {worth}. {best}."
    if not node.done:
        return f"Try {mover} on {square}."
    why = "The search stops here"
    if outcome:
        why = f"{outcome.winner} wins" if outcome.winner else "A draw"
    return f"Try {mover} on {square}. {why}: {value(trace, node)}."


def _mcts_sentence(trace: MctsTrace, frame: MctsFrame) -> str:
    name, run = trace.position.name, trace.simulations[frame.simulation - 1]
    if frame.kind == "choose":
        visits = counted(max(square.visits for square in frame.squares), "visit")
        plays = f"{trace.position.to_move} plays {name(trace.cell)}"
        return f"{plays}, the most visited square, with {visits}."
    if frame.kind == "select":
        if not run.selected:
            return "Select: stay at the root, which still has an untried move."
        return f"Select: follow the most promising moves, {', '.join(map(name, run.selected))}."
    if frame.kind == "expand":
        if run.expanded is None:
            return "Expand: the game is over here, so there is nothing to add."
        return f"Expand: add {name(run.expanded)} to the tree."
    if frame.kind == "simulate":
        result = "a draw" if run.winner is None else f"a win for {run.winner}"
        return f"Simulate: {counted(len(run.playout), 'random move')}, and it is {result}."
    square, visits = name(run.square.cell), counted(run.square.visits, "visit")
    return f"Back up: {square} now has {visits}, and scores {run.square.rate:.0%}."
