"""Does everything work on this device? A few seconds' test of the rules and every engine."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engines import ENGINES, WorkListener, choose_move
from game.lab.chart import Bar, Chart
from game.lab.experiments.base import Experiment, Task
from game.lab.experiments.exact import census
from game.lab.games import play_game
from game.lab.report import Report, Table
from game.rules import IllegalMove, Position

#: The group, what was tried, and what went wrong: nothing, if it passed.
_Finding = tuple[str, str, str]
_Test = Callable[[WorkListener | None], object]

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

    def _prepare(self) -> None:
        self._findings: list[_Finding] = []
        self.total = sum(1 for _ in self._tasks())

    def _tasks(self) -> Iterator[Task]:
        for what, (size, moves, outcome) in _RULES.items():
            yield partial(_try, "Rules", what, partial(_outcome, size, moves), outcome)
        yield partial(
            _try, "Rules", "3×3 has the known positions and games", _size, (5478, 255_168)
        )
        seed = self.settings.seed
        for name, engine in list(ENGINES.items()):
            attempt = partial(partial, _try, engine.label)
            for players in engine.players:
                game = partial(_replays, name, Position.start(players=players), seed)
                yield attempt(f"Plays 3×3 for {players}, and a seed repeats the game", game, True)
                big = partial(_moves, name, Position.start(7, players=players).play(24), seed)
                yield attempt(f"Moves on 7×7 for {players}", big, True)
                for what, boards in _TACTICS.items() if name in _SEARCHERS else ():
                    board, cell = boards[players]
                    move = partial(_move, name, Position.parse(board), seed)
                    yield attempt(f"With {players} players, {what} in one move", move, cell)

    def _add(self, result: _Finding) -> None:
        self._findings.append(result)

    def report(self) -> Report:
        groups: dict[str, list[bool]] = {}
        for group, _, fault in self._findings:
            groups.setdefault(group, []).append(not fault)
        bars = [
            Bar(group, (sum(passes), passes.count(False)), f"{sum(passes)} of {len(passes)}")
            for group, passes in groups.items()
        ]
        failed, total = sum(bool(fault) for *_, fault in self._findings), len(self._findings)
        return Report(
            [
                Table(
                    "Checks",
                    ("Of", "Check", "Result"),
                    [(group, what, fault or "passed") for group, what, fault in self._findings],
                )
            ],
            Chart("Checks passed", ("Passed", "Failed"), bars),
            f"{failed} of the {total} checks failed." if failed else f"All {total} checks passed.",
            self._recorded(),
            held=not failed,
        )


def _try(
    group: str, what: str, test: _Test, expected: object, on_work: WorkListener | None
) -> _Finding:
    try:
        found = test(on_work)
    except Exception as error:
        return group, what, f"failed: {error}"
    return group, what, "" if found == expected else f"failed: {found}, not {expected}"


def _outcome(size: int, moves: tuple[int, ...], on_work: WorkListener | None) -> object:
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
    return play_game(start, seats, seed, 1, on_work) == play_game(start, seats, seed, 1, on_work)


def _move(name: str, position: Position, seed: int, on_work: WorkListener | None) -> int:
    return choose_move(position, name, seed, on_work=on_work).cell


def _moves(name: str, position: Position, seed: int, on_work: WorkListener | None) -> bool:
    return _move(name, position, seed, on_work) in position.legal_moves
