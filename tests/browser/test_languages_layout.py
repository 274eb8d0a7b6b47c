"""The player's side in other languages. $LANGUAGES, such as `de,fr`, names others to walk."""

import os
import re

import pytest
from playwright.sync_api import expect

from bench.browser.static_host import StaticHost
from game.puzzles.trail import trail_puzzle
from game.site.languages import FOLDER
from tests.browser.inspector import SCREENS, Inspector
from tests.browser.lab_page import LabPage
from tests.browser.learn_page import fall_into_the_trap
from tests.browser.puzzle_page import Solver, link_to
from tests.made_up_languages import LONG, RIGHT_TO_LEFT

REAL = [code for code in ("ar", "zh") if (FOLDER / f"{code}.po").exists()]
WALKED = [LONG, *REAL] if "ar" in REAL else [LONG, RIGHT_TO_LEFT, *REAL]
# Whatever a visitor could read or hear, shown or not, but for what is marked as English.
ALL_TEXT = """() => [...document.querySelectorAll("*")]
  .filter((one) => !one.closest("script, style, noscript, mpy-config, body [lang]"))
  .flatMap((one) => [
    ...[...one.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "label", "placeholder", "title", "data-title", "data-written", "data-short"]
      .map((name) => one.getAttribute(name) ?? ""),
  ]).concat(heard.splice(0))"""
NOT_WORDS = r"Minimax|Alpha-Beta|MaxN|Paranoid|MCTS|SGF|psq|'.*?'"
LEFT_TO_RIGHT = """(selector) => [...document.querySelectorAll(selector)]
  .filter((one) => one.checkVisibility()).slice(0, 2)
  .map((one) => one.getBoundingClientRect().x).reduce((first, second) => first < second)"""


@pytest.fixture
def host(site_with_languages):
    with StaticHost(site_with_languages) as host:
        yield host


class Walker(Inspector):
    def __init__(self, visitor, code):
        narrow, on_its_side, large_text, *_ = SCREENS
        # Longer words tell on the narrowest screen. A wider one has other layouts to mirror.
        is_mirrored = visitor["html"].get_attribute("dir") == "rtl"
        super().__init__(visitor, [narrow, large_text, *([on_its_side] if is_mirrored else [])])
        self._code = code

    def see(self, view, *, audit=False):
        self.look(view)
        self.listen(view)
        if audit and self._code != LONG:
            faults = self.visitor.accessibility_faults(colours=False)
            self.faults += [f"{view}: {fault}" for fault in faults]

    def listen(self, view):
        if self._code in (LONG, RIGHT_TO_LEFT):
            texts = dict.fromkeys(self.page.evaluate(ALL_TEXT))
            english = [t for t in texts if re.search("[A-Za-z]{2}", re.sub(NOT_WORDS, "", t))]
            self.faults += [f"{view}: {text!r} is in English" for text in english]

    def never_mirrors(self, *selectors):
        self.use(SCREENS[0])
        for selector in selectors:
            assert self.page.evaluate(LEFT_TO_RIGHT, selector), selector


def walk_play(walker):
    visitor = walker.visitor
    walker.see("a fresh game")
    visitor.play(4, 4)
    visitor["#undo"].click()
    for link in "moves=a1,a1", "variant=ultimate&moves=e5,a1", "first=T", "variant=misere&k=4":
        visitor.paste_link(link)
        walker.listen(link)
    walker.see("a broken link")
    visitor.paste_link("O=human&X-name=Юля&moves=a1,b2,c3,c1,a3,a2")
    visitor["#hint"].click()
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    walker.open_drawers()
    visitor.click_at_once("#outcomes", "#read-board", "#read-last", "#read-threats")
    expect(visitor["#board [data-outcome]"]).to_have_count(3)
    walker.see("a hint, and Options", audit=True)
    walker.never_mirrors("#board button", "#board ~ .coordinates .letters > *")
    visitor.square(0).focus()
    walker.page.keyboard.press("ArrowRight")
    assert visitor.focus == 1
    visitor.click_at_once("#outcomes")
    visitor.play(7)
    walker.see("a result")
    walk_review(walker)
    visitor.paste_link("X=alphabeta&O=mcts")
    visitor["#pause"].click()
    visitor["#step"].click()
    visitor.clock.wait_for("#board [data-mark=X]")
    walker.see("two engines")
    visitor.paste_link("size=4&players=3&O=unbeatable&T=paranoid")
    walker.see("three players")


