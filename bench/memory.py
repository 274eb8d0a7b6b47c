"""Whether the page's memory stays flat over many games in one tab."""

from argparse import Namespace

from playwright.sync_api import Page, sync_playwright

from bench.chromium import launch, run_in_page, wait_until_ready
from bench.results import publish
from bench.static_host import StaticHost
from game.lab.chart import Bar, Chart
from game.lab.report import Report, Table
from game.site.build import hosted_files
from game.site.runtime import runtime_files

_MOST_GROWTH = 1.05
_COLUMNS = ("WebAssembly, kB", "Python's objects", "JavaScript, kB", "DOM nodes", "Listeners")

_NO_PAUSES = """
from game.view import computer
computer.REPLY_PAUSE = computer.SETTLE = 0
"""
_PYTHON_MEMORY = """
import gc, pyodide_js
gc.collect()
return pyodide_js._module.HEAP8.length // 1000, len(gc.get_objects())
"""
_PLAY = """async (games) => {
  const board = document.getElementById("board");
  const changed = () => new Promise((resolve) => (window.onBoard = resolve));
  window.observer ??= new MutationObserver(() => window.onBoard?.());
  observer.observe(board, { attributes: true });
  for (let game = 0; game < games; game++) {
    document.getElementById("new-game").click();
    while (board.dataset.turn !== "over") {
      const free = board.querySelectorAll('[data-mark=""]');
      window.state = ((window.state ?? 1) * 48271) % 2147483647;
      free[state % free.length].click();
      while (board.dataset.turn === "O") await changed();
    }
  }
  // Measure an empty board, since the last game's length would be noise.
  document.getElementById("new-game").click();
  return [...document.querySelectorAll("[data-tally]")].reduce((sum, n) => sum + +n.textContent, 0);
}"""


def run(options: Namespace) -> bool:
    stages = (100, 300) if options.quick else (100, 500, 1000, 2000)
    rows: list[tuple[int, ...]] = []
    with sync_playwright() as playwright, StaticHost(hosted_files(runtime_files())) as host:
        browser = launch(playwright)
        page = browser.new_page(service_workers="block")
        page.goto(host.url)
        wait_until_ready(page)
        run_in_page(page, _NO_PAUSES)
        # The first measurement leaves a few objects of its own, which are not the games' doing.
        _measure(page)
        played = 0
        for stage in stages:
            played = page.evaluate(_PLAY, stage - played)
            rows.append((played, *_measure(page)))
            print(f"{played:,} games tallied", flush=True)
        version = browser.version
    growth = max(last / first for first, last in zip(rows[0][1:], rows[-1][1:], strict=True))
    bars = [Bar(f"After {row[0]:,}", (row[1] + row[3],), f"{row[1] + row[3]:,} kB") for row in rows]
    report = Report(
        [Table("Memory in use, after collecting garbage", ("Games", *_COLUMNS), list(rows))],
        Chart("WebAssembly and JavaScript memory", ("kB",), bars),
        f"From game {stages[0]} to game {played:,}, no measure grew by more than "
        f"{100 * (growth - 1):.1f}%.",
        {"Chromium": version},
        held=growth <= _MOST_GROWTH and played == stages[-1],
    )
    return publish("memory", report, options)


def _measure(page: Page) -> tuple[int, ...]:
    wasm, blocks = run_in_page(page, _PYTHON_MEMORY)
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    counters = session.send("Memory.getDOMCounters")
    heap = int(session.send("Runtime.getHeapUsage")["usedSize"]) // 1000
    session.detach()
    return wasm, blocks, heap, counters["nodes"], counters["jsEventListeners"]
