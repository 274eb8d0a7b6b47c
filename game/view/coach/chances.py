"""Review's chart of the chances, and its list of the moves. A tap on either goes to that move."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from game.coach.review import Review
from game.coach.words import chances as words
from game.view.browser.dom import Element, Event, by_id, document, listen, put, put_text, window

_MOVE = (
    '<li><button type="button" data-ply="{ply}" tabindex="-1"><small data-move="{number}"></small>'
    '<svg class="mark" data-shape="{mark}" aria-hidden="true"><use href="#mark-{mark}"/></svg>'
    "{square}</button></li>"
)
#: The chart is this high. X's lead is in its upper half, and O's in its lower.
_HEIGHT = 100


class ChancesView:
    def __init__(self, go_to: Callable[[int], None]) -> None:
        self._go_to = go_to
        self._slider, self._list = by_id("review-slider"), by_id("review-moves")
        self._review: Review | None = None
        self._buttons: dict[int, Element] = {}
        #: The moves that are labelled as no slip, which need no new label while that holds.
        self._plain: set[int] = set()
        #: How many looks the review had taken when its findings were last drawn.
        self._looks_drawn: int | None = None
        self._current: Element | None = None
        self._centre_current = create_proxy(self._centre)
        listen(self._slider, "input", lambda _: go_to(int(self._slider.value)))
        listen(self._list, "click", self._clicked)

    def draw(self, review: Review, ply: int) -> None:
        """With the move at `ply` in view, or the summary after the last."""
        if review is not self._review:
            self._lay_out(review)
        if review.looks_taken != self._looks_drawn:
            self._looks_drawn = review.looks_taken
            self._draw_chart(review)
            self._label_moves(review)
        is_on_a_move, nearest = ply < len(review.moves), min(ply, len(review.moves) - 1)
        put_text(by_id("review-caption"), words.caption(review, ply))
        cursor = f"M{_across(review, ply)} 0V{_HEIGHT}" if is_on_a_move else ""
        put(by_id("chances-cursor"), "d", cursor)
        self._slider.value = nearest
        put(self._slider, "aria-valuetext", words.move_label(review, nearest))
        self._move_to(self._buttons[nearest], is_current=is_on_a_move)

    def _lay_out(self, review: Review) -> None:
        plies = range(review.first_ply, len(review.moves))
        moves = ((ply, review.moves[ply]) for ply in plies)
        self._list.innerHTML = "".join(
            _MOVE.format(
                ply=ply, number=ply + 1, mark=move.mark, square=move.before.name(move.cell)
            )
            for ply, move in moves
        )
        self._buttons = dict(zip(plies, self._list.querySelectorAll("button"), strict=True))
        self._review, self._plain, self._looks_drawn, self._current = review, set(), None, None
        self._slider.min, self._slider.max = plies[0], plies[-1]

    def _label_moves(self, review: Review) -> None:
        slips = {ply: _slip(review, ply) for ply in self._buttons}
        plain = {ply for ply in slips if not slips[ply]}
        for ply in slips.keys() - (plain & self._plain):
            put(self._buttons[ply], "aria-label", words.move_label(review, ply))
            put(self._buttons[ply], "data-slip", slips[ply])
        self._plain = plain

    def _draw_chart(self, review: Review) -> None:
        points = {
            ply: (_across(review, ply), round(_HEIGHT * (1 - chance), 1))
            for ply in self._buttons
            if (chance := review.chance(ply)) is not None
        }
        line, area, dot = "".join(f"L{x} {y}" for x, y in points.values()), "", ""
        if points:
            left, right = points[min(points)][0], points[max(points)][0]
            area = f"M{left} {_HEIGHT // 2}{line}L{right} {_HEIGHT // 2}"
        if review.is_ready and review.turning_point is not None:
            dot = "M{} {}h0".format(*points[review.turning_point])
        put(by_id("chances-area"), "d", area)
        put(by_id("chances-line"), "d", line.replace("L", "M", 1))
        put(by_id("chances-turn"), "d", dot)

    def _move_to(self, button: Element, *, is_current: bool) -> None:
        """The list is one tab stop, which goes with the move in view."""
        if self._current is not button:
            if self._current is not None:
                put(self._current, "aria-current", None)
                self._current.tabIndex = -1
            self._current, button.tabIndex = button, 0
            if self._list.contains(document.activeElement):
                button.focus(preventScroll=True)
            # Measuring the list now would lay the page out once more than the next frame does.
            window.requestAnimationFrame(self._centre_current)
        put(button, "aria-current", "step" if is_current else None)

    def _centre(self, _time: float) -> None:
        if button := self._current:
            room = self._list.clientHeight - button.offsetHeight
            self._list.scrollTop = button.offsetTop - room / 2

    def _clicked(self, click: Event) -> None:
        if button := click.target.closest("[data-ply]"):
            self._go_to(int(button.dataset.ply))
            if click.detail:  # On a phone the list is a screen below the board.
                by_id("review-board").scrollIntoView(block="nearest")


def _across(review: Review, ply: int) -> float:
    """How far along the chart a move is, from 0 to 100."""
    steps = max(len(review.moves) - 1 - review.first_ply, 1)
    return round(100 * (ply - review.first_ply) / steps, 2)


def _slip(review: Review, ply: int) -> str | None:
    found = review.finding(ply)
    if not (found and found.is_notable):
        return None
    return "turn" if ply == review.turning_point and review.is_ready else "slip"
