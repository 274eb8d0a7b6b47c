"""Everything on Play that only reports: the tally, the message, the result, the buttons' state."""

from game.games import game_for
from game.play.match import Match
from game.play.tally import DRAW
from game.play.words import grid, players, settings, standing
from game.rules import CLASSIC, MARKS
from game.view.browser.dom import allow, by_id, document, put, put_text, swap, window


def show_scoreboard(match: Match, preview: int | None, warning: str) -> None:
    name = "" if preview is None else match.position.name(preview)
    _show_game(match)
    _show_tally(match)
    put_text(by_id("status"), standing.status(match))
    put(by_id("status"), "data-busy", match.round.awaits_opening)
    aimed = "" if preview is None else grid.aimed(match.position, preview)
    put_text(by_id("detail"), aimed or warning or standing.detail(match))
    put(by_id("detail"), "data-warning", bool(warning and not name))
    put(by_id("confirm"), "hidden", not name)
    put_text(by_id("confirm"), grid.play_square(name))
    put(by_id("threats-switch"), "hidden", not match.setup.rules.is_big)
    put_text(by_id("about"), settings.about(match.round))
    _show_result(match)
    _show_buttons(match)


def _show_game(match: Match) -> None:
    rules = match.setup.rules
    game_words = game_for(rules).words
    window.early.showRules(rules.variant)
    put(by_id("game-line"), "hidden", rules == CLASSIC)
    put_text(by_id("game-name"), game_words.name)
    put_text(by_id("game-rule"), game_words.rule)


def _show_tally(match: Match) -> None:
    put(by_id("tally"), "data-players", str(match.setup.rules.players))
    tally = match.tally
    for key in (*MARKS, DRAW):
        put_text(document.querySelector(f'[data-tally="{key}"]'), str(tally[key]))
    for mark in match.setup.marks:
        put_text(by_id(f"name-{mark}"), players.tally_name(match.round, mark))


def _show_result(match: Match) -> None:
    result, outcome = standing.result(match.round), match.position.ending
    put(by_id("result"), "hidden", result is None)
    offer = match.offer
    put(by_id("offer"), "hidden", offer is None)
    put_text(by_id("offer"), standing.offer_button(offer) if offer else "")
    if result and outcome:
        put(by_id("result"), "data-shape", outcome.winner)
        put(by_id("result"), "data-cheers", match.is_won_by_person)
        put_text(by_id("result-headline"), result.headline)
        put_text(by_id("result-remark"), standing.result_remark(match, result))


def _show_buttons(match: Match) -> None:
    allow(by_id("undo"), match.can_undo)
    for name in ("pause", "step"):
        put(by_id(name), "hidden", bool(match.setup.people))
        allow(by_id(name), match.turn is not None)
    put_text(by_id("pause"), standing.RESUME if match.paused else standing.PAUSE)
    is_under_way = bool(match.round.followed_plies) and not match.position.ending
    put(by_id("review-so-far"), "hidden", not is_under_way)
    hint, review = by_id("hint"), by_id("review")
    swap(*((review, hint) if match.position.ending else (hint, review)))
