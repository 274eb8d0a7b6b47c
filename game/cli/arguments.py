"""What the command line accepts."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn, TextIO

from game import __version__
from game.engines import engine_names
from game.engines.time_limit import SECONDS_A_MOVE
from game.grading.time_limits import SECONDS_IN_A_CLASS
from game.rules import CLASSIC, VARIANTS
from game.rules.errors import brief, quoted

_DEFAULT_PORT = 8000
_DEFAULT = "(default: %(default)s)"
_WARNING = "their code runs with your rights"
_HANDED_IN = "files, folders, or a course site's zip"
_A_RECORD = "moves such as b2 a1, a link, .psq or SGF; as text, a file, or - for stdin"
_OTHER_SPELLINGS = {"analyze": "analyse", "help": "--help", "version": "--version"}
_LONGEST_COMPLAINT = 160
# Empty squares may be hyphens, so a board can look like an option. A space in front prevents that.
_BOARD_WITH_LEADING_HYPHEN = re.compile(r"-[-+_.xot/,;|\s]{2,}", re.IGNORECASE)

#: A command's `add_argument`.
_Add = Callable[..., object]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{brief(message, _LONGEST_COMPLAINT)} (see --help)")


def parse(arguments: Sequence[str]) -> Namespace:
    words = [f" {w}" if _BOARD_WITH_LEADING_HYPHEN.fullmatch(w) else w for w in arguments]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    name = words[0].lower()
    words[0] = _OTHER_SPELLINGS.get(name, name)
    parser, commands = _parsers()
    if words[0] in commands and "--" not in words:
        # Only a command's own parser takes options between its paths, and it would lose a "--".
        return commands[words[0]].parse_intermixed_args(words[1:], Namespace(command=words[0]))
    return parser.parse_args(words)


def standard_input() -> TextIO:
    if sys.stdin is None or sys.stdin.closed:
        raise ValueError("standard input is closed")
    return sys.stdin


def _parsers() -> tuple[ArgumentParser, Mapping[str, ArgumentParser]]:
    """The whole command line's, and each command's."""
    parser = _Parser(
        prog="tictactoe",
        description="With no command, serves the game.",
        epilog="Each command has a --help of its own.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (about, add_arguments) in _COMMANDS.items():
        add_arguments(commands.add_parser(name, help=about, description=about).add_argument)
    return parser, commands.choices


def _serve(add: _Add) -> None:
    add("--port", type=_port, default=_DEFAULT_PORT, help=f"0 picks a free one {_DEFAULT}")
    add("--no-browser", action="store_true", help="do not open the browser")
    _own_engines(add)


def _build(add: _Add) -> None:
    add("folder", metavar="DIR", type=Path, help="the folder to write, for any static file server")
    _own_engines(add)


def _play(add: _Add) -> None:
    engines = f"{engine_names()}, my_bot.py, gomocup:PROGRAM or human"
    about = f"{engines}; for three players, may be given twice (default: normal)"
    add("--engine", action="append", default=[], help=about)
    add("--seat", type=str.upper, default="X", metavar="MARK", help=f"your mark {_DEFAULT}")
    add("--first", default="X", metavar="MARK", help=f"the mark that moves first {_DEFAULT}")
    add("--seed", type=_whole, help="the same seed and moves give the same game")
    _game(add, players=2)
    _address(add, "the link")


def _move(add: _Add) -> None:
    engines = f"{engine_names()}, my_bot.py or gomocup:PROGRAM"
    add("--engine", action="append", help=f"{engines}; may be repeated (default: unbeatable)")
    add("--seed", type=_whole, help="the same seed gives the same move")
    add("--depth", type=_whole, help="search exactly this deep, with no budget")
    add("--nodes", type=_whole, help="a budget in place of the engine's own")
    _position(add)


def _evaluate(add: _Add) -> None:
    add("--count", type=_whole, default=3, help=f"how many moves {_DEFAULT}")
    add("--nodes", type=_whole, help="a budget in place of the top level's")
    _position(add)


def _review(add: _Add) -> None:
    add("game", metavar="GAME", nargs="+", help=_A_RECORD)
    add("--nodes", type=_whole, help="a budget for each position, in place of the top level's")
    _about_a_position(add)


def _grade(add: _Add) -> None:
    add("paths", nargs="+", metavar="PATH", help=f"{_HANDED_IN}; {_WARNING}")
    _class_options(add, SECONDS_IN_A_CLASS, "one move, and on the import")
    add("--seat", type=str.upper, choices=("X", "O"), help="grade this seat alone")
    add("--feedback", type=Path, metavar="DIR", help="write a page for each student")
    add("--gradescope", type=Path, metavar="FILE", help="write one submission's results.json")
    under = "exit with 1 if a score is lower"
    add("--fail-under", type=_score, default=0, metavar="SCORE", help=under)
    _address(add, "links to lost games")


def _tournament(add: _Add) -> None:
    entrants = f"{engine_names()}, {_HANDED_IN}; {_WARNING}"
    add("engines", nargs="*", metavar="ENGINE", help=entrants)
    add("--engine", action="append", default=[], help="the same as an ENGINE")
    add("--games", type=_whole, default=100, help=f"for each pair, from both seats {_DEFAULT}")
    add("--seed", type=_whole, default=1, help=f"the same seed gives the same table {_DEFAULT}")
    _game(add, players=2)
    _class_options(add, SECONDS_A_MOVE, "one move")


def _address(add: _Add, use: str) -> None:
    add(
        "--address",
        type=lambda text: text.strip().partition("#")[0],
        default=f"http://127.0.0.1:{_DEFAULT_PORT}/",
        metavar="URL",
        help=f"the game's address, for {use} {_DEFAULT}",
    )


def _own_engines(add: _Add) -> None:
    about = "put your own engine in the menu; may be repeated"
    add("--engine", action="append", default=[], metavar="my_bot.py", help=about)


def _position(add: _Add) -> None:
    add("board", metavar="BOARD", nargs="?", help="such as XO./.X./..., a file, or - for stdin")
    add("--moves", nargs="+", help=f"in place of a board: {_A_RECORD}")
    _about_a_position(add)


def _about_a_position(add: _Add) -> None:
    _game(add, variant=None)  # A record may bring its own.
    add("--first", metavar="MARK", help="the mark that moved first")
    add("--json", action="store_true", help="print JSON")


def _game(add: _Add, players: int | None = None, variant: str | None = CLASSIC.variant) -> None:
    add("--variant", default=variant, help=f"{', '.join(VARIANTS)} (default: {CLASSIC.variant})")
    add("--size", type=_whole, help="the board's width")
    add("--k", type=_whole, help="how many in a row win")
    add("--players", type=_whole, default=players, help="2 or 3")


def _class_options(add: _Add, seconds: int, timed: str) -> None:
    add("--by-student", action="store_true", help="one engine for each student, as for a download")
    adapter = "defines choose(student, position), for another course's form"
    add("--adapter", type=Path, metavar="FILE", help=adapter)
    limit = f"the limit on {timed} {_DEFAULT}"
    add("--seconds", type=float, default=seconds, metavar="S", help=limit)
    unguarded = "run each file in place, with your environment, your files and the network"
    add("--no-guards", dest="guards", action="store_false", help=unguarded)
    add("--csv", type=Path, metavar="FILE", help="also write the table for a spreadsheet")
    separator = f"the CSV file's; with ; it has decimal commas {_DEFAULT}"
    add("--separator", type=_separator, default=",", metavar="SIGN", help=separator)
    add("--json", action="store_true", help="print JSON")


_COMMANDS: dict[str, tuple[str, Callable[[_Add], None]]] = {
    "serve": ("serve the game on 127.0.0.1 and open the browser", _serve),
    "build": ("write the site, and the game as one file", _build),
    "play": ("play a game in the terminal", _play),
    "move": ("print an engine's move", _move),
    "analyse": ("print every move's verdict", _position),
    "evaluate": ("print the best moves, with their chances and what may follow", _evaluate),
    "review": ("print each move's chance, and where the game turned", _review),
    "grade": ("grade a class's engines on the classic board", _grade),
    "tournament": ("run a league of engines", _tournament),
    "brain": ("play as a Gomocup engine, on standard input and output", lambda add: None),
}


def _whole(text: str) -> int:
    try:
        return int(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
    except ValueError:
        raise ArgumentTypeError(f"give a whole number, not {quoted(text)}") from None


def _score(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,9})?", text.strip()) or float(text) > 100:
        raise ArgumentTypeError(f"a score is a number from 0 to 100, not {quoted(text)}")
    return float(text)


def _separator(text: str) -> str:
    sign = "\t" if text in ("tab", r"\t") else text
    if sign not in (",", ";", "\t"):
        raise ArgumentTypeError(f'give ",", ";" or tab, not {quoted(text)}')
    return sign


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text.strip()) or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {quoted(text)}")
    return int(text)
