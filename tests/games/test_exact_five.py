"""Exactly five, against an oracle that only counts marks along a grid."""

import pickle
from functools import cache
from itertools import product
from random import Random

import pytest

from game import InvalidPosition, Position, analyse, choose_move, play_game
from game.cli import main
from game.coach import Reason, hint
from game.games import game_for
from game.play.link import BrokenLink, game_link, read_fields, read_round
from game.play.match import Match
from game.play.words import settings, spoken, standing
from game.proof.guarantees import guarantee_for
from game.puzzles.rulings import NoPuzzle, solve
from game.rules import Rules, cells_of
from game.rules.symmetry import distinct_moves
from game.search.counter import NodeCounter
from game.search.mcts import random_playout
from game.service.encoding import decode, encode
from game.solver.threats import threats_on

HEADINGS = (0, 1), (1, 0), (1, 1), (1, -1)
#: X has a1, b1, c1, e1 and f1, so d1 makes six.
BEFORE_SIX = "a1,a3,b1,c3,c1,e3,e1,g3,f1,i3"


def after(moves, size=None):
    return Position.from_moves(moves, size=size, variant="exact-five")


def run_lengths(size, marks, cell):
    """In each direction, the run that a mark on `cell` would be part of."""
    lengths = []
    for down, across in HEADINGS:
        length = 1
        for way in 1, -1:
            row, column = cell // size + way * down, cell % size + way * across
            while 0 <= row < size and 0 <= column < size and row * size + column in marks:
                length, row, column = length + 1, row + way * down, column + way * across
        lengths.append(length)
    return lengths


def wins(size, marks, free):
    return {cell for cell in free if 5 in run_lengths(size, marks, cell)}


def seen_by(position, player):
    return position.size, frozenset(cells_of(position.stones[player])), set(position.legal_moves)


@cache
def crowded_game(size, seed):
    """Its players mostly build long runs and block fives, but never win, so overlines abound."""
    rng, position, positions = Random(seed), after("", size), []
    while cells := sorted(set(position.legal_moves) - wins(*seen_by(position, position.turn))):
        positions.append(position)
        _, mine, _ = seen_by(position, position.turn)
        blocks = sorted(wins(*seen_by(position, 1 - position.turn)).intersection(cells))
        some = rng.sample(cells, min(len(cells), 3))
        longest = max(some, key=lambda cell, mine=mine: max(run_lengths(size, mine, cell)))
        position = position.play(blocks[0] if blocks and rng.random() < 0.7 else longest)
    return positions


def crowded_positions():
    return [
        one for size in (6, 7, 9) for seed in range(4) for one in crowded_game(size, seed)[9::5]
    ]


def test_six_in_a_row_does_not_win():
    position = after(f"{BEFORE_SIX},d1")
    assert (position.size, position.k, position.outcome) == (15, 5, None)
    assert Position.from_moves(f"{BEFORE_SIX},d1", size=15, k=5).outcome.winner == "X"


def test_six_one_way_and_five_another_wins_by_the_five_alone():
    position = Position.parse(
        """
        X X X . X X .
        O . O X . . O
        . O . X O . .
        O . . X . O .
        . . O X . . .
        . . . . . . .
        O . . . . . .
        """,
        variant="exact-five",
    )
    assert position.play("d1").outcome == ("X", ((3, 10, 17, 24, 31),))


def test_wins_and_threats_are_those_of_the_oracle():
    traps = 0
    for position in crowded_positions():
        tactics = game_for(position.rules).tactics(position)
        for later in 0, 1:
            player = (position.turn + later) % 2
            true = wins(*seen_by(position, player))
            shown = [one for one in threats_on(position) if one.mark == "XO"[player]]
            assert set(position.threats(later)) == set(tactics.threats(player)) == true
            assert {cell for one in shown for cell in one.wins_at} == true
            five_or_more = position.board.winning_squares(position.stones[player], position.free)
            traps += five_or_more.bit_count() - len(true)
        ends = {cell: position.play(cell).outcome for cell in position.legal_moves}
        winning = {cell for cell, end in ends.items() if end and end.winner}
        assert winning == set(position.threats())
    assert traps > 30


