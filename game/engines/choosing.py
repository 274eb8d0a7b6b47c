"""Ask an engine for a move, and hold it to the contract."""

from collections.abc import Callable
from functools import partial
from operator import index
from random import Random
from time import perf_counter

from game.engines.contract import Choice, Context, Engine, EngineError
from game.engines.forms import IllegalAnswer, own_engine
from game.engines.registry import ENGINES, engine_named
from game.engines.tracebacks import described, place_of
from game.engines.user_engines import is_engine_file, load_engine
from game.proof.chance import every_answer, unwatched
from game.rules import IllegalMove, Position
from game.rules.errors import quoted
from game.search.counter import WorkListener

#: A registry name, `path/my_bot.py:choose`, an entry, or a bare engine function.
EngineLike = str | Engine | Callable[..., object]

_NEVER_DRAWN = Random(0)


def choose_move(
    position: Position,
    engine: EngineLike = "unbeatable",
    seed: int | None = None,
    depth: int | None = None,
    *,
    on_work: WorkListener | None = None,
) -> Choice:
    """The engine's move. Its randomness comes from `seed` and the position together."""
    entry = _suitable(engine, position)
    context = _context(entry, position, seeded_rng(seed, position), depth, on_work)
    return Choice(_run(entry, position, context), context.nodes, context.proved)


def timed_move(
    position: Position, engine: EngineLike, seed: int, on_work: WorkListener | None
) -> tuple[Choice, float]:
    """The move and its milliseconds, less those that the listener took."""
    paused = 0.0

    def listen(nodes: int) -> None:
        nonlocal paused
        if on_work:
            before = perf_counter()
            on_work(nodes)
            paused += perf_counter() - before

    started = perf_counter()
    choice = choose_move(position, engine, seed, on_work=listen)
    return choice, 1000 * (perf_counter() - started - paused)


def candidates(
    position: Position,
    engine: EngineLike = "unbeatable",
    depth: int | None = None,
    *,
    on_work: WorkListener | None = None,
) -> tuple[int, ...]:
    """Every cell that the engine may choose, ascending: all, if its chance cannot be listed."""
    entry = _suitable(engine, position)
    if entry.candidates:
        context = _context(entry, position, _NEVER_DRAWN, depth, on_work)
        cells = entry.candidates(position, context)
        context.report()
        return tuple(sorted(cells))
    player = player_for(entry, position, depth, on_work)
    return every_answer(partial(player, position)) or position.legal_moves


def player_for(
    engine: Engine, start: Position, depth: int | None, on_work: WorkListener | None
) -> Callable[[Position, Random], int]:
    """The engine as `game.proof` takes a player."""
    _context(_suitable(engine, start), start, _NEVER_DRAWN, depth, None)
    listener = on_work and unwatched(on_work)

    def player(position: Position, rng: Random) -> int:
        context = _context(engine, position, rng, depth, listener)
        context.count(0)  # An engine may never report, and must still be stoppable.
        return _run(engine, position, context)

    return player


def as_engine(engine: EngineLike) -> Engine:
    if isinstance(engine, Engine):
        return engine
    if callable(engine):
        name = getattr(engine, "__name__", "engine")
        return own_engine(engine, name, name, "Your own engine.")
    name = str(engine)
    if name not in ENGINES and is_engine_file(name):
        return load_engine(name)
    return engine_named(name)


def _suitable(engine: EngineLike, position: Position) -> Engine:
    if not isinstance(position, Position):
        raise TypeError(f"expected a Position, not {quoted(position)}; see Position.parse")
    entry = as_engine(engine)
    if position.players not in entry.players:
        raise ValueError(
            f"{entry.name} plays games for {entry.players[0]} players, "
            f"but this one has {position.players}"
        )
    position.require_unfinished()
    return entry


def seeded_rng(seed: int | None, position: Position) -> Random:
    if seed is None:
        return Random()
    # Seeded by text, which every Python reads alike; `hash` differs between 32 and 64 bits.
    return Random(f"{seed} {position.size} {position.k} {position.stones} {position.turn}")


def _context(
    engine: Engine, position: Position, rng: Random, depth: int | None, on_work: WorkListener | None
) -> Context:
    if depth is not None and (not isinstance(depth, int) or depth < 1):
        raise ValueError(f"the depth must be a whole number from 1 up, not {quoted(depth)}")
    return Context(rng, depth, engine.budget(position), on_work)


def _run(engine: Engine, position: Position, context: Context) -> int:
    def failure(what: str, why: str) -> EngineError:
        where = f"{position} ({position.k} in a row, {position.to_move} to move)"
        return EngineError(f"{engine.name} {what} in {where}: {why}")

    try:
        cell = engine.choose(position, context)
        context.report()
    except IllegalAnswer as error:
        raise failure("chose an illegal move", f"{error}{place_of(engine.choose)}") from None
    except (Exception, SystemExit) as error:
        raise failure("crashed", described(error, engine.choose)) from error
    try:
        position.play(cell)
    except IllegalMove as error:
        raise failure("chose an illegal move", f"{error}{place_of(engine.choose)}") from None
    return index(cell)
