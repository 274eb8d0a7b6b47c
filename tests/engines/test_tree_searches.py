from functools import cache
from random import Random

import pytest

from game import Context, Position, choose_move
from game.arena.games import sampled_position
from game.engines import ENGINES, Cancelled
from game.engines.textbook import _prepared, evaluation
from game.engines.tree import Options, Tree
from game.rules.symmetry import distinct_moves
from game.search.alphabeta import alphabeta
from game.search.maxn import maxn
from game.search.minimax import minimax
from game.search.paranoid import paranoid
from game.search.state import Restricted
from game.solver import open_lines
from tests.positions import after, reachable, unfinished

PLAYERS = {"minimax": 2, "alphabeta": 2, "maxn": 3, "paranoid": 3}


def searched(algorithm, position, depth=None, **options):
    options = Options(**{"skip_mirrors": False} | options)
    return Tree(position, Context(), depth, options).search(algorithm)


def endings(position, engine, mark):
    """(won, drawn, lost) over every line of play against the engine."""

    @cache
    def count(position):
        if position.outcome:
            winner = position.outcome.winner
            return winner == mark, winner is None, winner not in (mark, None)
        mine = position.to_move == mark
        cells = [choose_move(position, engine).cell] if mine else position.legal_moves
        return tuple(map(sum, zip(*(count(position.play(cell)) for cell in cells), strict=True)))

    return count(position)


def quiet_position(rng, size, k, players, plies):
    """A random position in which nobody can win at once."""
    while True:
        position = Position.start(size, k, players)
        while position.ply < plies and not position.outcome:
            position = position.play(rng.choice(position.legal_moves))
        threats = [position.board.winning_squares(s, position.free) for s in position.stones]
        if not position.outcome and not any(threats):
            return position


def test_minimax_visits_the_whole_tree():
    assert searched(minimax, after()).positions == 549_945
    assert searched(minimax, after(4))[2:] == (55_504, 29_632)
    assert searched(minimax, after(0))[2:] == (59_704, 31_972)


def test_alphabeta_gives_the_known_counts():
    assert searched(alphabeta, after()).positions == 20_865
    assert searched(alphabeta, after(), order="centre").positions == 7_864
    assert searched(alphabeta, after(4), window="fresh").unfinished == 4_979
    assert searched(alphabeta, after(0), window="fresh").unfinished == 3_886


def test_three_player_counts():
    assert len(reachable(3)) == 26_930
    result = searched(maxn, after(players=3))
    assert result.positions + 1 == 885_322
    assert result.positions - result.unfinished == 345_600


def test_every_line_against_minimax():
    assert endings(after(), "minimax", "O") == (386, 183, 0)
    assert endings(after(), "minimax", "X") == (71, 2, 0)


def test_alphabeta_picks_the_move_of_minimax_everywhere():
    assert len(unfinished()) == 4520
    for position in unfinished():
        assert choose_move(position, "alphabeta").cell == searched(minimax, position).cells[0]


def test_every_convention_finds_the_same_best_moves():
    for position in Random(1).sample(unfinished(), 300):
        expected = searched(minimax, position, ties="all")
        for options in {}, {"skip_mirrors": True}, {"order": "centre"}, {"window": "fresh"}:
            result = searched(alphabeta, position, ties="all", **options)
            assert (tuple(sorted(result.cells)), result.score) == expected[:2]


@pytest.mark.parametrize("mark", "XOT")
def test_paranoid_loses_no_line_of_three_player_3x3(mark):
    won, drawn, lost = endings(after(players=3), "paranoid", mark)
    assert won + drawn > 0
    assert lost == 0


def test_three_maxn_players_draw():
    position = after(players=3)
    while not position.outcome:
        position = position.play(choose_move(position, "maxn").cell)
    assert position.outcome.winner is None


def plain_scores(position, depth, me=None):
    """MaxN, or with `me` an unpruned Paranoid, from the public rules alone: (scores, cell)."""
    if position.outcome:
        winner = position.outcome.winner
        signs = [0 if winner is None else 1 if mark == winner else -1 for mark in "XOT"]
        return [sign * (10**6 + depth) for sign in signs], None
    if depth == 0:
        worths = [plain_worth(position, player) for player in range(3)]
        return [3 * worth - sum(worths) for worth in worths], None
    turn = position.turn
    whose, sign = (turn, 1) if me in (None, turn) else (me, -1)
    replies = [(plain_scores(position.play(c), depth - 1, me)[0], c) for c in position.legal_moves]
    return max(replies, key=lambda reply: sign * reply[0][whose])


def plain_worth(position, player):
    mine = position.stones[player]
    lines = [line for line in position.board.lines if not line & sum(position.stones) & ~mine]
    return sum(10 ** ((line & mine).bit_count() - 1) for line in lines if line & mine)


