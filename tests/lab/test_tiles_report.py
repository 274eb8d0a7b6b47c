import re

from game.lab.experiments.tiles import tiles_report
from game.lab.tiles_batch import Batch, Finished


def batch_of(*highest):
    batch = Batch(100)
    batch.finished += [Finished(seed, tile, 0, 0) for seed, tile in enumerate(highest, 1)]
    return batch


def first_whisker(batch):
    svg = tiles_report([batch]).chart.svg(width=500)
    low, high = re.search(r'chart-interval.*?d="M([\d.]+) .*?H([\d.]+)', svg).groups()
    return float(low), float(high)


def test_reports_the_games_so_far_and_leaves_out_a_batch_with_none():
    report = tiles_report([batch_of(1024, 2048, 4096, 4096), Batch(100, score="snake")])
    assert [row[:5] for row in report.tables[0].rows] == [
        ("Strongest", "2048", 4, 3, 75.0),
        ("Strongest", "4096", 4, 2, 50.0),
        ("Strongest", "8192", 4, 0, 0.0),
    ]
    assert report.conclusion.startswith("Strongest reached 2048 in 3 of 4 games")


def test_the_drawn_interval_closes_in_on_the_rate():
    few, many = (first_whisker(batch_of(*[1024, 2048] * pairs)) for pairs in (2, 40))
    assert 0 < few[0] < many[0] < 250 < many[1] < few[1] < 500
