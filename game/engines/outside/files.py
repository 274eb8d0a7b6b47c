"""An engine's file: its name, and its text."""

from collections.abc import Sequence
from os.path import commonpath, lexists
from pathlib import Path

from game.rules.reading.encoding import decoded

#: Notepad adds `.txt` unless it is told not to.
SUFFIXES = (".py", ".pyw", ".py.txt")
TOOL_FOLDERS = (".git", "__pycache__", "__MACOSX", "node_modules", "site-packages", "venv")
SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")

_MOST_BYTES = 20_000_000


def is_python(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def without_suffix(name: str) -> str:
    return next((name[: -len(end)] for end in SUFFIXES if name.lower().endswith(end)), name)


def is_this_package(folder: Path) -> bool:
    """Whether it is a copy of `game`, handed in along with an engine."""
    return folder.name == "game" and (folder / "rules" / "position.py").is_file()


def is_tool_folder(folder: Path) -> bool:
    """Whether a tool made it, so that it holds nobody's work."""
    if any(lexists(folder / sign) for sign in SIGNS_OF_AN_ENVIRONMENT):
        return True
    return folder.name in TOOL_FOLDERS or is_this_package(folder)


def read_source(path: Path) -> str:
    """The file's text, or a `ValueError` that says why not."""
    shown = " ".join(str(path).splitlines())
    try:
        size = path.stat().st_size
        if path.is_file() and size <= _MOST_BYTES:
            return decoded(path.read_bytes())
        why = f"it is over {_MOST_BYTES // 10**6} MB" if path.is_file() else "it is not a file"
    except FileNotFoundError:
        raise ValueError(f"there is no file {shown}") from None
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or str(error)
    raise ValueError(f"cannot read {shown}: {why}")


def distinct_names(paths: Sequence[Path]) -> list[str]:
    """Each file's name, with enough of its folders to tell it from others of that name."""
    names = []
    for path in paths:
        alike = {other.parent for other in paths if other.name == path.name}
        names.append(name_within(path, common_folder(list(alike))))
    return names


def common_folder(folders: Sequence[Path]) -> Path | None:
    try:
        return Path(commonpath(folders))
    except ValueError:  # They are on different drives.
        return None


def name_within(path: Path, folder: Path | None) -> str:
    return (path.relative_to(folder) if folder else path).as_posix()
