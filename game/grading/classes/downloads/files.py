"""The files in a folder or a zip, listed without being read."""

import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.engines.outside.files import TOOL_FOLDERS

MOST_ENTRIES = 200_000
MOST_GIGABYTES = 20

_LONGEST_PATH = 1000
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error)
_FORBIDDEN_IN_A_NAME = re.compile(r'[<>:"|?*\x00-\x1f\ud800-\udfff]')


class Unreadable(ValueError):
    """The message says why, and can follow the file's name."""


class File(NamedTuple):
    #: Relative, and with no `..` in it. A folder's ends in a slash.
    path: str
    size: int = 0
    #: May raise `Unreadable`.
    read: Callable[[], bytes] = bytes

    @property
    def is_folder(self) -> bool:
        return self.path.endswith("/")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_tool_name(name: str) -> bool:
    """Whether a file or folder of this name was made by a program, and not by a student."""
    # On Moodle, a student with only one name may have a full stop for the other.
    is_hidden = name.startswith(".") and not name.startswith(". ")
    return is_hidden or name in TOOL_FOLDERS


def files_at(path: Path, name: str) -> Iterator[File]:
    """The file, or the folder with all in it, as if it were called `name`."""
    name = _safe(name)
    try:
        if not path.is_dir():
            yield File(name, path.stat().st_size, partial(_read_file, path))
            return
        children = [] if is_tool_name(path.name) else sorted(path.iterdir())
    except OSError as error:
        yield File(name, read=partial(_refuse, f"cannot be read: {error.strerror}"))
        return
    yield File(f"{name}/")
    for child in children:
        if child.is_symlink():  # It could lead to a classmate's work, or to the teacher's.
            yield File(_safe(f"{name}/{child.name}"), read=partial(_refuse, "is only a link"))
        else:
            yield from files_at(child, f"{name}/{child.name}")


def files_in_zip(source: Path | IO[bytes]) -> list[File]:
    try:
        archive = ZipFile(source)
    except _DAMAGE:
        raise Unreadable("is damaged, or is not a zip") from None
    entries = archive.infolist()
    if len(entries) > MOST_ENTRIES:
        raise Unreadable(f"holds over {MOST_ENTRIES:,} files")
    if sum(entry.file_size for entry in entries) > MOST_GIGABYTES * 10**9:
        raise Unreadable(f"unpacks to over {MOST_GIGABYTES} GB")
    if any(len(entry.filename) > _LONGEST_PATH for entry in entries):
        raise Unreadable(f"holds a name of over {_LONGEST_PATH:,} characters")
    return [
        File(path, entry.file_size, partial(_read_entry, archive, entry))
        for entry in entries
        if (path := _safe(entry.filename))
    ]


def _safe(path: str) -> str:
    """A path that stays inside the folder that it is joined to, on every system."""
    path = _FORBIDDEN_IN_A_NAME.sub("_", path).replace("\\", "/")
    parts = [part for part in path.split("/") if part.strip(". ")]
    return "/".join([*parts, ""] if path.endswith("/") else parts)


def _read_file(path: Path) -> bytes:
    if not path.is_file():
        raise Unreadable("is not a file")
    try:
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def _read_entry(archive: ZipFile, entry: ZipInfo) -> bytes:
    # Only with these two does zipfile stop at the size that the entry claims.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("is packed by an unusual method")
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size)
    except _DAMAGE:
        raise Unreadable("is damaged") from None
    except RuntimeError:
        raise Unreadable("needs a password") from None


def _refuse(why: str) -> bytes:
    raise Unreadable(why)
