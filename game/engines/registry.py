"""Every computer player, by name. A new engine is one file and one entry here."""

from functools import partial

from game.engines import levels, random_play, textbook, unbeatable
from game.engines.contract import Engine
from game.rules.errors import quoted
from game.search.alphabeta import alphabeta
from game.search.maxn import maxn
from game.search.mcts import SIMULATIONS
from game.search.minimax import minimax
from game.search.paranoid import paranoid

_COUNTING = "It counts every position it visits, finished or not, and skips mirrored first moves."

_BUILT_IN = (
    Engine(
        "easy",
        "Easy",
        "Easy plays at random three turns in four, and its best move otherwise.",
        levels.easy,
        candidates=random_play.candidates,
        budget=unbeatable.budget,
        is_level=True,
    ),
    Engine(
        "normal",
        "Normal",
        "Normal plays at random one turn in four, and its best move otherwise.",
        levels.normal,
        candidates=random_play.candidates,
        budget=unbeatable.budget,
        is_level=True,
    ),
    Engine(
        "unbeatable",
        "Unbeatable",
        "The top level always plays the best move it can find.",
        unbeatable.choose,
        candidates=unbeatable.candidates,
        budget=unbeatable.budget,
        is_level=True,
    ),
    Engine(
        "random",
        "Random",
        "Random picks any empty square, without looking ahead.",
        random_play.choose,
        candidates=random_play.candidates,
    ),
    Engine(
        "minimax",
        "Minimax",
        f"Minimax tries every move and every reply, and expects your best. {_COUNTING}",
        partial(textbook.tree_move, minimax),
        players=(2,),
        budget=textbook.budget,
    ),
    Engine(
        "alphabeta",
        "Alpha-Beta",
        f"Alpha-Beta is Minimax without the branches that cannot change its move. {_COUNTING}",
        partial(textbook.tree_move, alphabeta),
        players=(2,),
        budget=textbook.budget,
    ),
    Engine(
        "maxn",
        "MaxN",
        f"MaxN looks ahead, and expects each player to do what is best for them. {_COUNTING}",
        partial(textbook.tree_move, maxn),
        players=(3,),
        budget=textbook.budget,
    ),
    Engine(
        "paranoid",
        "Paranoid",
        f"Paranoid looks ahead, and expects the other two to team up against it. {_COUNTING}",
        partial(textbook.tree_move, paranoid),
        players=(3,),
        budget=textbook.budget,
    ),
    Engine(
        "mcts",
        "MCTS",
        "MCTS plays many random games, called simulations, and follows the moves that do well.",
        textbook.mcts_move,
        candidates=textbook.mcts_candidates,
        budget=lambda position: SIMULATIONS,
        unit="simulations",
    ),
)

ENGINES = {engine.name: engine for engine in _BUILT_IN}


def register(engine: Engine) -> None:
    """Add an engine, so that it can be named wherever a built-in one can."""
    if engine.name == "human" or any(engine.name == built_in.name for built_in in _BUILT_IN):
        raise ValueError(f"the name {quoted(engine.name)} is taken")
    ENGINES[engine.name] = engine


def engine_named(name: str) -> Engine:
    engine = ENGINES.get(name) or ENGINES.get(name.strip().lower().replace("-", ""))
    if engine is None:
        raise ValueError(f"there is no engine called {quoted(name)}; try {', '.join(ENGINES)}")
    return engine


def engines_for(players: int) -> list[Engine]:
    """The levels and engines that suit this many players, in menu order."""
    return [engine for engine in ENGINES.values() if players in engine.players]
