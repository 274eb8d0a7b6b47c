"""How big is 3×3, and how often does perfect play beat a random player? All exact."""

from collections.abc import Iterator
from functools import partial

from game.engines import Context, WorkListener, candidates
from game.lab.chart import Bar, Chart
from game.lab.experiments.base import Experiment, Task
from game.lab.experiments.exact import (
    CERTAIN,
    Census,
    Policy,
    census,
    chances,
    equally_good,
    fraction,
)
from game.lab.games import OUTCOMES, SEATS
from game.lab.report import Cell, Report, Table, percent
from game.play.settings import TOP_LEVEL
from game.proof.checker import Proof, prove
from game.rules import MARKS, PLAYER_COUNTS, Position

_ROW_ORDER, _ANY, _BEST = "First in row order", "Any, at random", "Unbeatable"

#: A way to choose among equally good moves, and its chance of a win from each seat.
_Chances = tuple[str, list[int]]


class Counts(Experiment):
    name = "counts"
    question = "How big is the game, and how often does perfect play win?"

    def _prepare(self) -> None:
        self.total = sum(1 for _ in self._tasks())
        self._censuses: list[Census] = []
        self._walks: list[Proof] = []
        self._chances: dict[str, list[int]] = {}

    def _tasks(self) -> Iterator[Task]:
        yield from (partial(census, players) for players in PLAYER_COUNTS)
        yield from (partial(_every_line, mark) for mark in "XO")
        yield from (partial(_chances, tie_break) for tie_break in (_ROW_ORDER, _ANY, _BEST))

    def _add(self, result: Census | Proof | _Chances) -> None:
        if isinstance(result, Census):
            self._censuses.append(result)
        elif isinstance(result, Proof):
            self._walks.append(result)
        else:
            self._chances[result[0]] = result[1]

    def report(self) -> Report:
        sizes: list[tuple[Cell, ...]] = []
        for players, (positions, endings, games, nodes) in zip(
            PLAYER_COUNTS, self._censuses, strict=True
        ):
            finished, by_winner = sum(endings.values()), (endings.get(m, 0) for m in (*MARKS, None))
            sizes.append(
                (players, positions, positions - finished, finished, *by_winner, games, nodes)
            )
        size_columns = "Players", "Positions", "Unfinished", "Finished", "X won", "O won", "T won"
        lines: list[tuple[Cell, ...]] = [
            (
                SEATS[seat],
                proof.wins + proof.draws + proof.losses,
                proof.wins,
                proof.draws,
                proof.losses,
            )
            for seat, proof in enumerate(self._walks)
        ]
        odds: list[tuple[Cell, ...]] = [
            (name, *(cell for won in seats for cell in (percent(won, CERTAIN), fraction(won))))
            for name, seats in self._chances.items()
        ]
        odds_columns = (
            "Choice among best moves",
            "First %",
            "First, exactly",
            "Second %",
            "Second, exactly",
        )
        bars = [
            Bar(f"{name}, {seat.lower()}", (won / CERTAIN,), f"{won / CERTAIN:.2%}")
            for name, seats in self._chances.items()
            for seat, won in zip(SEATS, seats, strict=False)
        ]
        first, second = (won / CERTAIN for won in self._chances[_BEST])
        return Report(
            [
                Table("The size of 3×3", (*size_columns, "Drawn", "Games", "Tree nodes"), sizes),
                Table("Every line against Minimax", ("It moves", "Lines", *OUTCOMES), lines),
                Table("Exact chance that perfect play beats Random", odds_columns, odds),
            ],
            Chart("Chance of beating Random, by choice among best moves", ("Won",), bars),
            f"There are {self._censuses[0].games:,} games for two, and Unbeatable beats a random "
            f"player in {first:.2%} of games moving first and {second:.2%} moving second.",
            self._recorded(),
            held=all(proof.holds for proof in self._walks),
        )


def _every_line(mark: str, on_work: WorkListener | None) -> Proof:
    return prove(Position.start(), mark, partial(candidates, engine="minimax", on_work=on_work))


def _chances(tie_break: str, on_work: WorkListener | None) -> _Chances:
    policies: dict[str, Policy] = {
        _ROW_ORDER: partial(candidates, engine="alphabeta", on_work=on_work),
        _ANY: partial(equally_good, context=Context(on_work=on_work)),
        _BEST: partial(candidates, engine=TOP_LEVEL, on_work=on_work),
    }
    return tie_break, [chances(policies[tie_break], mark)[0] for mark in "XO"]
