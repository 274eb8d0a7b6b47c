"""How soon the page is ready, beside an empty page of stock PyScript, and what it downloads."""

from argparse import Namespace
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from bench.browser.chromium import launch, wait_for_service_worker
from bench.browser.static_host import StaticHost
from bench.results import NO_CHART, publish
from game.arena.report import Report, Table
from game.site.build import hosted_files, one_file_game
from game.site.languages import offered
from game.site.node import packages
from game.site.runtime import runtime_files

_MOST_RATIO = 0.45
_MOST_RATIO_ON_4G = 0.62
_MOST_REPLY_RATIO = 0.15
_MOST_UNTIL_READY_MB = 5.3
_MOST_ONE_FILE_MB = 8.5
#: By the name that the table gives them. Arabic has the largest catalogue.
_LANGUAGES = {"English": "en", "Arabic": "ar"}
# Chromium's own "Fast 4G" preset.
_4G = {
    "offline": False,
    "latency": 165,
    "downloadThroughput": 1_012_500,
    "uploadThroughput": 168_750,
}

_STOCK_PAGE = b"""<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>pass</script>"""
# Both pages are ready when PyScript has run their script to its end.
_STOPWATCH = """window.ready = new Promise((resolve) =>
  addEventListener("py:done", () => resolve(performance.now())));"""
# Takes the centre as soon as there is a board.
_FIRST_REPLY = """window.replied = new Promise(async (resolve) => {
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  await globalThis.language?.load();
  const board = document.getElementById("board");
  if (!board) return resolve(0);
  new MutationObserver(() => board.querySelector("[data-mark=O]") && resolve(performance.now()))
    .observe(board, { attributes: true, subtree: true });
  board.querySelector('[data-cell="4"]').click();
});"""
_BYTES_UNTIL = """(time) => performance.getEntries()
  .reduce((sum, entry) => sum + ((entry.startTime < time && entry.encodedBodySize) || 0), 0)"""


class _Visit(NamedTuple):
    cold: float
    warm: float
    reply: float
    megabytes_until_ready: float
    megabytes: float


def run(options: Namespace) -> bool:
    runtime = runtime_files()
    game, codes = hosted_files(runtime), ("en", *offered(runtime))
    languages = {name: code for name, code in _LANGUAGES.items() if code in codes}
    sites = {name: (game, code) for name, code in languages.items()}
    sites["stock"] = _stock_site(), "en"
    rounds = 2 if options.quick else 21  # With 9, the ratio differs by 0.1 between runs.
    local: dict[str, list[_Visit]] = {name: [] for name in sites}
    mobile: dict[str, list[_Visit]] = {name: [] for name in sites}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for round_ in range(rounds):
            print(f"Round {round_ + 1} of {rounds}", flush=True)
            for name, site in sites.items():
                local[name].append(_visit(browser, *site, throttled=False))
                if round_ % 7 == 0:
                    mobile[name].append(_visit(browser, *site, throttled=True))
        settings = {"rounds": rounds, "Chromium": browser.version}

    here = {name: _median(visits) for name, visits in local.items()}
    on_4g = {name: _median(visits) for name, visits in mobile.items()}
    times: dict[str, tuple[float, float]] = {}
    downloads: list[tuple[str, float]] = []
    ratios, held = {}, True
    for name, code in languages.items():
        which = "" if code == "en" else f", in {name}"
        own = {
            f"Cold{which}": (here[name].cold, here["stock"].cold),
            f"Warm (a second visit){which}": (here[name].warm, here["stock"].warm),
            f"Cold, on 4G{which}": (on_4g[name].cold, on_4g["stock"].cold),
            f"The first reply, on 4G{which}": (on_4g[name].reply, on_4g["stock"].cold),
        }
        times |= own
        cold, _, cold_on_4g, reply = (ours / stock for ours, stock in own.values())
        ratios[name] = cold, cold_on_4g, reply
        held &= cold <= _MOST_RATIO and cold_on_4g <= _MOST_RATIO_ON_4G
        held &= reply <= _MOST_REPLY_RATIO
        held &= here[name].megabytes_until_ready <= _MOST_UNTIL_READY_MB
        downloads.append((f"A first visit until ready{which}", here[name].megabytes_until_ready))
    ratio, ratio_on_4g, reply_ratio = ratios["English"]
    until_ready, one_file = here["English"].megabytes_until_ready, len(one_file_game(runtime)) / 1e6
    downloads += (
        ("With all that is then stored", here["English"].megabytes),
        ("The stock page", here["stock"].megabytes_until_ready),
        ("tictactoe.html", one_file),
    )
    tables = [
        Table(
            "Median time until Python has started",
            ("Start", "This game, ms", "Empty stock page, ms", "Ratio"),
            [(name, round(a), round(b), round(a / b, 2)) for name, (a, b) in times.items()],
        ),
        Table(
            "Downloads, from a host that compresses nothing",
            ("What", "MB"),
            [(name, round(megabytes, 2)) for name, megabytes in downloads],
        ),
    ]
    report = Report(
        tables,
        NO_CHART,
        f"A cold start takes {ratio:.2f} of an empty stock PyScript page's time. On 4G it takes "
        f"{ratio_on_4g:.2f}, and the first reply comes after {reply_ratio:.2f}. "
        f"A first visit costs {until_ready:.1f} MB until the game is ready.",
        {key: str(value) for key, value in settings.items()},
        held=held and one_file <= _MOST_ONE_FILE_MB,
    )
    return publish("startup", report, options)


def _median(visits: list[_Visit]) -> _Visit:
    return _Visit(*map(median, zip(*visits, strict=True)))


def _stock_site() -> dict[str, bytes]:
    """The same versions of PyScript and Pyodide, just as npm has them."""
    folders = (packages() / "pyodide", packages() / "@pyscript" / "core" / "dist")
    files = {path.name: path.read_bytes() for folder in folders for path in folder.iterdir()}
    return files | {"index.html": _STOCK_PAGE}


def _visit(browser: Browser, files: dict[str, bytes], language: str, *, throttled: bool) -> _Visit:
    """A first visit in a fresh profile, and then a second. On 4G the host compresses."""
    with (
        StaticHost(files, compress=throttled) as host,
        browser.new_context(locale=language) as context,
    ):
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        if throttled:
            page.add_init_script(_FIRST_REPLY)
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", _4G)
        cold = _load(page, host.url)
        reply = page.evaluate("replied") if throttled else 0
        until_ready = page.evaluate(_BYTES_UNTIL, cold) / 1e6
        if page.locator("link[rel=manifest]").count():
            wait_for_service_worker(page)
            if page.evaluate("document.documentElement.lang") != language:
                raise RuntimeError(f"the page did not start in {language}")
        megabytes = sum(size for _, size in host.sent) / 1e6
        page.close()
        warm = 0 if throttled else _load(context.new_page(), host.url)
        return _Visit(cold, warm, reply, until_ready, megabytes)


def _load(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    milliseconds = float(page.evaluate("ready"))
    if page.evaluate("document.documentElement.dataset.state ?? 'ready'") != "ready":
        raise RuntimeError("the page did not start")
    return milliseconds
