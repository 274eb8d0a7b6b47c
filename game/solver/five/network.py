"""A position's worth to the side to move, from a very small neural network.

Its inputs count each player's shapes and crossings. Each of its 13 *units* is a weighted sum of
those counts, so a move can update it. The worth is

    unit 0  +  |unit 1| + … + |unit 6|  -  |unit 7| - … - |unit 12|

The absolute values let it learn what a plain sum cannot: that threes are worth far more together
than apart, and that the other player's matter little to a side whose attack cannot be stopped.

The units are *packed* side by side into one integer, 16 bits each, so one addition updates all.
"""

from collections.abc import Sequence
from struct import Struct

UNITS, RAISING, LOWERING = 13, slice(1, 7), slice(7, 13)
#: One more unit's room lies above them, where an overflow can spoil nothing but the guess.
PACKED_BYTES = 2 * (UNITS + 1)


def packed(units: Sequence[int]) -> int:
    return sum(unit << 16 * place for place, unit in enumerate(units))


#: Added to the sums, so that no unit borrows from its neighbour.
ZERO = packed([1 << 15] * (UNITS + 1))
_unpack = Struct(f"<{UNITS}h").unpack_from


def output(sums: int) -> int:
    """Of packed units, with `ZERO` added."""
    signed = (sums ^ ZERO).to_bytes(PACKED_BYTES, "little")
    base, a, b, c, d, e, f, g, h, i, j, k, m = _unpack(signed)
    # Written out, since `sum` and `map` would take half as long again.
    raised: int = base + abs(a) + abs(b) + abs(c) + abs(d) + abs(e) + abs(f)
    lowered: int = abs(g) + abs(h) + abs(i) + abs(j) + abs(k) + abs(m)
    return raised - lowered
