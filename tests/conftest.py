import gc
import os
from pathlib import Path

import pytest

from game import Position
from game.engines import ENGINES
from game.engines.outside import visits

GENERATED = Path(__file__).parent.parent / "generated"
os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(GENERATED / "cache" / "hypothesis"))
# Searches keep many small objects and make few cycles. By default a tenth of the time is spent
# in looking for those.
gc.set_threshold(100_000)

try:
    from hypothesis import HealthCheck, settings
except ImportError:
    pass  # The engine tests need only pytest; a test that needs Hypothesis fails on its own import.
else:
    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def restored_registry():
    """Forgets the engines that a test registers."""
    before = dict(ENGINES)
    yield
    ENGINES.clear()
    ENGINES.update(before)


@pytest.fixture(autouse=True)
def restored_play():
    """Running an engine's file here makes `play` count its calls, which would slow later tests."""
    play = Position.play
    yield
    if Position.play is not play:
        Position.play = play
        visits._count_plays.cache_clear()


def pytest_collection_modifyitems(items):
    """Workers start from even shares of the list, and one that is idle takes the end of another's.

    So one worker warms up the browser that most tests share, another gets those that start a
    process of their own, and the run ends on the short tests between them.
    """

    def place(item):
        if item.path.parent.name != "browser":
            return 1
        return 2 if item.get_closest_marker("own_process") else 0

    items.sort(key=place)


def pytest_unconfigure():
    gc.freeze()  # Or Python spends seconds collecting the searches' caches as it exits.
