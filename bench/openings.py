"""Random openings for five in a row."""

from random import Random

from game import Position


def opening(size: int, name: str, plies: int, reach: int) -> Position:
    """Marks at random within `reach` squares of the centre. The same `name` gives the same ones."""
    middle = range(max(0, size // 2 - reach), min(size, (size + 1) // 2 + reach))
    position = Position.start(size, 5)
    for cell in Random(name).sample([row * size + col for row in middle for col in middle], plies):
        position = position.play(cell)
    return position
