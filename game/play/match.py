"""A match: rounds one after another, with undo and a tally."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.engines import ENGINES, LADDER, Engine
from game.play.memory import TabMemory
from game.play.offers import Offer, offer_after
from game.play.round import Cost, Move, Round
from game.play.saved import SavedRound, tick
from game.play.settings import ALTERNATE, HUMAN, Setup
from game.play.switches import Switches
from game.play.tally import Results
from game.rules import MARKS, Cells, IllegalMove, Position

# No browser keeps more entries than this.
_SLOTS_KEPT = 100


class EngineTurn(NamedTuple):
    """An engine's turn. Its answer is accepted only while this is still the turn at hand."""

    round: Round
    position: Position
    engine: Engine


class Match:
    def __init__(self, round_: Round | None = None) -> None:
        self.round = round_ or Round(Setup(), "X")
        self.round.slot = self.round.series = tick()
        #: Whether a game with no person seated is standing still.
        self.paused = False
        #: Whether the engine to move has failed, so that a person may move in its place.
        self.engine_failed = False
        #: What Undo brings back, until the present round is played on.
        self.displaced: SavedRound | None = None
        self._latest: dict[int, SavedRound] = {}
        self.memory = TabMemory()
        self.switches = Switches(self.memory)
        self._results = Results(self.memory)

    @property
    def setup(self) -> Setup:
        return self.round.setup

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def is_under_way(self) -> bool:
        """Whether somebody is to move: any opening has been laid, and the game is not over."""
        return not (self.round.awaits_opening or self.position.ending)

    @property
    def turn(self) -> EngineTurn | None:
        """The engine's turn at hand, or `None` when no engine is to move."""
        engine = self.setup.engine(self.position.to_move)
        if engine is None or self.engine_failed or not self.is_under_way:
            return None
        return EngineTurn(self.round, self.position, engine)

    @property
    def awaits_person(self) -> bool:
        return self.turn is None and self.is_under_way

    @property
    def is_won_by_person(self) -> bool:
        ending = self.position.ending
        return ending is not None and ending.winner in self.setup.people

    @property
    def sent_move(self) -> Move | None:
        """In a game between people, the last move of a link that has not been played on since."""
        moves, is_shared = self.round.moves, len(self.setup.people) > 1
        is_fresh = len(moves) == self.round.given and not self.position.ending
        return self.round.last_move if is_shared and is_fresh else None

    @property
    def tally(self) -> Counter[str]:
        """The finished rounds of the present line-up, by the winner's present mark or `DRAW`."""
        return self._results.tally(self.round)

    @property
    def offer(self) -> Offer | None:
        """Another opponent, once this round has ended a run of wins or of losses."""
        if not self.position.ending:
            return None
        return offer_after(self.setup, self._results.ending_with(self.round))

    @property
    def can_undo(self) -> bool:
        return self.displaced is not None or bool(self.round.followed_plies)

    def play(self, cell: int) -> None:
        """A person's move."""
        if self.turn:
            raise IllegalMove("it is the computer's turn")
        if self.round.awaits_opening:
            raise IllegalMove("the fair start is still being found")
        stands_in = self.engine_failed
        self._move(cell, None)
        if stands_in:
            self.round.given, self.round.checked = len(self.round.moves), False

    def answer(self, turn: EngineTurn, cell: int, cost: Cost) -> bool:
        """An engine's move. One that comes after its turn has passed is dropped."""
        if turn != self.turn:
            return False
        self._move(cell, cost)
        return True

    def give_up(self, turn: EngineTurn) -> None:
        """The engine could not answer."""
        if turn == self.turn:
            self.engine_failed = True

    def lay_opening(self, round_: Round, cells: Cells) -> bool:
        """Fair start's marks. Those that come after their round has gone are dropped."""
        if round_ is not self.round or not round_.awaits_opening:
            return False
        for cell in cells:
            round_.play(cell)
        round_.opening = len(cells)
        if not cells:  # None could be found, and the game must go on.
            round_.setup = round_.setup._replace(fair_start=False)
        return True

    def new_round(self, setup: Setup | None = None) -> None:
        setup = (setup or self.setup).suited()
        starter = "X" if setup.first == ALTERNATE else setup.first
        if setup.first == self.setup.first == ALTERNATE and setup.rules == self.setup.rules:
            turn = MARKS.index(self.round.start.first) + self.round.played_on
            starter = MARKS[turn % setup.rules.players]
        self.open(Round(setup, starter))

    def rename(self, mark: str, name: str, *, is_whole: bool = True) -> None:
        """The round and the tally go on. A name that is still being typed is not whole."""
        self.round.setup = self.setup.with_name(mark, name)
        if is_whole:
            self._results.learn_names(self.round)

    def accept_offer(self) -> None:
        if offer := self.offer:
            setup = self.setup
            for mark in setup.marks:
                if mark not in setup.people:
                    setup = setup.with_seat(mark, offer.engine.name)
            self.new_round(setup)

    def retry(self, ply: int) -> None:
        """Play this round again from when `ply` moves had been played. It is not tallied."""
        earlier = self.round
        # With the same seed, computers alone would only play the same game again.
        seed = earlier.seed if self.setup.people else None
        retried = Round(self.setup, earlier.start.first, seed, earlier.cells[:ply], earlier.opening)
        retried.given, retried.checked = min(earlier.given, ply), earlier.checked
        retried.counts = False
        self.open(retried)

    def catch_up(self, early: Iterable[str]) -> None:
        """Do what was asked while the page loaded: `new`, `O:easy`, `size:9`, `play:4`."""
        for action, _, value in (one.partition(":") for one in early):
            squares = map(str, self.position.legal_moves if self.awaits_person else ())
            sizes = map(str, self.setup.rules.sizes)
            if action == "new":
                self.new_round()
            elif action == "first" or (action == "size" and value in sizes):
                self.new_round(self.setup.with_choice(action, value))
            elif action in MARKS and value in (HUMAN, *ENGINES, *LADDER):
                self.new_round(self.setup.with_opponent(action, value))
            elif action == "play" and value in squares:
                self.play(int(value))

    def open(self, round_: Round, slot: int | None = None) -> None:
        """Put a new round on the board. It takes the old one's slot, unless that was played on."""
        old = self.round
        if old.played_on:
            self.displaced = None  # Undo reaches one round back, and Back all the way.
            self.displaced = self.saved()
        round_.slot = slot or (tick() if old.played_on else old.slot)
        round_.series = self._series_for(round_.setup)
        self.round, self.engine_failed = round_, False
        self.paused &= not round_.setup.people

    def open_here(self, round_: Round) -> None:
        """As `open`, for the people at this device. If it names nobody, they keep their names."""
        if not any(round_.setup.names):
            round_.setup = round_.setup._replace(names=self.setup.names)
        self.open(round_)

    def carry_on(self, sent: Round) -> bool:
        """Take a friend's link as the next moves of this round, if that is what it is."""
        own = self.round
        seats = (
            (one.start, one.seed, tuple(map(one.setup.seat, one.setup.marks)))
            for one in (own, sent)
        )
        is_same_game = len(set(seats)) == 1 and len(own.setup.people) > 1
        played = len(own.moves)
        if not (is_same_game and 0 < played < len(sent.moves) and sent.cells[:played] == own.cells):
            return False
        sent.slot, sent.series, sent.counts = own.slot, own.series, own.counts
        # The link speaks for those who have moved in it. Other names may be newer here.
        movers = {move.mark for move in sent.moves[played:]}
        for mark in own.setup.people:
            here, there = own.setup.name(mark), sent.setup.name(mark)
            name = (there or here) if mark in movers else (here or there)
            sent.setup = sent.setup.with_name(mark, name)
        self.round, self.displaced = sent, None
        self._results.learn_names(sent)
        self._tally_if_over()
        return True

    def saved(self) -> SavedRound:
        """The round as it stands, which is from now on the latest of its slot."""
        saved = SavedRound.of(self.round)._replace(paused=self.paused, displaced=self.displaced)
        known = self._latest.pop(saved.slot, None)
        is_same = known and known._replace(version=0) == saved
        self._latest[saved.slot] = known if known and is_same else saved._replace(version=tick())
        if len(self._latest) > _SLOTS_KEPT:
            del self._latest[next(iter(self._latest))]
        return self._latest[saved.slot]

    def latest(self, saved: SavedRound) -> SavedRound:
        """`saved`, unless its slot is known to have moved on since."""
        known = self._latest.get(saved.slot, saved)
        return known if known.version > saved.version else saved

    def resume(self, saved: SavedRound) -> None:
        """Put a round back on the board as it was last left."""
        saved = self.latest(saved)
        if saved != self.saved():
            self.round, self.engine_failed = saved.round(), False
            self.paused, self.displaced = saved.paused, saved.displaced
            self._latest[saved.slot] = saved
            self._results.learn_names(self.round)

    def undo(self) -> bool:
        """Bring back a round just displaced, or else take back a person's move and the replies."""
        if self.displaced:
            self.resume(self.displaced)
            self.displaced = None
        elif plies := self.round.followed_plies:
            self.round.rewind(plies[-1])
            self._results.remove(self.round)
        else:
            return False
        self.paused, self.engine_failed = not self.setup.people, False
        return True

    def _series_for(self, setup: Setup) -> int:
        if setup.line_up == self.setup.line_up:
            return self.round.series
        # A menu that is changed back, with no move between, costs no points.
        if self.displaced and setup.line_up == self.displaced.round().setup.line_up:
            return self.displaced.series
        return tick()

    def _move(self, cell: int, cost: Cost | None) -> None:
        self.round.play(cell, cost)
        self.engine_failed = False
        if self.round.moves[-1].mark in self.setup.followed:
            self.displaced = None
        self._tally_if_over()

    def _tally_if_over(self) -> None:
        if (outcome := self.position.ending) and self.round.counts:
            self._results.add(self.round, outcome.winner)
