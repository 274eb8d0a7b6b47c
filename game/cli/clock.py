"""A Gomocup match's time limits. Here alone a clock may cut the top level's budget."""

from contextlib import suppress
from math import inf
from time import monotonic

from game.engines import Cancelled, Choice, choose_move, engine_named
from game.rules import Position

#: What is left of a match is shared as if this many moves were always still to come.
_MOVES_TO_COME = 20
#: Of a move's time, the part to think in. The rest is for a busy machine, and the pipes.
_SAFE_SHARE = 0.7
#: The part of the budget with which the machine's speed is measured.
_TRIAL_PART = 20
#: Reading the position takes about as long as this many nodes.
_SETTING_UP = 100


class Clock:
    """The limits that INFO has given, in milliseconds."""

    def __init__(self) -> None:
        self._turn = self._match = self._left = inf
        #: Whether the match was said to have no limit, whatever `time_left` may say.
        self._is_unlimited = False

    def note(self, key: str, value: str) -> None:
        """Other keys, and values that are no numbers, are ignored, as the protocol asks."""
        with suppress(ValueError, OverflowError):
            milliseconds = float(int(value))
            if key == "timeout_turn":
                self._turn = milliseconds
            elif key == "timeout_match":
                self._match = self._left = milliseconds or inf
                self._is_unlimited = not milliseconds
            elif key == "time_left":
                self._left = milliseconds

    def start_match(self) -> None:
        self._left = self._match

    def spend(self, seconds: float) -> None:
        self._left -= 1000 * seconds

    def seconds_for_a_move(self) -> float | None:
        share = inf if self._is_unlimited else self._left / _MOVES_TO_COME
        least = min(self._turn, share)
        return None if least == inf else _SAFE_SHARE * least / 1000


def move_before(position: Position, deadline: float | None) -> int:
    """The top level's move, on as much of its budget as the time until `deadline` allows."""
    level = engine_named("unbeatable")
    if deadline is None:
        return choose_move(position, level).cell

    def stop_if_late(nodes: int) -> None:
        if monotonic() > deadline:
            raise Cancelled

    def within(budget: int) -> Choice:
        cut = level._replace(budget=lambda position: budget)
        return choose_move(position, cut, on_work=stop_if_late if budget else None)

    whole, budget, began = level.budget(position), 0, monotonic()
    choice = within(0)
    with suppress(Cancelled):
        for most in whole // _TRIAL_PART, whole:
            now = monotonic()
            speed = (budget + _SETTING_UP) / max(now - began, 1e-6)
            # Aim short of the deadline, since a search that is stopped gives nothing.
            affordable = min(int(_SAFE_SHARE * (deadline - now) * speed) - _SETTING_UP, most)
            if affordable <= budget:
                break
            budget, began = affordable, now
            choice = within(budget)
    return choice.cell