def walk_review(walker):
    visitor = walker.visitor
    visitor["#review"].click()
    visitor.clock.wait_for("#review-board [data-named]")
    walker.see("Review", audit=True)
    for _ in range(8):
        visitor.click_at_once("#review-next")
    walker.listen("Review’s other moves")
    visitor.click_at_once("#review-close")


def walk_a_record(walker):
    visitor = walker.visitor
    visitor.paste_link("size=7&k=5&O=human")
    visitor["#open-game"].click()
    visitor["#record-text"].fill("a1 a1")
    visitor.click_at_once("#record-open")
    walker.see("a record that is refused")
    # An opening is not reviewed, which spares four long searches.
    visitor["#record-text"].fill("#size=7&k=5&O=human&opening=4&moves=b4,a1,c4,a3,d4,g7,e4,a4,f4")
    visitor.click_at_once("#record-open", "#review")
    visitor.clock.wait_for("[data-reviewing=detailed] #review-chart:not([data-busy])")
    walker.see("Review, with its chart", audit=True)
    walker.never_mirrors("#review-moves button", "#review-back, #review-next")
    visitor.click_at_once("#review-show", "#review-next")
    walker.listen("Show me")
    visitor.click_at_once("#review-return", "#review-explore")
    visitor.clock.wait_for("#review-best button:not([aria-disabled])")
    walker.see("Explore")
    visitor.click_at_once("#review-return", "#review-close")


def walk_games(walker):
    visitor = walker.visitor
    for game in (
        "variant=ultimate&O=level3&moves=e5,d4,b2,e4,e2,e6,e8,f5",
        "variant=vanishing&moves=a1,b2,c1,b1,b3,a2",
        "variant=misere&moves=a1,b2,b1,a3,c1",
        "variant=exact-five&O=human&moves=h8,a1,i8,a3,j8",
    ):
        visitor.paste_link(game)
        visitor.click_at_once("#read-board", "#read-threats")
        walker.see(game)
    visitor["#more-games"].click()
    walker.see("More games", audit=True)
    walker.page.keyboard.press("Escape")


def walk_puzzles(walker):
    puzzle = trail_puzzle(16)
    solver = Solver(walker.visitor, link_to(puzzle))
    solver.press("hint")
    walker.see("a puzzle")
    wrong = min(set(puzzle.position.legal_moves) - set(puzzle.solutions))
    solver.type_move(puzzle.position.name(wrong))
    solver.solve(puzzle)
    walker.see("a puzzle, solved", audit=True)
    solver.press("daily")
    solver.press("all")
    walker.see("all puzzles", audit=True)


def walk_learn(walker):
    fall_into_the_trap(walker.visitor)
    walker.see("Learn", audit=True)


def walk_2048(walker):
    page = LabPage(walker.visitor, "2048", "&tiles=1024,1024,2,2" + ",0" * 12)
    page['[data-action="read"]'].click()
    walker.see("2048", audit=True)
    walker.never_mirrors("#lab-2048 .tile", "#lab-2048 td", "#lab-2048 .tiles-arrows button")
    page['[data-action="left"]'].click()
    expect(page[".result"]).to_be_visible()
    LabPage(walker.visitor, "2048", "&tiles-won=1&tiles=2048" + ",0" * 15)
    walker.see("2048, won")
    LabPage(walker.visitor, "2048", "&tiles=3" + ",0" * 15)
    walker.listen("2048, with a broken link")


@pytest.mark.parametrize("code", os.environ.get("LANGUAGES", ",".join(WALKED)).split(","))
def test_the_players_side_has_no_english_and_fits(visit, code):
    walker = Walker(visit(f"#lang={code}", reduced_motion="reduce"), code)
    assert walker.visitor["html"].get_attribute("lang") == code
    for walk in walk_play, walk_a_record, walk_games, walk_puzzles, walk_learn, walk_2048:
        walk(walker)
    walker.assert_no_faults()

    watch = LabPage(walker.visitor, "watch")
    assert [watch.root.get_attribute(name) for name in ("lang", "dir")] == ["en", "ltr"]
    assert watch[".board button"].first.get_attribute("aria-label").startswith("a1, ")
    assert not re.search(r"[^\W\x00-\xffαβ]", watch.root.inner_html())
    walker.visitor.paste_link("view=lab&page=nowhere")
    expect(walker.visitor["#announcer > :last-child"]).to_have_attribute("lang", "en")
