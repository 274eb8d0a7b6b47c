"""The experiments, by name, in the order that the Lab shows them."""

from game.lab.experiments.base import Experiment
from game.lab.experiments.check import Check
from game.lab.experiments.compare import Compare
from game.lab.experiments.counts import Counts
from game.lab.experiments.depth import Depth
from game.lab.experiments.every_line import EveryLine
from game.lab.experiments.matches import Matches
from game.lab.experiments.pruning import Pruning
from game.lab.experiments.speed import Speed

_IN_ORDER: tuple[type[Experiment], ...] = (EveryLine, Pruning, Matches, Depth, Speed, Counts, Check)

EXPERIMENTS = {experiment.name: experiment for experiment in _IN_ORDER}
#: With the one that needs a position, and so has no published run.
KINDS = EXPERIMENTS | {Compare.name: Compare}
