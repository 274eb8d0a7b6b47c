"""What the rules refuse, and how messages quote, count and list things."""

from collections.abc import Sequence

_LONGEST_QUOTE = 24


class IllegalMove(ValueError):
    """The move cannot be played in this position."""


class InvalidPosition(ValueError):
    """The board cannot be read, or no game leads to it."""


def quoted(value: object) -> str:
    """`value` as it should appear in an error: on one line, and never long."""
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        value = value[:_LONGEST_QUOTE] + "..."
    return repr(value)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last
