"""What can be told of an engine's file without running it."""

import ast
import codecs
import encodings.cp1252
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.util import decode_source
from os.path import commonpath
from pathlib import Path
from sys import stdlib_module_names
from typing import NamedTuple

#: Notepad adds `.txt` unless it is told not to.
SUFFIXES = (".py", ".pyw", ".py.txt")
FORMS = "choose(position, context), choose(position) or minimax(board)"

_MOST_BYTES = 20_000_000
# A syntax tree takes a hundred times the memory of its text.
_LONGEST_PARSED = 1_000_000
_PART = r"\w[\w .*()-]{0,60}"
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


class Outline(NamedTuple):
    """What a file's text shows. If it does not parse, that is little more than its imports."""

    #: The names that it defines, and for each function its parameters that have no default.
    defined: dict[str, tuple[str, ...] | None]
    #: Each module that it imports, with leading dots if relative, and the names it uses from it.
    imports: dict[str, set[str]]
    #: The names that it imports and never calls.
    passed_on: frozenset[str] = frozenset()
    #: Its strings, with `*` for each part that is filled in. Some may name files.
    strings: frozenset[str] = frozenset()
    is_parsed: bool = True

    @property
    def function(self) -> str | None:
        """The name of its engine."""
        if "choose" in self.defined or "choose" in self.passed_on:
            return "choose"
        parameters = self.defined.get("minimax")
        has_minimax = "minimax" in self.defined or "minimax" in self.passed_on
        return "minimax" if has_minimax and (parameters is None or len(parameters) == 1) else None


