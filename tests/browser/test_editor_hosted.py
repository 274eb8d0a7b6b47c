"""Write an engine on a host: what the code can reach, and what outlasts the page."""

from playwright.sync_api import expect

from bench.browser.chromium import wait_for_service_worker
from tests.browser.code_page import FIRST_FREE, Student
from tests.browser.visitor import Visitor

# It goes round the list of imports, as anybody can, and tries each way out on the test's own host.
ESCAPE = """
js, found = __import__("js"), {}

def attempt(name, action):
    try:
        action()
        found[name] = "began"
    except Exception:
        found[name] = "refused"

def request():
    sent = js.XMLHttpRequest.new()
    sent.open("GET", HOST + "leak-request", False)
    sent.send()

def note(name):
    def refused(_):
        found[name] = "refused"
        if all(found.get(late) == "refused" for late in ("fetch", "socket", "worker")):
            js.console.log("all answered")
    return __import__("pyodide.ffi").ffi.create_proxy(refused)

INNER = (
    f"Promise.allSettled([import('{HOST}leak-import'), fetch('{HOST}leak-inner')])"
    ".then(all => all.every(one => one.reason) && postMessage(0))"
)
attempt("request", request)
attempt("page", lambda: js.document)
attempt("storage", lambda: js.indexedDB.open("any"))
attempt("cache", lambda: js.caches.keys())
js.fetch(HOST + "leak-fetch", mode="no-cors").catch(note("fetch"))
address = "ws" + HOST[4:] + "leak-socket"
attempt("socket", lambda: setattr(js.WebSocket.new(address), "onerror", note("socket")))
inner = js.Worker.new("data:text/javascript," + js.encodeURIComponent(INNER), type="module")
inner.onmessage = note("worker")

def choose(position):
    raise Exception(js.origin, sorted(name for name in found if found[name] == "refused"))
"""


def test_hosted_it_reaches_nothing_and_a_link_runs_nothing_and_two_tabs_agree(visit, host):
    visitor = visit(service_workers="allow")
    wait_for_service_worker(visitor.page)
    student = Student(visitor)
    student.load(f"HOST = {host.url!r}\n{ESCAPE}")
    with visitor.page.expect_console_message(lambda line: line.text == "all answered"):
        student.press("Play against it")
    expect(visitor["#computer"]).to_have_value("yours")
    visitor.play(4)
    tried = ["cache", "fetch", "page", "request", "socket", "storage", "worker"]
    expect(visitor["#notice"]).to_contain_text(f"('null', {tried})")
    assert [path for path in host.asked if "leak" in path] == []
    visitor.expect_errors(perhaps=["leak-"])  # Chromium may log what it refuses.

    # Offline, a reload keeps the draft, the game and the engine in its seat.
    student = Student(visitor)
    student.load(FIRST_FREE, "first.py")
    student.press("Play against it")
    visitor.clock.wait_for('#board [data-cell="0"][data-mark=O]')
    host.stop()
    visitor.reload()
    visitor.play(8)
    assert visitor.marks == "OO..X...X"

    other = Visitor(visitor.page.context.new_page(), host.url)
    other.open("#X=human&O=yours&moves=b2")
    expect(other["#notice"]).to_contain_text("a link never carries or runs code")
    assert (other.marks, other["iframe"].count()) == ("....X....", 0)

    one, two = Student(visitor), Student(other)
    assert one.source == two.source == FIRST_FREE
    one.type_at_end("#1")
    expect(two[".cm-line"].last).to_have_text("#1")
    two.type_at_end("2")
    expect(one['[data-part="conflict"]']).to_be_visible()
    assert (one.source[-2:], one.text("draft")[:9]) == ("#1", "Not saved")
    one.press("The other tab’s")
    assert (one.source, two.text("draft")) == (two.source, "Saved on this device.")
