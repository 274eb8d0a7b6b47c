"""Every game. Links, the command line, the cards, the coach and `game.rl` all go by this list."""

from functools import cache

from game.games.entry import GameEntry
from game.games.exact_five import ExactFiveEntry
from game.games.k_in_a_row import KInARowEntry
from game.games.misere import MisereEntry
from game.games.ultimate import UltimateEntry
from game.games.vanishing import VanishingEntry
from game.rules import VARIANTS, Rules

#: By the class of their rules, in the order of the menus.
CATALOGUE: dict[type[Rules], type[GameEntry]] = {}


@cache
def game_for(rules: Rules) -> GameEntry:
    """The game's parts. Rules that have no entry get those that are true of any game."""
    return CATALOGUE.get(type(rules), GameEntry)(rules)


def register(entry: type[GameEntry]) -> None:
    rules = entry.usual_rules
    CATALOGUE[type(rules)] = entry
    VARIANTS[rules.variant] = rules
    game_for.cache_clear()


register(KInARowEntry)
register(UltimateEntry)
register(VanishingEntry)
register(MisereEntry)
register(ExactFiveEntry)