def is_python(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def without_suffix(name: str) -> str:
    return next((name[: -len(end)] for end in SUFFIXES if name.lower().endswith(end)), name)


def decoded(data: bytes) -> str:
    """Source in any encoding that Notepad offers, or that the file declares."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _in_a_code_page(data)
    return re.sub(r"\r\n?", "\n", text)


def _in_a_code_page(data: bytes) -> str:
    try:
        return decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        # By its module and not its name, so that the page's trimmed library has it.
        return encodings.cp1252.Codec().decode(data, "replace")[0]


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


@lru_cache(maxsize=256)
def outline(source: str) -> Outline:
    if len(source) <= _LONGEST_PARSED:
        try:
            with warnings.catch_warnings(action="ignore"):
                return _outline_of(ast.parse(source))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            pass
    functions = re.findall(r"^def +(\w+)", source, re.MULTILINE)
    modules = re.findall(r"^[ \t]*(?:from|import) +([\w.]+)", source, re.MULTILINE)
    return Outline(dict.fromkeys(functions), {name: set() for name in modules}, is_parsed=False)


def _outline_of(tree: ast.Module) -> Outline:
    defined: dict[str, tuple[str, ...] | None] = {}
    imported, called, strings = set(), set(), set()
    for node in _top_level(tree):
        match node:
            case ast.FunctionDef(name=name, args=arguments, decorator_list=[]):
                names = [argument.arg for argument in arguments.posonlyargs + arguments.args]
                defined[name] = tuple(names[: max(1, len(names) - len(arguments.defaults))])
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                defined[node.name] = None
            case ast.Name(id=name, ctx=ast.Store()):
                defined[name] = None
            case ast.ImportFrom(module=module) if not (module or "").startswith("game."):
                imported |= {alias.asname or alias.name for alias in node.names}

    imports: dict[str, set[str]] = {}
    attributes: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                for alias in aliases:
                    imports.setdefault(alias.name, set())
            case ast.ImportFrom(module=module, level=level, names=aliases):
                used = imports.setdefault("." * level + (module or ""), set())
                used.update(alias.name for alias in aliases)
            case ast.Attribute(value=ast.Name(id=name), attr=attribute):
                attributes.setdefault(name, set()).add(attribute)
            case ast.Call(func=ast.Attribute(attr="import_module"), args=[ast.Constant(str(name))]):
                imports.setdefault(name, set())
            case ast.Call(func=ast.Name(id=name)):
                called.add(name)
            case ast.Constant(value=str(text)):
                strings.add(text)
            case ast.JoinedStr(values=parts):
                strings.add(
                    "".join(str(p.value) if type(p) is ast.Constant else "*" for p in parts)
                )
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.Import) else ():
            imports[alias.name] |= attributes.get(alias.asname or alias.name, set())
    return Outline(defined, imports, frozenset(imported - called), frozenset(strings))


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, _SCOPES):
            yield from _top_level(child)


def module_file(folder: Path, parts: Sequence[str]) -> Path | None:
    """The file of the module with this dotted name, or its folder if that has no `__init__.py`."""
    path = folder.joinpath(*parts)
    if parts and is_this_package(folder / parts[0]):
        return None
    files = [path / "__init__.py", *(Path(f"{path}{end}") for end in SUFFIXES if parts)]
    return next(filter(Path.is_file, files), path if path.is_dir() else None)


def is_this_package(folder: Path) -> bool:
    """Whether it is a copy of `game`, handed in along with an engine."""
    return folder.name == "game" and (folder / "rules" / "position.py").is_file()


def is_beside(folder: Path, importer: Path, source: str, module: str) -> bool:
    """Whether `source`, in the file `importer`, means something in `folder` by this import.

    A file there may share its name with `game` or a standard module, and may well be another
    student's. It is meant if it defines something that the importer uses.
    """
    top, *inner = module.split(".")
    file = module_file(folder, [top])
    if file is None or (file.is_dir() and next(file.rglob("*.py"), None) is None):
        return False
    if top != "game" and top not in stdlib_module_names:
        return True
    if file == importer:
        return False
    if inner:
        return module_file(folder, [top, *inner]) is not None
    used = outline(source).imports.get(module, set())
    if top == "game" and not (used and used <= set(dir(__import__("game")))):
        return True
    return not used.isdisjoint(outline_at(file).defined)


def outline_at(path: Path) -> Outline:
    try:
        return outline(read_source(path))
    except ValueError:
        return Outline({}, {}, is_parsed=False)


def imported_files(path: Path) -> list[Path]:
    """The files in its folder, or below, that this one imports, itself or through others."""
    folder, found = path.parent, [path]
    for importer in found:
        try:
            source = read_source(importer)
        except ValueError:
            continue
        for module, used in outline(source).imports.items():
            name = module.lstrip(".")
            parts = name.split(".") if name else []
            if level := len(module) - len(name):
                package = importer.relative_to(folder).parts
                if level > len(package):
                    continue
                parts = [*package[:-level], *parts]
            elif not is_beside(folder, importer, source, module):
                continue
            packages = [parts[:end] for end in range(1, len(parts) + 1)]
            for each in packages + [[*parts, name] for name in sorted(used - {"*"})]:
                file = module_file(folder, each)
                if file and file.is_file() and file not in found:
                    found.append(file)
    return found[1:]


def named_files(path: Path) -> list[Path]:
    """The data in its folder, or below, that a string in this file or in its imports names."""
    sources = [path, *imported_files(path)]
    strings = {text.replace("\\", "/") for one in sources for text in outline_at(one).strings}
    names = {text.removeprefix("./").strip("/") for text in strings}
    # No pattern that would take in a whole folder: what is found here gets published.
    names = {name for name in names if re.fullmatch(f"{_PART}(/{_PART}){{0,9}}", name)}
    names = {re.sub(r"\*+", "*", name) for name in names if "*" not in name or "." in name}
    folders, found = list(dict.fromkeys(source.parent for source in sources)), set()
    for folder in folders:
        for match in (match for name in sorted(names) for match in folder.glob(name)):
            if match.is_file():
                found.add(match)
            elif match not in folders and not match.is_symlink():
                folders.append(match)
    return sorted(found - set(sources))
