"""All puzzles: today's, the trail with its stars, the levels, and the switch."""

from game.language import joined
from game.puzzles.course import on_day
from game.puzzles.session import PuzzleSession
from game.puzzles.words import listing, saving, tasks
from game.view.browser.dom import by_id, document, put, put_text


def show_overview(session: PuzzleSession) -> None:
    course, keeper, today = session.course, session.keeper, session.today()
    progress, earned, page = course.progress, course.earned(on_day(today)), by_id("puzzle-list")
    put_text(by_id("puzzle-today"), listing.today_line(today, earned, session.streak))
    put_text(by_id("puzzle-play-daily"), tasks.SHARE if earned else tasks.PLAY)
    put(by_id("puzzle-play-daily"), "data-action", "share-daily" if earned else "daily")
    put_text(by_id("puzzle-total"), listing.trail_line(sum(progress.stars.values())))
    for number, button in enumerate(page.querySelectorAll("[data-action=trail]"), 1):
        stars = progress.stars.get(number, 0)
        put(button, "data-stars", str(stars))
        put(button, "aria-label", listing.trail_label(number, stars))
        put(button, "aria-current", "true" if number == session.task.number else None)
    for level, button in enumerate(page.querySelectorAll("[data-action=level]"), 1):
        put(button, "aria-current", "true" if level == course.level else None)
    by_id("remember").checked = keeper.is_on
    lasting = saving.STORAGE_LASTS if session.storage_lasts else saving.STORAGE_MAY_GO
    outlook = saving.TROUBLES.get(keeper.state, lasting if keeper.is_on else "")
    put_text(by_id("remember-trouble"), outlook)
    if session.incoming:
        line = joined(saving.progress_line(session.incoming), saving.BETTER_KEPT)
        put_text(by_id("puzzle-incoming-line"), line)
    elif by_id("puzzle-incoming").contains(document.activeElement):
        by_id("puzzle-back").focus()
    put(by_id("puzzle-incoming"), "hidden", session.incoming is None)
