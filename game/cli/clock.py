"""A Gomocup match's limits. Here alone a clock sets the top level's budget."""

from contextlib import suppress
from math import inf
from time import monotonic

from game.engines import Cancelled, choose_move, engine_named
from game.rules import Position

#: What is left of a match is shared as if this many moves were always still to come.
_MOVES_TO_COME = 20
#: Of a move's time, the part to think in. The rest is for a busy machine, and the pipes.
_SAFE_SHARE = 0.7
#: Of the time left, the part that a search aims at, since one that is stopped gives nothing.
_AIM = 0.8
#: Each search gets this part of the nodes that seem to fit. The short ones measure the machine's
#: speed, and leave a move to fall back on.
_PARTS = (50, 8, 1)
#: Reading the position takes about as long as this many nodes.
_SETTING_UP = 100
#: Memory, in bytes: for Python and the game, for a node in the search's tables, and the most to
#: take however much is allowed.
_BYTES_AT_REST, _BYTES_A_NODE, _MOST_BYTES = 40_000_000, 1_000, 1_000_000_000


class Clock:
    """The limits that INFO has given, in milliseconds and bytes."""

    def __init__(self) -> None:
        self._turn = self._match = self._left = inf
        #: Whether the match was said to have no limit, whatever `time_left` may say.
        self._is_unlimited = False
        self._memory: float = _MOST_BYTES

    def note(self, key: str, value: str) -> None:
        """Other keys, and values that are no numbers, are ignored, as the protocol asks."""
        with suppress(ValueError, OverflowError):
            number = float(int(value))
            if key == "timeout_turn":
                self._turn = number
            elif key == "timeout_match":
                self._match = self._left = number or inf
                self._is_unlimited = not number
            elif key == "time_left":
                self._left = number
            elif key == "max_memory":
                self._memory = min(number or inf, _MOST_BYTES)

    @property
    def most_nodes(self) -> int:
        """As many as the memory holds."""
        return max(1, int(self._memory - _BYTES_AT_REST) // _BYTES_A_NODE)

    def start_match(self) -> None:
        self._left = self._match

    def spend(self, seconds: float) -> None:
        self._left -= 1000 * seconds

    def seconds_for_a_move(self) -> float | None:
        share = inf if self._is_unlimited else self._left / _MOVES_TO_COME
        least = min(self._turn, share)
        return None if least == inf else _SAFE_SHARE * least / 1000


def move_before(position: Position, deadline: float | None, most_nodes: int) -> int:
    """The top level's move, on as many nodes as there is time for; with no deadline, its own."""
    level = engine_named("unbeatable")
    if deadline is None:
        return choose_move(position, level, nodes=min(level.budget(position), most_nodes)).cell

    def stop_if_late(nodes: int) -> None:
        if monotonic() > deadline:
            raise Cancelled

    budget, began = 1, monotonic()
    choice = choose_move(position, level, nodes=budget)
    now = monotonic()
    speed = (choice.nodes + _SETTING_UP) / max(now - began, 1e-6)
    with suppress(Cancelled):
        for part in _PARTS:
            affordable = int(_AIM * (deadline - now) * speed) - _SETTING_UP
            nodes = min(affordable, most_nodes) // part
            if nodes > budget and not choice.proved:
                budget, began = nodes, now
                choice = choose_move(position, level, nodes=budget, on_work=stop_if_late)
                now = monotonic()
                speed = (choice.nodes + _SETTING_UP) / max(now - began, 1e-6)
    return choice.cell
