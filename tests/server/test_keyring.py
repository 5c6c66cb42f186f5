"""The cookie that keeps a browser's tokens."""

import json

import httpx
import pytest

from tests.server.helpers import refused
from tests.serving import receive

ROUTE = "/api/internal/keyring"


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def trade(browser, **tables):
    return browser.post(ROUTE, json={"tables": tables}).raise_for_status().json()["tables"]


def test_it_gives_back_what_it_was_given_until_that_is_dropped(browser):
    gun, host, new = (letter * 32 for letter in "abc")
    trade(browser, one={"gun": gun, "host": host}, two={"p1": gun})

    assert trade(browser, one={"invite": new})["one"] == {"gun": gun, "host": host, "invite": new}
    trade(browser, one={"gun": new, "host": None, "invite": None}, two={"p1": None})
    assert trade(browser) == {"one": {"gun": new}}


def test_scripts_and_other_sites_cannot_have_it(browser, server):
    cookie = browser.post(ROUTE, json={"tables": {"one": {"gun": "a" * 32}}}).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=strict", f"Path={ROUTE}"} <= set(cookie.split("; "))
    for headers in [
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Origin": server.url},
    ]:
        refused(browser.post(ROUTE, json={"tables": {}}, headers=headers), 403)
    as_a_form = {"Content-Type": "text/plain"}
    refused(browser.post(ROUTE, content='{"tables": {}}', headers=as_a_form), 422)
    refused(browser.get(ROUTE), 405)


def test_it_opens_no_route_and_no_socket(browser, table):
    trade(browser, **{table.id: {"gun": table.token("gun"), "host": table.host_token}})
    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}
    assert table.host_token in cookie["Cookie"]

    for method in ("GET", "DELETE"):
        refused(browser.request(method, table.path, headers=cookie), 401)
    with table.connect(additional_headers=cookie) as socket:
        socket.send(json.dumps({}))
        assert receive(socket)["code"] == "bad_token"


def test_it_fits_a_browser_by_letting_the_oldest_tables_go(browser):
    tables = {f"{n:012}": dict.fromkeys(("maestro", "host", "invite"), "a" * 32) for n in range(50)}
    answer = browser.post(ROUTE, json={"tables": tables})
    assert len(answer.headers["Set-Cookie"].partition(";")[0]) <= 4096
    assert trade(browser) == dict(list(tables.items())[:29])


def test_nothing_but_tokens_goes_in_or_comes_out(browser, server):
    for tables in [{"a;b": {"gun": "a" * 32}}, {"one": {"gun": "a\r\nSet-Cookie: x=y"}}]:
        refused(browser.post(ROUTE, json={"tables": tables}), 422)
    spoilt = {"Cookie": f"sixgun{server.port}=%%|one:gun.short|two:p1.{'a' * 32}|<b>"}
    answer = browser.post(ROUTE, json={"tables": {}}, headers=spoilt)
    assert answer.json() == {"tables": {"two": {"p1": "a" * 32}}}
