"""Draws Review on a board of its own, and has its questions answered."""

from game.coach.exploring import Exploration
from game.coach.replay import PuzzleQuestion, Question, Replay
from game.coach.words import Remark
from game.coach.words import exploring as exploring_words
from game.coach.words.review import review_place
from game.play.link import write_fields
from game.play.words.grid import aimed, board_label
from game.puzzles.links import puzzle_fields
from game.puzzles.rulings import BUDGET, NoPuzzle
from game.service import requests
from game.view.board.grid import BoardView
from game.view.browser.dom import allow, by_id, document, put, put_text, swap, window
from game.view.browser.jobs import Job
from game.view.browser.pending import PendingWork
from game.view.coach.annotations import Annotations, show_remark
from game.view.coach.chances import ChancesView
from game.view.context import AppContext
from game.view.thinking.asking import ask

# Whatever the player asks next waits for the proof of a puzzle, so that is kept short.
_NODES_FOR_A_PUZZLE = BUDGET // 6


class ReplayView:
    def __init__(self, app: AppContext, replay: Replay, game_board: BoardView) -> None:
        self._replay, self._game_board = replay, game_board
        self._board = BoardView(
            by_id("review-board"), self._picked, keeps_coordinates=True, on_aim=self._aim
        )
        self._annotations = Annotations(self._board)
        self._chances = ChancesView(self._go_to)
        self._work = PendingWork(self._answer, app.report)
        self._mode: str | None = None
        self._preview: int | None = None
        #: What the board was last drawn from. Most answers change none of it.
        self._on_board: object = None

    def draw(self, preview: int | None = None) -> None:
        replay, self._preview = self._replay, preview
        self._work.follow(replay.question)
        mode = _mode(replay)
        had_focus = document.activeElement.matches("[data-for-review] *, body")
        put(by_id("play"), "data-reviewing", mode)
        if mode:
            self._draw_panel()
            self._draw_board()
        if mode != self._mode:
            self._move_focus(mode, had_focus=had_focus)
            self._mode = mode

    def _move_focus(self, mode: str | None, *, had_focus: bool) -> None:
        if mode == "simple":
            by_id("review-retry").focus()
        elif mode:
            window.scrollTo(0, 0)
            by_id("review-next").focus(preventScroll=True)
        elif had_focus:
            self._game_board.focus()

    def _draw_board(self) -> None:
        replay, position, exploration = (
            self._replay,
            self._replay.position,
            self._replay.exploration,
        )
        best = exploration.best_moves if exploration else ()
        own = exploration.own_moves if exploration else ()
        is_locked = not exploration or position.ending is not None
        drawn = (
            replay.last_cell,
            replay.named,
            replay.annotations,
            best,
            own,
            self._preview,
            is_locked,
        )
        if (position, drawn) == self._on_board:
            return
        self._on_board = position, drawn
        put(self._board.element, "aria-label", board_label(replay.review.setup))
        self._annotations.wipe()
        self._board.show(position, replay.last_cell, locked=is_locked, preview=self._preview)
        self._board.point_out(replay.named)
        labels = {move.cell: exploring_words.chance_label(position, move) for move in best}
        self._annotations.draw(position, *replay.annotations, labels)
        # Where marks vanish, a square may have been played twice, or be empty again.
        for cell, number in {cell: number for number, cell in enumerate(own, 1)}.items():
            if position.mark_at(cell):
                self._annotations.number(cell, number, exploring_words.numbered(number))

    def _draw_panel(self) -> None:
        replay, review, remark = self._replay, self._replay.review, self._replay.remark
        if self._preview is not None:
            remark = Remark(remark.headline, aimed(replay.position, self._preview))
        show_remark(by_id("review-remark"), remark)
        is_slip = bool(replay.judgement and replay.judgement.is_notable)
        put(by_id("review-remark"), "data-slip", is_slip)
        allow(by_id("review-back"), replay.can_go_back)
        allow(by_id("review-next"), replay.can_go_on)
        if replay.exploration:
            self._draw_exploration(replay.exploration)
            return
        put_text(by_id("review-place"), review_place(review, replay.ply))
        if review.is_detailed:
            allow(by_id("review-show"), replay.has_a_line)
            self._chances.draw(review, replay.ply)
            put(by_id("review-chart"), "data-busy", replay.question is not None)
        put(by_id("review-puzzle"), "hidden", replay.puzzle_ply is None)
        if replay.puzzle_ply is not None:
            history = tuple(move.cell for move in review.moves[: replay.puzzle_ply])
            fields = puzzle_fields(review.positions[replay.puzzle_ply], history)
            put(by_id("review-puzzle"), "href", write_fields(fields))

    def _draw_exploration(self, exploration: Exploration) -> None:
        position, best = exploration.position, exploration.best_moves
        put_text(by_id("review-place"), exploring_words.place(exploration))
        if exploration.guide or position.ending:
            swap(by_id("review-back"), by_id("review-best"))
            return
        put(by_id("review-best"), "hidden", False)
        # While the moves are being found the buttons stay, so that the focus does.
        for rank, button in enumerate(by_id("review-best").children):
            move = best[rank] if rank < len(best) else None
            allow(button, move is not None)
            if best and not move:
                swap(by_id("review-next"), button)
            else:
                put(button, "hidden", False)
            put_text(button.firstElementChild, position.name(move.cell) if move else "…")
            written = exploring_words.chance_label(position, move).written if move else ""
            put_text(button.lastElementChild, written)

    def _go_to(self, ply: int) -> None:
        self._replay.go_to(ply)
        self.draw()

    def _aim(self, cell: int | None) -> None:
        if cell != self._preview:
            self.draw(cell)

    def _picked(self, cell: int, needs_confirming: bool) -> None:
        is_playable = self._replay.exploration and cell in self._replay.position.legal_moves
        if is_playable and needs_confirming and cell != self._preview:
            self.draw(cell)
        else:
            self._replay.pick(cell)
            self.draw()

    async def _answer(self, job: Job, question: Question) -> None:
        await job.pause()
        if isinstance(question, PuzzleQuestion):
            answer: object = await _is_a_puzzle(job, question)
        else:
            answer = await ask(job, requests.for_review, question.position, question)
        await job.pause()
        self._replay.take(answer)
        self.draw(self._preview)
        if answer is True and self._mode == "simple":
            by_id("review-puzzle").scrollIntoView(block="nearest")


def _mode(replay: Replay) -> str | None:
    if not replay.is_open:
        return None
    if replay.exploration:
        return "exploring"
    return "detailed" if replay.review.is_detailed else "simple"


async def _is_a_puzzle(job: Job, question: PuzzleQuestion) -> bool:
    try:
        await ask(job, requests.puzzle, question.position, _NODES_FOR_A_PUZZLE)
    except NoPuzzle:
        return False
    return True