def test_the_coachs_forks_and_threats_and_the_pages_open_threes_are_real():
    forks = threes = 0
    for position in crowded_positions():
        size, mine, free = seen_by(position, position.turn)
        if wins(size, mine, free):
            continue
        made = {cell: wins(size, mine | {cell}, free - {cell}) for cell in free}
        if len(free) < 3:  # No turn is left in which to carry a threat out.
            continue
        tactics = game_for(position.rules).tactics(position)
        assert set(tactics.forks(position.turn)) == {cell for cell in free if len(made[cell]) > 1}
        for cell in free:
            point = tactics.point(cell)
            if point.reason in (Reason.FORKS, Reason.FORCES, Reason.COUNTERS_FORK):
                assert set(point.squares) == made[cell]
                forks += point.reason is Reason.FORKS
        for three in (one for one in threats_on(position) if one.mark == position.to_move):
            alone = frozenset(three.marks)
            assert any(len(made[cell] & wins(size, alone | {cell}, free)) > 1 for cell in free)
            threes += 1
    assert forks > 5 and threes > 5


def test_a_three_that_could_only_grow_into_six_is_not_shown():
    moves = "b8,a1,e8,c1,f8,e1,g8,g1,j8"  # X . . X X X . . X
    assert threats_on(after(moves)) == []
    assert threats_on(Position.from_moves(moves, size=15, k=5)) != []


def test_the_searches_quick_state_and_playout_keep_the_rules():
    for seed, position in enumerate(crowded_positions()):
        solver = game_for(position.rules).solver
        winner, cells = random_playout(position, Random(seed))
        assert solver.playout(position)(position, Random(seed)) == (winner, cells)
        state = solver.quick_search_start(position).state
        for cell in cells:
            assert state.outcome is None and cell in state.legal_moves
            state = state.play(cell)
        assert state.outcome.winner == {"X": 0, "O": 1, None: None}[winner]


def test_the_evaluation_counts_only_the_lines_that_can_still_win():
    def worth(position, player):
        lines = position.rules.open_lines(position.stones, player)
        counts = ((line & position.stones[player]).bit_count() for line in lines)
        return sum(10 ** (count - 1) for count in counts if count)

    for position in crowded_positions():
        start = game_for(position.rules).solver.search_start(position)
        assert start.evaluate(position, "X") == worth(position, 0) - worth(position, 1)


@cache
def truth(size, mine, theirs, cell):
    """The result of a move with best play, as 1, 0 or -1, and the plies of a win or a loss."""
    if 5 in run_lengths(size, mine, cell):
        return 1, 1
    free = set(range(size * size)) - mine - theirs - {cell}
    replies = [truth(size, theirs, mine | {cell}, reply) for reply in free]
    result, plies = max(replies, key=lambda one: (one[0], -one[0] * one[1]), default=(0, 0))
    return -result, plies + 1


def endings():
    """Crowded boards with a few marks taken off again, which leaves more to play for."""
    for size, seed, number in product((6, 7, 9), range(4), range(6)):
        rng, last = Random(number), crowded_game(size, seed)[-1]
        taken = [rng.sample(cells_of(marks), 3) for marks in last.stones]
        stones = tuple(
            marks - sum(1 << cell for cell in cells)
            for marks, cells in zip(last.stones, taken, strict=True)
        )
        is_over = any(Position(last.rules, stones, turn).outcome for turn in (0, 1))
        if not is_over and last.free.bit_count() <= 2:
            yield Position(last.rules, stones, last.turn)


def test_whatever_is_called_proved_is_true():
    claims = set()
    for position in endings():
        marks = [seen_by(position, player)[1] for player in (position.turn, 1 - position.turn)]
        true = {cell: truth(position.size, *marks, cell) for cell in position.legal_moves}
        for cell, (result, plies) in analyse(position).items():
            assert result in (None, ("draw", "win", "loss")[true[cell][0]]), (position, cell)
            assert plies in (None, true[cell][1]), (position, cell)
            claims.add(result)
        for engine in "hard", "alphabeta":
            choice = choose_move(position, engine, seed=1)
            assert not choice.proved or true[choice.cell][0] == max(true.values())[0], position
    truth.cache_clear()
    assert {"win", "loss"} <= claims


