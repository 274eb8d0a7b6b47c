"""Ask an engine for a move, and hold it to the contract.

What the page's first move does not need is imported where it is used.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from operator import index
from os import PathLike
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from game.engines.apart import Crashed, expecting
from game.engines.contract import (
    Cancelled,
    Choice,
    Context,
    Engine,
    EngineError,
    IllegalAnswer,
    NoAnswer,
)
from game.engines.registry import ENGINES, engine_named
from game.engines.time_limit import OutOfTime, TooSlow, timed
from game.engines.tracebacks import described, last_place, place_of
from game.rules import Cells, IllegalMove, Position
from game.rules.errors import quoted, whole, without_middle
from game.rules.position import as_position
from game.search.counter import WorkListener

if TYPE_CHECKING:
    from game.engines.chance import Player

#: A registry name, `path/my_bot.py:choose`, `gomocup:PROGRAM`, an entry, or a bare engine function.
EngineLike = str | Engine | Callable[..., object]


def choose_move(
    position: Position,
    engine: EngineLike = "unbeatable",
    seed: int | None = None,
    depth: int | None = None,
    *,
    nodes: int | None = None,
    on_work: WorkListener | None = None,
) -> Choice:
    """The engine's move. Its randomness comes from `seed` and the position together.

    `nodes` is a budget in place of the engine's own.
    """
    position, depth, nodes = as_position(position), whole(depth), whole(nodes)
    require_count("nodes", nodes)
    entry = _suitable(engine, position, depth)
    context = Context(seeded_rng(seed, position), depth, nodes or entry.budget(position), on_work)
    return _run(entry, position, context)


def timed_move(
    position: Position, engine: EngineLike, seed: int, on_work: WorkListener | None
) -> tuple[Choice, float]:
    """The move and its milliseconds."""
    started = perf_counter()
    choice = choose_move(position, engine, seed, on_work=on_work)
    return choice, 1000 * (perf_counter() - started)


def candidates(
    position: Position,
    engine: EngineLike = "unbeatable",
    depth: int | None = None,
    *,
    on_work: WorkListener | None = None,
) -> Cells:
    """Every cell that the engine may choose, ascending: all, if its chance cannot be listed."""
    position, depth = as_position(position), whole(depth)
    entry = _suitable(engine, position, depth)
    if entry.candidates:
        context = Context(seeded_rng(0, position), depth, entry.budget(position), on_work)
        cells = entry.candidates(position, context)
        context.report()
        return tuple(sorted(cells))
    from game.engines.chance import Query

    (answers,) = player_for(entry, position, depth, on_work)([Query(position)])
    return tuple(sorted(answers.chances)) or position.legal_moves


def player_for(
    engine: Engine,
    start: Position,
    depth: int | None = None,
    on_work: WorkListener | None = None,
    seconds: float = inf,
    forgives: Callable[[EngineError], bool] = lambda error: False,
) -> "Player":
    """The engine as the grader takes a player. An error that it `forgives` is only an answer."""
    from game.engines.chance import answers_to
    from game.engines.dice import Dice, unwatched, watched

    _suitable(engine, start, depth := whole(depth))
    engine = timed(watched(engine), seconds)
    listener = on_work and unwatched(on_work)

    def ask(questions: list[tuple[Position, Dice]]) -> list[Choice | str]:
        moves = [
            (position, Context(dice, depth, engine.budget(position), listener))
            for position, dice in questions
        ]
        choices: list[Choice | str] = []
        with expecting(engine, moves):
            for position, context in moves:
                context.count(0)  # An engine may never report, and must still be stoppable.
                try:
                    choices.append(_run(engine, position, context))
                except EngineError as error:
                    if not forgives(error):
                        raise
                    choices.append(without_middle(str(error)))
        return choices

    return partial(answers_to, ask=ask)


def as_engine(engine: EngineLike) -> Engine:
    if isinstance(engine, Engine):
        return engine
    if isinstance(engine, str) and engine in ENGINES:
        return ENGINES[engine]

    if callable(engine):
        from game.engines.outside.forms import own_engine

        name = getattr(engine, "__name__", "engine")
        return own_engine(engine, name, name, "Your own engine.")
    if not isinstance(engine, str | PathLike):
        raise ValueError(f"an engine is a name, a file or a function, not {quoted(engine)}")
    from game.engines.outside.naming import engine_file, is_engine_file

    if not is_engine_file(str(engine)):
        return engine_named(str(engine))
    from game.engines.outside.loading import load_engine  # The page has no processes.

    return load_engine(engine_file(str(engine)))


def _suitable(engine: EngineLike, position: Position, depth: int | None) -> Engine:
    entry = as_engine(engine)
    entry.require_players(position.players)
    position.require_unfinished()
    require_count("the depth", depth)
    if depth and (exponent := entry.tree_exponent(position)):
        from game.engines.depth_limit import require_reachable

        require_reachable(position, depth, exponent)
    return entry


def require_count(what: str, value: object) -> None:
    if value is not None and (not isinstance(value, int) or value < 1):
        raise ValueError(f"{what} must be a whole number from 1 up, not {quoted(value)}")


def seeded_rng(seed: int | None, position: Position) -> Random:
    if seed is None:
        return Random()
    # Seeded by text, which every Python reads alike; `hash` differs between 32 and 64 bits.
    text = f"{seed} {position.size} {position.k} {position.stones} {position.turn}"
    # A position that comes round again must not bring the same luck.
    return Random(" ".join([text, *map(str, position.history)]))


def _game_of(position: Position) -> str:
    """With the moves that led here, where the board alone does not tell the position."""
    if position.text in ("", str(position)):
        return str(position.rules)
    return f"{position.rules} after {position.text}"


def _run(engine: Engine, position: Position, context: Context) -> Choice:
    def failure(what: str, why: object) -> str:
        where = f"{position} ({_game_of(position)}, {position.to_move} to move)"
        return f"{engine.name} {what} in {where}: {why}"

    def illegal(error: IllegalMove) -> EngineError:
        place = last_place(error) or place_of(engine.choose)
        return EngineError(failure("chose an illegal move", f"{error}{place}"))

    try:
        cell = engine.choose(position, context)
        context.report()
    except (Cancelled, KeyboardInterrupt):
        raise
    except IllegalAnswer as error:
        raise illegal(error) from None
    except OutOfTime as error:
        raise TooSlow(failure("gave no move", error)) from None
    except NoAnswer as error:
        raise EngineError(failure("gave no move", error)) from None
    except Crashed as error:
        raise EngineError(failure("crashed", error)) from None
    except BaseException as error:
        raise EngineError(failure("crashed", described(error, engine.choose))) from error
    try:
        position.play(cell)
    except IllegalMove as error:
        raise illegal(error) from None
    cell = position.cell(cell) if isinstance(cell, str) else index(cell)
    return Choice(cell, context.nodes, context.proved)
