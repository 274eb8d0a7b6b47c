"""Looking back over a game: where it turned, and which search would tell most about it next."""

from collections.abc import Iterator, Sequence

from game.coach.appraisal import Appraisal
from game.coach.hindsight import Hindsight, Look
from game.coach.judging import COSTLY, Judgement, explained, weighed
from game.engines import WorkListener
from game.games import game_for
from game.play.round import Round
from game.rules import CLASSIC, Position
from game.solver import Verdict
from game.solver.roles import Estimate

#: In an unfinished game, a player whose chance is under this counts as the loser.
_BEATEN = 0.2
#: A turning point may cost as little as this, if no move cost more.
_LEAST_COST = 0.03
#: Throwing away a win counts from this chance down, so that it weighs less than losing.
_SAFELY_AHEAD = 0.75


class Review:
    """It asks for one search at a time, so that a page can show its progress.

    First it takes a quick look at each position, from the end back. Then, in a game for two, it
    gives the top level's budget, or `nodes`, to each that is not proved, the turning point first.
    """

    def __init__(self, round_: Round, nodes: int | None = None) -> None:
        self.setup = round_.setup
        self.moves = tuple(round_.moves)
        self.end = round_.position
        #: Fair start's marks come before this ply. Nobody chose them, so they are not shown.
        self.first_ply = round_.opening
        #: The plies under review: the people's, or all when only computers played.
        self.plies = round_.followed_plies
        self.is_for_two = self.end.players == 2
        #: Whether it has a chart, and lines to follow. The classic game needs neither.
        self.is_detailed = self.is_for_two and self.end.rules != CLASSIC
        #: The ply of the move that cost the loser the game, as far as is known.
        self.turning_point: int | None = None
        self.nodes = nodes or game_for(self.end.rules).solver.budget

        self.positions = (*(move.before for move in self.moves), self.end)
        self._hindsight = Hindsight(self.positions, tuple(round_.cells))
        #: By the ply: what is known of the position before it.
        self.appraisals = self._hindsight.appraisals
        unfinished = len(self.moves) + (self.end.ending is None)
        #: The plies that get a first look, in the order in which they do.
        self._looked_at = (range(self.first_ply, unfinished) if self.is_for_two else self.plies)[
            ::-1
        ]
        self._asked: set[tuple[int, int | None, bool]] = set()
        self._weighed: dict[int, Judgement] = {}
        self._explained: dict[int, Judgement] = {}
        #: Whether every move has had a look, and the turning point a close one.
        self.is_ready = not self._looked_at
        #: What it has found changes only when this does.
        self.looks_taken = 0

    # The work

    @property
    def next_look(self) -> Look | None:
        return next(self._urgent_looks(), None) or next(self._closer_looks(self._looked_at), None)

    @property
    def progress(self) -> tuple[int, int]:
        """How many moves have had their quick look, and how many get one."""
        plies = [ply for ply in self._looked_at if ply < len(self.moves)]
        return len(plies) - len(list(self._first_looks(plies))), len(plies)

    def look_for(self, ply: int) -> Look | None:
        """The next of the quick looks that one move's judgement needs."""
        plies = [ply + 1, ply] if self.is_for_two and ply + 1 in self._looked_at else [ply]
        return next(self._first_looks(plies), None)

    def learn(self, wanted: Look, found: Appraisal) -> None:
        self.looks_taken += 1
        self._asked.add((wanted.ply, wanted.nodes, wanted.is_refuted))
        for ply in self._hindsight.learn(wanted.ply, found):
            for stale in ply - 1, ply:
                self._weighed.pop(stale, None)
                self._explained.pop(stale, None)
        before, self.turning_point = self.turning_point, self._costliest_move()
        if before != self.turning_point:
            self._explained.clear()
        self.is_ready = next(self._urgent_looks(), None) is None

    def work(self, on_work: WorkListener | None = None, *, until_ready: bool = False) -> None:
        while (wanted := self.next_look) and not (until_ready and self.is_ready):
            self.learn(wanted, wanted.answer(on_work))

    def _urgent_looks(self) -> Iterator[Look]:
        yield from self._first_looks(self._looked_at)
        if (ply := self.turning_point) is not None:
            # What else there was, what the move led to, and whether it was already too late.
            around = ply, ply + 1, ply - 1
            yield from self._closer_looks([one for one in around if one in self._looked_at])

    def _first_looks(self, plies: Sequence[int]) -> Iterator[Look]:
        for ply in plies:
            # A quick look must not overrule a closer one.
            if self._is_due(ply, None) and (ply, self.nodes, False) not in self._asked:
                yield self._hindsight.wanted(ply, None)

    def _closer_looks(self, plies: Sequence[int]) -> Iterator[Look]:
        for ply in plies if self.is_for_two else ():
            is_won = ply < len(self.moves) and self.verdict(ply).result == "win"
            if self.appraisals[ply].unproved and not is_won and self._is_due(ply, self.nodes):
                yield self._hindsight.wanted(ply, self.nodes)

    def _is_due(self, ply: int, nodes: int | None) -> bool:
        """A look is taken once, and once more if the move that it liked is then refuted."""
        if (ply, nodes, True) in self._asked:
            return False
        if (ply, nodes, False) not in self._asked:
            return True
        return self._hindsight.lacks_another_move(ply)

    # What it has found

    def verdict(self, ply: int) -> Verdict:
        return self._hindsight.verdict(ply)

    def chance(self, ply: int) -> float | None:
        """X's expected points after this move of a game for two, once there is an estimate."""
        own = self._hindsight.chance(ply) if self.is_for_two else None
        return own if own is None or self.moves[ply].mark == "X" else 1 - own

    def finding(self, ply: int) -> Judgement | None:
        """The judgement without what explains it, which takes longer to see."""
        if ply not in self.appraisals:
            return None
        judgement = self._weigh(ply)
        if ply == self.turning_point and judgement.cost < COSTLY:
            return self._weigh(ply, _LEAST_COST)
        return judgement

    def judgement(self, ply: int) -> Judgement | None:
        if ply not in self._explained and not self.look_for(ply) and (found := self.finding(ply)):
            reply = self.best_reply(ply)
            self._explained[ply] = explained(found, reply.cell if reply else None)
        return self._explained.get(ply)

    def _weigh(self, ply: int, least: float = COSTLY) -> Judgement:
        if least == COSTLY and ply in self._weighed:
            return self._weighed[ply]
        move = self.moves[ply]
        found = weighed(
            move.before, move.cell, self.appraisals[ply], self._hindsight.chance(ply), least
        )
        if least == COSTLY:
            self._weighed[ply] = found
        return found

    def best_reply(self, ply: int) -> Estimate | None:
        """To this move of a game for two."""
        following = self.appraisals.get(ply + 1)
        return following.best if following and self.is_for_two else None

    @property
    def loser(self) -> str | None:
        """Of a game for two. In an unfinished one, a player who is far behind."""
        if not (self.is_for_two and self.moves):
            return None
        chance = self.chance(len(self.moves) - 1)
        if chance is None or _BEATEN < chance < 1 - _BEATEN:
            return None
        return "X" if chance < 0.5 else "O"

    def _costliest_move(self) -> int | None:
        """The loser's move that gave away most, less what the other's slips later gave back.

        An estimate also drifts between good moves, and that gives nothing back.
        """
        costliest, most, given_back = None, _LEAST_COST, 0.0
        loser = self.loser
        for ply in reversed(range(self.first_ply, len(self.moves))) if loser else ():
            after = self._hindsight.chance(ply)
            if after is None or ply not in self.appraisals:
                continue
            cost = self._weigh(ply).cost
            if self.moves[ply].mark != loser:
                given_back += cost
                continue
            lost = min(after + cost, _SAFELY_AHEAD) - after - given_back
            if lost > most:
                costliest, most = ply, lost
            given_back = max(given_back - cost, 0.0)
        return costliest


def judge(position: Position, cell: int, *, on_work: WorkListener | None = None) -> Judgement:
    """What a quick look proves about playing `cell` here, and failing that, what is likely."""
    after = position.play(cell)
    hindsight = Hindsight((position, after), (cell,))
    for ply in (1, 0) if position.players == 2 and not after.ending else (0,):
        hindsight.learn(ply, hindsight.wanted(ply, None).answer(on_work))
    found = weighed(position, cell, hindsight.appraisals[0], hindsight.chance(0))
    following = hindsight.appraisals.get(1)
    return explained(found, following.best.cell if following else None)