@pytest.mark.parametrize("seed", range(6))
def test_three_player_searches_match_plain_ones(seed):
    position = quiet_position(Random(seed), 4, 3, 3, 6 + seed % 3)
    for algorithm, me in (maxn, None), (paranoid, position.turn):
        scores, cell = plain_scores(position, 4, me)
        assert searched(algorithm, position, 4)[:2] == ((cell,), scores[position.turn])


def test_the_horizon_weighs_open_lines():
    rng = Random(2)
    for _ in range(30):
        position = quiet_position(rng, 7, 5, 2, 20)
        position = position.play(rng.choice(position.legal_moves))
        lead = open_lines.OpenLines(position).lead(position, "X")
        assert lead == plain_worth(position, 0) - plain_worth(position, 1)


def test_full_tables_start_again_without_changing_the_result(monkeypatch):
    position = after(12, 6, size=5)
    expected = searched(alphabeta, position, 3)
    monkeypatch.setattr(open_lines, "SETS_OF_MARKS_KEPT", 7)
    assert searched(alphabeta, position, 3) == expected


@pytest.mark.parametrize("engine", ["minimax", "alphabeta"])
def test_prefers_the_faster_win_and_the_slower_loss(engine):
    assert choose_move(Position.parse(".OO/X.X/..."), engine).cell == 4
    lost = Position.parse("""
        . O X
        . . X
        . . .
    """)
    choice = choose_move(lost, engine)
    assert (lost.name(choice.cell), choice.proved) == ("c3", True)


@pytest.mark.parametrize("engine", PLAYERS)
@pytest.mark.parametrize("size", [4, 10])
def test_deepening_keeps_within_the_budget_and_reports_often(engine, size):
    position, reports = quiet_position(Random(size), size, 4, PLAYERS[engine], 4), []
    choice = choose_move(position, engine, on_work=reports.append)
    assert 0 < choice.nodes == sum(reports) <= ENGINES[engine].budget(position)
    assert max(reports) < 1500
    assert not choice.proved


def test_deepening_stops_at_the_depth_limit():
    position = after(0, 7, 20, size=6)
    assert choose_move(position, "minimax").nodes == 33 + 33 * 33 + 33 * (1 + 32 * 32)


def test_finds_and_proves_the_win_with_three_in_a_row_on_4x4():
    assert choose_move(after(size=4, k=3), "alphabeta").proved


def test_an_exact_depth_has_no_shortcut_and_no_budget():
    threatened = after(0, 5, 1, 6, 2, size=5)
    assert choose_move(threatened, "minimax")[:2] == (3, 0)
    assert choose_move(threatened, "minimax", depth=1).nodes == 20
    choice = choose_move(threatened, "minimax", depth=4)
    assert choice.cell == 3
    assert choice.nodes > ENGINES["minimax"].budget(threatened)


@pytest.mark.parametrize("engine", [*PLAYERS, "mcts"])
def test_takes_a_win_or_else_blocks_the_next_player(engine):
    if PLAYERS.get(engine) == 3:
        win, block = "TT../OO../..../XX..", "TT../OO../...X/X..."
    else:
        win, block = "OO../..../..../XX..", "..../OO../...X/X..."
    assert choose_move(Position.parse(win, k=3), engine) == (14, 0, True)
    assert choose_move(Position.parse(block, k=3), engine) == (6, 0, False)


@pytest.mark.parametrize("engine", [*PLAYERS, "mcts"])
def test_a_search_can_be_cancelled(engine):
    def cancel(nodes):
        raise Cancelled

    with pytest.raises(Cancelled):
        choose_move(after(size=6, players=PLAYERS.get(engine, 2)), engine, on_work=cancel)


@pytest.mark.parametrize("engine", PLAYERS)
def test_refuses_the_wrong_number_of_players(engine):
    with pytest.raises(
        ValueError, match=f"{ENGINES[engine].label} needs {PLAYERS[engine]} players"
    ):
        choose_move(after(players=5 - PLAYERS[engine]), engine)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("size", "depth"), [(3, 6), (4, 3)])
@pytest.mark.parametrize("search", [minimax, alphabeta, maxn, paranoid])
def test_a_stripped_down_state_is_searched_as_its_position_is(search, size, depth, seed):
    rng, players = Random(seed), PLAYERS[search.__name__]
    start = Position.start(size, min(3 + seed % 2, size), players, rng.choice("XO"))
    position = sampled_position(start, seed, 0)
    root, aids = Restricted(position, distinct_moves(position)), evaluation(search, position)
    assert _prepared(search, position)(depth) == search(root, depth, **aids)
