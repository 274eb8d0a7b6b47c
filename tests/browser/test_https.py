"""Offline use as on a real host. Browsers trust 127.0.0.1 without HTTPS, so this one has a name."""

import ssl
from base64 import b64encode
from hashlib import sha256

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from bench.browser.chromium import launch, wait_for_service_worker
from bench.browser.static_host import StaticHost
from tests.browser.code_page import Student
from tests.browser.visits import THRIFTY

pytestmark = pytest.mark.own_process

NAME = "noughts.test"


@pytest.fixture(scope="module")
def certificate():
    return trustme.CA().issue_cert(NAME)


@pytest.fixture(scope="module")
def browser(playwright, certificate):
    """It finds `NAME` on this machine, and trusts the throwaway certificate's key."""
    key = x509.load_pem_x509_certificate(certificate.cert_chain_pems[0].bytes()).public_key()
    digest = sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    with launch(
        playwright,
        *THRIFTY,
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
        f"--ignore-certificate-errors-spki-list={b64encode(digest).decode()}",
    ) as browser:
        yield browser


def test_over_https_the_game_can_be_installed_and_then_needs_no_server(visit, site, certificate):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.configure_cert(tls)
    with StaticHost(site, tls=tls) as host:
        visitor = visit(url=host.url.replace("127.0.0.1", NAME), service_workers="allow")
        assert visitor.page.evaluate("[location.protocol, isSecureContext]") == ["https:", True]
        wait_for_service_worker(visitor.page)
        session = visitor.page.context.new_cdp_session(visitor.page)
        assert session.send("Page.getAppManifest")["errors"] == []
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    visitor.page.goto("about:blank")
    session.send("Network.clearBrowserCache")
    visitor.open("#size=4&O=mcts")
    visitor.play(5)
    assert (len(visitor.marks), visitor.marks.count("O")) == (16, 1)

    # The first visit used none of these.
    visitor["#hint"].click()
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    visitor["nav >> text=Lab"].click()
    expect(visitor[".lab-index"]).to_be_visible()
    # Here the sandbox has a process of its own, as it does for a visitor.
    assert "ZeroDivisionError" in Student(visitor).try_out("def choose(position): return 1 // 0")
