"""The rules: which game, positions, moves, outcomes and notation. Pure and immutable."""

from game.rules.board import LINE_LENGTHS, SIZES, Board, Cells, cells_of, mask_of
from game.rules.errors import IllegalMove, InvalidPosition
from game.rules.exact_five import EXACT_FIVE
from game.rules.misere import MISERE
from game.rules.notation import MARKS
from game.rules.position import Position
from game.rules.rules import CLASSIC, PLAYER_COUNTS, Outcome, Rules, default_k
from game.rules.ultimate import ULTIMATE
from game.rules.vanishing import VANISHING
from game.rules.variants import VARIANTS, rules_for

__all__ = [
    "CLASSIC",
    "EXACT_FIVE",
    "LINE_LENGTHS",
    "MARKS",
    "MISERE",
    "PLAYER_COUNTS",
    "SIZES",
    "ULTIMATE",
    "VANISHING",
    "VARIANTS",
    "Board",
    "Cells",
    "IllegalMove",
    "InvalidPosition",
    "Outcome",
    "Position",
    "Rules",
    "cells_of",
    "default_k",
    "mask_of",
    "rules_for",
]
