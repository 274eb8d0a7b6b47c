"""How the page tells the player things: aloud for a screen reader, and as a notice."""

from game.language import translated
from game.view.browser.dom import Element, by_id, document, listen, put, put_text

_REMEMBERED = 4


class Voice:
    def __init__(self) -> None:
        self._log = by_id("announcer")
        self._notice = by_id("notice")
        #: Whether a page that stays in English is open. On any other, a `Message` is translated.
        self.is_english = False
        #: What had the focus when the notice came, and gets it back when the notice goes.
        self._focused_before = document.body
        listen(by_id("dismiss"), "click", lambda _: self.dismiss())

    @property
    def notice(self) -> str:
        return "" if self._notice.hidden else str(by_id("notice-text").textContent)

    def say(self, text: str) -> None:
        """Announce `text` once, through the page's only live region."""
        # A new element each time, so that the same words twice are said twice.
        line = document.createElement("p")
        self._write(line, text)
        self._log.append(line)
        if self._log.childElementCount > _REMEMBERED:
            self._log.firstElementChild.remove()

    def notify(self, text: str, link: str = "") -> None:
        """Show and announce `text`. It stays until the player dismisses it or does something.

        A `link` is shown with it, selected, to be copied by hand.
        """
        if not self._notice.contains(document.activeElement):
            self._focused_before = document.activeElement
        field = by_id("notice-link")
        field.value, field.hidden = link, not link
        self._write(by_id("notice-text"), text)
        put(self._notice, "hidden", False)
        self._notice.scrollIntoView(block="nearest")
        self.say(text)
        if link:
            field.focus()
            field.select()

    def dismiss(self) -> None:
        if self._notice.contains(document.activeElement):
            self._focused_before.focus(preventScroll=True)
        put(self._notice, "hidden", True)

    def _write(self, element: Element, text: str) -> None:
        put(element, "lang", self.is_english and "en")
        put(element, "dir", self.is_english and "ltr")
        put_text(element, text if self.is_english else translated(text))
