"""The dropdowns, each of which offers only what suits the game, and the cards of More games."""

from collections.abc import Callable
from functools import cached_property
from html import escape

from game.engines import engines_for
from game.games import game_for
from game.language import translated
from game.play.link import read_fields, read_round
from game.play.match import Match
from game.play.round import Round
from game.play.settings import ALTERNATE, HUMAN, OWN_ENGINE, Setup
from game.play.words import players, settings
from game.rules import LINE_LENGTHS, MARKS, PLAYER_COUNTS, Rules
from game.view.browser.dom import Element, Event, by_id, document, listen, put, put_text, swap

# Each option is a value, a label, and the heading of its group, if it has one.
_Options = list[tuple[str, str, str]]
# A link may bring any other size.
_SIZES = (*range(3, 11), 15)


class Menus:
    def __init__(
        self, match: Match, on_choice: Callable[[Setup], None], on_game: Callable[[Rules], None]
    ) -> None:
        self._match, self._on_choice, self._on_game = match, on_choice, on_game
        self._selects = list(document.querySelectorAll("select[data-menu]"))
        self._names = [str(select.dataset.menu) for select in self._selects]
        self._shown: list[_Options] = [[] for _ in self._selects]
        for select in self._selects:
            put(select, "disabled", False)
        put_text(by_id("setup-note"), "")
        listen(by_id("play"), "change", self._changed)
        listen(by_id("games"), "click", self._card_clicked)
        listen(by_id("more-games"), "click", lambda _: self._show_cards())

    @cached_property
    def _cards(self) -> list[tuple[Element, Rules]]:
        """A card is a link, so that it works while Python loads. The start need not read them."""
        return [(card, _rules_of(card)) for card in document.querySelectorAll("[data-game]")]

    def show(self, round_: Round) -> None:
        for select, chosen in zip(self._selects, self.show_options(round_), strict=True):
            # Setting an equal value would close or reset a menu that the player has open.
            if select.value != chosen:
                select.value = chosen
        # The menu in view is the opponent's, so that a choice there never unseats the player.
        mark, shown, hidden = "O", by_id("computer"), by_id("computer-x")
        if "O" in round_.setup.people and "X" not in round_.setup.people:
            mark, shown, hidden = "X", hidden, shown
        swap(shown, hidden)
        put(by_id("computer-label"), "for", shown.id)
        put_text(by_id("computer-label"), settings.opponent_label(round_.setup, mark))
        put_text(by_id("setup-warning"), settings.custom_warning(round_.setup.rules))
        put(by_id("variant-size-menu"), "hidden", not _has_own_sizes(round_.setup.rules))
        put(by_id("third-seat"), "hidden", round_.setup.rules.players < len(MARKS))
        put(by_id("fair-switch"), "hidden", not game_for(round_.setup.rules).has_fair_start)
        by_id("fair-start").checked = round_.setup.fair_start
        if by_id("games").open:
            self._show_cards()

    def show_options(self, round_: Round) -> list[str]:
        """Even a move can change the top level's name. Returns what is chosen in each menu."""
        menus = _menus(round_)
        for number, name in enumerate(self._names):
            self._offer(number, menus[name][1])
        return [menus[name][0] for name in self._names]

    def _show_cards(self) -> None:
        for card, rules in self._cards:
            put(card, "aria-current", rules == self._match.setup.rules and "true")

    def _offer(self, number: int, options: _Options) -> None:
        select, shown = self._selects[number], self._shown[number]
        if [value for value, _, _ in options] != [value for value, _, _ in shown]:
            select.innerHTML = _markup(options)
        elif options != shown:
            for element, (_, label, _) in zip(select.options, options, strict=True):
                put_text(element, label)
        self._shown[number] = options

    def _changed(self, event: Event) -> None:
        if menu := event.target.getAttribute("data-menu"):
            setup, is_opponent = self._match.setup, event.target.matches("#computer, #computer-x")
            choose = setup.with_opponent if is_opponent else setup.with_choice
            self._on_choice(choose(menu, event.target.value))
        elif event.target.id == "fair-start":
            self._on_choice(self._match.setup._replace(fair_start=event.target.checked))

    def _card_clicked(self, click: Event) -> None:
        """It keeps the players, which its link would not."""
        if card := click.target.closest("[data-game]"):
            click.preventDefault()
            self._on_game(_rules_of(card))


def _rules_of(card: Element) -> Rules:
    return read_round(read_fields(card.hash)).setup.rules


def _has_own_sizes(rules: Rules) -> bool:
    """Whether it is a variant whose board can be chosen."""
    return rules.is_resizable and not rules.is_k_in_a_row


def _menus(round_: Round) -> dict[str, tuple[str, _Options]]:
    """Each menu's present value and its options."""
    setup = round_.setup
    starters = [(mark, players.menu_name(setup, mark), "") for mark in setup.marks]
    sizes = (
        setup.rules.sizes if _has_own_sizes(setup.rules) else sorted({*_SIZES, setup.rules.size})
    )
    return {
        "size": (str(setup.rules.size), [(str(n), f"{n}×{n}", "") for n in sizes]),
        "k": (
            str(setup.rules.k),
            [(str(n), str(n), "") for n in LINE_LENGTHS if n <= setup.rules.size],
        ),
        "players": (str(setup.rules.players), [(str(n), str(n), "") for n in PLAYER_COUNTS]),
        "first": (setup.first, [*starters, (ALTERNATE, settings.TAKE_TURNS, "")]),
    } | {mark: (setup.seat(mark), _seat_options(round_, mark)) for mark in MARKS}


def _seat_options(round_: Round, mark: str) -> _Options:
    if mark not in round_.setup.marks:
        return []
    engines = engines_for(round_.setup.rules.players)
    if round_.setup.seat(mark) == OWN_ENGINE.name and OWN_ENGINE not in engines:
        engines.append(OWN_ENGINE)
    return [
        *((e.name, players.engine_label(round_, mark, e), "") for e in engines if e.is_level),
        (HUMAN, settings.person_label(round_.setup, mark), ""),
        *((e.name, translated(e.label), settings.LEVELS) for e in round_.setup.ladder(mark)),
        *(
            (e.name, translated(e.label), settings.SEARCH_ENGINES)
            for e in engines
            if not e.is_level
        ),
    ]


def _markup(options: _Options) -> str:
    groups: dict[str, str] = {}
    for value, label, group in options:
        option = f'<option value="{escape(value)}">{escape(label)}</option>'
        groups[group] = groups.get(group, "") + option
    return "".join(
        f'<optgroup label="{escape(group)}">{markup}</optgroup>' if group else markup
        for group, markup in groups.items()
    )
