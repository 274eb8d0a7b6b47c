"""Can it lose? The grader and the proofs as an experiment."""

from collections.abc import Iterator
from functools import partial

from game.arena.chart import Bar, Chart
from game.arena.report import LostGame, Report, Row, Table
from game.arena.scoreline import OUTCOMES, SEATS, outcome_bar
from game.engines import TOP_LEVEL_NAMES, WorkListener
from game.engines.choosing import player_for
from game.engines.time_limit import SECONDS_A_MOVE
from game.grading.grader import Grader
from game.grading.grades import at_depth
from game.lab.experiments import proofs
from game.lab.experiments.base import Experiment, Pool, Progress, Tasks
from game.lab.settings import player_named
from game.play.link import game_link
from game.play.settings import TOP_LEVEL
from game.proof.guarantees import guarantee_for
from game.rules import MARKS, Cells

THEOREM = "Every reply is checked until the Erdős–Selfridge theorem takes over."
_SECOND_SEAT = "So moving second it can be beaten, as anyone can."


class EveryLine(Experiment):
    """Any engine's grade on 3×3; on a bigger board, what the top level guarantees."""

    name = "proof"
    question = "Can it lose?"
    fields = ("engine", "variant", "size", "k", "players", "depth")

    def _prepare(self) -> None:
        self._start = start = self.settings.position()
        self._engine = player_named(self.settings.engine or TOP_LEVEL, start.players)
        self.settings = self.settings._replace(engine=self._engine.name)
        self._is_top_level = self._engine.name in TOP_LEVEL_NAMES
        self._claims = [row for mark in MARKS if (row := guarantee_for(start, mark))]
        self._is_graded = start.rules.is_small and start.rules.is_k_in_a_row
        if not self._is_graded and (not self._is_top_level or self.settings.depth):
            raise ValueError(
                "beyond classic 3×3, only the top level at its own depth can be walked"
            )
        if not self._claims:
            game = f"{start.players} players on {start.rules}"
            game = game if start.rules.is_k_in_a_row else str(start.rules)
            raise ValueError(f"nothing is claimed for {game}, so the top level might lose there")

    def run(
        self, on_work: WorkListener | None = None, pool: Pool | None = None
    ) -> Iterator[Progress]:
        if not self._is_graded:
            return super().run(on_work, pool)
        depth, label = self.settings.depth, self._engine.label
        player = player_for(self._engine, self._start, depth, on_work, SECONDS_A_MOVE)
        self._grader = Grader(player, at_depth(label, depth), self._start)
        return map(Progress._make, self._grader.steps())

    def _tasks(self) -> Tasks:
        for claim in self._claims:
            yield "proofs", partial(proofs.run_job, claim, TOP_LEVEL)

    def report(self) -> Report:
        return self._grade() if self._is_graded else self._guarantees()

    def _grade(self) -> Report:
        grade = self._grader.grade
        if not grade.seats:
            raise ValueError(grade.message)
        what = "Games" if grade.games else "Lines"
        title = f"{'Sampled games' if grade.games else 'Every line'} against {self._engine.label}"
        seats = list(zip(SEATS, grade.seats, strict=False))
        rows: list[Row] = [(name, sum(s[1:4]), *s[1:6]) for name, s in seats]
        return Report(
            [Table(title, ("It moves", what, *OUTCOMES, "Positions", "Mistakes"), rows)],
            Chart(title, OUTCOMES, [outcome_bar(name, *seat[1:4]) for name, seat in seats]),
            grade.message,
            self._recorded(),
            self._lost_games([seat.lost_game for seat in grade.seats]),
            held=not self._is_top_level or grade.verdict == "never-loses",
        )

    def _guarantees(self) -> Report:
        rows: list[Row] = []
        bars, claims = [], []
        for claim, walk, *_ in self._results["proofs"]:
            seat = SEATS[claim.seat]
            rows.append((seat, claim.promise, walk.positions, "proved" if walk.holds else "broken"))
            bars.append(Bar(seat, (walk.positions,), f"{walk.positions:,}"))
            claims.append(f"{claim.promise} moving {seat.lower()}")
        lost = self._lost_games([report.proof.losing_line for report in self._results["proofs"]])
        board, theorem = str(self._start.rules), self._claims[0].uses_theorem and not lost
        is_won = self._claims[0].wins_within and not lost
        note = THEOREM if theorem else _SECOND_SEAT if is_won else ""
        return Report(
            [
                Table(
                    f"The top level on {board}", ("It moves", "Claim", "Positions", "Result"), rows
                )
            ],
            Chart("Positions checked", ("Positions",), bars),
            f"It is {'not true' if lost else 'proved'} that on {board} the top level "
            f"{' and '.join(claims)}. {note}".strip(),
            self._recorded(),
            lost,
            held=not lost,
        )

    def _lost_games(self, by_seat: list[Cells | None]) -> tuple[LostGame, ...]:
        return tuple(
            LostGame(
                f"{self._engine.label} as {mark}, moving {seat.lower()}",
                game_link(self._start, cells),
            )
            for mark, seat, cells in zip(MARKS, SEATS, by_seat, strict=False)
            if cells
        )
