"""The player's language. A message is a whole sentence with named gaps, as gettext has them.

It is English unless the page calls `speak`, which it does before it imports any words. Changing the
language reloads the page, so a module may translate its constants as it is imported.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

#: Between a message's context and its English, in a key. It is gettext's own.
CONTEXT_END = "\x04"
#: Plural rules go by a number's last two digits, so each larger one is like one of these.
COUNTS = range(200)

_MONTHS = "January February March April May June July August September October November December"

#: These are as wide as a Chinese character, and so bring their own space.
_WIDE_STOPS = ("\N{IDEOGRAPHIC FULL STOP}", "\uff01", "\uff1f", "……")
_STOPS = (*".!?…\N{ARABIC QUESTION MARK}", *_WIDE_STOPS)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Always in English."""
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


class Formats:
    """Numbers, lists and dates in English. assets/language.js has the browser's for the rest."""

    def number(self, number: int) -> str:
        return f"{number:,}"

    def listed(self, items: Sequence[str], is_choice: bool) -> str:
        return listed(items, "or" if is_choice else "and")

    def date(self, year: int, month: int, day: int, has_year: bool) -> str:
        named = f"{day} {_MONTHS.split()[month - 1]}"
        return f"{named} {year}" if has_year else named


class Language:
    def __init__(
        self,
        formats: Formats,
        messages: Mapping[str, Sequence[str]],
        forms: str = "",
        direction: str = "ltr",
    ) -> None:
        """A message has one text, or one for each plural form. `forms` has a digit a count."""
        self.formats, self._messages, self._forms = formats, messages, forms
        self._is_right_to_left = direction == "rtl"

    def text(self, key: str, count: int | None = None) -> str | None:
        texts = self._messages.get(key)
        if texts is None or count is None:
            return texts[0] if texts else None
        return texts[int(self._forms[count if count in COUNTS else 100 + count % 100])]

    def filled(self, text: str, gaps: Mapping[str, object]) -> str:
        return text.format_map({name: self._written(value) for name, value in gaps.items()})

    def listed(self, items: Iterable[str], *, is_choice: bool) -> str:
        return self.formats.listed(list(map(self._written, items)), is_choice)

    def translated(self, text: str) -> str:
        if not isinstance(text, Message):
            return text
        return self.filled(self.text(text.english) or text.english, text.gaps)

    def _written(self, value: object) -> str:
        if isinstance(value, int):
            return self.formats.number(value)
        if isinstance(value, tuple):
            return self.listed(value, is_choice=True)
        text = self.translated(value if isinstance(value, str) else str(value))
        # Isolated, a name or a square keeps its own order, and its place among the words.
        return f"\u2068{text}\u2069" if self._is_right_to_left else text


class Message(str):
    """English that can still be `translated`: the package says it as it is, and the page does not.

    A tuple in a gap is a list of choices.
    """

    english: str
    gaps: Mapping[str, object]

    def __new__(cls, english: str, gaps: Mapping[str, object]) -> "Message":
        message = super().__new__(cls, _ENGLISH.filled(english, gaps))
        message.english, message.gaps = english, gaps
        return message

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)  # So that no pickle comes to depend on this class.


_ENGLISH = _spoken = Language(Formats(), {})


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def english() -> Iterator[None]:
    """For the Lab, where it uses what the player's side does. Do not await inside it."""
    spoken = _spoken
    speak(_ENGLISH)
    try:
        yield
    finally:
        speak(spoken)


def _(message: str, /, **gaps: object) -> str:
    """An `int` in a gap is written as the language groups its digits."""
    return _spoken.filled(_spoken.text(message) or message, gaps)


def ngettext(one: str, many: str, count: int, /, **gaps: object) -> str:
    """The form that suits `count`, which also fills the gap of that name."""
    text = _spoken.text(one, count) or (one if count == 1 else many)
    return _spoken.filled(text, {"count": count, **gaps})


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """For English words that mean different things in different places."""
    return _spoken.filled(_spoken.text(context + CONTEXT_END + message) or message, gaps)


def N_(message: str, /, **gaps: object) -> Message:
    """For an error or a name that the Lab, the command line or the package also has."""
    return Message(message, gaps)


def message_of(error: BaseException) -> str:
    """As `str(error)`, but a `Message` stays one."""
    said = error.args[0] if len(error.args) == 1 else None
    return said if isinstance(said, Message) else str(error)


def translated(text: str) -> str:
    """A `Message` in the player's language, and any other text as it is."""
    return _spoken.translated(text)


def stopped(text: str) -> str:
    """A headline gets a full stop when it is said aloud, unless it has a stop of its own."""
    return text if text.endswith(_STOPS) else _("{text}.", text=text)


def joined(*sentences: str) -> str:
    """One after another, leaving out the empty ones."""
    spaced = (one if one.endswith(_WIDE_STOPS) else f"{one} " for one in sentences if one)
    return "".join(spaced).removesuffix(" ")


def all_of(items: Sequence[str]) -> str:
    """As in `a1, b2 and c3`."""
    return _spoken.listed(items, is_choice=False)


def any_of(items: Sequence[str]) -> str:
    """As in `a1, b2 or c3`."""
    return _spoken.listed(items, is_choice=True)


def in_order(items: Iterable[str]) -> str:
    """As in `X, empty, O`."""
    #: A comma and any space after it, as between the squares of a row that is read out.
    return pgettext("between items", ", ").join(items)


def number(value: int) -> str:
    return _spoken.formats.number(value)


def day_name(year: int, month: int, day: int, *, has_year: bool = False) -> str:
    return _spoken.formats.date(year, month, day, has_year)
