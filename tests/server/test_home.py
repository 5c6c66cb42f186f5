"""With no password, only the server's own machine or network starts tables."""

import httpx
import pytest
from starlette.requests import HTTPConnection

from sixgun import Table
from tests.postgres import free_port
from tests.proxies import listening, needs, nginx
from tests.server.helpers import refused, sql
from tests.serving import PATIENCE, Server

PUBLIC = "sixgun.example.org"
STRANGER = "203.0.113.9"


def start_and_import(client, headers=None):
    return [
        client.post("/api/v1/tables", json={"game": "grit"}, headers=headers),
        client.post("/api/v1/imports", content=Table.new("grit").dumps(), headers=headers),
    ]


def statuses(client, headers=None):
    return {answer.status_code for answer in start_and_import(client, headers)}


def visitor(url, address="127.0.0.2"):
    transport = httpx.HTTPTransport(local_address=address)
    return httpx.Client(base_url=url, transport=transport, timeout=PATIENCE, trust_env=False)


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": STRANGER},
        {"X-Forwarded-For": f"127.0.0.1, {STRANGER}"},
        {"X-Forwarded-For": f"{STRANGER}, 192.168.1.20"},
        {"X-Forwarded-For": "2001:db8::7"},
        {"X-Forwarded-For": f"::ffff:{STRANGER}"},
        {"X-Forwarded-For": "172.18.0.1"},
        {"X-Forwarded-For": "unknown"},
        {"X-Forwarded-For": "[:"},
        {"X-Forwarded-For": ""},
        {"Forwarded": f"for={STRANGER};proto=https"},
        {"Forwarded": 'For="[2001:db8::7]:4711"', "X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": f"host={PUBLIC}", "X-Forwarded-For": "127.0.0.1"},
        {"X-Real-IP": STRANGER, "X-Forwarded-For": "127.0.0.1"},
        {"CF-Connecting-IP": STRANGER},
        {"X-Forwarded-Proto": "https"},
        {"Via": "1.1 proxy"},
        {"Host": PUBLIC},
        {"Host": f"{STRANGER}:8000"},
        {"Host": PUBLIC, "X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Host": PUBLIC, "X-Forwarded-For": "127.0.0.1"},
        {"Origin": f"https://{PUBLIC}"},
        {"Origin": "null", "Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_any_sign_of_the_world_outside_is_refused_with_the_cure(server, headers):
    for answer in start_and_import(server.http, headers):
        detail = refused(answer, 403, "not_yours")
        assert ("invite" in detail, "SIXGUN_PASSWORD" in detail) == (True, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "localhost:8000", "Origin": "http://localhost:5173"},
        {"Host": "0.0.0.0:8000"},
        {"Host": "192.168.1.1:8000", "Origin": "http://192.168.1.1:8000"},
        {"Host": "[fd00::5]:8000"},
        {"Host": "Jos-Laptop.local:8000", "Origin": "null"},
        {"Host": "attic.fritz.box:8000"},
        {"Host": "sixgun.lan", "X-Forwarded-For": "192.168.1.20", "X-Forwarded-Proto": "https"},
        {"X-Forwarded-For": "fd00::7", "Forwarded": 'for="[fd00::7]:4711";host=sixgun.lan'},
    ],
    ids=str,
)
def test_the_home_network_needs_no_password_even_through_its_own_proxy(server, headers):
    assert statuses(server.http, headers) == {201}


@needs()
def test_a_proxy_that_is_not_trusted_cannot_vouch_for_anybody(server):
    with visitor(server.url, "127.0.0.2") as proxy:
        assert statuses(proxy, {"X-Forwarded-For": "192.168.1.20"}) == {403}


@needs("nginx")
@pytest.mark.parametrize(
    "settings",
    ["proxy_http_version 1.0;", "proxy_http_version 1.1; proxy_set_header Host $http_host;"],
)
def test_a_proxy_that_adds_no_header_lets_strangers_play_but_not_start(tmp_path, settings):
    port, flags = free_port(), ["--no-browser", "--public-url", PUBLIC]
    with Server(tmp_path, flags) as server:
        table = server.table()
        passing = f"location / {{ proxy_pass {server.url}; {settings} }}"
        site = f"server {{ listen 127.0.0.1:{port}; {passing} }}"
        with listening(nginx(tmp_path, site), port), visitor(f"http://127.0.0.1:{port}") as jo:
            jo.headers["Host"] = PUBLIC
            assert statuses(jo) == {403}
            body = {"invite": table.invite, "seat": "gun", "name": "Jo"}
            assert jo.post(f"{table.path}/seats", json=body).is_success
        assert len(sql(server, "SELECT * FROM tables")) == 1
    assert f"Start tables at {server.url}, or set SIXGUN_PASSWORD" in server.log


def test_a_password_works_from_anywhere(tmp_path):
    headers = {"Host": PUBLIC, "X-Forwarded-For": STRANGER, "Authorization": "Bearer sesame"}
    with Server(tmp_path, env={"SIXGUN_PASSWORD": "sesame"}) as server:
        assert statuses(server.http, headers) == {201}


@pytest.mark.parametrize(
    ("own", "peer", "vouched_for", "is_home"),
    [
        ("192.168.1.9", "192.168.1.20", None, True),
        ("192.168.1.9", "10.8.0.6", None, True),
        ("100.101.1.9", "100.77.0.3", None, True),
        ("fd00::9", "fe80::7%eth0", None, True),
        ("192.168.1.1", "192.168.1.1", None, True),
        pytest.param("192.168.1.9", STRANGER, None, False, id="a forwarded port"),
        pytest.param("192.168.1.9", "192.168.1.1", None, False, id="a router that hides who"),
        pytest.param("172.17.0.2", "172.17.0.1", None, False, id="Docker's bridge"),
        pytest.param("172.17.0.2", "192.168.65.1", None, False, id="Docker Desktop's"),
        pytest.param("172.17.0.2", "192.168.1.20", None, True, id="a neighbour, into Docker"),
        pytest.param("172.18.0.2", STRANGER, "192.168.1.20", False, id="trusting every proxy"),
        pytest.param("203.0.113.5", "203.0.113.5", None, True, id="a public server, to itself"),
        pytest.param("203.0.113.5", STRANGER, None, False, id="its provider's next customer"),
        pytest.param("203.0.113.5", "10.0.0.7", None, False, id="its provider's network"),
    ],
)
def test_addresses_that_loopback_cannot_show(own, peer, vouched_for, is_home):
    """Only the text is looked at. Nothing is sent."""
    from sixgun.server.home import is_from_home

    headers = [(b"host", f"[{own}]".encode() if ":" in own else own.encode())]
    if vouched_for:
        headers.append((b"x-forwarded-for", vouched_for.encode()))
    scope = {"type": "http", "http_version": "1.1", "headers": headers, "server": (own, 8000)}
    scope |= {"peer": (peer, 50000), "client": (vouched_for or peer, 50000)}

    assert is_from_home(HTTPConnection(scope)) is is_home
