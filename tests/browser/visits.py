"""Opens a tab for a test, and afterwards fails the test on a stray error or outside request.

Each visit has a new tab, a new Python and empty storage. All that visits share is Chromium's
process, and with it the machine code compiled for Pyodide.
"""

from contextlib import ExitStack, contextmanager
from functools import cache
from urllib.parse import urlsplit

from bench.browser.static_host import StaticHost
from game.site.node import packages
from tests.browser.visitor import DESKTOP, PHONE, Visitor

# A page lives for seconds, so Chromium need optimise only the hottest parts of Pyodide, and those
# simply, and need seldom collect its garbage.
_FEW_OPTIMISATIONS = (
    "--js-flags=--wasm-tiering-budget=130000000 --no-maglev --no-wasm-deopt"
    " --no-wasm-inlining --no-wasm-inlining-call-indirect"
    " --no-wasm-loop-unrolling --no-wasm-loop-peeling"
    " --min-semi-space-size=32 --initial-old-space-size=256 --no-memory-reducer"
)
_NO_WINDOWS_AHEAD = (
    "SpareRendererForSitePerProcess,InitialWebUI,PreloadTopChromeWebUI,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
)
#: For the whole browser, as a visitor has it, but that it gets no windows of its own ready.
THRIFTY = (_FEW_OPTIMISATIONS, f"--disable-features={_NO_WINDOWS_AHEAD}")
#: Puts all the tabs of a context in one process.
PROCESS_PER_SITE = "--process-per-site"
#: Both, and with the sandboxed frames in that process too.
ONE_PROCESS = (
    _FEW_OPTIMISATIONS,
    f"--disable-features={_NO_WINDOWS_AHEAD},IsolateSandboxedIframes",
    PROCESS_PER_SITE,
)
# These options are set on the tab, since a context of its own would compile Pyodide again.
_OVERRIDES = {
    "locale": ("Emulation.setLocaleOverride", "locale"),
    "timezone_id": ("Emulation.setTimezoneOverride", "timezoneId"),
    "user_agent": ("Emulation.setUserAgentOverride", "userAgent"),
}
_NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"


@contextmanager
def visiting(
    browser, url, *, script="", service_workers="block", reduced_motion="no-preference", **options
):
    """A visitor who has yet to open the page. `options` are those of a Playwright context."""
    if service_workers == "block":
        script = _NO_SERVICE_WORKER + script
    overrides = {name: options.pop(name) for name in _OVERRIDES if name in options}
    with _context(browser, url, **options) as context:
        visitor = Visitor(context.new_page(), url, script)
        visitor.page.emulate_media(reduced_motion=reduced_motion)
        with _overriding(visitor.page, overrides):
            yield visitor
    visitor.check_errors_and_requests()


@contextmanager
def _overriding(page, overrides):
    with ExitStack() as undo:
        for name, value in overrides.items():
            command, key = _OVERRIDES[name]
            session = page.context.new_cdp_session(page)
            session.send(command, {key: value})
            undo.callback(session.send, command, {key: ""})  # It may hold for the whole process.
        yield


@contextmanager
def _context(browser, url, permissions=(), **options):
    if options not in ({}, PHONE):
        with browser.new_context(**DESKTOP | options, permissions=permissions) as context:
            yield context
        return
    context = _shared_context(browser, is_phone=options == PHONE)
    earlier_tabs = context.pages
    if permissions:
        context.grant_permissions(permissions)
    try:
        yield context
    finally:
        for tab in set(context.pages) - set(earlier_tabs):
            tab.close()
        context.clear_permissions()
        context.set_offline(False)
        _clear_storage(context, url)


@cache
def _shared_context(browser, *, is_phone):
    """Its first tab holds Pyodide's module. While that lives, Chromium compiles no equal one."""
    context = browser.new_context(**PHONE if is_phone else DESKTOP)
    module = (packages() / "pyodide" / "pyodide.asm.wasm").read_bytes()
    with StaticHost({"index.html": b"<!doctype html>", "pyodide.wasm": module}) as host:
        tab = context.new_page()
        tab.goto(host.url)
        tab.evaluate("WebAssembly.compileStreaming(fetch('pyodide.wasm')).then(m => self.kept = m)")
    return context


def _clear_storage(context, url):
    address = urlsplit(url)
    origin = f"{address.scheme}://{address.netloc}"
    session = context.new_cdp_session(context.pages[0])
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    session.detach()
