"""How do the engines fare against each other?"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engines import WorkListener
from game.lab.chart import Chart
from game.lab.experiments.base import Experiment, Task, fails_alone
from game.lab.games import OUTCOMES, RATE_COLUMNS, GameRecord, Scoreline, label_on, play_game
from game.lab.report import Cell, LostGame, Report, Table
from game.lab.settings import Settings, player_named
from game.play.settings import TOP_LEVEL
from game.proof.guarantees import guarantee_for
from game.rules import PLAYER_COUNTS, Position


class _Pairing(NamedTuple):
    board: Position
    #: The names of the players of X, O and T.
    seats: tuple[str, ...]
    games: int

    @property
    def labels(self) -> list[str]:
        return [label_on(self.board, player_named(name)) for name in self.seats]

    def __str__(self) -> str:
        return f"{self.board.size}×{self.board.size} {' v '.join(self.labels)}"


class Matches(Experiment):
    """A suite of matches for `engine`, or with `seats` one match on the board that is set."""

    name = "matches"
    question = "How do the engines fare against each other?"
    fields = ("suite", "engine", "seats", "size", "k", "games", "seed")
    unit = "games"

    def _prepare(self) -> None:
        settings = self.settings
        pairings = [_named_pairing(settings)] if settings.seats else _suite(settings)
        self._pairings = [row._replace(games=settings.games or row.games) for row in pairings]
        self._scores = [Scoreline() for _ in pairings]
        self._broke_promise = False
        self.total = sum(pairing.games for pairing in self._pairings)

    def _tasks(self) -> Iterator[Task]:
        for index, pairing in enumerate(self._pairings):
            for number in range(pairing.games):
                task = partial(_play, index, pairing, self.settings.seed, number)
                yield partial(fails_alone, pairing, task)

    def _add(self, result: tuple[int, GameRecord]) -> None:
        index, game = result
        self._scores[index].add(game)
        for mark, name in zip("XOT", self._pairings[index].seats, strict=False):
            if name == TOP_LEVEL and (promise := guarantee_for(game.start, mark)):
                allowed = (mark,) if promise.wins_within else (mark, None)
                self._broke_promise |= game.winner not in allowed

    def report(self) -> Report:
        failures = self._causes(len(self._pairings))
        everything = zip(self._pairings, self._scores, strict=True)
        results = [(row, score) for row, score in everything if row not in self._failures]
        pairs: list[tuple[Cell, ...]] = []
        trios: list[tuple[Cell, ...]] = []
        for pairing, score in results:
            who: tuple[Cell, ...] = (str(pairing.board.rules), *pairing.labels, score.games)
            if pairing.board.players == 2:
                pairs.append((*who, score.won, score.drawn, score.lost, *score.rates()))
            else:
                trios.append((*who, *score.wins.values(), score.drawn, *score.rates()[:2]))
        trio_columns = "X won", "O won", "T won", "Drawn", "X won %", "X won, 95% interval"
        tables = [
            Table(
                "Two players",
                ("Board", "Engine", "Against", "Games", *OUTCOMES, *RATE_COLUMNS),
                pairs,
            ),
            Table("Three players", ("Board", "X", "O", "T", "Games", *trio_columns), trios),
        ]
        unused = ("suite", "engine") if self.settings.seats else ("size", "k")
        return Report(
            [table for table in tables if table.rows],
            Chart(
                "Games of the engine named first",
                OUTCOMES,
                [score.bar(str(row)) for row, score in results],
            ),
            self._conclusion(results),
            {name: value for name, value in self._recorded().items() if name not in unused},
            tuple(
                LostGame(f"{pairing}: X loses", score.first_loss)
                for pairing, score in results
                if score.first_loss
            ),
            held=not self._broke_promise,
            failures=failures,
        )

    def _conclusion(self, results: list[tuple[_Pairing, Scoreline]]) -> str:
        first, score = results[0]
        engine, *others = first.labels
        opening = (
            f"Against {' and '.join(others)} on {first.board.size}×{first.board.size}, {engine} "
            f"won {score.won:,}, drew {score.drawn:,} and lost {score.lost:,}"
        )
        own = [
            score
            for pairing, score in results
            if pairing.seats[0] == first.seats[0] and pairing.board.players == first.board.players
        ]
        if len(own) == 1:
            return f"{opening}."
        lost, games = sum(score.lost for score in own), sum(score.games for score in own)
        kind = "two-player" if first.board.players == 2 else "three-player"
        return f"{opening}; of all its {games:,} {kind} games it lost {lost:,}."


def _named_pairing(settings: Settings) -> _Pairing:
    names = settings.seats or ()
    if len(names) not in PLAYER_COUNTS:
        raise ValueError(f"a match takes 2 or 3 engines, not {len(names)}")
    seats = tuple(player_named(name, len(names)).name for name in names)
    return _Pairing(Position.start(settings.size, settings.k, len(seats)), seats, 100)


def _suite(settings: Settings) -> list[_Pairing]:
    if (settings.size, settings.k or 3) != (3, 3):
        raise ValueError("a suite has its own boards; name the seats to choose the size or k")
    players = {"three": 3, "all": None}.get(settings.suite, 2)
    engine = player_named(settings.engine or TOP_LEVEL, players)
    name, small = engine.name, Position.start()
    suites = {
        "classic": [_Pairing(small, (name, "random"), 1000), _Pairing(small, (name, name), 200)],
        "boards": [
            _Pairing(Position.start(size), (name, opponent), 100)
            for size in range(3, 7)
            for opponent in ("random", "greedy")
        ],
        "three": [
            _Pairing(Position.start(size, players=3), seats, 60)
            for size in (3, 5)
            for seats in (
                (name, "random", "random"),
                (name, "paranoid", "maxn"),
                ("paranoid", "maxn", "mcts"),
            )
        ],
    }
    wanted = suites.values() if settings.suite == "all" else [suites[settings.suite]]
    pairings: dict[tuple[Position, tuple[str, ...]], _Pairing] = {}
    for suite in wanted:
        for pairing in suite:
            if pairing.board.players in engine.players:
                pairings.setdefault((pairing.board, pairing.seats), pairing)
    return list(pairings.values())


def _play(
    index: int, pairing: _Pairing, seed: int, number: int, on_work: WorkListener | None
) -> tuple[int, GameRecord]:
    seats = [player_named(name) for name in pairing.seats]
    return index, play_game(pairing.board, seats, seed, number, on_work)
