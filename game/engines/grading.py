"""`grade`: the grader of `game.proof`, for anything that `choose_move` takes."""

from game.engines.choosing import EngineLike, as_engine, player_for
from game.engines.registry import ENGINES
from game.engines.user_engines import engine_from_source, is_engine_file, read_engine
from game.proof.grader import Grade, Grader
from game.proof.time_limit import OutOfTime, time_limit
from game.rules import Position
from game.rules.errors import quoted

SECONDS_A_MOVE = 60


def grade(
    engine: EngineLike,
    *,
    depth: int | None = None,
    players: int | None = None,
    seconds: float = SECONDS_A_MOVE,
    seed: int = 1,
) -> Grade:
    """Whether the engine can lose on 3×3, from each seat, and how often it errs."""
    if not isinstance(seconds, int | float) or not 0 < seconds <= 86_400:
        raise ValueError(f"seconds must be above 0 and at most a day, not {quoted(seconds)}")
    if isinstance(engine, str) and engine not in ENGINES and is_engine_file(engine):
        source = read_engine(engine)
        try:
            with time_limit(SECONDS_A_MOVE):
                engine = engine_from_source(*source)
        except OutOfTime:
            return Grade("timeout", message=f"{source[0]} took too long to load.")
        except ValueError as error:
            return Grade("error", message=f"{error}.")
    entry = as_engine(engine)
    start = Position.start(players=entry.players[0] if players is None else players)
    grader = Grader(player_for(entry, start, depth, None), entry.label, start, seconds, seed)
    for _ in grader.steps():
        pass
    return grader.grade
