"""Draws Review on a board of its own, and has its moves judged."""

from game.coach.replay import Replay, ReplayQuestion
from game.coach.words.review import review_place
from game.play.link import write_fields
from game.play.words import GAME_OVER, board_label
from game.puzzles.links import puzzle_fields
from game.puzzles.rulings import BUDGET, NoPuzzle
from game.service import requests
from game.view.board.grid import BoardView
from game.view.browser.dom import allow, by_id, document, put, put_text
from game.view.browser.jobs import Job
from game.view.browser.pending import PendingWork
from game.view.coach.annotations import Annotations, show_remark
from game.view.context import AppContext
from game.view.thinking.asking import ask

# A step to a move that is not judged yet waits for the proof of a puzzle, so that is kept short.
_NODES_FOR_A_PUZZLE = BUDGET // 6


class ReplayView:
    def __init__(self, app: AppContext, replay: Replay, game_board: BoardView) -> None:
        self._replay, self._game_board = replay, game_board
        self._board = BoardView(
            by_id("review-board"), lambda *_: app.voice.say(GAME_OVER), keeps_coordinates=True
        )
        self._annotations = Annotations(self._board)
        self._work = PendingWork(self._answer, app.report)
        self._was_open = False

    def draw(self) -> None:
        replay = self._replay
        self._work.follow(replay.question)
        if replay.is_open:
            self._draw_step()
        if replay.is_open != self._was_open:
            self._was_open = replay.is_open
            had_focus = document.activeElement.matches("[data-for-review] *, body")
            put(by_id("play"), "data-reviewing", replay.is_open)
            if replay.is_open:
                by_id("review-retry").focus()
            elif had_focus:
                self._game_board.focus()

    def _draw_step(self) -> None:
        replay, review, position = self._replay, self._replay.review, self._replay.position
        put(self._board.element, "aria-label", board_label(review.setup))
        self._annotations.wipe()
        self._board.show(position, replay.last_cell, locked=True)
        self._board.point_out(replay.named)
        self._annotations.draw(position, *replay.annotations)
        show_remark(by_id("review-remark"), replay.remark)
        is_slip = bool(replay.judgement and replay.judgement.is_notable)
        put(by_id("review-remark"), "data-slip", is_slip)
        put_text(by_id("review-place"), review_place(review, replay.ply))
        allow(by_id("review-back"), replay.ply > review.first_ply)
        allow(by_id("review-next"), replay.is_on_a_move)
        put(by_id("review-puzzle"), "hidden", replay.puzzle_ply is None)
        if replay.puzzle_ply is not None:
            history = tuple(move.cell for move in review.moves[: replay.puzzle_ply])
            fields = puzzle_fields(review.moves[replay.puzzle_ply].before, history)
            put(by_id("review-puzzle"), "href", write_fields(fields))

    async def _answer(self, job: Job, question: ReplayQuestion) -> None:
        ply, move = question.ply, question.move
        await job.pause()
        if question.is_for_puzzle:
            self._replay.take_puzzle(ply, is_proved=await _is_a_puzzle(job, question))
        else:
            judgement = await ask(job, requests.judge, move.before, move.cell)
            await job.pause()
            self._replay.take_judgement(ply, judgement)
        self.draw()
        if question.is_for_puzzle:
            by_id("review-puzzle").scrollIntoView(block="nearest")


async def _is_a_puzzle(job: Job, question: ReplayQuestion) -> bool:
    try:
        await ask(job, requests.puzzle, question.move.before, _NODES_FOR_A_PUZZLE)
    except NoPuzzle:
        return False
    return True
