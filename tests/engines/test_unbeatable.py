import pytest

from game import Position, analyse, candidates, choose_move
from game.arena.games import match_game
from game.engines import Cancelled, unbeatable
from game.games import game_for
from game.proof.guarantees import guarantee_for
from game.rules import LINE_LENGTHS, SIZES, Rules
from tests.positions import after, unfinished
from tests.solver.oracle import late_position, true_verdicts

RESULTS = ["loss", "draw", "win"]


def names(position, **options):
    return {position.name(cell) for cell in candidates(position, **options)}


@pytest.mark.parametrize("size", [*range(3, 11), SIZES[-1]])
def test_plays_whole_games_on_every_board_within_its_budget(size, monkeypatch):
    for budget in "budget", "casual_budget":  # To stay quick.
        monkeypatch.setattr(f"game.games.k_in_a_row.five.FiveInARowSolver.{budget}", 1000)
    for k in (k for k in LINE_LENGTHS if k <= size):
        position = Position.start(size, k)
        while not position.outcome:
            choice = choose_move(position, "normal" if position.turn else "unbeatable", seed=size)
            assert choice.nodes <= unbeatable.budget(position)
            position = position.play(choice.cell)
        assert position.outcome.winner != "O"


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("board", [(4, 3), (4, 4), (5, 4), (6, 4), (6, 5)])
def test_late_in_the_game_every_candidate_is_as_good_as_brute_force(board, seed):
    position = late_position(*board, free=9, seed=seed)
    if position.free.bit_count() <= 9:
        truth = true_verdicts(position)
        best = max((verdict.result for verdict in truth.values()), key=RESULTS.index)
        assert {truth[cell].result for cell in candidates(position)} == {best}
        assert choose_move(position).proved


def test_three_players_on_3x3_get_the_best_result_that_can_be_forced():
    for position in unfinished(players=3)[::41]:
        truth = true_verdicts(position)
        best = max((verdict.result for verdict in truth.values()), key=RESULTS.index)
        assert {truth[cell].result for cell in candidates(position)} == {best}


def test_three_players_on_a_bigger_board_take_a_win():
    assert names(Position.parse("XX../OO../TT../....")) == {"c1"}


OPEN_THREE = """
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . X X X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O . . . . . . . .
"""


def test_with_five_in_a_row_it_stops_an_open_three():
    assert names(Position.parse(OPEN_THREE, k=5)) <= {"c5", "g5"}


def test_with_five_in_a_row_it_makes_two_open_threes_at_once():
    position = Position.parse(
        """
        O . . . . . . . O
        . . . . . . . . .
        . . . . X . . . .
        . . . . X . . . .
        . . X X . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        O . . . . . . . O
        """,
        k=5,
    )
    assert "e5" in names(position)
    assert {analyse(position)[cell] for cell in candidates(position)} == {("win", 5)}
    assert choose_move(position).proved


def test_when_lost_it_puts_up_the_longest_defence():
    position = after(14, 0, 15, size=6)
    verdicts = analyse(position)
    assert min(verdict.plies for verdict in verdicts.values() if verdict.plies) == 4
    assert all(verdicts[cell].plies != 4 for cell in candidates(position))


def test_a_guess_is_not_called_proved():
    assert not choose_move(after(44, 45, size=10, k=5), nodes=2000).proved


def test_depth_caps_the_look_ahead():
    position = after(14, 21, size=6)
    assert choose_move(position).proved
    assert not choose_move(position, depth=3).proved
    assert names(Position.parse(OPEN_THREE, k=5), depth=4) <= {"c5", "g5"}


@pytest.mark.parametrize("start", [Position.start(size) for size in (4, 5, 7)], ids=str)
def test_its_games_vary_by_seed(start):
    games = {match_game(start, ["unbeatable"] * 2, seed, 0).moves for seed in range(4)}
    assert len(games) == 4


def test_a_move_and_its_cost_do_not_depend_on_earlier_or_cancelled_searches():
    def cancel(nodes):
        raise Cancelled

    position = after(1, 12, 5, size=5)
    first = choose_move(position, seed=3)
    choose_move(after(1, 12, 6, size=5))
    with pytest.raises(Cancelled):
        choose_move(position, on_work=cancel)
    work = []
    assert choose_move(position, seed=3, on_work=work.append) == first
    assert sum(work) == first.nodes > 1000
    assert max(work) <= 1000


@pytest.mark.parametrize(
    ("start", "mark", "promise"),
    [
        (Position.start(), "O", "never loses"),
        (Position.start(players=3, first="O"), "X", "never loses"),
        (Position.start(5, 5, first="O"), "X", "never loses"),
        (Position.start(8), "X", "wins within 11 plies"),
        (Position.start(8, first="O"), "O", "wins within 11 plies"),
        (Position.start(4, 3), "X", "wins within 5 plies"),
        (Position.start(8), "O", None),
        (Position.start(6, 5), "O", "never loses"),
        (Position.start(7, 5), "X", None),
        (Position.start(4, players=3), "X", None),
        (Position.start(), "T", None),
    ],
)
def test_a_guarantee_goes_with_the_board_and_the_seat(start, mark, promise):
    guarantee = guarantee_for(start, mark)
    assert (guarantee and guarantee.promise) == promise


def assert_wins_or_blocks(position, **options):
    squares = [position.board.winning_squares(own, position.free) for own in position.stones]
    in_turn = [squares[(position.turn + n) % position.players] for n in range(position.players)]
    if position.players == 3 and position.size > 3 and not options.get("depth"):
        in_turn[2] *= in_turn[2].bit_count() > 1  # The next player can stop a lone threat.
    if urgent := next(filter(None, in_turn[: len(position.legal_moves)]), 0):
        for cell in candidates(position, **options):
            won = position.play(cell).outcome
            assert urgent >> cell & 1 or won or (in_turn[0] and position.players == 3), position
    return bool(urgent) and not in_turn[0]


@pytest.mark.parametrize("players", [2, 3])
def test_even_in_a_lost_3x3_position_it_blocks(players):
    assert names(Position.parse("OX./.XX/..O")) <= {"a2", "b3"}
    assert sum(map(assert_wins_or_blocks, unfinished(players))) > 500


@pytest.mark.parametrize("depth", [None, 1])
@pytest.mark.parametrize("board", [(4, 3, 2), (5, 4, 2), (7, 4, 2), (4, 3, 3), (5, 3, 3)])
def test_even_in_a_lost_position_it_blocks_on_bigger_boards(board, depth, monkeypatch):
    if board[2] == 3 and depth is None:  # Its tree spends any budget to the last node.
        monkeypatch.setattr(game_for(Rules(*board)).solver, "budget", 2000)
    threatened = 0
    for seed in range(12):
        position = Position.start(*board)
        while not position.outcome:
            threatened += assert_wins_or_blocks(position, depth=depth) if position.blocks() else 0
            position = position.play(choose_move(position, "random", seed).cell)
    assert threatened > 5


def test_the_opening_is_called_proved_only_on_the_boards_that_the_proofs_walk():
    assert [choose_move(Position.start(size, 4)).proved for size in (10, 11)] == [True, False]
