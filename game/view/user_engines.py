"""Registers the user's own engines, where `serve` or `build` put any beside this module."""

import json
from pathlib import Path
from zipimport import zipimporter

from game.engines.user_engines import engine_from_source


def register_user_engines() -> list[str]:
    """Returns a sentence on each engine that does not load in the browser."""
    folder = Path(str(__spec__.origin)).parent
    try:
        listing = zipimporter(str(folder)).get_data(str(folder / "user_engines.json"))
    except OSError:
        return []
    complaints = []
    for filename, source, function in json.loads(listing):
        try:
            engine_from_source(filename, source, function)
        except ValueError as error:
            complaints.append(f"{error}. The page has only Python’s standard library.")
    return complaints
