"""What Puzzles, 2048 and a class must show, for state_machine.py. Each model keeps its own count.

They take the rules from the game: what a move in a puzzle earns, and what a slide does.
"""

from dataclasses import dataclass, field
from datetime import date, timedelta

from bench.browser.pretend import PretendTab, ruling_on
from bench.browser.state_machine import Machine
from game.puzzles.rulings import Puzzle, Ruling
from game.tiles import DIRECTIONS, Game

# The tab forgets its oldest goes some way past this.
_MOST_PUZZLES = 35
_ON_THE_PUZZLE = ("daily", "next", "again", "hint", "answer")
_ALMOST_WON = "1024,1024,0,0,1024,1024,0,0,0,0,0,0,0,0,0,0"


@dataclass
class _Go:
    #: `None` once it is solved.
    step: Puzzle | None
    cost: int = 0
    hints: int = 0
    tried: set[int] = field(default_factory=set)

    @property
    def stars(self) -> int:
        return max(1, 3 - self.cost)


class PuzzlesModel:
    name = view = "puzzles"

    def __init__(self, tab: PretendTab) -> None:
        self._tab = tab
        self._goes: dict[Puzzle | date, _Go] = {}
        self._trail: dict[int, int] = {}
        self._days: dict[date, int] = {}
        self._opened_on_its_day: set[date] = set()
        self._shown: Puzzle | date | None = None
        self._is_remembering = self._was_chosen = False

    def step(self, machine: Machine) -> bool:
        rng, chance = machine.rng, machine.rng.random()
        go = self._goes[self._key]
        if chance < 0.05:
            machine.do("midnight")
        elif chance < 0.08:
            self._is_remembering = not self._is_remembering
            machine.do("remember", "on" if self._is_remembering else "off")
        elif chance < 0.12:
            self._look_from_another_tab(machine)
        elif chance < 0.3 and len(self._goes) < _MOST_PUZZLES:
            self._choose(machine)
            return True
        elif go.step is None:
            machine.do("again")
            del self._goes[self._key]
        elif chance < 0.4:
            machine.do("hint")
            go.cost += go.hints < 2
            go.hints += 1
        else:
            others = [
                cell for cell in go.step.position.legal_moves if cell not in go.step.solutions
            ]
            is_right = chance > 0.55 or not others
            self._move(machine, go, rng.choice(go.step.solutions if is_right else others[:2]))
        return False

    def check(self, machine: Machine) -> object:
        session, today, key = self._tab.puzzles, self._tab.today, self._key
        task, solving, go = session.task, session.solving, self._goes.get(key)
        is_touched = self._tab.has_opened or machine.last_action in _ON_THE_PUZZLE
        is_due = is_touched and task.day == today and today not in self._opened_on_its_day
        # Puzzles in the header leads on from a solved puzzle, which counts as choosing the next.
        was_chosen = (self._was_chosen or machine.last_action == "view") and key != self._shown
        if go is None or (go.step is None and (is_due or was_chosen)):
            go = self._goes[key] = _Go(task.puzzle)
        if is_due:
            self._opened_on_its_day.add(today)
        self._shown, self._was_chosen = key, False

        machine.require((None if solving.is_solved else solving.step) == go.step, "another step")
        stars = go.stars if go.step or task.day is None else self._days.get(task.day, go.stars)
        shown = session.stars if solving.is_solved else solving.stars
        machine.require(shown == stars, f"{shown} stars, not {stars}")
        machine.require(session.course.progress.stars == self._trail, "the trail's stars differ")
        machine.require(session.streak == self._streak, f"the streak is not {self._streak}")
        shared = session.shared_result(task, "") or ""
        due = self._days.get(task.day, 0) if task.day else 0
        machine.require(shared.count("★") == due, f"it shares {shared}, not {due} stars")
        machine.require(bool(self._tab.device) == self._is_remembering, "stored against the switch")
        return key, task.level

    @property
    def _key(self) -> Puzzle | date:
        task = self._tab.puzzles.task
        return task.day or task.puzzle

    @property
    def _streak(self) -> int:
        day = self._tab.today
        if day not in self._days:
            day -= timedelta(1)
        length = 0
        while day - timedelta(length) in self._days:
            length += 1
        return length

    def _choose(self, machine: Machine) -> None:
        rng, today = machine.rng, self._tab.today
        action, value = rng.choice(
            [
                *[("daily", "")] * 3,
                ("day", str(today + timedelta(rng.choice((-1, 1))))),
                ("trail", str(rng.randint(1, 8))),
                ("level", "1"),
                ("next", ""),
            ]
        )
        self._was_chosen = action != "day"  # A link shows the tab's go as it is.
        machine.do(action, value)

    def _move(self, machine: Machine, go: _Go, cell: int) -> None:
        assert go.step
        task, response = self._tab.puzzles.task, ruling_on(go.step, cell)
        machine.do("answer", str(cell))
        if task.day == self._tab.today:
            self._opened_on_its_day.add(task.day)
        if response.ruling is not Ruling.RIGHT:
            go.cost += response.ruling is Ruling.WRONG and cell not in go.tried
            go.tried.add(cell)
            return
        go.step, go.hints, go.tried = response.rest, 0, set()
        if go.step is None and task.number:
            self._trail[task.number] = max(go.stars, self._trail.get(task.number, 0))
        if go.step is None and task.day in self._opened_on_its_day:
            machine.done["A day added to a streak"] += task.day not in self._days
            self._days.setdefault(task.day, go.stars)

    def _look_from_another_tab(self, machine: Machine) -> None:
        machine.do("another tab")
        other, today = self._tab.other_tab_on_the_daily(), self._tab.today
        knows = self._is_remembering
        machine.require(other.streak == self._streak * knows, "another tab has another streak")
        is_begun = knows and today in self._opened_on_its_day and today not in self._days
        stars = self._goes[today].stars if is_begun else 3
        machine.require(other.solving.stars == stars, f"another tab does not have {stars} stars")


