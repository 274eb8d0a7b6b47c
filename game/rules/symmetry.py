"""Turns and mirrors: a position has up to eight images, and the game is the same in each."""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.rules.board import Board, Cells, cells_of
from game.rules.position import Position
from game.rules.rules import Stones


class CanonicalForm:
    """The one image that stands for all eight, with the marks renamed so that X is to move."""

    def __init__(self, position: Position) -> None:
        images = _images(position)
        least = min(images)
        self.position = Position(position.rules, least, 0)
        self._symmetries = images[least]

    def restore(self, cells: Iterable[int]) -> Cells:
        """The cells of the original position that these stand for, ascending."""
        return tuple(sorted({way.index(cell) for cell in cells for way in self._symmetries}))


def distinct_moves(position: Position) -> dict[int, Cells]:
    """Each legal move that mirrors no lower one, and all the moves that it stands for."""
    symmetries = next(iter(_images(position).values()))  # Those that leave the marks as they are.
    if len(symmetries) == 1 or not position.rules.is_symmetric:
        return {cell: (cell,) for cell in position.legal_moves}
    twins = {cell: sorted({way[cell] for way in symmetries}) for cell in position.legal_moves}
    return {cell: tuple(cells) for cell, cells in twins.items() if cells[0] == cell}


def _images(position: Position) -> dict[Stones, list[Cells]]:
    """Each image of the marks, the mover's first, and the symmetries that lead to it."""
    board, turn, stones = position.board, position.turn, position.stones
    masks = [_images_of_mask(board, mask) for mask in stones[turn:] + stones[:turn]]
    images: dict[Stones, list[Cells]] = {}
    for way, image in zip(board.symmetries, zip(*masks, strict=True), strict=True):
        images.setdefault(image, []).append(way)
    return images


@lru_cache(4096)
def _images_of_mask(board: Board, mask: int) -> list[int]:
    joined = sum(map(_images_of_cells(board).__getitem__, cells_of(mask)))
    return [joined >> shift & board.full for shift in range(0, 8 * board.area, board.area)]


@cache
def _images_of_cells(board: Board) -> list[int]:
    """For each cell, its eight images: eight masks laid end to end in one integer."""
    return [
        sum(1 << number * board.area + way[cell] for number, way in enumerate(board.symmetries))
        for cell in range(board.area)
    ]
