"""Ultimate's rules beside OpenSpiel's, in random games.

OpenSpiel spends a separate action on choosing a small board.
"""

from argparse import Namespace
from importlib.metadata import version
from random import Random
from typing import Any

import pyspiel

from bench.results import NO_CHART, publish
from game import Position
from game.arena.report import Report
from game.rules import ULTIMATE
from game.rules.ultimate import CELLS, PLACES

_GAMES = 1000
#: What OpenSpiel pays its first player, by the winner.
_RETURNS = {"X": 1, "O": -1, None: 0}


def _chooses_board(state: Any) -> bool:
    """Whether its next action picks a small board, after which the same player acts again."""
    probe = state.child(state.legal_actions()[0])
    return bool(probe.current_player() == state.current_player())


def _peer_play(state: Any, cell: int) -> None:
    board, place = PLACES[cell]
    if _chooses_board(state):
        state.apply_action(board)
    state.apply_action(place)


def _peer_moves(state: Any, last: int | None) -> list[int]:
    if state.is_terminal():
        return []
    if last is not None and not _chooses_board(state):
        _, board = PLACES[last]  # The last move's place in its board names the next board.
        return sorted(CELLS[board][place] for place in state.legal_actions())
    boards = state.legal_actions()
    return sorted(CELLS[n][place] for n in boards for place in state.child(n).legal_actions())


def _random_game(rng: Random) -> tuple[int, bool]:
    """The positions compared, and whether both sets of rules gave the same moves and result."""
    position, last = Position.empty(ULTIMATE), None
    state = pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state()
    while _peer_moves(state, last) == list(position.legal_moves):
        if position.outcome:
            return position.ply + 1, state.returns()[0] == _RETURNS[position.outcome.winner]
        last = rng.choice(position.legal_moves)
        position = position.play(last)
        _peer_play(state, last)
    return position.ply + 1, False


def run(options: Namespace) -> bool:
    rng = Random(f"rules {options.seed}")
    games = options.games or (20 if options.quick else _GAMES)
    compared = [_random_game(rng) for _ in range(games)]
    positions = sum(count for count, _ in compared)
    differing = sum(1 for _, agreed in compared if not agreed)
    report = Report(
        [],
        NO_CHART,
        f"In {games:,} random games, over {positions:,} positions, "
        f"our rules and OpenSpiel’s differed {differing:,} times.",
        {"seed": options.seed, "open_spiel": version("open_spiel")},
        held=not differing,
    )
    return publish("ultimate_rules", report, options)
