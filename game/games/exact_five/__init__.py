"""The entry of Exactly five. Its rules are in game/rules/exact_five.py."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from game.games.entry import GameEntry
from game.rules import EXACT_FIVE
from game.solver.nearby import is_wide

if TYPE_CHECKING:
    from game.games.cards import Card
    from game.games.words import GameWords
    from game.solver.roles import Solver
    from game.solver.tactics import Tactics


class ExactFiveEntry(GameEntry):
    usual_rules = EXACT_FIVE

    @property
    def has_fair_start(self) -> bool:
        return is_wide(self.rules)

    @cached_property
    def solver(self) -> Solver:
        from game.games.exact_five.solver import ExactFiveSolver

        return ExactFiveSolver(self.rules)

    @cached_property
    def tactics(self) -> type[Tactics]:
        from game.games.k_in_a_row.tactics import LineTactics

        return LineTactics

    @cached_property
    def words(self) -> GameWords:
        from game.games.exact_five.words import ExactFiveWords

        return ExactFiveWords(self.rules)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        from game.games.exact_five.cards import CARDS

        return CARDS
