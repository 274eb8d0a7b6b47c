"""Levels 1 to 9. A lower one sees less far and judges less well, by its game's `Skill`."""

from math import inf
from random import Random
from typing import Any

from game.engines.contract import Context
from game.games import game_for
from game.rules import Cells, Position
from game.search.alphabeta import alphabeta
from game.search.counter import NodeCounter
from game.search.state import WIN, Restricted
from game.solver.roles import Skill

#: From this level up, a win in one is never missed, nor left unblocked.
FIRST_CAREFUL_LEVEL = 3


def choose(level: int, position: Position, context: Context) -> int:
    among = candidates(level, position, context)
    if len(among) == 1 or context.proved:
        return context.rng.choice(among)
    usual = _skill(level, position)
    skill = Skill(context.depth or usual.depth, context.budget, usual.error)
    cell = game_for(position.rules).solver.level_move(position, context, among, skill, context.rng)
    if cell is None:
        return _alphabeta_move(position, context, among, skill, context.rng)
    return cell


def candidates(level: int, position: Position, context: Context) -> Cells:
    """The moves that the level may choose among. The rules alone decide."""
    if level < FIRST_CAREFUL_LEVEL:
        return position.legal_moves
    if wins := position.threats():
        context.proved = True
        return wins
    # Against two threats it still blocks one, as a person does.
    dangers = {cell: _ways_to_lose(position.play(cell)) for cell in position.legal_moves}
    least = min(dangers.values())
    return tuple(cell for cell, danger in dangers.items() if danger == least)


def budget(level: int, position: Position) -> int:
    return _skill(level, position).nodes


def _skill(level: int, position: Position) -> Skill:
    return game_for(position.rules).solver.ladder[level - 1]


def _ways_to_lose(after: Position) -> float:
    """The replies that win at once. A move that loses by itself is worse than any number."""
    if ending := after.ending:
        return inf if ending.winner == after.to_move else 0
    return len(after.threats())


def _alphabeta_move(
    position: Position, counter: NodeCounter, among: Cells, skill: Skill, rng: Random
) -> int:
    """For any game: the move that looks best, when each is misjudged by up to `skill.error`."""
    solver = game_for(position.rules).solver
    if position.rules.is_small:
        start = solver.search_start(position, guesses=True)
    else:
        start = solver.quick_search_start(position)
    cells = [cell for cell in solver.slips(position) if cell in among] or list(among)
    rng.shuffle(cells)  # The first of equals is played.
    errors = {cell: rng.randint(-skill.error, skill.error) for cell in cells}
    at_a_glance: dict[int, float] = {}

    def promising_first(state: Any) -> list[int]:
        return sorted(state.legal_moves, key=lambda cell: -at_a_glance.get(cell, -inf))

    def score(cell: int, depth: int, alpha: float = -inf) -> float:
        root = Restricted(start.state, [cell])
        return alphabeta(
            root,
            depth,
            alpha=alpha,
            evaluate=start.evaluate,
            order=promising_first,
            counter=counter,
        ).score

    def best_at(depth: int) -> tuple[int, float]:
        """The move, and its true score."""
        best, seems = cells[0], -inf
        for cell in cells:
            found = score(cell, depth, seems - errors[cell]) + errors[cell]
            if found > seems:
                best, seems = cell, found
        return best, seems - errors[best]

    at_a_glance.update({cell: score(cell, 1) for cell in cells})
    cells.sort(key=lambda cell: -at_a_glance[cell] - errors[cell])
    best, value = cells[0], at_a_glance[cells[0]]
    for depth in range(2, min(skill.depth or position.most_plies, position.most_plies) + 1):
        deeper = counter.attempt(counter.left, best_at, depth) if value < WIN else None
        # When every move is seen to lose, the last one that did not holds out longest.
        if deeper is None or deeper[1] <= -WIN:
            break
        best, value = deeper
    return best
