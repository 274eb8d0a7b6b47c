"""One function for each command."""

import codecs
import json
import sys
from argparse import Namespace
from contextlib import redirect_stdout

from game import Position, Verdict, choose_move
from game import analyse as analyse_position
from game.engines import as_engine, engine_named
from game.engines.user_engines import EngineSource, engine_from_source, is_engine_file, read_engine

_MOST_INPUT_BYTES = 100_000


def serve(options: Namespace) -> None:
    from game.site.serve import serve

    serve(options.port, lambda: _sources(options.engine), open_browser=not options.no_browser)


def build(options: Namespace) -> None:
    from game.site.build import ONE_FILE, build

    build(options.folder, _sources(options.engine))
    print(f"Wrote the site to {options.folder}, with the whole game in one file as {ONE_FILE}")


def move(options: Namespace) -> None:
    position = _position(options)
    # What somebody's engine prints must not be taken for the answer.
    with redirect_stdout(sys.stderr):
        choice = choose_move(position, as_engine(options.engine), options.seed, options.depth)
    square = position.name(choice.cell)
    print(json.dumps({"square": square, **choice._asdict()}) if options.json else square)


def analyse(options: Namespace) -> None:
    position = _position(options)
    position.require_unfinished()
    verdicts = analyse_position(position).items()
    if options.json:
        rows = [
            {"cell": cell, "square": position.name(cell), "result": v.result, "plies": v.plies}
            for cell, v in verdicts
        ]
        print(json.dumps(rows))
    else:
        for cell, verdict in verdicts:
            print(f"{position.name(cell):<4}{_described(verdict)}")


def _described(verdict: Verdict) -> str:
    if verdict.plies is None:
        return verdict.result or "unknown"
    return f"{verdict.result} in {verdict.plies} {'ply' if verdict.plies == 1 else 'plies'}"


def _position(options: Namespace) -> Position:
    text = _standard_input() if options.board == "-" else options.board
    return Position.parse(text, options.k, options.players, options.first)


def _standard_input() -> str:
    """Standard input as text, in the encodings that editors and Windows shells save."""
    data = sys.stdin.buffer.read(_MOST_INPUT_BYTES + 1)
    if len(data) > _MOST_INPUT_BYTES:
        raise ValueError(f"the input is over {_MOST_INPUT_BYTES:,} bytes, too long for a board")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _sources(specs: list[str]) -> list[EngineSource]:
    """Read the user's engines, and load each once here, where a mistake is easiest to see."""
    sources: dict[str, EngineSource] = {}
    for spec in specs:
        if not is_engine_file(spec):
            engine_named(spec)  # Already in the menu, unless it is misspelt.
            continue
        source = read_engine(spec)
        name = engine_from_source(*source).name
        if sources.setdefault(name, source) != source:
            raise ValueError(f"two engines are called {name}; rename one of the files")
    return list(sources.values())
