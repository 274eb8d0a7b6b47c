"""`tictactoe play`: one round of a `Match`, in the terminal."""

import io
import re
import shutil
import sys
import textwrap
import unicodedata
from argparse import Namespace

from game.arena.report import printable
from game.cli.arguments import standard_input
from game.cli.text_board import TextBoard, allows_colour
from game.coach import hint
from game.coach.words.hints import hint_remark
from game.engines import as_engine, timed_move
from game.engines.outside.naming import file_behind
from game.games import game_for
from game.language import listed
from game.play.link import game_link, round_fields, write_fields
from game.play.match import EngineTurn, Match
from game.play.round import Cost, Round
from game.play.settings import DEFAULT_LEVEL, HUMAN, Setup
from game.play.words import players, spoken
from game.rules import IllegalMove, Position
from game.rules.errors import brief, quoted
from game.rules.phrases import counted

_SHORT_FORMS = {"u": "undo", "h": "hint", "q": "quit", "exit": "quit", "?": "help"}
_LONGEST_ECHO = 70


def play_in_terminal(options: Namespace) -> None:
    round_ = _new_round(options)
    if sys.stdout is None:
        raise ValueError("standard output is closed")
    if isinstance(stdin := standard_input(), io.TextIOWrapper):
        stdin.reconfigure(errors="replace")
    try:
        TerminalGame(Match(round_)).run()
    except (EOFError, KeyboardInterrupt) as stop:
        print()  # The prompt's line was left open.
        if isinstance(stop, KeyboardInterrupt):
            raise
    finally:
        print(f"\nThis game's link:\n{options.address}{_link(round_)}", flush=True)


class TerminalGame:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._board = TextBoard(in_colour=allows_colour(sys.stdout))
        #: What has happened since the board was last drawn.
        self._news: list[str] = []

    def run(self) -> None:
        """Until the game ends, or the player quits."""
        match = self._match
        _say(_introduction(match.round))
        _say(_instructions(match.position))
        if match.awaits_person:
            self._news.append(spoken.state_spoken(match))
        while True:
            while turn := match.turn:
                self._let_engine_move(turn)
            if self._news:
                self._show()
            if match.position.ending:
                return
            typed = _tidied(_asked(f"{match.position.to_move}> "))
            command = _SHORT_FORMS.get(typed, typed)
            if command == "quit":
                return
            self._obey(command)

    def _obey(self, command: str) -> None:
        match = self._match
        if command == "undo":
            self._undo()
        elif command == "hint":
            found = hint(match.position)
            self._news.append(str(hint_remark(match.position, found)))
            self._show(hinted=found.cell)
        elif command in ("help", ""):
            _say(_instructions(match.position))
        elif square := _square_in(command):
            self._play(square)
        else:
            _say(f"{quoted(command)} is not a square. {_instructions(match.position)}")

    def _play(self, square: str) -> None:
        try:
            self._match.play(self._match.position.cell(square))
        except IllegalMove as error:
            _say(f"{error}.")
        else:
            self._news.append(spoken.move_spoken(self._match))

    def _undo(self) -> None:
        if self._match.undo():
            self._news += [spoken.TAKEN_BACK, spoken.state_spoken(self._match)]
        else:
            _say(spoken.NOTHING_TO_UNDO)

    def _let_engine_move(self, turn: EngineTurn) -> None:
        sys.stdout.flush()  # It may think for a while.
        choice, milliseconds = timed_move(turn.position, turn.engine, turn.round.seed, None)
        self._match.answer(turn, choice.cell, Cost(choice.nodes, milliseconds))
        self._news.append(spoken.move_spoken(self._match))

    def _show(self, hinted: int | None = None) -> None:
        position = self._match.position
        latest = self._match.round.cells[1 - position.players :]  # One for each other player.
        print(f"\n{self._board.drawn(position, latest, hinted)}\n")
        _say(" ".join(self._news))
        self._news.clear()


def _new_round(options: Namespace) -> Round:
    start = Position.start(options.size, options.k, options.players, options.first, options.variant)
    marks = start.rules.marks
    if options.seat not in marks:
        raise ValueError(f"your seat must be {listed(marks, 'or')}, not {quoted(options.seat)}")
    others, named = [mark for mark in marks if mark != options.seat], options.engine
    if len(named) > len(others):
        opponents = counted(len(others), "opponent")
        raise ValueError(f"--engine is given {len(named)} times, but you have {opponents}")
    if len(named) < len(others):
        named = (named or [DEFAULT_LEVEL]) * len(others)
    setup = Setup(start.rules, start.first).with_seat(options.seat, HUMAN)
    for mark, name in zip(others, named, strict=True):
        setup = setup.with_seat(mark, _seat_for(name, start.players))
    return Round(setup, start.first, options.seed)


def _seat_for(name: str, players: int) -> str:
    if name.strip().lower() == HUMAN:
        return HUMAN
    engine = as_engine(name)
    engine.require_players(players)
    return engine.name


def _link(round_: Round) -> str:
    """A link never loads a file, so a game against one opens with a person in every seat."""
    if any(file_behind(round_.setup.engine(mark)) for mark in round_.setup.marks):
        return game_link(round_.start, round_.cells)
    return write_fields(round_fields(round_))


def _introduction(round_: Round) -> str:
    setup, game = round_.setup, game_for(round_.setup.rules).words
    seats = [f"You are {players.mark_name(setup.solo)}."] if setup.solo else []
    for mark in setup.marks:
        if engine := setup.engine(mark):
            label = players.engine_label(round_, mark, engine)
            seats.append(f"{label} plays {players.mark_name(mark)}.")
    return " ".join([f"{game.name}: {game.rule}.", *seats])


def _instructions(position: Position) -> str:
    moves = position.legal_moves
    example = position.name(moves[len(moves) // 2])
    return f"Type a square such as {example}, or undo, hint or quit."


def _asked(prompt: str) -> str:
    # A file of moves may have a byte-order mark, and as UTF-16 a zero beside each letter.
    line = input(prompt).replace("\0", "").lstrip("\ufeff\ufffd").strip()
    if not sys.stdin.isatty():  # A terminal has shown it already.
        print(printable(brief(line, _LONGEST_ECHO)))
    return line


def _tidied(line: str) -> str:
    """In lower case and plain letters, without spaces, quotes, brackets or stops round it."""
    return unicodedata.normalize("NFKC", line).lower().strip(" '\"`()[].,;:!")


def _square_in(text: str) -> str | None:
    """The name in `b2`, `b 2`, `b,2`, `b-2` or `2b`."""
    run = re.sub(r"(?<=[a-z])[\s,;:-]+(?=\d)|(?<=\d)[\s,;:-]+(?=[a-z])", "", text)
    name = re.sub(r"^(\d+)([a-z])$", r"\2\1", run)
    return name if re.fullmatch(r"[a-z][0-9]{1,3}", name) else None


def _say(text: str) -> None:
    """A terminal would break a line in the middle of a square's name."""
    if sys.stdout.isatty():
        text = textwrap.fill(text, max(shutil.get_terminal_size().columns - 1, 1))
    print(text)
