"""A grade: its verdict, its figures for each seat, and its sentence."""

from typing import Literal, NamedTuple

from game.arena.report import Table, paragraph
from game.engines.time_limit import TooSlow
from game.rules import Position
from game.rules.display import game_html


class SeatGrade(NamedTuple):
    """The player's record with one mark: over every line of play, or over the sampled games."""

    mark: str
    won: int
    drawn: int
    lost: int
    #: The unfinished positions with this mark to move, and in how many of them it erred.
    positions: int
    mistakes: int
    lost_game: tuple[int, ...] | None
    #: In per cent, how often it wins, draws and loses if the others play any square alike.
    against_random: tuple[float, ...] = ()


class Grade(NamedTuple):
    """docs/writing-an-engine.md says what each verdict establishes."""

    verdict: Literal["never-loses", "no-loss-found", "loses", "error", "timeout"]
    #: The cells of a game that it really lost, X first, and its mark in that game.
    lost_game: tuple[int, ...] | None = None
    lost_as: str | None = None
    #: In how many unfinished positions it gave up a win or a draw; `None` if it did not finish.
    mistakes: int | None = None
    message: str = ""
    seats: tuple[SeatGrade, ...] = ()
    #: How many games were sampled; 0 if every answer that it can give was covered.
    games: int = 0

    def _repr_html_(self) -> str:
        columns = "As", "Won", "Drawn", "Lost", "Positions", "Mistakes"
        parts = [paragraph(self.message)]
        if self.seats:
            parts.append(Table("", columns, [seat[:6] for seat in self.seats]).html())
        if self.lost_game:
            start = Position.start(players=len(self.seats))
            parts.append(paragraph(f"A game that it lost as {self.lost_as}:"))
            parts.append(game_html(start, self.lost_game))
        return "".join(parts)


def failed(error: ValueError) -> Grade:
    return Grade("timeout" if isinstance(error, TooSlow) else "error", message=f"{error}.")


def at_depth(label: str, depth: int | None) -> str:
    """A grade must not blame an engine for a cap that was put on it."""
    return f"{label} at depth {depth}" if depth else label


def summed_up(label: str, seats: tuple[SeatGrade, ...], games: int) -> Grade:
    counts = zip(*(seat[1:6] for seat in seats), strict=True)
    won, drawn, lost, positions, mistakes = map(sum, counts)
    tried = f"{games:,} games" if games else f"the {won + drawn + lost:,} lines of play"
    team = " if the other two team up" if len(seats) > 2 else ""
    errs = f"gave up a win or a draw{team} in {mistakes:,} of {positions:,} positions"
    if loser := next((seat for seat in seats if seat.lost_game), None):
        message = f"{label} can lose: it lost {lost:,} of {tried}, and {errs}."
        return Grade("loses", loser.lost_game, loser.mark, mistakes, message, seats, games)
    message = (
        f"{label} lost none of {tried} and {errs}, but that is no proof, since it has chance or a "
        "memory whose every outcome cannot be tried."
        if games
        else f"{label} never loses, if only the position and context.rng decide its move. "
        f"With X first, it lost none of {tried}, and {errs}."
    )
    return Grade(
        "no-loss-found" if games else "never-loses", None, None, mistakes, message, seats, games
    )
