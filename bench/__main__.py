"""`python -m bench [NAME…] [--quick]` runs the benchmarks that catalogue.py lists."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from bench import experiments, page
from bench.catalogue import BENCHMARKS
from bench.results import NotInstalled
from game.engines.outside.loading import load_engine
from game.engines.outside.naming import engine_file, is_engine_file
from game.lab.experiments.catalogue import KINDS
from game.lab.settings import FIELDS, player_named, read_settings
from game.rules.errors import quoted

#: With any of these options, a run is not the one that docs/results.md describes.
_UNPUBLISHED = (
    "quick",
    "engine",
    "seats",
    "suite",
    "variant",
    "size",
    "k",
    "players",
    "depth",
    "openings",
)
_NUMBERS = ("seed", "games", "positions", "depth", "size", "k", "players")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _parser() -> _Parser:
    names = (f"  {name:15} {benchmark.about}" for name, benchmark in BENCHMARKS.items())
    parser = _Parser(
        prog="python -m bench",
        description="Re-run the published figures: all of them, or those named.",
        epilog="\n".join(["names:", *names]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME")
    add("--quick", action="store_true", help="small sizes; with no names, under a minute")
    add("--save", action="store_true", help="replace the figures in docs/results")
    add("--workers", type=int, default=os.cpu_count() or 1, help="processes (default: every core)")
    add("--seed", default="1")
    add("--games", help="games in each match")
    add(
        "--engine",
        action="append",
        default=[],
        help="a name, my_bot.py or gomocup:PROGRAM; may be repeated",
    )
    add("--seats", action="extend", nargs="+", metavar="ENGINE", help="matches: two or three")
    add("--suite", help=f"matches: {', '.join(FIELDS['suite'].choices)}")
    add("--openings", metavar="FILE", help="five, five_range: one a line, such as h8i9j10")
    add("--positions", help="speed: how many to sample")
    add("--board", help="compare: a position, such as XO./.X./...")
    add("--moves", help="compare: in place of a board, such as 'b2 a1'")
    add("--variant", help=f"matches, speed, compare: {', '.join(FIELDS['variant'].choices)}")
    add("--first", help="compare: the mark that moved first")
    for name in "size", "k", "players", "depth":
        add(f"--{name}", help=FIELDS[name].label.lower())
    return parser


def _read_options(arguments: Sequence[str] | None) -> argparse.Namespace:
    options = _parser().parse_intermixed_args(arguments)
    for name in options.names:
        if name not in BENCHMARKS:
            raise ValueError(
                f"there is no benchmark called {quoted(name)}; try {', '.join(BENCHMARKS)}"
            )
    given = [name for name in _NUMBERS if getattr(options, name) is not None]
    vars(options).update(read_settings(vars(options), given).recorded(given))
    if blank := [name for name in given if isinstance(getattr(options, name), str)]:
        raise ValueError(f"{blank[0]} must be a whole number, not blank")
    if not 1 <= options.workers <= 1024:
        raise ValueError(f"workers must be from 1 to 1,024, not {options.workers}")
    if options.save and any(getattr(options, name) for name in _UNPUBLISHED):
        raise ValueError(
            f"--save keeps the published runs, so it takes no --{', --'.join(_UNPUBLISHED)}"
        )
    # A benchmark takes one engine, so `main` runs them all for each of these in turn.
    options.engines = list(dict.fromkeys(options.engine))
    options.engine = None
    return options


def _chosen(options: argparse.Namespace) -> list[str]:
    """The names to run. Whatever is wrong with any of them is said before the first starts."""
    defaults = [name for name, benchmark in BENCHMARKS.items() if benchmark.by_default]
    if options.quick:
        defaults = [name for name in defaults if BENCHMARKS[name].quick]
    names = []
    for name in options.names or defaults:
        missing = " ".join(BENCHMARKS[name].missing_packages())
        if not missing:
            names.append(name)
        elif options.names:
            raise ValueError(f"{name} needs: pip install {missing}")
        else:
            print(f"Skipping {name}, which needs: pip install {missing}")
    from_the_lab = [name for name in names if BENCHMARKS[name].module is None]
    for name in from_the_lab:
        experiments.prepare(name, options)
    if from_the_lab == names:
        _refuse_unread_settings(names, options)
    return names


def _refuse_unread_settings(names: list[str], options: argparse.Namespace) -> None:
    read = {field for name in names for field in KINDS[name].fields} | {"seed"}
    for option in FIELDS:
        if getattr(options, option, None) is not None and option not in read:
            raise ValueError(f"--{option} is not a setting of {' or '.join(names)}")


def _run(name: str, options: argparse.Namespace) -> bool:
    print(f"\n== {name} ==", flush=True)
    module = BENCHMARKS[name].module
    if module is None:
        return experiments.run(name, options)
    options.name = name  # One module may serve several names.
    try:
        return bool(import_module(f"bench.{module}").run(options))
    except NotInstalled as missing:
        if options.names:
            raise
        print(f"Skipped: {missing}")
        return True


def _failed_checks(options: argparse.Namespace) -> list[str]:
    if options.engine and is_engine_file(options.engine):
        load_engine(engine_file(options.engine))
    elif options.engine:
        player_named(options.engine)
    return [name for name in _chosen(options) if not _run(name, options)]


def _for_each_engine(options: argparse.Namespace) -> list[str]:
    """The checks that failed. An engine that breaks does not stop the others."""
    if len(options.engines) < 2:
        options.engine = next(iter(options.engines), None)
        return _failed_checks(options)
    failed, broken = [], []
    for number, engine in enumerate(options.engines, 1):
        options.engine = engine
        options.subfolder = re.sub(r"[^\w-]+", "_", f"{number}-{engine[-40:]}")
        print(f"\n==== {options.engine} ====", flush=True)
        try:
            failed += [f"{name} of {options.engine}" for name in _failed_checks(options)]
        except ValueError as error:
            print(error, flush=True)
            broken.append(f"{options.engine}: {error}")
    if broken:
        raise ValueError("; ".join(broken))
    return failed


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A Windows code page may lack a character.
    try:
        options = _read_options(arguments)
        failed = _for_each_engine(options)
        if options.save:
            page.run(options)
    except BrokenPipeError:
        return 1
    except (ValueError, OSError) as error:
        print(f"bench: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("bench: stopped", file=sys.stderr)
        return 130
    if failed:
        print(f"\nChecks failed in: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
