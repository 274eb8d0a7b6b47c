"""How big is 3×3, and how often does perfect play beat a random player? All exact."""

from functools import partial
from math import gcd

from game.arena.chart import Bar, Chart
from game.arena.report import Report, Row, Table, percent
from game.arena.scoreline import OUTCOMES, SEATS
from game.engines import Context, WorkListener, candidates
from game.lab.experiments.base import Experiment, Tasks
from game.lab.experiments.exact import CERTAIN, census, chances, equally_good
from game.play.settings import TOP_LEVEL
from game.proof.checker import Proof, prove
from game.rules import MARKS, PLAYER_COUNTS, Position

#: Ways to choose among equally good moves, and the engine that does so.
_TIE_BREAKS = {"First in row order": "alphabeta", "Any, at random": None, "Unbeatable": TOP_LEVEL}
_SIZE = "Players", "Positions", "Unfinished", "Finished", "X won", "O won", "T won", "Drawn"
_ODDS = "Choice among best moves", "First %", "First, exactly", "Second %", "Second, exactly"


class Counts(Experiment):
    name = "counts"
    question = "How big is the game, and how often does perfect play win?"

    def _tasks(self) -> Tasks:
        for players in PLAYER_COUNTS:
            yield "sizes", partial(_size, players)
        for mark in "XO":
            yield "walks", partial(_every_line, mark)
        for name, engine in _TIE_BREAKS.items():
            yield name, partial(_chances, engine)

    def report(self) -> Report:
        sizes, walks = self._results["sizes"], self._results["walks"]
        lines = [(SEATS[seat], sum(walk[1:4]), *walk[1:4]) for seat, walk in enumerate(walks)]
        odds, bars = [], []
        for name in _TIE_BREAKS:
            first, second = self._results[name][0]
            odds.append((name, *_exactly(first), *_exactly(second)))
            for seat, won in ("first", first), ("second", second):
                bars.append(
                    Bar(f"{name} (moving {seat})", (won / CERTAIN,), f"{won / CERTAIN:.2%}")
                )
        return Report(
            [
                Table("The size of 3×3", (*_SIZE, "Games", "Tree nodes"), sizes),
                Table("Every line against Minimax", ("It moves", "Lines", *OUTCOMES), lines),
                Table("Exact chance that perfect play beats Random", _ODDS, odds),
            ],
            Chart("Chance of beating Random, by choice among best moves", ("Won",), bars),
            f"There are {sizes[0][-2]:,} games for two, and Unbeatable beats a random "
            f"player in {bars[-2].note} of games moving first and {bars[-1].note} moving second.",
            self._recorded(),
            held=all(walk.holds for walk in walks),
        )


def _size(players: int, on_work: WorkListener | None) -> Row:
    positions, endings, games, nodes = census(players, on_work)
    finished = endings.total()
    by_winner = (endings[winner] for winner in (*MARKS, None))
    return players, positions, positions - finished, finished, *by_winner, games, nodes


def _every_line(mark: str, on_work: WorkListener | None) -> Proof:
    return prove(Position.start(), mark, partial(candidates, engine="minimax", on_work=on_work))


def _chances(engine: str | None, on_work: WorkListener | None) -> list[int]:
    policy = partial(equally_good, context=Context(on_work=on_work))
    if engine:
        policy = partial(candidates, engine=engine, on_work=on_work)
    return [won for won, _ in chances(policy)]


def _exactly(chance: int) -> Row:
    common = gcd(chance, CERTAIN)
    return percent(chance, CERTAIN), f"{chance // common}/{CERTAIN // common}"
