"""Does everything work on this device? A few seconds' test of the rules and every engine."""

from collections.abc import Callable

from game.arena.chart import Bar, Chart
from game.arena.games import match_game
from game.arena.report import Report, Row, Table
from game.engines import ENGINES, WorkListener, choose_move
from game.lab.experiments.base import Experiment, Task, Tasks
from game.lab.experiments.exact import census
from game.rules import Cells, IllegalMove, Position

# Size, moves, and the winner with the number of lines; `None` while the game goes on.
_RULES = {
    "A win on the last square is no draw": (3, (0, 1, 2, 3, 4, 5, 7, 6, 8), ("X", 1)),
    "One move can make two lines": (3, (1, 4, 2, 5, 3, 7, 6, 8, 0), ("X", 2)),
    "A full board with no line is a draw": (3, (0, 4, 8, 1, 7, 6, 2, 5, 3), (None, 0)),
    "A short diagonal wins": (5, (1, 0, 7, 5, 13, 10, 19), ("X", 1)),
    "Lines do not wrap round the edge": (5, (3, 20, 4, 21, 5, 23, 6), None),
    "The far corner of 10×10 counts": (10, (66, 0, 77, 1, 88, 2, 99), ("X", 1)),
    "A taken square is refused": (3, (4, 4), "refused"),
    "A move after the end is refused": (3, (0, 3, 1, 4, 2, 5), "refused"),
}
# For each number of players: a board, and the one square that a search must find.
_TACTICS = {
    "wins": {2: (".OO/X.X/...", 4), 3: ("OO./TT./XX.", 8)},
    "blocks": {2: ("XX./.O./...", 2), 3: ("T.X/.XT/OO.", 8)},
}
_SEARCHERS = ("unbeatable", "minimax", "alphabeta", "maxn", "paranoid", "mcts")


class Check(Experiment):
    name = "check"
    question = "Does everything work on this device?"
    fields = ("seed",)
    unit = "checks"
    parallel = False

    def _tasks(self) -> Tasks:
        for what, (size, moves, outcome) in _RULES.items():
            yield "Rules", _expect(outcome, what, _outcome, size, moves)
        yield "Rules", _expect((5478, 255_168), "3×3 has the known positions and games", _size)
        seed = self.settings.seed
        for name, engine in list(ENGINES.items()):
            for players in engine.players:
                what = f"Plays 3×3 for {players}, and a seed repeats the game"
                start = Position.start(players=players)
                yield engine.label, _expect(True, what, _replays, name, start, seed)
                what = f"Moves on 7×7 for {players}"
                start = Position.start(7, players=players).play(24)
                yield engine.label, _expect(True, what, _moves, name, start, seed)
                for deed, boards in _TACTICS.items() if name in _SEARCHERS else ():
                    what = f"With {players} players, {deed} in one move"
                    board, cell = boards[players]
                    start = Position.parse(board)
                    yield engine.label, _expect(cell, what, _move, name, start, seed)

    def report(self) -> Report:
        rows: list[Row] = []
        bars, failed = [], 0
        for group, checks in self._results.items():
            rows += [(group, what, result) for what, result in checks]
            passed = sum(result == "passed" for _, result in checks)
            share = passed / len(checks)  # A short bar would look as if some had not passed.
            bars.append(Bar(group, (share, 1 - share), f"{passed} of {len(checks)}"))
            failed += len(checks) - passed
        total = self.total
        return Report(
            [Table("Checks", ("Of", "Check", "Result"), rows)],
            Chart("Checks passed", ("Passed", "Failed"), bars),
            f"{failed} of the {total} checks failed." if failed else f"All {total} checks passed.",
            self._recorded(),
            held=not failed,
        )


def _expect(expected: object, what: str, test: Callable[..., object], *arguments: object) -> Task:
    def check(on_work: WorkListener | None) -> tuple[str, str]:
        try:
            found = test(*arguments, on_work)
        except Exception as error:
            return what, f"failed: {error}"
        return what, "passed" if found == expected else f"failed: {found}, not {expected}"

    return check


def _outcome(size: int, moves: Cells, on_work: WorkListener | None) -> object:
    position = Position.start(size)
    try:
        for cell in moves:
            position = position.play(cell)
    except IllegalMove:
        return "refused"
    return position.outcome and (position.outcome.winner, len(position.outcome.lines))


def _size(on_work: WorkListener | None) -> tuple[int, int]:
    counts = census(2, on_work)
    return counts.positions, counts.games


def _replays(name: str, start: Position, seed: int, on_work: WorkListener | None) -> bool:
    seats = name, "random", "random"
    return match_game(start, seats, seed, 1, on_work) == match_game(start, seats, seed, 1, on_work)


def _move(name: str, position: Position, seed: int, on_work: WorkListener | None) -> int:
    return choose_move(position, name, seed, on_work=on_work).cell


def _moves(name: str, position: Position, seed: int, on_work: WorkListener | None) -> bool:
    return _move(name, position, seed, on_work) in position.legal_moves
