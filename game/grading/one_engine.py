"""`grade`, for anything that `choose_move` takes."""

from game.engines.choosing import EngineLike, as_engine, player_for
from game.engines.outside.naming import file_behind
from game.engines.time_limit import SECONDS_A_MOVE, require_seconds
from game.grading.grader import Grader
from game.grading.grades import Grade, at_depth
from game.rules import Position
from game.rules.errors import whole


def grade(
    engine: EngineLike,
    *,
    depth: int | None = None,
    players: int | None = None,
    seconds: float = SECONDS_A_MOVE,
    seed: int = 1,
    guards: bool = True,
) -> Grade:
    """Whether the engine can lose on 3×3, from each seat, and how often it errs."""
    require_seconds(seconds)
    if file := file_behind(engine):
        from game.grading.classes.marking import mark_alone

        row = mark_alone(file, seconds, guards, depth, players, whole(seed))
        print(row.output, end="")
        return row.grade
    entry = as_engine(engine)
    start = Position.start(players=entry.players[0] if players is None else players)
    player = player_for(entry, start, depth, seconds=seconds)
    grader = Grader(player, at_depth(entry.label, depth), start, whole(seed))
    for _ in grader.steps():
        pass
    return grader.grade
