"""Grades any player on 3×3: can it lose, and in how many positions does it err?"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from math import fsum
from typing import NamedTuple, NoReturn

from game.engines.chance import Player, Query
from game.grading.grades import Grade, SeatGrade, failed, summed_up
from game.grading.solved import DRAW, LOSS, WIN, is_mistake, unfinished_positions, values
from game.proof.checker import prove
from game.rules import MARKS, Cells, Position

GAMES_A_SEAT = 500
_LONGEST_BATCH = 100
#: About so many positions are asked of a second run. With few marks they would take too long.
_POSITIONS_RERUN, _FIRST_PLY_RERUN = 100, 4
#: One that fails on the empty board and after every first move has no game to play.
_FAULTS_BEFORE_GIVING_UP = 10
_VARIES = "Its answers vary from run to run, so these figures will too."

#: How many positions and games are done, and how many are due so far.
Progress = tuple[int, int]


class _Record(NamedTuple):
    won: int
    drawn: int
    lost: int
    lost_game: Cells | None


class Grader:
    """Run `steps` to its end, and then read `grade`. X always moves first."""

    grade: Grade
    #: What ended the questions early.
    error: ValueError | None = None
    #: A position among `faults` that it reaches in play, which makes the verdict an error.
    forfeited: Position | None = None

    def __init__(
        self,
        player: Player,
        label: str,
        start: Position,
        seed: int = 1,
        run_afresh: Callable[[], AbstractContextManager[Player]] | None = None,
        seats: str | None = None,
    ) -> None:
        """`run_afresh` starts the player's file once more, to see if it answers the same."""
        self._player, self._run_afresh = player, run_afresh
        self._label, self._start, self._rng = label, start, random.Random(seed)
        self._seats = [MARKS.index(mark) for mark in seats or start.rules.marks]
        self.positions = [one for one in unfinished_positions(start) if one.turn in self._seats]
        #: Where a player that is forgiven for it gave no legal move, and why.
        self.faults: dict[Position, str] = {}
        #: Each answer with its probability or, if sampled, with how often it was given.
        self.answers: dict[Position, dict[int, float]] = {}
        self._visits: dict[Position, int] = {}
        #: For the positions that were sampled from the first, the seed of that answer.
        self._seeds: dict[Position, float] = {}
        self._long_searches = Counter[Position]()
        #: Whether `answers` holds every answer that the player can give.
        self._is_listed = True
        self._varies = False
        self._records: dict[int, _Record] = {}

    @property
    def visits(self) -> int | None:
        """Its work to answer each position once; `None` if it did not, or none was counted."""
        return (sum(self._visits.values()) or None) if self.grade.seats else None

    def steps(self) -> Iterator[Progress]:
        """Ask every question, and then judge the answers."""
        progress = 0, len(self.positions)
        for progress in self.questions():
            yield progress
        if not self.error:
            # A few at a time, and only now, so that an engine that fails is told at once.
            for position in reversed(self.positions):
                values(position)
                yield progress
        self.grade = failed(self.error) if self.error else self._judged()

    def questions(self) -> Iterator[Progress]:
        """The part of `steps` that needs the player. It leaves no `grade`."""
        try:
            yield from self._ask_every_position()
            yield from self._walk_every_line()
            if not self._is_listed:
                yield from self._play_sampled_games()
        except ValueError as error:
            self.error = error

    @property
    def was_stopped(self) -> bool:
        """Whether the player raised an error, so that its answers cannot be judged."""
        return bool(self.error) and not self.forfeited

    def _ask_every_position(self) -> Iterator[Progress]:
        total = len(self.positions)
        yield 0, total
        for batch in _in_batches(self.positions):
            self._note_first_answers(batch)
            if len(self.faults) == len(self.answers) >= _FAULTS_BEFORE_GIVING_UP:
                break
            yield len(self.answers), total
        for seat in self._seats:
            self._require_answers_in_play(seat)
        self._varies = self._varies_between_runs(self.positions)
        self._is_listed = self._is_listed and not self._varies

    def _walk_every_line(self) -> Iterator[Progress]:
        reached: list[Position] = []

        def policy(position: Position) -> Cells:
            reached.append(position)
            return tuple(sorted(self.answers[position]))

        for seat in self._seats:
            walk = prove(self._start, MARKS[seat], policy)
            self._records[seat] = _Record(walk.wins, walk.draws, walk.losses, walk.losing_line)
        # A player that answers otherwise a second time has a memory, or chance of its own.
        for batch in _in_batches(reached):
            if self._is_listed:
                again = [answers.chances for answers in self._player(list(map(Query, batch)))]
                self._is_listed = again == [self.answers[position] for position in batch]
            yield len(self.positions), len(self.positions)

    def _play_sampled_games(self) -> Iterator[Progress]:
        """Their results take the place of the walk's."""
        done = len(self.positions)
        total = done + GAMES_A_SEAT * len(self._seats)
        for seat in self._seats:
            results, lost_game = [], None
            # Every other game tries to repeat the line that the walk lost, if it lost one.
            plans = [(), self._records[seat].lost_game or ()]
            for number in range(1, GAMES_A_SEAT + 1):
                result, cells = self._play(seat, plans[number % len(plans)])
                results.append(result)
                lost_game = lost_game or (cells if result == LOSS else None)
                done += 1
                yield done, total
            won, drawn, lost = map(results.count, (WIN, DRAW, LOSS))
            self._records[seat] = _Record(won, drawn, lost, lost_game)

    def _judged(self) -> Grade:
        games = 0 if self._is_listed else GAMES_A_SEAT * len(self._seats)
        grade = summed_up(self._label, tuple(map(self._seat_grade, self._seats)), games)
        return grade._replace(message=f"{grade.message} {_VARIES}") if self._varies else grade

    # Its record

    def _require_answers_in_play(self, seat: int) -> None:
        reached = {self._start}
        for position in unfinished_positions(self._start) if self.faults else ():
            if position in reached:
                cells = self._answers_in_play(position) if position.turn == seat else None
                reached.update(map(position.play, cells or position.legal_moves))

    def _answers_in_play(self, position: Position) -> dict[int, float]:
        if position in self.faults:
            self._forfeit(position, self.faults[position])
        return self.answers[position]

    def _forfeit(self, position: Position, fault: str) -> NoReturn:
        self.forfeited, self.faults[position] = position, fault
        raise ValueError(fault)

    def _seat_grade(self, seat: int) -> SeatGrade:
        won, drawn, lost, lost_game = self._records[seat]
        own = [position for position in self.answers if position.turn == seat]
        mistakes = sum(any(is_mistake(one, cell) for cell in self.answers[one]) for one in own)
        rates = self._against_random(seat)
        return SeatGrade(MARKS[seat], won, drawn, lost, len(own), mistakes, lost_game, rates)

    def _against_random(self, seat: int) -> tuple[float, ...]:
        """Worked out from the answers in hand, by following each position's probability down."""
        reached, ended = {self._start: 1.0}, dict.fromkeys((WIN, DRAW, LOSS), 0.0)
        for position in unfinished_positions(self._start):
            if position not in reached:
                continue
            any_move = dict.fromkeys(position.legal_moves, 1.0)
            weights = self.answers[position] if position.turn == seat else any_move
            for cell, weight in weights.items():
                after, share = position.play(cell), reached[position] * weight
                share /= fsum(weights.values())
                if after.outcome:
                    ended[values(after)[seat]] += share
                else:
                    reached[after] = reached.get(after, 0) + share
        return tuple(round(100 * share, 2) for share in ended.values())

    # Asking the player

    def _note_first_answers(self, positions: Sequence[Position]) -> None:
        """All that it can give or, from the first position where that fails, a sample."""
        found = {}
        if self._is_listed:
            found = self._asked(list(map(Query, positions)))
        unlisted = [one for one in positions if not found.get(one) and one not in self.faults]
        if unlisted:
            self._is_listed = False
            self._seeds |= {position: self._rng.random() for position in unlisted}
            found |= self._asked([Query(position, self._seeds[position]) for position in unlisted])
        self.answers |= found

    def _asked(self, queries: list[Query]) -> dict[Position, dict[int, float]]:
        found = {}
        for query, answers in zip(queries, self._player(queries), strict=True):
            self._visits.setdefault(query.position, answers.nodes)
            found[query.position] = dict(answers.chances)
            if answers.fault:
                self.faults[query.position] = answers.fault
        return found

    def _varies_between_runs(self, positions: Sequence[Position]) -> bool:
        """As where a set's order, which may rest on addresses in memory, decides a move."""
        if not self._run_afresh:
            return False
        cheap = [position for position in positions if position.ply >= _FIRST_PLY_RERUN]
        some = cheap[:: len(cheap) // _POSITIONS_RERUN]
        second = self._answers_afresh(some)
        if second == [self.answers[position] for position in some]:
            return False
        # The first run was asked more, which a player with a memory may show. A third was not.
        return second != self._answers_afresh(some)

    def _answers_afresh(self, positions: list[Position]) -> list[dict[int, float]]:
        assert self._run_afresh
        queries = [Query(position, self._seeds.get(position)) for position in positions]
        with suppress(ValueError), self._run_afresh() as player:
            return [answers.chances for answers in player(queries)]
        return []

    def _move_in_a_game(self, position: Position) -> int:
        """A fresh answer, or one already given where the player keeps making a long search.

        A plain minimax would take hours to search the empty board for every game.
        """
        answers = self._answers_in_play(position)
        if self._long_searches[position] >= 2**position.ply:
            return self._rng.choices(list(answers), list(answers.values()))[0]
        (sampled,) = self._player([Query(position, self._rng.random(), is_measured=True)])
        if sampled.fault:
            self._forfeit(position, sampled.fault)
        if sampled.is_long_search:
            self._long_searches[position] += 1
        (cell,) = sampled.chances
        answers[cell] = answers.get(cell, 0) + 1
        return cell

    def _play(self, seat: int, plan: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        """One real game. The opponent punishes any mistake, and else follows `plan`."""
        position, cells = self._start, list[int]()
        while not position.outcome:
            if position.turn == seat:
                cell = self._move_in_a_game(position)
            else:
                moves = position.legal_moves
                winning = [c for c in moves if values(position.play(c))[seat] == LOSS]
                planned = [c for c in plan[len(cells) :][:1] if c in moves]
                cell = self._rng.choice(winning or planned or moves)
            cells.append(cell)
            position = position.play(cell)
        return values(position)[seat], tuple(cells)


def _in_batches(positions: Sequence[Position]) -> Iterator[Sequence[Position]]:
    """Small ones first, since the first positions take longest."""
    done = 0
    while done < len(positions):
        size = min(1 + done // 4, _LONGEST_BATCH)
        yield positions[done : done + size]
        done += size