class TilesModel:
    name, view = "2048", "lab"

    def __init__(self, tab: PretendTab) -> None:
        self._tab = tab
        #: By seed: each game's latest moment, and who has just won it.
        self._games: dict[int, tuple[Game, str | None]] = {}
        self._seed: int | None = None

    def step(self, machine: Machine) -> bool:
        assert self._seed is not None
        (game, winner), chance = self._games[self._seed], machine.rng.random()
        if chance < 0.08 or game.over:
            machine.do("new 2048")
            return game.moves > 0
        if chance < 0.12:
            machine.do("2048 link", f"lab-seed={machine.steps}&tiles={_ALMOST_WON}")
            return True
        if winner:
            machine.do("go on")
            self._games[self._seed] = game, None
            return False
        mover = machine.rng.choice(("person", "solver"))
        direction = machine.rng.choice(DIRECTIONS if mover == "person" else game.legal_slides)
        machine.do("slide", f"{mover}:{direction}")
        after = game.slide(direction).game
        self._games[self._seed] = after, mover if game.highest < 2048 <= after.highest else None
        return False

    def check(self, machine: Machine) -> object:
        session = self._tab.tiles
        if machine.last_action == "view" and self._seed is not None:
            machine.require(session.game.seed == self._seed, "a fresh board, not the game")
        self._seed = session.game.seed
        game, winner = self._games.setdefault(self._seed, (session.game, None))
        machine.require(session.game == game, f"the game is not {game}")
        cheers = session.cheer if session.winner else ""
        due = {"person": "You win", "solver": "Computer wins", None: ""}[winner]
        machine.require(due in cheers and bool(cheers) == bool(due), f"not won by {winner}")
        return self._seed


class ClassModel:
    name, view = "class", "lab"

    def __init__(self, tab: PretendTab) -> None:
        self._tab = tab
        #: The path of each file that was handed in, and how many of them have their marks.
        self._files: list[str] = []
        self._marked = 0
        self._shown: list[str] = []
        self._reloads = self._warnings = 0

    def step(self, machine: Machine) -> bool:
        rng, chance = machine.rng, machine.rng.random()
        if chance < 0.03:
            machine.do("new class")
            self._files, self._marked, self._shown = [], 0, []
        elif chance < 0.1:
            machine.do("stop")
        elif chance < 0.35 or self._marked == len(self._files):
            names = rng.choices(("engine.py", "Engine.py", "engine (2).py", "ada.py"), k=2)
            paths = [f"{machine.steps}-{number}/{name}" for number, name in enumerate(names)]
            machine.do("hand in", ",".join(paths))
            self._files += paths
        else:
            machine.do("mark")
            self._marked += 1
        return False

    def check(self, machine: Machine) -> object:
        sheet = self._tab.sheet
        if machine.done["reload"] != self._reloads:
            self._warnings += bool(self._marked)
            self._reloads = machine.done["reload"]
            self._files, self._marked, self._shown = [], 0, []
        machine.require(self._tab.warnings == self._warnings, "marks were lost without asking")
        shown = [row.output for row in sheet.rows]
        machine.require(sheet.progress == (self._marked, len(self._files)), "a file is miscounted")
        machine.require(set(self._shown) <= set(shown), "a file's marks are gone")
        machine.require(shown == [path for path in self._files if path in shown], "rows are mixed")
        names = {row.file.casefold() for row in sheet.rows}
        machine.require(len(names) == self._marked, "two rows have one name")
        self._shown = shown
        return None
