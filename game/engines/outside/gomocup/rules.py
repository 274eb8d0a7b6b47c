"""The protocol's rules: the value of `INFO rule` is a sum of flags."""

from game.language import listed
from game.rules import Rules
from game.rules.errors import quoted
from game.rules.exact_five import ExactFive

_K = 5
_PLAYED: dict[str, type[Rules]] = {"0": Rules, "1": ExactFive}
_FLAGS = {1: "exactly five", 2: "a continuous game", 4: "renju", 8: "caro"}


def read_rule(rule: str, size: int) -> Rules:
    if rule in _PLAYED:
        return _PLAYED[rule](size, _K)
    flags = int(rule) if rule.isdecimal() and len(rule) < 10 else 0
    names = [name for flag, name in _FLAGS.items() if flags & flag]
    asked = f"rule {rule} ({listed(names)})" if names else f"rule {quoted(rule)}"
    raise ValueError(f"{asked} is not played; only 0, five or more, and 1, exactly five")


def write_rule(rules: Rules) -> str | None:
    """`None` for a game that the protocol does not have."""
    if rules.k != _K:
        return None
    return next((rule for rule, kind in _PLAYED.items() if type(rules) is kind), None)
