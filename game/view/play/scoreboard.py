"""Everything on Play that only reports: the tally, the message, the result, the buttons' state."""

from game.games import game_for
from game.play.match import Match
from game.play.tally import DRAW
from game.play.words import grid, notices, players, settings, standing
from game.rules import CLASSIC, MARKS
from game.view.browser.dom import allow, by_id, document, put, put_text, swap, window


class Scoreboard:
    """Calls into the browser are slow, and nothing else writes here. So it writes only changes."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._written: dict[tuple[str, str], object] = {}

    def show(self, preview: int | None, warning: str) -> None:
        self._show_game()
        self._show_tally()
        self._show_message(preview, warning)
        self._show_result()
        self._show_buttons()

    def _show_game(self) -> None:
        rules = self._match.setup.rules
        game_words = game_for(rules).words
        if self._is_news("#rule-cards", "variant", rules.variant):
            window.early.showRules(rules.variant)
        self._put("#game-line", "hidden", rules == CLASSIC)
        self._put_text("#game-name", game_words.name)
        self._put_text("#game-rule", game_words.rule)
        self._put("#threats-switch", "hidden", not rules.is_big)

    def _show_tally(self) -> None:
        match, tally = self._match, self._match.tally
        self._put("#tally", "data-players", str(match.setup.rules.players))
        for key in (*MARKS, DRAW):
            self._put_text(f'[data-tally="{key}"]', str(tally[key]))
        for mark in match.setup.marks:
            self._put_text(f"#name-{mark}", players.tally_name(match.round, mark))

    def _show_message(self, preview: int | None, warning: str) -> None:
        match = self._match
        name = "" if preview is None else match.position.name(preview)
        aimed = "" if preview is None else grid.aimed(match.position, preview)
        self._put_text("#status", standing.status(match))
        self._put("#status", "data-busy", match.round.awaits_opening)
        self._put_text("#detail", aimed or warning or standing.detail(match))
        self._put("#detail", "data-warning", bool(warning and not name))
        self._put("#confirm", "hidden", not name)
        self._put_text("#confirm", grid.play_square(name))
        self._put_text("#about", settings.about(match.round))

    def _show_result(self) -> None:
        match, offer = self._match, self._match.offer
        result, outcome = standing.result(match.round), match.position.ending
        self._put("#result", "hidden", result is None)
        self._put("#offer", "hidden", offer is None)
        self._put_text("#offer", standing.offer_button(offer) if offer else "")
        if result and outcome:
            self._put("#result", "data-shape", outcome.winner)
            self._put("#result", "data-cheers", match.is_won_by_person)
            self._put_text("#result-headline", result.headline)
            self._put_text("#result-remark", standing.result_remark(match, result))

    def _show_buttons(self) -> None:
        match, is_over = self._match, bool(self._match.position.ending)
        self._allow("#undo", match.can_undo)
        for button in "#pause", "#step":
            self._put(button, "hidden", bool(match.setup.people))
            self._allow(button, match.turn is not None)
        self._put_text("#pause", standing.RESUME if match.paused else standing.PAUSE)
        self._allow("#send", bool(match.round.last_move))
        self._put_text("#send", notices.SEND_GAME if is_over else notices.SEND_MOVE)
        self._put("#review-so-far", "hidden", is_over or not match.round.followed_plies)
        if self._is_news("#hint", "hidden", is_over):
            hint, review = by_id("hint"), by_id("review")
            swap(*((review, hint) if is_over else (hint, review)))

    def _put(self, selector: str, attribute: str, value: str | bool | None) -> None:
        if self._is_news(selector, attribute, value):
            put(document.querySelector(selector), attribute, value)

    def _put_text(self, selector: str, text: str) -> None:
        if self._is_news(selector, "text", text):
            put_text(document.querySelector(selector), text)

    def _allow(self, button: str, allowed: bool) -> None:
        if self._is_news(button, "allowed", allowed):
            allow(document.querySelector(button), allowed)

    def _is_news(self, selector: str, part: str, value: object) -> bool:
        key = selector, part
        is_known = key in self._written and self._written[key] == value
        self._written[key] = value
        return not is_known
