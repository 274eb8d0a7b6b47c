import os
import random
import time
from collections import Counter
from functools import cache
from itertools import count

import pytest

from game import Position, candidates, grade
from game.engines import as_engine
from game.engines.chance import Answers, Query
from game.engines.choosing import player_for
from game.grading.grader import Grader
from game.proof.checker import prove
from tests.coach import brute_force
from tests.positions import after, unfinished


@cache
def by_result(position):
    """The moves with the best result, and those with the worst."""
    results = {c: brute_force.WORTH[r] for c, r in brute_force.results(position).items()}
    return [[c for c in results if results[c] == end(results.values())] for end in (max, min)]


def until_it_suits(rng, n):
    while (drawn := rng.randrange(2 * n)) < n:
        pass
    return drawn - n


OWN = random.Random(5)
#: Each gives a whole number below n, and says whether every outcome can be tried.
CHANCE = {
    "rng.randrange": (lambda rng, n: rng.randrange(n), True),
    "rng.choice": (lambda rng, n: rng.choice(range(n)), True),
    "rng.random": (lambda rng, n: int(rng.random() * n), False),
    "rng, until it suits": (until_it_suits, False),
    "global": (lambda rng, n: random.randrange(n), False),
    "own generator": (lambda rng, n: OWN.randrange(n), False),
    "system": (lambda rng, n: int.from_bytes(os.urandom(2)) % n, False),
    "clock": (lambda rng, n: random.Random(time.perf_counter_ns()).randrange(n), False),
}


#: A drawn position with a twentieth of the game below it, for what does not need the whole.
LATER = Position.parse("X../.O./..X")


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    random.seed(1)  # The grader leaves a function's `random` as it finds it.
    monkeypatch.setattr("game.grading.grader.GAMES_A_SEAT", 50)


def grade_later(engine, seed=1):
    grader = Grader(player_for(as_engine(engine), LATER), "It", LATER, seed)
    list(grader.steps())
    return grader.grade


def recording(choose, answers):
    def engine(position, context):
        answers.add((position, cell := choose(position, context)))
        return cell

    return engine


def assert_really_lost(found, answers, position):
    for cell in found.lost_game:
        assert position.to_move != found.lost_as or (position, cell) in answers
        position = position.play(cell)
    assert position.outcome.winner not in (found.lost_as, None)


@pytest.mark.parametrize("kind", CHANCE)
def test_a_perfect_engine_is_never_said_to_lose(kind):
    below, is_listable = CHANCE[kind]

    def perfect(position, context):
        best = by_result(position)[0]
        return best[below(context.rng, len(best))]

    found = grade_later(perfect)
    assert found[:4] == ("never-loses" if is_listable else "no-loss-found", None, None, 0)
    assert found.games == (0 if is_listable else 100)
    assert ("if only the position" if is_listable else "none of 100 games") in found.message


@pytest.mark.parametrize("kind", CHANCE)
def test_a_rare_blunderer_is_shown_a_game_that_it_played(kind):
    below, answers = CHANCE[kind][0], set()

    def blunderer(position, context):
        return by_result(position)[below(context.rng, 20) == 0][0]

    found = grade_later(recording(blunderer, answers))
    assert found.verdict == "loses" and found.mistakes > 0
    assert_really_lost(found, answers, LATER)


@pytest.mark.parametrize("kind", CHANCE)
def test_a_blunder_too_rare_to_meet_still_forbids_a_proof(kind):
    def blunderer(position, context):
        return by_result(position)[CHANCE[kind][0](context.rng, 60_000) == 59_999][0]

    assert grade_later(blunderer).verdict != "never-loses"


def test_an_engine_with_a_memory_is_not_proved():
    calls = count()
    assert grade_later(lambda p, _: by_result(p)[0][next(calls) % 2 - 1]).verdict == "no-loss-found"


def test_an_engine_that_remembers_its_draws_is_not_proved():
    memo = {}

    def engine(position, context):
        if position not in memo:
            memo[position] = context.rng.choice([cells[0] for cells in by_result(position)])
        return memo[position]

    assert grade_later(engine).verdict != "never-loses"


def test_a_deep_hole_is_found_though_the_engine_reads_the_clock():
    own_lines = set()
    prove(Position.start(), "O", lambda p: own_lines.add(p) or by_result(p)[0][:1])
    hole = max((p for p in own_lines if by_result(p)[0] != by_result(p)[1]), key=deep_and_losing)

    def engine(position, context):
        time.time()
        errs = position == hole or (position.turn == 1 and position not in own_lines)
        return by_result(position)[errs][0]

    assert grade(engine).verdict == "loses"


