import csv
import gc
import io
import tracemalloc
from xml.etree import ElementTree

import pytest

from game import Position, candidates
from game.arena.chart import Bar, Chart
from game.arena.greedy import GREEDY
from game.arena.report import Report, Table
from game.engines import ENGINES, Cancelled, Engine, timed_move
from game.lab.experiments import proofs
from game.lab.experiments.catalogue import EXPERIMENTS
from game.lab.experiments.compare import Compare
from game.lab.settings import Settings, position_values, suited_to_board
from game.play.link import read_fields, read_round
from game.rules.reachable import reachable_positions
from tests.lab.running import finished
from tests.positions import after
from tests.proof.shipped import shipped_proof


@pytest.fixture
def guest(monkeypatch):
    def add(choose, name="guest"):
        monkeypatch.setitem(ENGINES, name, Engine(name, name, "A test engine.", choose))
        return name

    return add


def first_square(position, context):
    return position.legal_moves[0]


def replayed(link):
    round_ = read_round(read_fields(link))
    position = round_.start
    for cell in round_.cells:
        position = position.play(cell)
    return position


def test_the_top_level_loses_no_line():
    report = finished("proof")
    assert [(row[4], row[6]) for row in report.tables[0].rows] == [(0, 0)] * 2
    assert "never loses" in report.conclusion
    assert finished("proof", size=4, k=3).tables[0].rows[0][-1] == "proved"


@pytest.fixture
def after_the_opening(monkeypatch):
    """A small part of the game. tests/engines and tests/grading walk the whole."""
    openings = {2: Position.parse("X../.O./..."), 3: Position.parse("X../.O./...", players=3)}
    monkeypatch.setattr(Settings, "position", lambda settings: openings[settings.players or 2])


def test_each_of_three_seats_gets_a_row(after_the_opening):
    report = finished("proof", players=3, engine="paranoid")
    assert [(row[4], row[6]) for row in report.tables[0].rows] == [(0, 0)] * 3
    assert "never loses" in report.conclusion


def test_a_proof_that_rests_on_the_theorem_says_so(monkeypatch):
    monkeypatch.setattr(proofs, "run_job", lambda claim, *_: shipped_proof(claim))
    assert "theorem takes over" in finished("proof", size=5, k=5).conclusion


def test_a_losing_engine_is_shown_its_lost_games(guest):
    report = finished("proof", engine=guest(first_square))
    assert "can lose" in report.conclusion
    assert [replayed(game.link).outcome.winner for game in report.lost_games] == ["O", "X"]


def test_a_depth_cap_reaches_the_proof(after_the_opening):
    shallow = finished("proof", engine="alphabeta", depth=2)
    assert shallow.lost_games and shallow.conclusion.startswith("Alpha-Beta at depth 2 can lose")
    assert not finished("proof", engine="alphabeta", depth=6).lost_games


def test_an_engine_that_plays_by_chance_is_not_said_to_lose(guest):
    name = guest(lambda p, context: max(candidates(p), key=lambda _: context.rng.random()))
    report = finished("proof", engine=name)
    assert "lost none of 1,000 games" in report.conclusion and not report.lost_games


def test_a_seed_repeats_its_counts_and_another_changes_them():
    runs = [finished("matches", seats="random,easy", games=100, seed=seed) for seed in (5, 5, 6)]
    assert runs[0] == runs[1]
    assert runs[0].tables != runs[2].tables
    assert runs[0].settings["seed"] == 5
    assert replayed(runs[0].lost_games[0].link).outcome.winner == "O"


def test_seats_take_turns_to_go_first(guest):
    name = guest(first_square)
    assert finished("matches", seats=f"{name},{name}", games=10).tables[0].rows[0][3:7] == (
        10,
        5,
        0,
        5,
    )
    trio = finished("matches", seats=f"{name},{name},{name}", games=9)
    assert trio.tables[0].rows[0][4:9] == (9, 3, 3, 3, 0)


def test_a_loss_by_the_top_level_fails_the_run(guest):
    guest(first_square, "unbeatable")
    assert not finished("matches", games=20).held
    assert not finished("proof").held


def test_greedy_wins_then_blocks_then_takes_the_best_looking_square():
    assert candidates(Position.parse(".OO/X.X/..."), GREEDY) == (4,)
    assert candidates(Position.parse("XX./.O./..."), GREEDY) == (2,)
    assert candidates(after(size=4, players=3), GREEDY) == (5, 6, 9, 10)


def test_speed_orders_its_figures():
    label, mean, high, worst, opening, work, unit = (
        finished("speed", engine="mcts", positions=3).tables[0].rows[0]
    )
    assert (label, work, unit) == ("MCTS", 7500, "simulations")
    assert max(mean, high, opening) <= worst


