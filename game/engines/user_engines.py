"""Your own engine, named as `path/my_bot.py:choose`.

Loading one runs its file. So only the command line and Python callers come here: a name from a
game link goes to `engine_named`, which looks in the registry and nowhere else.
"""

import sys
import tokenize
from pathlib import Path
from types import ModuleType

from game.engines.contract import Engine
from game.engines.registry import register
from game.rules.errors import quoted

#: An engine of the user's own: its file's name, its source, and its function's name.
EngineSource = tuple[str, str, str]

_loaded: dict[EngineSource, Engine] = {}


def is_engine_file(name: str) -> bool:
    """Whether `name` is meant as a file, and not as a name in the registry."""
    return ":" in name or name.strip().lower().endswith(".py")


def load_engine(spec: str) -> Engine:
    """Run the file, and register its function under the name `my_bot.py:choose`."""
    return engine_from_source(*read_engine(spec))


def read_engine(spec: str) -> EngineSource:
    """The file's name without its folders, its source, and the function's name."""
    # The last colon, since a Windows path may have one of its own.
    file, _, function = spec.strip().rpartition(":")
    if not file.lower().endswith(".py") or not function.isidentifier():
        raise ValueError(
            f"name your engine's file and function, as my_bot.py:choose, not {quoted(spec)}"
        )
    try:
        path = Path(file).expanduser()
        with tokenize.open(path) as text:
            return path.name, text.read(), function
    except FileNotFoundError:
        raise ValueError(f"there is no file {_one_line(file)}") from None
    except OSError as error:
        raise ValueError(f"cannot read {_one_line(file)}: {error.strerror}") from None
    except (SyntaxError, UnicodeError):
        raise ValueError(f"cannot read {_one_line(file)}: it is not UTF-8 text") from None
    except (RuntimeError, ValueError) as error:
        raise ValueError(f"cannot read {_one_line(file)}: {error}") from None


def engine_from_source(filename: str, source: str, function: str) -> Engine:
    """Run `source` as a module, and register its `function`. The same source runs only once."""
    key = filename, source, function
    if key not in _loaded:
        choose = getattr(_run_module(filename, source), function, None)
        if not callable(choose):
            raise ValueError(f"{filename} has no function called {quoted(function)}")
        label = filename.rpartition(".")[0] or filename
        label += "" if function == "choose" else f".{function}"
        about = f"Your own engine: {function} in {filename}."
        _loaded[key] = Engine(f"{filename}:{function}", label, about, choose)
    register(_loaded[key])
    return _loaded[key]


def _run_module(filename: str, source: str) -> ModuleType:
    try:
        code = compile(source, filename, "exec")
    except SyntaxError as error:
        line = f" on line {error.lineno}" if error.lineno else ""
        raise ValueError(f"{filename} has a syntax error{line}: {error.msg}") from error
    except ValueError as error:
        raise ValueError(f"{filename} is not Python source: {error}") from error
    # Under a name that cannot hide a real module. Dataclasses look their module up by name.
    module = ModuleType(f"_user_engine_{filename.replace('.', '_')}")
    module.__file__ = filename
    sys.modules[module.__name__] = module
    try:
        exec(code, module.__dict__)
    except (Exception, SystemExit) as error:
        del sys.modules[module.__name__]
        raise ValueError(f"{filename} failed to load: {described(error)}") from error
    return module


def described(error: BaseException, function: object = None) -> str:
    """An error caught from an engine, on one line, with the last line of its own file that ran."""
    trace, places = error.__traceback__, []
    while trace := trace and trace.tb_next:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
    own = [place for place in places if place[0] == places[0][0]]
    return " ".join(f"{type(error).__name__}: {error}".split()) + (
        _at(*own[-1]) if own else place_of(function)
    )


def place_of(function: object) -> str:
    code = getattr(function, "__code__", None)
    return _at(code.co_filename, code.co_firstlineno) if code else ""


def _at(file: str, line: int) -> str:
    return f" ({Path(file).name}, line {line})"


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())