def deep_and_losing(position):
    return "loss" in brute_force.results(position).values(), position.ply, str(position)


@pytest.mark.parametrize("ties", [lambda cells: cells[0], random.choice])
def test_a_single_hole_is_found(ties):
    hole, answers = Position.parse("X../.O./..X"), set()
    found = grade(recording(lambda p, _: 2 if p == hole else ties(by_result(p)[0]), answers))
    assert (found.verdict, found.lost_as, found.mistakes) == ("loses", "O", 1)
    assert [(seat.mark, seat.lost > 0, seat.mistakes) for seat in found.seats] == [
        ("X", False, 0),
        ("O", True, 1),
    ]
    assert_really_lost(found, answers, Position.start())


def test_mistakes_off_its_own_lines_are_counted_though_it_never_loses():
    def careless(position, context):
        return by_result(position)[
            position.ply > 0 and position.turn == 0 and not position.mark_at(0)
        ][0]

    found = grade(careless)
    errs = [p for p in unfinished() if careless(p, None) not in by_result(p)[0]]
    assert (found.verdict, found.mistakes) == ("never-loses", len(errs))
    assert len(errs) > 100 and f"in {len(errs):,} of 4,520 positions" in found.message


def test_the_shipped_players():
    assert grade("unbeatable")[:4] == grade_later("alphabeta")[:4] == ("never-loses", None, None, 0)
    assert grade_later("easy").verdict == "loses"


def test_chances_are_weighed_over_every_line():
    def anywhere(queries):
        moves = (query.position.legal_moves for query in queries)
        return [Answers(dict.fromkeys(cells, 1 / len(cells)), 0) for cells in moves]

    grader = Grader(anywhere, "It", Position.start())
    list(grader.steps())
    first, second = grader.grade.seats
    assert sum(first[1:4]) == 255_168
    assert first.against_random == second.against_random[::-1] == (58.49, 12.7, 28.81)
    queries = [Query(Position.start()), Query(LATER)]
    assert player_for(as_engine("random"), LATER)(queries) == anywhere(queries)


def test_a_long_search_that_is_sampled_is_not_repeated_for_every_game():
    asked = Counter()

    def engine(position, context):
        asked[position.ply] += 1
        for _ in range(1500 if position.ply == 0 else 0):
            position.play(0)
        return random.choice(by_result(position)[0])

    assert grade(engine).verdict == "no-loss-found"
    assert asked[0] == 3 and asked[1] > 50


def test_a_seed_repeats_a_sampled_grade():
    def engine(position, context):
        return position.legal_moves[int(context.rng.random() * len(position.legal_moves))]

    assert grade_later(engine, seed=3) == grade_later(engine, seed=3) != grade_later(engine, seed=4)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def choose(p, c):\n    p.play(0)\n    return p.play(9)", r"(bot.py, line 3)."),
        ("\ndef choose(p, c):\n    return 'a'", "illegal move"),
        ("\ndef choose(p, c):\n    return None", "(bot.py, line 3)."),
        ("\n\nimport no_such_module", "(bot.py, line 3)."),
        ("\ndef choose(p, c, more):\n    return 0", "(bot.py, line 2)."),
        ("\ndef choose(:", "bot.py has a syntax error on line 2"),
    ],
)
def test_an_error_gives_its_file_and_line(tmp_path, source, said):
    (tmp_path / "bot.py").write_text(source, "utf-8")
    found = grade(f"{tmp_path / 'bot.py'}:choose")
    assert found[:4] == ("error", None, None, None)
    assert said in found.message


def test_a_move_that_takes_too_long_is_a_timeout():
    found = grade(lambda position, context: time.sleep(0.02) or 0, seconds=0.01)
    assert found.verdict == "timeout"
    assert "in .../.../... (" in found.message and "took over 0.01 seconds" in found.message


def test_candidates_are_the_answers_that_an_engine_can_give():
    assert candidates(after(4), lambda p, context: context.rng.choice([2, 6])) == (2, 6)
    assert candidates(after(4), lambda p, _: random.choice([2, 6])) == after(4).legal_moves


def test_a_cap_on_the_depth_is_named_in_the_grade():
    assert grade("alphabeta", depth=1).message.startswith("Alpha-Beta at depth 1 can lose")
