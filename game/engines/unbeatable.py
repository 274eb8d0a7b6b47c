"""The top level: the solver's best move, varied by seed among equals.

What it promises is in `game.proof.guarantees`. `depth` caps its look-ahead beyond 3×3, and so voids
those promises; 3×3 is solved outright, and has no look-ahead to cap.
"""

from game.engines import deepening, paranoid
from game.engines.contract import Context
from game.proof.guard import Guard
from game.rules import Position
from game.rules.symmetry import CanonicalForm
from game.solver import classic, strategy
from game.solver.meter import Meter
from game.solver.trio import Trio


def choose(position: Position, context: Context) -> int:
    return context.rng.choice(candidates(position, context))


@Guard
def candidates(position: Position, context: Context) -> tuple[int, ...]:
    if classic.is_classic(position):
        context.count(classic.positions_valued(position))
        context.proved = True
        return classic.best_moves(position)
    meter = Meter(context.budget, context.count)
    if position.players == 2:
        cells, context.proved = strategy.advise(position, meter, context.depth)
    else:
        form = CanonicalForm(position)
        cells = form.restore(_against_two(form.position, meter, context))
    meter.finish()
    return cells


def budget(position: Position) -> int:
    return strategy.BUDGET if position.players == 2 else deepening.budget(position)


def _against_two(position: Position, meter: Meter, context: Context) -> list[int]:
    blocks = position.blocks()
    if position.size == 3:
        context.proved = True
        return Trio(position, meter).best_moves(blocks)
    cell = paranoid.choose(position, context)
    # Paranoid leaves a threat alone only when it gives the game up, which looks broken.
    ignores_threat = blocks and cell not in blocks and not position.play(cell).outcome
    return [blocks[0] if ignores_threat else cell]
