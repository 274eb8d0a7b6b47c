"""The commands `serve` and `build`, and the user's engines that they carry into the page."""

import sys
from argparse import Namespace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engines import engine_named
from game.engines.outside.carried import unpacked
from game.engines.outside.entrants import Entrants, limits_for
from game.engines.outside.naming import EngineSource, engine_file, is_engine_file, told_apart
from game.engines.time_limit import SECONDS_A_MOVE
from game.site.build import ONE_FILE, build
from game.site.imports import engine_imports
from game.site.serve import serve


def serve_site(options: Namespace) -> None:
    serve(options.port, lambda: _sources(options.engine), open_browser=not options.no_browser)


def build_site(options: Namespace) -> None:
    build(options.folder, _sources(options.engine))
    print(f"Wrote the site to {options.folder}, with the whole game in one file as {ONE_FILE}")


def _sources(specs: list[str]) -> list[EngineSource]:
    """The user's engines that load. The rest are named, and left out unless that leaves none."""
    files, sources, failures = [], [], []
    for spec in specs:
        if not is_engine_file(spec):
            engine_named(spec)  # Already in the menu, unless it is misspelt.
            continue
        try:
            files.append(engine_file(spec))
        except ValueError as error:
            failures.append(str(error))
    for file in told_apart(files):
        try:
            if failure := _load_failure(source := file.packed()) or _third_party_import(source):
                raise ValueError(failure)
            sources.append(source)
        except (ValueError, OSError) as error:
            failures.append(f"{file.name}: {error}" if "/" in file.name else str(error))
    if failures and not sources:
        raise ValueError("; ".join(failures))
    for failure in failures:
        print(f"tictactoe: {failure}; it is left out", file=sys.stderr)
    return list(dict.fromkeys(sources))


@lru_cache(maxsize=256)
def _load_failure(source: EngineSource) -> str | None:
    """It is tried on just the files that the page will have."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file = unpacked(Path(folder), *source)
        try:
            with Entrants([file], limits_for(SECONDS_A_MOVE), guards=False).started(file):
                return None
        except ValueError as error:
            return str(error)


def _third_party_import(source: EngineSource) -> str | None:
    """The build would refuse the whole site for it."""
    for module, file in engine_imports(source, ()).items():
        if module.partition(".")[0] not in ("game", *sys.stdlib_module_names):
            return f"{file} imports {module}, which the page does not have"
    return None
