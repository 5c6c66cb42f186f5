from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, UNHURRIED, NoChromium, chromium, launched
from tests.browser.party import Party
from tests.proxies import ADDRESSES

LAN_HOST = "saloon.test"
PATIENCE_MS = 10_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    try:
        with chromium(f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1") as running:
            yield running
    except NoChromium as reason:
        pytest.skip(str(reason))


@pytest.fixture
def device(browser):
    """Gives a page in a browser of its own, which must throw nothing and call no other host."""
    contexts, faults, browsers = [], [], ExitStack()

    def stay_home(address):
        parts = urlsplit(address)
        if parts.scheme not in ("blob", "data") and parts.hostname not in (*ADDRESSES, LAN_HOST):
            faults.append(f"A request went to {address}")

    def new(screen=DESKTOP, *, in_a_hurry=False, **options):
        used = browser
        if "notifications" in options.get("permissions", ()):
            used = browsers.enter_context(launched(browser.browser_type, whole=True))
        context = used.new_context(**screen, **{"reduced_motion": "reduce"} | options)
        if not in_a_hurry:
            context.add_init_script(UNHURRIED)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack or thrown.error))
        context.on("request", lambda request: stay_home(request.url))
        context.on("page", lambda page: page.on("websocket", lambda ws: stay_home(ws.url)))
        contexts.append(context)
        return context.new_page()

    yield new
    for context in contexts:
        context.close()
    browsers.close()
    assert not faults


@pytest.fixture
def party(device):
    return Party(device)


@pytest.fixture
def lan_host():
    """A name for this machine that Chromium trusts no more than any other on a home network."""
    return LAN_HOST
