"""An outside engine's name: `path/my_bot.py`, `path/my_bot.py:choose` or `gomocup:PROGRAM`.

Only the command line and Python callers come here. A name from a game link goes to
`engine_named`, which looks in the registry and nowhere else.
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.engines.contract import Engine
from game.engines.outside import files
from game.engines.outside.imports import imported_files, named_files
from game.engines.outside.outline import FORMS, outline
from game.engines.registry import ENGINES
from game.language import listed
from game.rules.errors import quoted

#: An engine that can travel as JSON: its file's name, its source, its function's name, and the
#: files that it needs. Each of those is a path from its folder, and its bytes as Latin-1 text.
EngineSource = tuple[str, str, str, tuple[tuple[str, str], ...]]

_MOST_BYTES_CARRIED = 20_000_000
#: In the refusal of a file that does load, but gives no move. Only its text leaves the process.
HAS_NO_ENGINE = "has no engine"
_MOST_SHOWN = 3
_SOUNDS_LIKE_AN_ENGINE = re.compile("mini?_?max|negamax|alpha|best|comp|bot", re.IGNORECASE)
_ADVICE = ". If that is your course's form, an adapter grades it: see Marking a class in the manual"


class EngineHeading(NamedTuple):
    """What a file's text says of its engine."""

    #: Empty if none was found in a file that does not parse. Running it will say why.
    function: str
    name: str
    label: str
    about: str


class Coursework(NamedTuple):
    """How to read a file that a student handed in. `coursework.student_code` does so."""

    #: The source of the teacher's `choose(student, position)`.
    adapter: str = ""
    seats: str = "XO"
    #: How many folders above the file's own are the student's too.
    depth: int = 0
    #: Where the rest of the class's work is.
    out_of_bounds: tuple[str, ...] = ()
    #: Whether a file that never gives a legal move is refused as it loads.
    must_answer: bool = False


class EngineFile(NamedTuple):
    """Where an engine is, and what to call its file. With no `function`, it is looked for."""

    path: Path
    name: str
    function: str = ""
    coursework: Coursework | None = None

    @property
    def folder(self) -> Path:
        """The one that holds all its own files."""
        return self.path.parents[self.coursework.depth if self.coursework else 0]

    def heading(self) -> EngineHeading:
        """A file with no engine is refused unrun: it may open a window, or wait for keys."""
        found = outline(files.read_source(self.path))
        function = self.function or found.function or ""
        if self.coursework and not function:
            function = "choose" if self.coursework.adapter else "".join(found.possible_engines[:1])
        if not function and found.is_parsed:
            raise ValueError(self.why_no_engine())
        label = files.without_suffix(self.name)
        if function not in ("choose", found.function):
            label += f".{function}"
        about = f"Your own engine: {function} in {self.name}."
        # In a class's league it goes by its student's name.
        name = f"{self.name}:{function}" if files.is_python(self.name) else self.name
        return EngineHeading(function, name, label, about)

    def why_no_engine(self) -> str:
        defined = outline(files.read_source(self.path)).defined
        functions = [f"{name}({', '.join(given)})" for name, given in defined.items() if given]
        # Those that sound most like an engine are shown.
        functions.sort(key=lambda text: not _SOUNDS_LIKE_AN_ENGINE.search(text.partition("(")[0]))
        has = f", but has {listed(functions[:_MOST_SHOWN])}" if functions else ""
        advice = _ADVICE if self.coursework else ""
        return f"{self.path.name} {HAS_NO_ENGINE}: it needs {FORMS}{has}{advice}"

    def packed(self) -> EngineSource:
        """The file, with those that it imports and the data that it names."""
        source = files.read_source(self.path)
        modules, data = imported_files(self.path), named_files(self.path)
        if sum(path.stat().st_size for path in modules + data) > _MOST_BYTES_CARRIED:
            raise ValueError(f"the files beside {self.name} are over {_MOST_BYTES_CARRIED:,} bytes")
        contents = {path: files.read_source(path).encode() for path in modules}
        contents |= {path: path.read_bytes() for path in data}
        beside = tuple(
            (files.name_within(path, self.path.parent), content.decode("latin-1"))
            for path, content in contents.items()
        )
        return self.name, source, self.function or outline(source).function or "", beside


class GomocupProgram(EngineFile):
    """`gomocup:PROGRAM`. Its `function` is the program, with any arguments."""

    def packed(self) -> EngineSource:
        raise ValueError(f"gomocup:{self.function} is a program, which a page cannot run")


def is_engine_file(name: str) -> bool:
    """Whether `name` is meant as a file, and not as a name in the registry."""
    return ":" in name or files.is_python(name.strip())


def engine_file(spec: str) -> EngineFile:
    """What `path/my_bot.py`, `path/my_bot.py:choose` or `gomocup:PROGRAM` names."""
    kind, _, program = map(str.strip, spec.partition(":"))
    if kind.lower() == "gomocup":
        return GomocupProgram(Path(kind, program), spec.strip(), program)
    file, function = spec.strip(), ""
    if not files.is_python(file):
        # The last colon, since a Windows path may have one of its own.
        file, _, function = file.rpartition(":")
        if not files.is_python(file) or not function.isidentifier():
            raise ValueError(
                f"name your engine as my_bot.py, or as my_bot.py:choose, not {quoted(spec)}"
            )
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's own fails on an unknown user)
    files.read_source(path)
    return EngineFile(path.parent.resolve() / path.name, path.name, function)


def told_apart(engines: Sequence[EngineFile]) -> list[EngineFile]:
    """The same engines, with folders in the names of those whose files are called alike."""
    names = files.distinct_names([engine.path for engine in engines])
    return [engine._replace(name=name) for engine, name in zip(engines, names, strict=True)]


def file_behind(engine: object) -> EngineFile | None:
    """The file or program of anything that `choose_move` takes, if it has one. It is not run."""
    if isinstance(engine, EngineFile):
        return engine
    if isinstance(engine, str) and engine in ENGINES:
        engine = ENGINES[engine]
    if isinstance(engine, Engine):
        return getattr(engine.choose, "file", None)
    if isinstance(engine, str | os.PathLike) and is_engine_file(str(engine)):
        return engine_file(str(engine))
    return None