def test_a_move_is_timed_in_milliseconds_and_reports_its_work(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("game.engines.choosing.perf_counter", lambda: now[0])

    def engine(position, context):
        now[0] += 2
        context.count(1)
        return 0

    work = []
    assert timed_move(after(), engine, 1, work.append)[1] == 2000
    assert work == [1]


def test_the_self_test_passes_and_names_a_broken_engine(guest):
    guest(first_square, "minimax")
    guest(lambda position, context: 1 / 0)
    report = finished("check")
    assert not report.held
    assert {row[0] for row in report.tables[0].rows if row[2] != "passed"} == {"minimax", "guest"}
    lengths = [sum(bar.values) for bar in report.chart.bars]
    assert lengths == pytest.approx([1] * len(lengths))


def test_a_small_sample_names_the_depths_at_which_it_missed_a_loss():
    conclusion = finished("depth", games=3, seed=7).conclusion
    assert conclusion.endswith("this sample of 3 games saw no loss at depth 2, 3, 4 or 5.")


def test_compare_asks_every_suitable_engine_and_survives_a_crash(guest):
    guest(lambda position, context: 1 / 0)
    comparison = Compare(position_values(after(0, 4, 1, first="O")))
    list(comparison.run())
    moves = {row[0]: row[1] for row in comparison.report().tables[0].rows}
    assert [moves[label] for label in ("Unbeatable", "Minimax", "Alpha-Beta", "MCTS")] == ["c1"] * 4
    assert "MaxN" not in moves
    assert "crashed in OO./.X./..." in moves["guest"]


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_experiment_can_be_stopped_from_its_listener(name):
    def stop(nodes):
        raise Cancelled

    with pytest.raises(Cancelled):
        list(EXPERIMENTS[name]().run(stop))


def test_progress_counts_up_to_the_total():
    assert list(EXPERIMENTS["matches"]({"games": 2}).run()) == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_ten_times_the_games_take_ten_times_the_work_in_flat_memory():
    def cost(games):
        calls = 0

        def listen(nodes):
            nonlocal calls
            calls += 1

        gc.collect()
        tracemalloc.start()
        for _ in EXPERIMENTS["matches"]({"seats": "random,random", "games": games}).run(listen):
            pass
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return calls, peak

    for first in "XO":  # 3×3 positions are kept once made, and there are only so many.
        reachable_positions(Position.start(first=first))
    (few_calls, few_bytes), (many_calls, many_bytes) = cost(100), cost(1000)
    assert 9 < many_calls / few_calls < 11
    assert many_bytes < few_bytes + 50_000


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("matches", {"games": "1000000000"}, "games must be a whole number from 1 to 100,000"),
        ("matches", {"games": "9" * 5000}, "from 1 to 100,000"),
        ("matches", {"games": "1.5"}, "whole number"),
        ("matches", {"seats": "random"}, "2 or 3 engines, not 1"),
        ("matches", {"seats": "maxn,random"}, "MaxN needs 3 players, not 2"),
        ("matches", {"size": 5}, "name the seats"),
        ("matches", {"suite": "every"}, "one of classic, boards, three, all"),
        ("speed", {"engine": "my_bot.py:choose"}, "there is no engine called"),
        ("speed", {"k": 5}, "does not fit"),
        ("proof", {"size": 5, "engine": "minimax"}, "only the top level"),
        ("proof", {"size": 9, "k": 5}, "nothing is claimed"),
    ],
)
def test_bad_settings_are_refused_before_any_work(name, values, message):
    with pytest.raises(ValueError, match=message):
        EXPERIMENTS[name](values)


def test_text_stays_text_in_a_csv_and_a_chart():
    names = ['=cmd("a,b")', " +1", "@x", "-x", "<script>&" * 9]
    chart = Chart('"Q" <b>', ("<a>", "b"), [Bar(name, (1, 0), "<") for name in names])
    table = Table("T", ("Name", "Number"), [(name, -1234) for name in names])
    rows = list(csv.reader(io.StringIO(Report([table], chart, "", {"seed": 3}).csv())))
    assert rows[2:7] == [[f"'{name}", "-1234"] for name in names[:4]] + [[names[4], "-1234"]]
    assert rows[-1] == ["seed", "3"]
    assert Report([], chart, "", {"share": 0.5}).csv(";").endswith('"share";0,5\r\n')
    for standalone in False, True:
        svg = ElementTree.fromstring(chart.svg(standalone=standalone))
        tags = {element.tag.partition("}")[2] for element in svg}
        assert tags == {"text", "rect"} | ({"style"} if standalone else set())
        assert names[4] in "".join(element.text or "" for element in svg)


def test_bars_are_drawn_to_scale():
    svg = ElementTree.fromstring(Chart("T", ("a",), [Bar("", (n,), "") for n in (4, 1, 0)]).svg())
    assert [float(part.get("width")) for part in svg if part.get("width")] == [330, 82.5]


def test_an_engine_that_crashes_fails_only_its_own_rows(guest):
    name = guest(lambda position, context: 1 / 0)
    speed = finished("speed", positions=2)
    assert len(speed.tables[0].rows) == 7 and "guest" not in str(speed.tables)
    matches = finished("matches", suite="three", engine=name, games=1)
    assert [row[1] for row in matches.tables[0].rows] == ["Paranoid"] * 2
    assert all("guest crashed" in report.failures[0] for report in (speed, matches))
    with pytest.raises(ValueError, match="guest crashed"):
        finished("speed", engine=name)


def test_an_engine_with_a_comma_in_its_name_takes_one_seat(guest):
    name = guest(first_square, "smith,ada.py:choose")
    assert finished("matches", seats=[name, "random", ""], games=2).tables[0].rows[0][1] == name


@pytest.mark.parametrize(
    ("board", "kept"),
    [
        ("XXXX./OOOO./...../...../.....", ("5", "2", "X")),
        ("O..../...../...../...../.....", ("5", "2", "")),
        ("XOT../...../...../...../.....", ("5", "", "")),
        ("X../.../...", ("", "2", "X")),
        ("nonsense", ("5", "2", "X")),
    ],
)
def test_a_new_board_keeps_every_setting_that_suits_it(board, kept):
    suited = suited_to_board({"board": board, "k": "5", "players": "2", "first": "X"})
    assert (suited["k"], suited["players"], suited["first"]) == kept
