"""The longest task on the page's own thread once it is ready, on every board and Lab page."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from bench.chromium import launch
from bench.results import publish
from bench.static_host import StaticHost
from game.engines import engines_for
from game.lab.chart import Bar, Chart
from game.lab.experiments.catalogue import KINDS
from game.lab.report import Cell, Report, Table
from game.rules import PLAYER_COUNTS, SIZES
from game.site.build import hosted_files
from game.site.runtime import runtime_files

_MOST_MS = 50
# Plain scripts use the page, since Playwright's own would be tasks on its thread too.
_HELPERS = """
delete WebAssembly.Suspending;
delete WebAssembly.promising;
window.find = (selector) => document.querySelector(selector);
window.sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
window.until = async (selector, patience = 0) => {
  for (let waited = 0; !find(selector); waited += 20) {
    if (patience && waited > patience) return;
    if (waited > 120_000) throw new Error(`no ${selector}`);
    await sleep(20);
  }
};
window.press = (selector) =>
  until(selector).then(() => find(selector).click()).then(() => sleep(20));
window.go = (link, selector) => (location.hash = link) && sleep(50).then(() => until(selector));
"""
_OWN_TURN = "#board:is(:not([data-locked]), [data-turn=over])"
_MOVE = f"await press('#board [data-mark=\"\"]'); await until('{_OWN_TURN}');"
_COACH = """await press('#hint'); await until('#board [data-hint]');
await press('#outcomes'); await until('#board [data-outcome]'); await press('#outcomes');"""
_FINISHED_GAME = "size=10&O=human&moves=e5,a1,f5,a3,g5,a5,h5"
#: Boards' sizes, and the biggest searches that Watch takes on them.
_LESSONS = (
    (3, "watch-engine=minimax&watch-depth=5"),
    (10, "watch-engine=minimax&watch-depth=2"),
    (10, "watch-engine=mcts&watch-simulations=2500"),
)


class _Activity(NamedTuple):
    name: str
    link: str
    #: What shows that the link has opened, and the script that then makes the page think.
    opened: str
    script: str


def run(options: Namespace) -> bool:
    opening: dict[str, float] = {}
    thinking: dict[str, float] = {}
    with sync_playwright() as playwright, StaticHost(hosted_files(runtime_files())) as host:
        browser = launch(playwright)
        page = browser.new_page(service_workers="block")
        page.add_init_script(_HELPERS)
        page.goto(host.url)
        page.evaluate("until('html[data-state=ready]').then(() => sleep(500))")
        for name, link, opened, script in _activities(options):
            steps = (opening, f"await go({link!r}, {opened!r});"), (thinking, script)
            for longest, step in steps:
                longest[name] = max(longest.get(name, 0), _longest_task(browser, page, step))
            print(f"{name}, {link}: {opening[name]:.0f} and {thinking[name]:.0f} ms", flush=True)
        version = browser.version
    rows: list[tuple[Cell, ...]] = [
        (name, round(thinking[name]), round(opening[name])) for name in thinking
    ]
    worst = max(thinking.values())
    bars = [Bar(name, (time,), f"{time:.0f} ms") for name, time in thinking.items()]
    report = Report(
        [Table("The longest task", ("Where", "Thinking and showing it, ms", "Opening, ms"), rows)],
        Chart("The longest task while thinking", ("ms",), bars),
        f"No thinking held the page’s thread for over {worst:.0f} ms. Opening a board or a page "
        f"held it for at most {max(opening.values()):.0f} ms.",
        {"Chromium": version},
        held=worst <= _MOST_MS,
    )
    return publish("stalls", report, options)


def _activities(options: Namespace) -> Iterator[_Activity]:
    yield _Activity("The classic game", "O=unbeatable", _OWN_TURN, _MOVE + _COACH + _MOVE)
    for size in (3, 10) if options.quick else SIZES:
        for players in PLAYER_COUNTS:
            for engine in engines_for(players):
                if engine.name not in ("easy", "normal", "random"):
                    link = f"size={size}&players={players}&O={engine.name}&T=random"
                    script = _MOVE + _COACH * engine.is_level
                    yield _Activity(f"{size}×{size}", link, _OWN_TURN, script)
    review = "await press('#review'); await until('#review-remark[data-slip]', 5000);"
    yield _Activity("Review", _FINISHED_GAME, "#review:not([hidden])", review)
    puzzle = "await press('#learn-puzzle-fork [data-square=\"2\"]'); await sleep(2000);"
    yield _Activity("Learn", "view=learn", "#learn .board", puzzle)

    def lab(name: str, script: str, keys: str = "") -> _Activity:
        opened = f"#lab-{name}:not([hidden], [data-running])"
        return _Activity(f"Lab: {name}", f"view=lab&page={name}{keys}", opened, script)

    for name in *KINDS, "2048-batch":
        page = f"#lab-{name}"
        script = f"await press('{page} [data-action=run]');"
        yield lab(name, f"{script} await until('{page}:not([data-running])', 20_000);")
    play = """const speed = find('#lab-2048 [name=speed]'); speed.value = 'fastest';
    speed.dispatchEvent(new Event('change', { bubbles: true }));
    await press('#lab-2048 [data-action=auto]'); await sleep(5000);"""
    yield lab("2048", play)
    for size, lesson in _LESSONS:
        link = f"view=lab&page=watch&watch-board={'.' * size * size}&{lesson}"
        record = f"await go('{link}', '#lab-watch:not([data-running])');"
        yield lab("watch", record + "await press('#lab-watch [data-action=skip]');" * 3)


def _longest_task(browser: Browser, page: Page, script: str) -> float:
    """Milliseconds on the wall clock, by Chromium's own trace."""
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    page.evaluate(f"async () => {{ {script} await sleep(50); }}")
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    main = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main)
    return float(max(task.get("dur", 0) for task in tasks)) / 1000
