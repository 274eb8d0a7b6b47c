"""Tables of the 512 sets of squares of 3×3, by their masks. They take a moment to make."""

from game.rules import CLASSIC, cells_of

CELLS_OF = list(map(cells_of, range(512)))
HAS_LINE = [any(mask & line == line for line in CLASSIC.board.lines) for mask in range(512)]
