"""The proofs of the top level's guarantees: one job for each row of the table."""

import heapq
from random import Random
from typing import NamedTuple

from game.arena.games import play_from
from game.arena.greedy import GREEDY
from game.engines import Context, EngineLike, WorkListener, as_engine
from game.proof.checker import Proof, prove, prove_perfect
from game.proof.guarantees import GUARANTEES, Guarantee
from game.proof.guard import Guard
from game.rules import MARKS, Cells, Position
from game.rules.rules import Memory, Stones

_CROSS_CHECKS = 50
_COSTLIEST = 3


class GuaranteeProof(NamedTuple):
    """The proof of one guarantee, and what the engine's moves cost along the way."""

    guarantee: Guarantee
    proof: Proof
    #: The positions that took most nodes, dearest first.
    costliest: tuple[tuple[int, Position], ...]
    #: In how many positions the engine did not call its move proved.
    unclaimed: int


def jobs(quick: bool = False) -> list[Guarantee]:
    """The rows of the table, or only those that take seconds. Each can go to its own process."""
    rows = [row for row in GUARANTEES if row.rules.size <= 6 or row.rules.k == 3]
    return [row for row in rows if not row.may_lose] if quick else list(GUARANTEES)


def run_job(
    guarantee: Guarantee, engine: EngineLike = "unbeatable", on_work: WorkListener | None = None
) -> GuaranteeProof:
    """Walk one row: line by line on 3×3, and elsewhere as far as the guard leaves in doubt."""
    entry, guarded = as_engine(engine), guarantee.rules.size > 3
    offered = entry.candidates
    if offered is None or (guarded and not isinstance(offered, Guard)):
        raise ValueError(f"{entry.label} cannot be proved here: the guard must have the last word")
    costliest: list[tuple[int, Stones, int, Memory, Cells]] = []
    unclaimed, rng = 0, Random(0)

    def policy(position: Position) -> Cells:
        nonlocal unclaimed
        context = Context(rng, None, entry.budget(position), on_work)
        cells = offered(position, context)
        unclaimed += not context.proved
        keep = heapq.heappush if len(costliest) < _COSTLIEST else heapq.heappushpop
        keep(costliest, (context.nodes, *position.fields[1:]))
        return cells

    start = Position.empty(guarantee.rules)
    mark = MARKS[guarantee.seat]

    def walk(start: Position, mark: str) -> Proof:
        if guarantee.may_lose:
            return prove_perfect(start, policy)
        return prove(start, mark, policy, wins_within=guarantee.wins_within, guarded=guarded)

    proof = walk(start, mark)
    # On 3×3 the level sees the marks as they are, so each must have its turn to go first.
    for first in () if guarded else range(1, start.players):
        mark_then = MARKS[(first + guarantee.seat) % start.players]
        other = walk(Position.empty(start.rules, MARKS[first]), mark_then)
        proof = other if proof.holds and not other.holds else proof
    if proof.holds and guarantee.uses_theorem:
        proof = proof._replace(losing_line=_sampled_loss(start, mark, entry, on_work))
    dearest = tuple(
        (row[0], Position(start.rules, *row[1:])) for row in sorted(costliest, reverse=True)
    )
    return GuaranteeProof(guarantee, proof, dearest, unclaimed)


def _sampled_loss(
    start: Position, mark: str, engine: EngineLike, on_work: WorkListener | None
) -> Cells | None:
    """Whole games through `choose_move`, as a check on all that lies between it and the guard."""
    seats = [engine if seat == mark else GREEDY for seat in start.rules.marks]
    for seed in range(_CROSS_CHECKS):
        game = play_from(start, seats, seed, on_work)
        if game.winner not in (mark, None):
            return game.moves
    return None
