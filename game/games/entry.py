"""A game's entry in the catalogue."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from game.rules import Rules

if TYPE_CHECKING:
    from game.games.cards import Card
    from game.games.words import GameWords
    from game.solver.roles import Solver
    from game.solver.tactics import Tactics


class GameEntry:
    """Leads to a game's parts. These are true of any game, and an entry overrides some of them.

    Each part is imported when it is first asked for. So a game costs nothing until it is played,
    and the proofs do not rest on its words.
    """

    #: What its name stands for, in a link or an argument.
    usual_rules: ClassVar[Rules]

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def has_fair_start(self) -> bool:
        """Whether going first is worth so much that the page offers its solver's even openings."""
        return False

    @cached_property
    def solver(self) -> Solver:
        """For the levels, `analyse`, the coach's guesses and the textbook engines."""
        from game.solver.roles import Solver

        return Solver(self.rules)

    @cached_property
    def tactics(self) -> type[Tactics]:
        """For the coach: what can be seen in a position without searching."""
        from game.solver.tactics import Tactics

        return Tactics

    @cached_property
    def words(self) -> GameWords:
        from game.games.words import GameWords

        return GameWords(self.rules)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """For More games. Only the build asks for them."""
        from game.games.cards import Card, picture

        empty_board = "/".join(["." * self.rules.size] * self.rules.size)
        return (Card(self.rules, self.words.name, f"{self.words.rule}.", picture(empty_board)),)
