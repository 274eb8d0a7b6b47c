"""Draws the puzzle: its task, its board, its message or result, and its buttons."""

from game.coach.words import Remark
from game.coach.words.hints import HINTED
from game.puzzles.session import PuzzleSession
from game.puzzles.solving import IDEA
from game.puzzles.words import results, tasks
from game.view.board.grid import BoardView
from game.view.browser.dom import by_id, document, put, put_text
from game.view.coach.annotations import Annotations, show_remark


def show_board(session: PuzzleSession, view: BoardView, annotations: Annotations) -> None:
    board, frame = session.board, session.board.frame
    put(view.element, "aria-label", tasks.board_label(session.task.puzzle))
    annotations.wipe()
    view.show(frame.position, frame.last, locked=frame.is_locked, preview=board.preview)
    annotations.draw(frame.position, frame.threats, dict.fromkeys(frame.starred, HINTED))
    view.point_out(board.named)
    remark, ruling, _ = board.message
    show_remark(by_id("puzzle-remark"), remark)
    put(by_id("puzzle-remark"), "data-ruling", ruling and ruling.name.lower())


def show_puzzle(session: PuzzleSession) -> None:
    task, solving, today = session.task, session.solving, session.today()
    is_solved, days = solving.is_solved, session.course.progress.days
    hint = tasks.SHOW_SQUARE if solving.hinted >= IDEA else tasks.HINT
    for name, text in {
        "place": tasks.place(task),
        "task": tasks.task_line(task.puzzle),
        "rule": tasks.rule(task.puzzle),
        "next": tasks.NEXT if is_solved else tasks.SKIP,
        "share": tasks.SHARE if task.day in days else tasks.COPY_LINK,
        "hint": tasks.AGAIN if is_solved else hint,
    }.items():
        put_text(by_id(f"puzzle-{name}"), text)
    put(by_id("puzzle"), "data-solved", is_solved)
    put(by_id("puzzle-next"), "class", "primary" if is_solved else None)
    put(by_id("puzzle-daily"), "hidden", task.day == today)
    put(by_id("puzzle-daily"), "data-new", today not in days)
    put(by_id("puzzle-remark"), "hidden", is_solved)
    result = by_id("puzzle-result")
    show_remark(result, session.result if is_solved else Remark("", ""))
    put(result, "hidden", not is_solved)
    put(result, "data-stars", str(session.stars))
    put(by_id("puzzle-stars"), "aria-label", results.stars(session.stars))
    if not session.offers_to_remember and by_id("puzzle-offer").contains(document.activeElement):
        by_id("puzzle-next").focus()
    put(by_id("puzzle-offer"), "hidden", not session.offers_to_remember)
