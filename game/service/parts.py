"""In the browser, what the first move does not need comes in archives of its own."""

import sys

HOME = "/home/pyodide"
# The packages that have modules in more than one archive.
_SPLIT = ("game", "game.engines", "game.proof", "game.view", "encodings")


def mount(part: str) -> None:
    """Let Python import from a part's archive, which is in `HOME` by now."""
    archive = f"{HOME}/{part}.zip"
    sys.path.append(archive)
    for name in _SPLIT:
        if package := sys.modules.get(name):
            package.__path__.append(f"{archive}/{name.replace('.', '/')}")
