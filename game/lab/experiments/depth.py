"""Which depth is enough? Depth-capped Minimax against a random player on 3×3."""

from collections.abc import Iterator
from functools import partial

from game.engines import Context, WorkListener
from game.lab.chart import Bar, Chart
from game.lab.experiments.base import Experiment, Task
from game.lab.experiments.exact import CERTAIN, chances, equally_good
from game.lab.games import OUTCOMES, RATE_COLUMNS, SEATS, GameRecord, Scoreline, play_game
from game.lab.report import Cell, LostGame, Report, Table, counted, percent
from game.rules import Position

_DEPTHS = range(1, 10)
_GAMES = 200

#: The chances of a win and of a loss: moving first, then moving second.
_Exact = list[tuple[int, int]]


class Depth(Experiment):
    name = "depth"
    question = "Which depth is enough?"
    fields = ("games", "seed")

    def _prepare(self) -> None:
        self._games = self.settings.games or _GAMES
        self.settings = self.settings._replace(games=self._games)
        self.total = len(_DEPTHS) * (self._games + 1)
        self._scores = {depth: Scoreline() for depth in _DEPTHS}
        self._exact: dict[int, _Exact] = {}

    def _tasks(self) -> Iterator[Task]:
        for depth in _DEPTHS:
            yield partial(_enumerate, depth)
            for number in range(self._games):
                yield partial(_play, depth, self.settings.seed, number)

    def _add(self, result: tuple[int, GameRecord | _Exact]) -> None:
        depth, found = result
        if isinstance(found, GameRecord):
            self._scores[depth].add(found)
        else:
            self._exact[depth] = found

    def report(self) -> Report:
        sample: list[tuple[Cell, ...]] = [
            (depth, score.games, score.won, score.drawn, score.lost, *score.rates())
            for depth, score in self._scores.items()
        ]
        exact: list[tuple[Cell, ...]] = []
        bars, risky = [], []
        for depth, seats in self._exact.items():
            shares = [part for won, lost in seats for part in (won, CERTAIN - won - lost, lost)]
            exact.append((depth, *(percent(share, CERTAIN) for share in shares)))
            risk = percent(seats[0][1] + seats[1][1], 2 * CERTAIN)
            note = f"{risk:.2f}%; sample lost {self._scores[depth].lost:,} of {self._games:,}"
            bars.append(Bar(f"Depth {depth}", (risk,), note))
            if any(lost for _, lost in seats):
                risky.append(depth)
        by_seat = [f"{seat}: {word.lower()} %" for seat in SEATS[:2] for word in OUTCOMES]
        missed = [str(depth) for depth in risky if not self._scores[depth].lost]
        caveat = (
            f", though this sample of {counted(self._games, 'game')} saw no loss at depth "
            + " or ".join(missed)
        )
        return Report(
            [
                Table(
                    "Sampled games against Random",
                    ("Depth", "Games", *OUTCOMES, *RATE_COLUMNS),
                    sample,
                ),
                Table("Exact chances against Random", ("Depth", *by_seat), exact),
            ],
            Chart("Exact chance of losing to Random", ("Lost",), bars),
            f"Depth {max(risky, default=0) + 1} is enough never to lose, and any less can lose"
            f"{caveat if missed else ''}.",
            self._recorded(),
            tuple(
                LostGame(f"Depth {depth} loses as X", score.first_loss)
                for depth, score in self._scores.items()
                if score.first_loss
            ),
            held=all(depth in risky for depth, score in self._scores.items() if score.lost),
        )


def _capped(position: Position, context: Context) -> int:
    return context.rng.choice(equally_good(position, context))


def _play(
    depth: int, seed: int, number: int, on_work: WorkListener | None
) -> tuple[int, GameRecord]:
    return depth, play_game(Position.start(), (_capped, "random"), seed, number, on_work, depth)


def _enumerate(depth: int, on_work: WorkListener | None) -> tuple[int, _Exact]:
    policy = partial(equally_good, context=Context(depth=depth, on_work=on_work))
    return depth, [chances(policy, mark) for mark in "XO"]