def test_nobody_takes_or_blocks_a_six_and_everybody_blocks_a_five():
    position = after(f"{BEFORE_SIX},h12,h8,j12,i8,l12,j8,g8,k8", 13)
    assert position.threats() == () and position.blocks() == position.cells("l8")
    for engine in "hard", "minimax", "alphabeta", "mcts":
        assert choose_move(position, engine, seed=1).cell == position.cell("l8")
    assert choose_move(position, "hard", depth=2).cell == position.cell("l8")
    assert hint(position).point.reason is Reason.BLOCKS


@pytest.mark.parametrize("size", [5, 6])
def test_no_guarantee_of_the_plain_game_is_claimed(size):
    start = after("", size)
    assert guarantee_for(Position.start(size, 5), "X") and not guarantee_for(start, "X")
    assert game_for(start.rules).solver.verdicts(start, NodeCounter(200)) == {}
    with pytest.raises(NoPuzzle, match="that game has no puzzles"):
        solve(start)


def test_mirrored_moves_count_once():
    assert len(distinct_moves(after(""))) == 36


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"size": 4}, "Exactly five is played on 5×5 to 20×20, and has no size 4"),
        ({"size": 21}, "has no size 21"),
        ({"size": 9.0}, "has no size 9.0"),
        ({"k": 4}, "is played with 5 in a row, not 4"),
        ({"players": 3}, "is for 2 players, not 3"),
    ],
)
def test_other_settings_are_refused(keywords, message):
    with pytest.raises(InvalidPosition, match=message):
        Position.start(variant="exact-five", **keywords)


def test_a_position_with_overlines_survives_text_links_pickles_and_the_worker():
    for size, seed in product((6, 7, 9), range(4)):
        position = crowded_game(size, seed)[-1]
        assert eval(repr(position)) == position
        assert read_round(read_fields(game_link(position, ()))).position == position
        assert pickle.loads(pickle.dumps(position)) == decode(encode(position)) == position
    assert str(position.rules) == "Exactly five on 9×9" and position.rules != Rules(9, 5)


def test_a_board_on_which_play_went_on_after_five_is_refused():
    board = "XXXXX./OO.OO./....../O...../....../......"
    with pytest.raises(InvalidPosition, match="O moved after X had already won"):
        Position.parse(board, first="X", variant="exact-five")
    six = Position.parse("XXXXXX/OO.OO./....../O....O/....../......", variant="exact-five")
    assert six.outcome is None


def test_the_page_says_why_six_did_not_win():
    match = Match(read_round(read_fields(f"variant=exact-five&O=human&moves={BEFORE_SIX}")))
    assert standing.detail(match) == "O played i3."
    match.play(3)
    assert spoken.move_spoken(match).startswith("X played d1. A line of 6 does not win.")
    assert "A line of 6 does not win." in standing.detail(match)


def test_its_size_is_chosen_without_leaving_the_game():
    match = Match(read_round(read_fields("variant=exact-five")))
    match.catch_up(["size:9", "size:4", "size:x"])
    setup = match.setup
    assert setup.rules == after("", 9).rules
    assert setup.with_choice("k", "4").rules == Rules(9, 4)
    assert "Changing the other two" in settings.custom_warning(setup.rules)
    with pytest.raises(BrokenLink, match="has no size 4"):
        read_round(read_fields("variant=exact-five&size=4"))


def test_the_harness_and_the_command_line_play_it(capsys):
    record = play_game("random", "random", start=after("", 7), seed=1)
    assert read_round(read_fields(record.link)).setup.rules == record.start.rules
    moves = "a1,a3,b1,b3,c1,c3,d1,d3,f1"
    assert main(["move", "--variant", "exact-five", "--size", "6", "--moves", moves]) == 0
    assert capsys.readouterr().out == "e3\n"
