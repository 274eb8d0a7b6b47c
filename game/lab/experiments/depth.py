"""Which depth is enough? Depth-capped Minimax against a random player on 3×3."""

from functools import cache, partial

from game.arena.chart import Bar, Chart
from game.arena.games import FinishedGame, match_game
from game.arena.report import LostGame, Report, Row, Table, percent
from game.arena.scoreline import OUTCOMES, SCORE_COLUMNS, SEATS, Scoreline
from game.engines import Context, WorkListener
from game.lab.experiments.base import Experiment, Tasks
from game.lab.experiments.exact import CERTAIN, chances, equally_good
from game.language import listed
from game.rules import Cells, Position
from game.rules.phrases import counted
from game.rules.symmetry import CanonicalForm

_DEPTHS = range(1, 10)
_GAMES = 200


class Depth(Experiment):
    name = "depth"
    question = "Which depth is enough?"
    fields = ("games", "seed")

    def _prepare(self) -> None:
        self._games = self.settings.games or _GAMES
        self.settings = self.settings._replace(games=self._games)
        self.total = len(_DEPTHS) * (self._games + 1)
        self._scores = {depth: Scoreline() for depth in _DEPTHS}

    def _tasks(self) -> Tasks:
        game = partial(match_game, Position.start(), (_capped, "random"), self.settings.seed)
        for depth in _DEPTHS:
            yield depth, partial(_enumerate, depth)
            for number in range(self._games):
                yield depth, partial(game, number, depth=depth)

    def _add(self, depth: int, result: object) -> None:
        if isinstance(result, FinishedGame):
            self._scores[depth].add(result)
        else:
            super()._add(depth, result)

    def report(self) -> Report:
        exact: list[Row] = []
        sample, bars, lost_games, risky = [], [], [], []
        for depth, score in self._scores.items():
            sample.append((depth, *score.cells()))
            (seats,) = self._results[depth]
            shares = [part for won, lost in seats for part in (won, CERTAIN - won - lost, lost)]
            exact.append((depth, *(percent(share, CERTAIN) for share in shares)))
            risk = percent(seats[0][1] + seats[1][1], 2 * CERTAIN)
            note = f"{risk:.2f}%; sample lost {score.lost:,} of {self._games:,}"
            bars.append(Bar(f"Depth {depth}", (risk,), note))
            if any(lost for _, lost in seats):
                risky.append(depth)
            if score.first_loss:
                lost_games.append(LostGame(f"Depth {depth} loses as X", score.first_loss))
        by_seat = [f"{seat}: {word.lower()} %" for seat in SEATS[:2] for word in OUTCOMES]
        missed = [str(depth) for depth in risky if not self._scores[depth].lost]
        conclusion = f"Depth {max(risky, default=0) + 1} is enough never to lose"
        conclusion += ", and any less can lose"
        if missed:
            conclusion += f", though this sample of {counted(self._games, 'game')}"
            conclusion += f" saw no loss at depth {listed(missed, 'or')}"
        return Report(
            [
                Table("Sampled games against Random", ("Depth", *SCORE_COLUMNS), sample),
                Table("Exact chances against Random", ("Depth", *by_seat), exact),
            ],
            Chart("Exact chance of losing to Random", ("Lost",), bars),
            f"{conclusion}.",
            self._recorded(),
            tuple(lost_games),
            held=all(depth in risky for depth, score in self._scores.items() if score.lost),
        )


def _capped(position: Position, context: Context) -> int:
    return context.rng.choice(_best_cells(position, context.depth))


def _enumerate(depth: int, on_work: WorkListener | None) -> list[tuple[int, int]]:
    def policy(position: Position) -> Cells:
        if on_work:
            on_work(1)
        return _best_cells(position, depth)

    return chances(policy)


def _best_cells(position: Position, depth: int | None) -> Cells:
    """Depths that reach the end of the game are all one search."""
    return _searched(position, depth if depth and depth < position.most_plies else None)


@cache
def _searched(position: Position, depth: int | None) -> Cells:
    """A board and its mirror images are searched only once at each depth."""
    form = _form_of(position)
    return form.restore(_equally_good(form.position, depth))


_form_of = cache(CanonicalForm)


@cache
def _equally_good(position: Position, depth: int | None) -> Cells:
    return equally_good(position, Context(depth=depth))
