"""What the command line accepts."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn, TextIO

from game.engines import ENGINES
from game.engines.grading import SECONDS_A_MOVE, SECONDS_IN_A_CLASS
from game.rules import CLASSIC, VARIANTS
from game.rules.errors import brief, quoted

_DEFAULT_PORT = 8000
_LONGEST_COMPLAINT = 160
# Empty squares may be hyphens, so a board can look like an option.
_BOARD_WITH_LEADING_HYPHEN = re.compile(r"-[-+_.xot/,;|\s]{2,}", re.IGNORECASE)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{brief(message, _LONGEST_COMPLAINT)} (see --help)")


def parse(arguments: Sequence[str]) -> Namespace:
    words = [f" {w}" if _BOARD_WITH_LEADING_HYPHEN.fullmatch(w) else w for w in arguments]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    return _parser().parse_args(words)


def standard_input() -> TextIO:
    if sys.stdin is None or sys.stdin.closed:
        raise ValueError("standard input is closed")
    return sys.stdin


def _parser() -> ArgumentParser:
    parser = _Parser(prog="tictactoe", description="With no command, serves the game.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="serve the game on 127.0.0.1 and open the browser")
    serve.add_argument("--port", type=_port, default=_DEFAULT_PORT, help="0 picks a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open the browser")
    build = commands.add_parser("build", help="write the site, and the game as one file")
    build.add_argument("folder", metavar="DIR", type=Path)
    for command in (serve, build):
        command.add_argument(
            "--engine",
            action="append",
            default=[],
            metavar="my_bot.py",
            help="put your own engine in the menu; may be repeated",
        )

    move = commands.add_parser("move", help="print an engine's move")
    move.add_argument(
        "--engine",
        action="append",
        help=f"{', '.join(ENGINES)}, my_bot.py or gomocup:PROGRAM; may be repeated "
        "(default: unbeatable)",
    )
    move.add_argument("--seed", type=int, help="the same seed gives the same move")
    move.add_argument("--depth", type=int, help="search exactly this deep, with no budget")
    analyse = commands.add_parser("analyse", help="print every move's verdict")
    for command in (move, analyse):
        command.add_argument(
            "board", metavar="BOARD", nargs="?", help="such as XO./.X./..., a file, or - for stdin"
        )
        command.add_argument("--moves", help="in place of a board, such as 'b2 a1'; - for stdin")
        command.add_argument("--variant", default=CLASSIC.variant, help=", ".join(VARIANTS))
        command.add_argument("--size", type=int, help="with --moves: the board's width")
        command.add_argument("--k", type=int, help="how many in a row win")
        command.add_argument("--players", type=int, help="2 or 3")
        command.add_argument("--first", metavar="MARK", help="the mark that moved first")
        command.add_argument("--json", action="store_true", help="print JSON")

    commands.add_parser("brain", help="play as a Gomocup engine, on standard input and output")

    grade = commands.add_parser(
        "grade",
        help="grade a class's engines",
        description="Grades each engine on the classic board. It runs their code with your rights.",
    )
    grade.add_argument("paths", nargs="+", metavar="PATH", help="files, and folders at any depth")
    grade.add_argument(
        "--seconds",
        type=float,
        default=SECONDS_IN_A_CLASS,
        metavar="S",
        help="the limit on one move, and on the import (default: %(default)s)",
    )
    grade.add_argument("--csv", type=Path, metavar="FILE", help="write the marks for a spreadsheet")
    grade.add_argument("--json", action="store_true", help="print JSON")
    grade.add_argument(
        "--address",
        type=lambda text: text.strip().partition("#")[0],
        default=f"http://127.0.0.1:{_DEFAULT_PORT}/",
        metavar="URL",
        help="the game's address, for links to lost games (default: %(default)s)",
    )

    league = commands.add_parser(
        "tournament",
        help="run a league of engines",
        description="Every pair plays, from both seats. It runs the files' code with your rights.",
    )
    league.add_argument("engines", nargs="*", metavar="ENGINE", help="a name, a file or a folder")
    league.add_argument("--engine", action="append", default=[], help="one more")
    league.add_argument("--games", type=int, default=100, help="for each pair (default: 100)")
    league.add_argument("--seed", type=int, default=1)
    league.add_argument("--variant", default=CLASSIC.variant, help=", ".join(VARIANTS))
    league.add_argument("--size", type=int, help="the board's width")
    league.add_argument("--k", type=int, help="how many in a row win")
    league.add_argument("--players", type=int, default=2, help="2 or 3")
    league.add_argument(
        "--seconds", type=float, default=SECONDS_A_MOVE, metavar="S", help="the limit on one move"
    )
    league.add_argument(
        "--csv", type=Path, metavar="FILE", help="write the table for a spreadsheet"
    )
    league.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text.strip()) or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {quoted(text)}")
    return int(text)
