"""Turns and mirrors: a position has up to eight images, and the game is the same in each."""

from collections.abc import Iterable
from functools import cache

from game.rules.board import Board, cells_of
from game.rules.position import Position

Symmetry = tuple[int, ...]


class CanonicalForm:
    """The one image that stands for all eight, with the marks renamed so that X is to move."""

    def __init__(self, position: Position) -> None:
        images = _images(position)
        least = min(images)
        self.position = Position(position.rules, least, 0)
        self._symmetries = _leading_to(least, images, position.board)

    def restore(self, cells: Iterable[int]) -> tuple[int, ...]:
        """The cells of the original position that these stand for, ascending."""
        return tuple(sorted({way.index(cell) for cell in cells for way in self._symmetries}))


def distinct_moves(position: Position) -> dict[int, tuple[int, ...]]:
    """Each legal move that mirrors no lower one, and all the moves that it stands for."""
    images = _images(position)
    symmetries = _leading_to(images[0], images, position.board)
    if len(symmetries) == 1 or not position.rules.is_k_in_a_row:
        return {cell: (cell,) for cell in position.legal_moves}
    twins = {cell: sorted({way[cell] for way in symmetries}) for cell in position.legal_moves}
    return {cell: tuple(cells) for cell, cells in twins.items() if cells[0] == cell}


def _leading_to(
    wanted: tuple[int, ...], images: list[tuple[int, ...]], board: Board
) -> list[Symmetry]:
    return [way for way, image in zip(board.symmetries, images, strict=True) if image == wanted]


def _images(position: Position) -> list[tuple[int, ...]]:
    """The marks under each symmetry, starting with those of the player to move."""
    board, turn, images = position.board, position.turn, []
    of_cell, full = _images_of_cells(board), board.full
    for stones in position.stones[turn:] + position.stones[:turn]:
        joined = sum(map(of_cell.__getitem__, cells_of(stones)))
        images.append([joined >> shift & full for shift in range(0, 8 * board.area, board.area)])
    return list(zip(*images, strict=True))


@cache
def _images_of_cells(board: Board) -> list[int]:
    """For each cell, its eight images: eight masks laid end to end in one integer."""
    return [
        sum(1 << number * board.area + way[cell] for number, way in enumerate(board.symmetries))
        for cell in range(board.area)
    ]
