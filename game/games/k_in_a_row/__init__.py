"""The entry of k in a row, on every board. Its rules are in game/rules/rules.py."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from game.games.entry import GameEntry
from game.rules import CLASSIC
from game.solver.nearby import is_wide

if TYPE_CHECKING:
    from game.games.cards import Card
    from game.games.words import GameWords
    from game.solver.roles import Solver
    from game.solver.tactics import Tactics


class KInARowEntry(GameEntry):
    usual_rules = CLASSIC

    @property
    def has_fair_start(self) -> bool:
        return self.rules.players == 2 and self.rules.k == 5 and is_wide(self.rules)

    @cached_property
    def solver(self) -> Solver:
        rules = self.rules
        if rules.players == 3:
            from game.games.k_in_a_row.for_three import KInARowForThree

            return KInARowForThree(rules)
        if rules == CLASSIC:
            from game.games.k_in_a_row.classic import ClassicSolver

            return ClassicSolver(rules)
        if rules.k == 5 and is_wide(rules):
            from game.games.k_in_a_row.five import FiveInARowSolver

            return FiveInARowSolver(rules)
        from game.games.k_in_a_row.for_two import KInARowForTwo

        return KInARowForTwo(rules)

    @cached_property
    def tactics(self) -> type[Tactics]:
        from game.games.k_in_a_row.tactics import LineTactics

        return LineTactics

    @cached_property
    def words(self) -> GameWords:
        from game.games.k_in_a_row.words import KInARowWords

        return KInARowWords(self.rules)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        from game.games.k_in_a_row.cards import CARDS

        return CARDS
