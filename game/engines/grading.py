"""`grade`: the grader of `game.proof`, for anything that `choose_move` takes."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engines.choosing import EngineLike, as_engine, player_for
from game.engines.contract import Engine
from game.engines.registry import ENGINES
from game.engines.user_engines import engine_from_source, is_engine_file, read_engine
from game.proof.grader import Findings, Grader, SeatGrade
from game.proof.time_limit import OutOfTime, time_limit
from game.rules import Position
from game.rules.errors import quoted
from game.search.counter import WorkListener

SECONDS_A_MOVE = 60


class Grade(NamedTuple):
    """docs/engines.md says what each verdict establishes."""

    verdict: str
    #: The cells of a game that it really lost, X first, and its mark in that game.
    lost_game: tuple[int, ...] | None
    lost_as: str | None
    #: In how many unfinished positions it gave up a win or a draw; `None` if it did not finish.
    mistakes: int | None
    message: str
    seats: tuple[SeatGrade, ...]
    #: How many games were sampled; 0 if every answer that it can give was covered.
    games: int


def grade(
    engine: EngineLike,
    *,
    depth: int | None = None,
    players: int | None = None,
    seconds: float = SECONDS_A_MOVE,
    seed: int = 1,
) -> Grade:
    """Whether the engine can lose on 3×3, from each seat, and how often it errs."""
    if isinstance(engine, str) and engine not in ENGINES and is_engine_file(engine):
        source = read_engine(engine)
        try:
            with time_limit(SECONDS_A_MOVE):
                engine = engine_from_source(*source)
        except OutOfTime:
            return Grade("timeout", None, None, None, f"{source[0]} took too long to load.", (), 0)
        except ValueError as error:
            return Grade("error", None, None, None, f"{error}.", (), 0)
    grading = Grading(as_engine(engine), depth, players, seconds, seed)
    for _ in grading.steps():
        pass
    return grading.grade()


class Grading:
    """`grade`, a step at a time."""

    def __init__(
        self,
        engine: Engine,
        depth: int | None = None,
        players: int | None = None,
        seconds: float = SECONDS_A_MOVE,
        seed: int = 1,
    ) -> None:
        if not isinstance(seconds, int | float) or not 0 < seconds <= 86_400:
            raise ValueError(f"seconds must be above 0 and at most a day, not {quoted(seconds)}")
        self._engine, self._depth, self._seconds, self._seed = engine, depth, seconds, seed
        self._start = Position.start(players=engine.players[0] if players is None else players)

    def steps(self, on_work: WorkListener | None = None) -> Iterator[tuple[int, int]]:
        player = player_for(self._engine, self._start, self._depth, on_work)
        self._grader = Grader(player, self._start.players, self._seconds, self._seed)
        return self._grader.steps()

    def grade(self) -> Grade:
        verdict, seats, games, _ = findings = self._grader.findings
        loser = next((seat for seat in seats if seat.lost_game), None)
        mistakes = sum(seat.mistakes for seat in seats) if seats else None
        lost_game, lost_as = (loser.lost_game, loser.mark) if loser else (None, None)
        return Grade(verdict, lost_game, lost_as, mistakes, self._message(findings), seats, games)

    def _message(self, findings: Findings) -> str:
        verdict, seats, games, failure = findings
        label = self._engine.label
        if verdict == "error":
            return f"{failure}."
        if verdict == "timeout":
            return f"{label} took over {self._seconds:g} seconds for one move, in {failure}."
        counts = zip(*(seat[1:6] for seat in seats), strict=True)
        won, drawn, lost, positions, mistakes = map(sum, counts)
        tried = f"{games:,} games" if games else f"the {won + drawn + lost:,} lines of play"
        team = " if the other two team up" if len(seats) > 2 else ""
        errs = f"gave up a win or a draw{team} in {mistakes:,} of {positions:,} positions"
        if verdict == "loses":
            return f"{label} can lose: it lost {lost:,} of {tried}, and {errs}."
        if verdict == "no-loss-found":
            return (
                f"{label} lost none of {tried} and {errs}, but that is no proof, since it has "
                "chance or a memory whose every outcome cannot be tried."
            )
        return (
            f"{label} never loses, provided that only the position and context.rng decide its "
            f"move: with X first, it lost none of {tried}, and {errs}."
        )
