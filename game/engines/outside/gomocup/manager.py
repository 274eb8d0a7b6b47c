"""The manager's side of the protocol: it asks a program, a *brain*, for its moves."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from threading import RLock

from game.engines.apart import RunsApart
from game.engines.contract import Context, Engine, IllegalAnswer, NoAnswer
from game.engines.outside.gomocup.coordinates import read_cell, write_cell
from game.engines.outside.gomocup.process import BrainProcess
from game.engines.outside.gomocup.rules import write_rule
from game.rules import IllegalMove, Position, Rules, cells_of

SECONDS_A_MOVE = 5
#: A brain is ended when it has taken this many times its limit, since the machine may be busy.
_PATIENCE = 2
_NO_LIMIT = 2**31 - 1


class Manager(RunsApart):
    """It starts the brain when a move is first wanted, and ends it on any fault."""

    def __init__(
        self,
        command: Sequence[str],
        seconds: float = SECONDS_A_MOVE,
        info: Mapping[str, int] | None = None,
    ) -> None:
        self._command, self._wait = command, _PATIENCE * seconds
        limits = {"timeout_turn": round(1000 * seconds), "timeout_match": 0, "time_left": _NO_LIMIT}
        self._info = {**limits, **(info or {})}
        self._process: BrainProcess | None = None
        #: The board as the brain has it, after its last move.
        self._known: Position | None = None
        self._lock = RLock()

    def __call__(self, position: Position, context: Context) -> int:
        if write_rule(position.rules) is None:
            raise NoAnswer("a Gomocup engine plays only 5 in a row")
        with self._lock:
            try:
                cell = self._move(position)
                self._known = position.play(cell)
            except BaseException as error:
                self.end()
                if isinstance(error, IllegalMove):
                    raise IllegalAnswer(f"{error}, so it was ended") from None
                raise
        return cell

    def engine(self, name: str, label: str) -> Engine:
        return Engine(name, label, "An outside Gomocup engine.", self, players=(2,))

    def end(self) -> None:
        with self._lock:
            if self._process:
                self._process.end()
            self._process = self._known = None

    def _move(self, position: Position) -> int:
        reply = self._reply_in(position)
        if self._process and reply is not None:
            process, request = self._process, [f"TURN {write_cell(reply, position.size)}"]
        else:
            process, request = self._new_game(position.rules), _whole_board(position)
        told = {"rule": write_rule(position.rules), **self._info}
        info = [f"INFO {key} {value}" for key, value in told.items()]
        answer = process.ask(info + request, self._wait)
        if answer.upper().startswith("SUGGEST "):
            answer = process.ask([f"PLAY {answer.split(maxsplit=1)[1]}"], self._wait)
        if answer.upper().startswith(("ERROR", "UNKNOWN")):
            raise NoAnswer(f"it answered {answer!r}")
        return read_cell(answer, position.size)

    def _reply_in(self, position: Position) -> int | None:
        """The one move that leads here from the board that the brain has."""
        known = self._known
        if known and known.rules == position.rules and not known.outcome:
            cells = cells_of(known.free & ~position.free)
            if len(cells) == 1 and known.play(cells[0]) == position:
                return cells[0]
        return None

    def _new_game(self, rules: Rules) -> BrainProcess:
        process, known, size = self._process, self._known, rules.size
        # RESTART is optional. A brain that does not know it is started afresh.
        if (
            process
            and known
            and known.rules == rules
            and _is_ok(process.ask(["RESTART"], self._wait))
        ):
            return process
        self.end()
        self._process = process = BrainProcess(self._command)
        answer = process.ask([f"START {size}"], max(self._wait, _PATIENCE * SECONDS_A_MOVE))
        if not _is_ok(answer):
            raise NoAnswer(f"it would not play on {size}×{size}, and answered {answer!r}")
        return process


def _is_ok(answer: str) -> bool:
    return answer.upper().startswith("OK")


def _whole_board(position: Position) -> list[str]:
    """Some brains replay the marks, so they come in turns, and the opponent's is last."""
    if not position.ply:
        return ["BEGIN"]
    own, theirs = (cells_of(position.stones[one]) for one in (position.turn, 1 - position.turn))
    marks = [
        f"{write_cell(cell, position.size)},{field}"
        for pair in zip_longest(theirs, own)
        for cell, field in zip(pair, (2, 1), strict=True)
        if cell is not None
    ]
    return ["BOARD", *reversed(marks), "DONE"]
