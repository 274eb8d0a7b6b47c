"""The top level: the solver's best move, varied by seed among equals.

What it promises is in `game.proof.guarantees`. `depth` caps its look-ahead beyond 3×3, and so voids
those promises; 3×3 is solved outright, and has no look-ahead to cap.
"""

from game.engines import textbook
from game.engines.contract import Context
from game.games import game_for
from game.proof.guard import Guard
from game.rules import Cells, Position
from game.rules.symmetry import CanonicalForm
from game.search.paranoid import paranoid


def choose(position: Position, context: Context) -> int:
    return context.rng.choice(candidates(position, context))


@Guard
def candidates(position: Position, context: Context) -> Cells:
    best = game_for(position.rules).solver.best_moves(position, context, context.depth)
    if best is None:
        return _paranoid_moves(position, context)
    context.proved = best.proved
    return best.cells


def budget(position: Position) -> int:
    return game_for(position.rules).solver.budget


def casual_budget(position: Position) -> int:
    return game_for(position.rules).solver.casual_budget


def mixed_move(rate: float, position: Position, context: Context) -> int:
    """Easy and Normal: the top level's move, with random ones mixed in."""
    if context.rng.random() < rate:
        return context.rng.choice(game_for(position.rules).solver.slips(position))
    return context.rng.choice(_considered_moves(position, context))


def mixed_candidates(position: Position, context: Context) -> Cells:
    slips = game_for(position.rules).solver.slips(position)
    if slips == position.legal_moves:
        return slips
    cells = {*slips, *_considered_moves(position, context)}
    context.proved = False
    return tuple(sorted(cells))


def _considered_moves(position: Position, context: Context) -> Cells:
    """What Easy and Normal play when they do not play at random."""
    weaker = game_for(position.rules).solver.weaker_moves(position, context)
    return weaker or candidates(position, context)


def _paranoid_moves(position: Position, context: Context) -> Cells:
    """Where the solver has no move to give. For two players, Paranoid is Alpha-Beta."""
    if position.players == 2 or not position.rules.is_symmetric:
        return (textbook.tree_move(paranoid, position, context),)
    form = CanonicalForm(position)
    cell, blocks = textbook.tree_move(paranoid, form.position, context), form.position.blocks()
    # Against two, it leaves a threat alone when it gives the game up, which looks broken.
    if blocks and cell not in blocks and not form.position.play(cell).outcome:
        cell = blocks[0]
    return form.restore([cell])
