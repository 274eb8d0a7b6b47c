"""Watch it think: which search to record, and how that is kept in a link."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.engines import Context, Engine, WorkListener, engines_for, textbook
from game.engines.choosing import seeded_rng
from game.lab.settings import POSITION_FIELDS, player_named, position_values, read_settings
from game.lab.watch.mcts import MctsRecorder, MctsTrace
from game.lab.watch.tree import TreeRecorder, TreeTrace

FIELDS = (*POSITION_FIELDS, "engine", "depth", "order", "simulations", "seed")

# A link also holds the game in progress, whose keys must stay its own.
_PREFIX = "watch-"
_DEPTH = 2


def watchable(players: int) -> list[Engine]:
    return [
        engine
        for engine in engines_for(players)
        if engine.name in (*textbook.TREE_SEARCHES, "mcts")
    ]


class Lesson:
    """A position and a search, from the values named in `FIELDS`. ValueError names a bad one."""

    def __init__(self, values: Mapping[str, object] | None = None) -> None:
        settings = read_settings(values or {}, FIELDS)
        self.position = settings.position()
        self.position.require_unfinished()
        players = self.position.players
        usual = "alphabeta" if players == 2 else "paranoid"
        self.engine = player_named(settings.engine or usual, players)
        if self.engine not in watchable(players):
            names = ", ".join(engine.label for engine in watchable(players))
            raise ValueError(f"{self.engine.label} has no search to watch; try {names}")
        # On a big board, two plies are already too many to step through.
        depth = settings.depth or (1 if self.position.rules.is_big else _DEPTH)
        self.settings = settings._replace(engine=self.engine.name, depth=depth)
        self._depth = min(depth, self.position.most_plies)

    @classmethod
    def from_link(cls, fields: Mapping[str, str]) -> "Lesson | None":
        """The lesson among a link's fields, if they hold one."""
        values = {name: fields[_PREFIX + name] for name in FIELDS if _PREFIX + name in fields}
        return cls(values) if values else None

    def values(self) -> dict[str, object]:
        own = ("simulations", "seed") if self.engine.name == "mcts" else ("depth", "order")
        return position_values(self.position) | self.settings.recorded(("engine", *own))

    def link_fields(self) -> dict[str, str]:
        return {_PREFIX + name: str(value) for name, value in self.values().items()}

    def record(self, on_work: WorkListener | None = None) -> list[Any]:
        """The search's events. It takes no shortcut and skips no mirror, as one would by hand."""
        position, settings = self.position, self.settings
        context = Context(seeded_rng(settings.seed, position), None, settings.simulations, on_work)
        if self.engine.name == "mcts":
            simulations = MctsRecorder()
            cell = textbook.simulate(position, context, simulations)
            return [*simulations.events, cell]
        search, recorder = textbook.TREE_SEARCHES[self.engine.name], TreeRecorder()
        aids = textbook.evaluation(search, position)
        order = textbook.move_order(position.rules, settings.order)
        decision = search(
            position, self._depth, order=order, counter=context, observer=recorder, **aids
        )
        return [*recorder.events, ("choose", decision.move)]

    def trace(self, events: Iterable[Any] = ()) -> TreeTrace | MctsTrace:
        """It is whole once it has been given all the events, here or through `extend`."""
        trace: TreeTrace | MctsTrace
        if self.engine.name == "mcts":
            trace = MctsTrace(self.position)
        else:
            trace = TreeTrace(self.position, self.engine.name, self._depth)
        trace.extend(events)
        return trace
