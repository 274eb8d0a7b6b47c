"""One student's uploads, made into the files that they had, with their code in `.py` files."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple

from game.engines.outside.files import SIGNS_OF_AN_ENVIRONMENT
from game.engines.outside.outline import is_engines_name
from game.grading.classes.downloads.files import Unreadable, files_in_zip, is_tool_name, is_zip
from game.grading.classes.downloads.names import UniqueNames
from game.grading.classes.downloads.sites import RECEIPT
from game.grading.classes.downloads.students import Upload
from game.rules.reading.encoding import decoded

MOST_FILES, MOST_MEGABYTES, MOST_DEPTH = 5_000, 200, 3
MOST_MEGABYTES_A_FILE = 20

PASSED_OVER = "was passed over, since a program put it there"
SET_ASIDE = "was set aside, as an earlier version of"
_MAY_BE_CODE = (".py", ".pyw", ".ipynb", ".txt", "")
_TYPED = ("onlinetext.html", "text.html", "link.html")
_KINDS = {
    ".pdf": "a PDF",
    **dict.fromkeys((".doc", ".docx", ".odt", ".pages", ".rtf"), "a document"),
    **dict.fromkeys((".gif", ".heic", ".jpeg", ".jpg", ".png"), "a picture"),
    **dict.fromkeys((".7z", ".gz", ".rar", ".tar", ".tgz"), "an archive that is not a zip"),
}
_IN_AN_ENVIRONMENT = (*SIGNS_OF_AN_ENVIRONMENT, "bin", "include", "lib", "lib64", "scripts")
# A browser numbers a file that it saves again: `bot (1).py`, or `bot.py (1)`.
_COPY = re.compile(r"(.+?) ?\((\d{1,3})\)((?:\.\w+)*)")
_DEFINITION = re.compile(r"^(?:def|class) +(\w+) *[(:]", re.MULTILINE)
_NOTEBOOK_COMMAND = re.compile(r"^([ \t]*)([!%]%?[a-z].*)", re.MULTILINE)


class FileNote(NamedTuple):
    """What became of a file. `note` follows its name in a sentence."""

    name: str
    note: str


class Code(NamedTuple):
    """A Python file among those unpacked."""

    path: str
    #: What the student called it.
    name: str
    #: Greater for one that was handed in later.
    order: tuple[int, ...] = ()


class Unpacked(NamedTuple):
    contents: dict[str, bytes]
    code: list[Code]
    #: One for each file that is not in `code`.
    notes: list[FileNote]


class _PastALimit(Exception):
    """The message follows the name of the file at which it was passed."""


def unpack(uploads: Sequence[Upload]) -> Unpacked:
    unpacker = _Unpacker()
    try:
        unpacker.add(uploads, depth=0)
    except _PastALimit as error:
        return Unpacked({}, [], [FileNote("The submission", str(error))])
    return _without_clashes(unpacker.unpacked)


def _without_clashes(unpacked: Unpacked) -> Unpacked:
    """A zip may hold a file and a folder of one name, which no disk can."""
    folders = {parent for path in unpacked.contents for parent, _ in _steps(path)}
    clashes = sorted(path for path in unpacked.contents if f"{path}/" in folders)
    return Unpacked(
        {path: data for path, data in unpacked.contents.items() if path not in clashes},
        [code for code in unpacked.code if code.path not in clashes],
        unpacked.notes + [FileNote(path, "has a folder's name, so is unused") for path in clashes],
    )


class _Unpacker:
    def __init__(self) -> None:
        self.unpacked = Unpacked({}, [], [])
        self._names = UniqueNames()
        self._files = self._bytes = 0

    def add(self, uploads: Sequence[Upload], depth: int) -> None:
        latest = self._latest(self._students_own(uploads))
        self._files += len(latest)
        if self._files > MOST_FILES:
            raise _PastALimit(f"holds over {MOST_FILES:,} files")
        # A real `bot.py` keeps its name, where `bot.txt` would be given the same.
        for path in sorted(latest, key=lambda path: (not path.endswith(".py"), path)):
            try:
                if is_zip(path):
                    self._add_zip(path, latest[path], depth)
                else:
                    self._add_file(path, latest[path])
            except Unreadable as error:
                self._note(latest[path].file.path, str(error))

    def _students_own(self, uploads: Sequence[Upload]) -> Iterator[Upload]:
        environments = {
            parent
            for upload in uploads
            for parent, name in _steps(upload.file.path)
            if name in SIGNS_OF_AN_ENVIRONMENT
        }
        left_out = set()
        for upload in uploads:
            for parent, name in _steps(upload.file.path):
                is_installed = parent in environments and name.lower() in _IN_AN_ENVIRONMENT
                if is_installed or is_tool_name(name):
                    left_out.add(parent + name)
                    break
            else:
                if not upload.file.is_folder:
                    yield upload
        for path in sorted(left_out):
            self._note(path, PASSED_OVER)

    def _latest(self, uploads: Iterator[Upload]) -> dict[str, Upload]:
        """The last version of each file, by the path that the first one had."""
        versions: dict[str, list[Upload]] = {}
        for upload in uploads:
            path, copy = upload.copy_of or upload.file.path, 0
            if again := _COPY.fullmatch(path):
                path, copy = again[1] + again[3], int(again[2])
            if is_zip(path):  # Nothing imports it, and `lab-2.zip` may be another exercise.
                path = upload.file.path
            versions.setdefault(path, []).append(upload._replace(order=(*upload.order, copy)))
        latest: dict[str, Upload] = {}
        #: Each with the name of what seems to replace it.
        renamed: list[tuple[Upload, str]] = []
        for path, alike in versions.items():
            *earlier, latest[path] = sorted(alike, key=lambda upload: upload.order)
            for upload in earlier:
                if upload.file.path == (name := latest[path].file.path):
                    self._note(name, "was handed in again, and this earlier one is unused")
                else:
                    renamed.append((upload, name))
        only_engine = self._only_engine([upload for upload, _ in renamed], list(latest.values()))
        for upload, name in renamed:
            if upload is only_engine:
                latest[UniqueNames(latest).claim(upload.file.path)] = upload
            else:
                self._note(upload.file.path, f"{SET_ASIDE} {name}")
        return latest

    def _only_engine(self, earlier: list[Upload], latest: list[Upload]) -> Upload | None:
        """A number need not mean a copy: `lab-1.py` may be the engine, and `lab-2.py` not."""
        if not earlier:
            return None
        best = max(earlier, key=lambda upload: (self._likeness(upload), upload.order))
        return best if self._likeness(best) > max(map(self._likeness, latest)) else None

    def _likeness(self, upload: Upload) -> tuple[bool, bool]:
        """Whether it defines an engine, and whether it defines anything."""
        path, names = PurePosixPath(_COPY.sub(r"\1\3", upload.file.path)), []
        is_small = upload.file.size <= MOST_MEGABYTES_A_FILE * 10**6
        if is_small and path.suffix.lower() in _MAY_BE_CODE:
            with suppress(Unreadable):
                names = _DEFINITION.findall(_source(path, self._read(upload)) or "")
        return any(map(is_engines_name, names)), bool(names)

    def _add_zip(self, path: str, upload: Upload, depth: int) -> None:
        if depth == MOST_DEPTH:
            raise Unreadable(f"is a zip inside {MOST_DEPTH} others")
        folder = path[: -len(".zip")]
        files = files_in_zip(BytesIO(self._read(upload)))
        inside = [file._replace(path=f"{folder}/{file.path}") for file in files]
        self._note(upload.file.path, "was unpacked" if files else "is empty")
        self.add([Upload(file, upload.order) for file in inside], depth + 1)

    def _add_file(self, path: str, upload: Upload) -> None:
        if upload.file.size > MOST_MEGABYTES_A_FILE * 10**6:
            raise Unreadable(f"is over {MOST_MEGABYTES_A_FILE} MB")
        contents, data = self.unpacked.contents, self._read(upload)
        source = _source(PurePosixPath(path), data)
        if source is None:
            self._names.add(path)
            contents[path] = data
            self._note(upload.file.path, f"is {_kind(PurePosixPath(path))}")
        else:
            module = re.sub(r"(\.(py|pyw|txt|ipynb))*$", ".py", path, count=1, flags=re.IGNORECASE)
            contents[module := self._names.claim(module)] = source.encode()
            self.unpacked.code.append(Code(module, upload.file.path, upload.order))

    def _read(self, upload: Upload) -> bytes:
        self._bytes += upload.file.size
        if self._bytes > MOST_MEGABYTES * 10**6:
            raise _PastALimit(f"unpacks to over {MOST_MEGABYTES} MB")
        return upload.file.read()

    def _note(self, name: str, note: str) -> None:
        self.unpacked.notes.append(FileNote(name, note))


def _steps(path: str) -> Iterator[tuple[str, str]]:
    """Each name along the path, after the folders that lead to it."""
    parent = ""
    for name in path.removesuffix("/").split("/"):
        yield parent, name
        parent += f"{name}/"


def _source(path: PurePosixPath, data: bytes) -> str | None:
    """The Python in a file, if it is a file of Python."""
    suffix = path.suffix.lower()
    if suffix in (".py", ".pyw"):
        return decoded(data)
    if suffix == ".ipynb":
        return _code_cells(decoded(data))
    if suffix in ("", ".txt") and path.name != RECEIPT:
        text = decoded(data)
        return text if _DEFINITION.search(text) else None
    return None


def _code_cells(notebook: str) -> str:
    try:
        cells = json.loads(notebook)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Unreadable("is a damaged notebook") from None
    code = "\n\n".join(sources).encode(errors="replace").decode()
    return _NOTEBOOK_COMMAND.sub(r"\1pass  # \2", code)


def _kind(path: PurePosixPath) -> str:
    if path.name == RECEIPT:
        return "Blackboard's receipt, with any typed text"
    if path.name in _TYPED:
        return "typed text or a link"
    return _KINDS.get(path.suffix.lower(), "not Python")
