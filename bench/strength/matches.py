"""What the matches share: a score in points, paired games, and an engine whose moves are timed."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import process_time

from game import Context, Position
from game.arena.games import MOST_GAMES, play_from
from game.arena.intervals import interval
from game.arena.report import Row
from game.arena.scoreline import OUTCOMES
from game.engines import Engine

POINTS_COLUMNS = (*OUTCOMES, "Score %", "95% interval")


@dataclass
class Points:
    """One side's results. A win is a point, and a draw is half of one."""

    won: int = 0
    drawn: int = 0
    lost: int = 0

    def add(self, winner: str | None, mark: str = "X") -> None:
        """A game in which this side played `mark`."""
        if winner is None:
            self.drawn += 1
        elif winner == mark:
            self.won += 1
        else:
            self.lost += 1

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        """Of all the points, from 0 to 1."""
        return (self.won + self.drawn / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.won + self.drawn / 2, self.games)

    def cells(self) -> Row:
        """The cells under `POINTS_COLUMNS`."""
        low, high = self.interval
        spread = f"{100 * low:.1f} to {100 * high:.1f}"
        return self.won, self.drawn, self.lost, round(100 * self.share, 2), spread


def paired_game(
    openings: Sequence[Position], player: Engine, rival: Engine, seed: int, number: int
) -> tuple[str | None, str]:
    """The winner, and the player's mark. Games 0 and 1 share an opening, and swap seats."""
    seats, mark = ((rival, player), "O") if number % 2 else ((player, rival), "X")
    return play_from(openings[number // 2], seats, seed * MOST_GAMES + number).winner, mark


def timed(engine: Engine, milliseconds: list[float]) -> Engine:
    """The same engine, which also adds the processor time of each move to `milliseconds`."""

    def choose(position: Position, context: Context) -> int:
        started = process_time()
        cell = engine.choose(position, context)
        milliseconds.append(1000 * (process_time() - started))
        return cell

    return engine._replace(choose=choose)
