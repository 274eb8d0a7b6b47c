"""Every computer player, by name. A new engine is one file and one entry here."""

from functools import partial

from game.engines import ladder, random_play, textbook, unbeatable
from game.engines.contract import Engine
from game.engines.textbook import TREE_SEARCHES
from game.language import N_, Message
from game.rules import Position
from game.rules.errors import quoted


def _top_level_exponent(position: Position) -> float:
    """For three players, a depth is searched by Paranoid."""
    return textbook.TREE_EXPONENTS["paranoid"] if position.players > 2 else 0


#: The top level's name in the menu of opponents.
_TOP_LEVEL = Engine(
    "unbeatable",
    N_("Unbeatable"),
    "The top level always plays the best move it can find.",
    unbeatable.choose,
    candidates=unbeatable.candidates,
    budget=unbeatable.budget,
    is_level=True,
    tree_exponent=_top_level_exponent,
)


def _mixed_level(name: str, label: str, about: str, rate: float) -> Engine:
    return _TOP_LEVEL._replace(
        name=name,
        label=label,
        about=about,
        choose=partial(unbeatable.mixed_move, rate),
        candidates=unbeatable.mixed_candidates,
        budget=unbeatable.casual_budget,
    )


def _numbered_level(level: int) -> Engine:
    """A level's name in the menu of opponents, and what it does."""
    if level < ladder.FIRST_CAREFUL_LEVEL:
        about = N_("Level {level} is just learning, and misses things.", level=level)
    else:
        about = N_(
            "Level {level} spots every win in one move, and thinks harder than Level {number}.",
            level=level,
            number=level - 1,
        )
    return Engine(
        f"level{level}",
        N_("Level {level}", level=level),
        about,
        partial(ladder.choose, level),
        players=(2,),
        candidates=partial(ladder.candidates, level),
        budget=partial(ladder.budget, level),
        is_level=True,
    )


def _tree_search(name: str, label: str, players: int, does: str) -> Engine:
    """Under the menu of opponents, after a sentence on what a search engine does."""
    counting = N_(
        "It counts every position it visits, finished or not, and skips mirrored first moves."
    )
    about = Message("{does} {counting}", {"does": does, "counting": counting})
    choose = partial(textbook.tree_move, TREE_SEARCHES[name])
    entry = Engine(name, label, about, choose, (players,), budget=textbook.budget)
    return entry._replace(tree_exponent=lambda position: textbook.TREE_EXPONENTS[name])


#: An opponent's name in the menu, and what it does. Minimax and the like keep their names.
_BUILT_IN = (
    _mixed_level(
        "easy",
        N_("Easy"),
        N_("Easy plays at random three turns in four, and its best move otherwise."),
        3 / 4,
    ),
    _mixed_level(
        "normal",
        N_("Normal"),
        N_("Normal plays at random one turn in four, and its best move otherwise."),
        1 / 4,
    ),
    _TOP_LEVEL,
    Engine(
        "random",
        N_("Random"),
        N_("Random picks any legal square, without looking ahead."),
        random_play.choose,
        candidates=random_play.candidates,
    ),
    _tree_search(
        "minimax",
        "Minimax",
        2,
        N_("Minimax tries every move and every reply, and expects your best."),
    ),
    _tree_search(
        "alphabeta",
        "Alpha-Beta",
        2,
        N_("Alpha-Beta is Minimax without the branches that cannot change its move."),
    ),
    _tree_search(
        "maxn",
        "MaxN",
        3,
        N_("MaxN looks ahead, and expects each player to do what is best for them."),
    ),
    _tree_search(
        "paranoid",
        "Paranoid",
        3,
        N_("Paranoid looks ahead, and expects the other two to team up against it."),
    ),
    Engine(
        "mcts",
        "MCTS",
        N_("MCTS plays many random games, called simulations, and follows the moves that do well."),
        textbook.mcts_move,
        candidates=textbook.mcts_candidates,
        budget=textbook.mcts_budget,
        unit="simulations",
    ),
)

ENGINES = {engine.name: engine for engine in _BUILT_IN}

#: A level's name in the menu of opponents.
_LEVEL_10 = _TOP_LEVEL._replace(name="level10", label=N_("Level {level}", level=10), players=(2,))
#: The numbered levels, from the lowest. They stand apart, so that a list of engines stays short.
LADDER = {level.name: level for level in (*map(_numbered_level, range(1, 10)), _LEVEL_10)}
#: What is proved of the top level holds under either name.
TOP_LEVEL_NAMES = (_TOP_LEVEL.name, _LEVEL_10.name)
#: A range, such as “level1 to level10” or “5×5 to 20×20”.
_LADDER_NAMES = N_("{first} to {last}", first="level1", last=_LEVEL_10.name)


def register(engine: Engine) -> None:
    """Add an engine, so that it can be named wherever a built-in one can."""
    if engine.name in ("human", *LADDER, *(built_in.name for built_in in _BUILT_IN)):
        raise ValueError(f"the name {quoted(engine.name)} is taken")
    ENGINES[engine.name] = engine


def engine_named(name: str) -> Engine:
    plain = "".join(name.lower().replace("-", "").split())
    if plain == "hard":  # So the page calls the top level wherever nothing is proved.
        plain = _TOP_LEVEL.name
    engine = ENGINES.get(name) or ENGINES.get(plain) or LADDER.get(plain)
    if engine is None:
        known = _LADDER_NAMES
        if not plain.startswith("level"):
            known = Message("{names}, {levels}", {"names": ", ".join(ENGINES), "levels": known})
        raise ValueError(
            N_(
                "there is no engine called {value}; try {choices}",
                value=quoted(name),
                choices=known,
            )
        )
    return engine


def engine_names() -> str:
    """Every name, for a message."""
    return ", ".join((*ENGINES, _LADDER_NAMES))


def engines_for(players: int) -> list[Engine]:
    """The levels and engines that suit this many players, in menu order, without the ladder."""
    return [engine for engine in ENGINES.values() if players in engine.players]
