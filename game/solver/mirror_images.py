"""A search that spends no nodes on moves which mirror each other."""

from collections.abc import Callable
from typing import TypeVar

from game.rules import Cells, Position
from game.rules.symmetry import CanonicalForm, distinct_moves

_Found = TypeVar("_Found")


def without_mirror_images(
    search: Callable[[Position, Cells], dict[int, _Found]], position: Position, among: Cells
) -> dict[int, _Found]:
    """What `search` finds of some moves, by the cell and in its order.

    It is given the image of the board that the top level searches, and one of each set of twins.
    """
    if position.rules.is_k_in_a_row:
        form = CanonicalForm(position)
        image = form.position
        twins = {cell: form.restore([cell]) for cell in image.legal_moves}
    else:
        image = position
        twins = {cell: group for group in distinct_moves(image).values() for cell in group}
    wanted = set(among)
    cells = tuple(cell for cell in distinct_moves(image) if wanted.intersection(twins[cell]))
    found = search(image, cells)
    return {twin: found[cell] for cell in found for twin in twins[cell] if twin in wanted}
