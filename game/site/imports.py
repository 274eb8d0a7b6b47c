"""What source code imports, read without running it."""

import ast
import sys
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import PurePosixPath

from game.engines.outside.naming import EngineSource
from game.site.folders import SiteError

_FORGIVES = ("ImportError", "ModuleNotFoundError", "Exception")


@lru_cache(maxsize=500)
def standard_imports(path: str, source: bytes) -> set[str]:
    """The standard modules that a file imports, anywhere in it."""
    names = set()
    for node in _statements(_parsed(path, source)):
        names.update(modules := _imported(node))
        if isinstance(node, ast.ImportFrom):  # What it takes from a package may be a module.
            names.update(f"{module}.{alias.name}" for module in modules for alias in node.names)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but not into expressions, which are most of a file and hold no import."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)


def engine_imports(engine: EngineSource, game: Collection[str]) -> dict[str, str]:
    """The modules that an engine needs of Pyodide's library, and the file that asks for each.

    `game` holds the paths of our modules in the page. Any other of ours is asked of the library
    too, which will not have it.
    """
    files = {engine[0]: engine[1].encode()}
    for beside in engine[3:]:
        files |= {path: data.encode("latin-1") for path, data in beside}
    own = {PurePosixPath(path).parts[0].removesuffix(".py") for path in files}
    ours = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in game}
    return {
        name: path
        for path, source in files.items()
        if path.endswith(".py")
        for name in _needed(_parsed(path, source))
        if name not in ours and name.partition(".")[0] not in own - {"game"}
    }


def _needed(node: ast.AST) -> Iterator[str]:
    """Not what it can do without, nor what only a script or a type checker imports."""
    yield from _imported(node)
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If):
        test = ast.unparse(node.test)
        if test == "__name__ == '__main__'" or test.endswith("TYPE_CHECKING"):
            children = [*node.orelse]
    elif isinstance(node, ast.Try):
        caught = " ".join(
            ast.unparse(one.type) if one.type else "Exception" for one in node.handlers
        )
        if any(name in caught for name in _FORGIVES):
            children = [*node.handlers, *node.finalbody]
    for child in children:
        yield from _needed(child)


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module]
    return []


def _parsed(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise SiteError(f"{path} has a syntax error on line {error.lineno}: {error.msg}") from None
