"""The state of Puzzles: keeps the puzzle on the board, the address and the progress in step."""

from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum, auto

from game.coach.announcer import Announcer
from game.coach.words import Remark
from game.language import joined, stopped
from game.play.history import History
from game.play.link import BrokenLink, write_fields
from game.play.remembered import Storage
from game.play.words.notices import broken_link
from game.puzzles.board import PuzzleBoard, hint_remark
from game.puzzles.course import Course, Task, on_day
from game.puzzles.daily import streak
from game.puzzles.links import linked_day, linked_position, puzzle_fields
from game.puzzles.moving import MOVE_PAGE, linked_progress, progress_fields
from game.puzzles.progress import Achievements, Keeping, ProgressKeeper
from game.puzzles.rulings import Puzzle
from game.puzzles.saved import Go, save_go, saved_go, task_fields
from game.puzzles.solving import Solving
from game.puzzles.words import coaching, results, saving, tasks
from game.rules import Cells, Position

_LIST = {"view": "puzzles", "page": "all"}
#: The kind of this screen's own notes in the tab's memory.
_NOTES = "puzzles"


class PuzzlePage(Enum):
    PUZZLE = auto()
    LIST = auto()
    #: While a link's puzzle is being proved.
    WAIT = auto()


class PuzzleSession:
    def __init__(
        self,
        history: History,
        storage: Storage,
        voice: Announcer,
        today: Callable[[], date] = date.today,
    ) -> None:
        self._history, self._voice, self.today = history, voice, today
        self._memory = history.memory
        self.keeper = ProgressKeeper(storage)
        self.course = Course(self.keeper.progress)
        self._recall_progress()
        self.page = PuzzlePage.PUZZLE
        last = saved_go(self._memory, self._memory.get(_NOTES, "last") or {})
        self.task = last.task if last else self.course.opening(today())
        solving = last.solving if last else Solving(self.task.puzzle)
        self.board = PuzzleBoard(solving, Remark("", ""), voice)
        #: A link's position and the moves that reach it, while they wait to be proved a puzzle.
        self.unproved: tuple[Position, Cells] | None = None
        #: Progress that a link has brought from another browser, until it is added or refused.
        self.incoming: Achievements | None = None
        #: Whether the browser has promised not to erase what is stored.
        self.storage_lasts = False
        self._is_in_view = self._has_offered = False
        # Blocked storage matters only once the switch is tried.
        self._trouble_told = Keeping.BLOCKED

    @property
    def solving(self) -> Solving:
        return self.board.solving

    @property
    def streak(self) -> int:
        return streak(self.course.progress.days, self.today())

    @property
    def stars(self) -> int:
        """What the puzzle, once it is solved, has earned."""
        return self.course.earned(self.task) if self._is_second_go else self.solving.stars

    @property
    def result(self) -> Remark:
        """What is said of the puzzle once it is solved."""
        task, solving = self.task, self.solving
        if self._is_second_go:
            return results.first_result_stands(self.stars)
        if task.day and not self.course.counts(task):
            line = tasks.ANOTHER_DAY
        else:
            end, level = solving.position, self.course.level
            line = results.after_solving(task, end, self.today(), self.streak, level)
        return Remark(results.solved(task.puzzle, solving.stars), line)

    @property
    def offers_to_remember(self) -> bool:
        is_open = self.keeper.state is Keeping.OFF and not self._memory.get(_NOTES, "declined")
        return self.solving.is_solved and is_open

    @property
    def _is_second_go(self) -> bool:
        """Whether it is a daily puzzle whose result is that of another go."""
        day, days = self.task.day, self.course.progress.days
        return day in days and days[day] != self.solving.record

    def show(self, fields: Mapping[str, str]) -> None:
        """Open what the address's keys name."""
        self.hide()
        self._is_in_view = True
        self._recall_progress()
        page = fields.get("page", "").lower()
        try:
            if linked := linked_position(fields):
                self._open_link(*linked)
            elif page == _LIST["page"]:
                self._turn_to(PuzzlePage.LIST)
            elif page == MOVE_PAGE:
                self._offer_progress(linked_progress(fields))
            elif page == "daily":
                self._open(on_day(linked_day(fields, self.today())))
            elif self.solving.is_solved:
                self._open(self.course.following(self.task), anew_if_solved=True)
            else:
                self._open(self.task)
        except BrokenLink as error:
            self.refuse_link(error)

    def hide(self) -> None:
        self._is_in_view, self.unproved = False, None
        self.board.stop()

    def take_proof(self, puzzle: Puzzle) -> None:
        """The puzzle that `unproved` turned out to be."""
        assert self.unproved
        _, history = self.unproved
        self._open(Task(puzzle._replace(history=history)))

    def refuse_link(self, error: Exception) -> None:
        self._open(self.task)
        self._voice.notify(broken_link(error))

    def give_up(self) -> None:
        """The ruling or the proof could not be had."""
        self.board.stop()
        if self.unproved:
            self._open(self.task)

    def go_to_list(self) -> None:
        self._history.go_to(_LIST)
        self.show(_LIST)

    def go_to(self, task: Task) -> None:
        self._history.go_to(task_fields(task))
        self._open(task, anew_if_solved=task != self.task)

    def go_to_next(self) -> None:
        if not self.solving.is_solved:
            self.course.credit(self.task, self.solving)
            self.sync()
        self.go_to(self.course.following(self.task))

    def start_again(self) -> None:
        self._open(self.task, anew_if_solved=True)

    def give_hint(self) -> None:
        self.board.give_hint()
        self.sync()

    def go_on(self) -> None:
        """The pause of the board's trial is over."""
        trial = self.board.trial
        assert trial and trial.response
        self.sync()  # Midnight may have made it today's puzzle.
        self.board.go_on()
        if self.solving.is_solved:
            self.course.credit(self.task, self.solving)
        self.sync()
        if not self.solving.is_solved:
            return
        played = coaching.played(trial.step.position, trial.cell, trial.response.reply)
        said = [played, str(self.result)]
        if not self._is_second_go:
            said.append(stopped(results.stars(self.stars)))
        if self.offers_to_remember and not self._has_offered:
            self._has_offered = True
            said.append(saving.OFFER_SPOKEN)
        # All in one, since a screen reader may reorder announcements that come together.
        self._voice.say(joined(*said))

    def sync(self) -> None:
        """Bring the device and the history up to date, after a change here or in another tab."""
        if self._is_in_view and self.page is PuzzlePage.PUZZLE:
            self.keeper.sync()  # For the slips of other tabs.
            self.course.share_slips(self.task, self.solving, self.today())
            save_go(self._memory, Go(self.task, self.solving, self.task in self.course.rated))
            self._memory.put(_NOTES, "last", task_fields(self.task))
        self.keeper.sync()
        self._memory.put(_NOTES, "progress", self.course.progress.as_record())
        self._history.save()
        self._tell_of_trouble()

    def remember(self, is_on: bool) -> None:
        keeper, self._trouble_told = self.keeper, Keeping.ON
        self._voice.dismiss()
        if is_on:
            keeper.turn_on(self._history.own_fragment)
        else:
            keeper.turn_off()
        if keeper.state in (Keeping.ON, Keeping.OFF):
            self._voice.notify(saving.REMEMBERING if keeper.is_on else saving.FORGOTTEN)
        self._tell_of_trouble()
        self.decline()

    def decline(self) -> None:
        """The offer to remember has had its answer."""
        self._memory.put(_NOTES, "declined", True)
        self._history.save()

    def answer_incoming(self, *, is_accepted: bool) -> None:
        """Adding the progress of another browser turns "Remember on this device" on."""
        incoming, progress = self.incoming, self.course.progress
        if incoming and is_accepted:
            progress.absorb(incoming)
            if incoming.skill is not None:
                progress.skill = max(incoming.skill, progress.skill or 0)
        self._history.view = dict(_LIST)
        self._turn_to(PuzzlePage.LIST)
        if incoming and is_accepted:
            self.remember(True)
            if self.keeper.state is Keeping.ON:
                self._voice.notify(saving.PROGRESS_ADDED)

    def link_to(self, task: Task) -> str:
        return write_fields(task_fields(task))

    def link_to_progress(self) -> str:
        return write_fields(progress_fields(self.course.progress))

    def shared_result(self, task: Task, page_address: str) -> str | None:
        """The text to share, if `task` is a daily puzzle that has its result."""
        days = self.course.progress.days
        if task.day not in days:
            return None
        link = page_address and page_address + self.link_to(task)
        return results.shared(task.puzzle, task.day, days[task.day], streak(days, task.day), link)

    def _recall_progress(self) -> None:
        """What this tab earned before a reload. The device's own level is the more recent."""
        progress = self.course.progress
        if record := self._memory.get(_NOTES, "progress"):
            kept = Achievements.from_record(record)
            progress.absorb(kept)
            if progress.skill is None:
                progress.skill = kept.skill

    def _offer_progress(self, incoming: Achievements) -> None:
        self._turn_to(PuzzlePage.LIST)
        self.incoming = incoming
        self._voice.say(joined(saving.ADD_PROGRESS, saving.progress_line(incoming)))

    def _open_link(self, position: Position, history: Cells) -> None:
        go = saved_go(self._memory, puzzle_fields(position, history))
        if task := go.task if go else self.course.linked(position, history, self.today()):
            self._open(task)
        else:
            self._turn_to(PuzzlePage.WAIT)
            self.unproved = position, history
            self._voice.say(tasks.CHECKING_LINK)

    def _open(self, task: Task, *, anew_if_solved: bool = False) -> None:
        """Take up this tab's last go at it."""
        course, today = self.course, self.today()
        go = saved_go(self._memory, task_fields(task)) or Go(task, Solving(task.puzzle))
        if go.is_rated:
            course.rated.add(task)
        # Solving a day's puzzle too early must not keep the player from solving it on its day.
        is_due = task.day == today and not course.counts(task)
        starts_anew = go.solving.is_solved and (anew_if_solved or is_due)
        solving = Solving(task.puzzle) if starts_anew else go.solving
        course.share_slips(task, solving, today)
        self.task, self.board = (
            task,
            PuzzleBoard(solving, self._greeting(task, solving), self._voice),
        )
        self._history.view = task_fields(task)
        self._turn_to(PuzzlePage.PUZZLE)
        if solving.is_solved:
            self._voice.say(joined(tasks.ALREADY_SOLVED, stopped(results.stars(self.stars))))
        else:
            self._voice.say(tasks.opened(task, solving.step))

    def _greeting(self, task: Task, solving: Solving) -> Remark:
        if solving.hinted:
            return hint_remark(solving)
        if solving.step != task.puzzle:
            return coaching.resumed(solving.step)
        if task.day and not self.course.counts(task):
            return Remark(tasks.YOUR_TURN, tasks.ANOTHER_DAY)
        if solving.slips:
            return tasks.going_on(solving.stars)
        return tasks.welcome(task, self.course.earned(task))

    def _turn_to(self, page: PuzzlePage) -> None:
        self.page, self.unproved, self.incoming = page, None, None
        self._voice.dismiss()
        self.sync()

    def _tell_of_trouble(self) -> None:
        state = self.keeper.state
        if state in saving.TROUBLES and state != self._trouble_told and self._is_in_view:
            self._trouble_told = state
            self._voice.notify(saving.TROUBLES[state])
