"""`sixgun serve --share`, through a real sshd and nginx, and a stand-in for cloudflared."""

import os
import re
import signal

import pytest

from tests.cli.running import mistake
from tests.proxies import needs
from tests.server.helpers import refused, until
from tests.server.lean import lean
from tests.sharing.stand_ins import StandIns, is_running, shared_at

pytestmark = needs("nginx", "openssl", "ssh", "sshd")
FORGED = ("X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP")
ODDS = "/api/v1/odds/hands"


@pytest.fixture
def stand_ins(tmp_path):
    with StandIns(tmp_path) as them:
        yield them
    log = (tmp_path / "server/server.log").read_text("utf-8")
    assert "Traceback" not in log, log


@pytest.fixture(params=["Cloudflare", "localhost.run"])
def carrier(request, stand_ins):
    if request.param == "Cloudflare":
        stand_ins.add_cloudflared()
    else:
        stand_ins.add_ssh()
        stand_ins.add_edge()
    return request.param


def test_links_get_the_address_and_strangers_get_only_their_tables(stand_ins, carrier):
    server = stand_ins.server("--metrics", SIXGUN_ODDS_RATE="1/hour")
    address, table = shared_at(server), server.table()
    jo, sam = stand_ins.visitor(address), stand_ins.visitor(address, "127.0.0.3")

    until(lambda: f"passes through {carrier}" in server.log)
    assert "▀" in server.log
    assert table.join("gun").json()["link"].startswith(f"{address}/t/")
    seating = jo.get(f"{table.path}/seats", headers=table.headers(None) | {"Host": "localhost"})
    assert (seating.json()["origin"], seating.json()["reachable"]) == (address, True)
    assert (
        'rel="manifest"' in jo.get("/").text,
        'rel="manifest"' in server.http.get("/").text,
    ) == (False, True)

    as_the_host = dict.fromkeys(FORGED, "127.0.0.1") | {"Host": f"127.0.0.1:{server.port}"}
    refused(jo.get("/metrics", headers=as_the_host), 404)
    assert server.http.get("/metrics").is_success
    for route, body in [("tables", {"game": "grit"}), ("imports", table.export().json())]:
        assert "invite" in refused(jo.post(f"/api/v1/{route}", json=body, headers=as_the_host), 403)

    assert jo.get(ODDS, headers=as_the_host).is_success
    refused(jo.get(ODDS, headers=dict.fromkeys(FORGED, "192.0.2.1")), 429)
    assert sam.get(ODDS).status_code == (200 if carrier == "Cloudflare" else 429)
    assert server.http.get(ODDS).is_success


def test_with_a_password_a_stranger_can_start_a_table_but_not_guess_for_ever(stand_ins, carrier):
    server = stand_ins.server(SIXGUN_PASSWORD="sesame", SIXGUN_PASSWORD_RATE="2/hour")
    jo = stand_ins.visitor(shared_at(server))

    def start(client, password, forged):
        headers = dict.fromkeys(FORGED, forged) | {"Authorization": f"Bearer {password}"}
        return client.post("/api/v1/tables", json={"game": "grit"}, headers=headers).status_code

    tries = enumerate(["sesame", "a", "b", "sesame"])
    assert [start(jo, word, f"192.0.2.{n}") for n, word in tries] == [201, 401, 401, 429]
    assert start(server.http, "sesame", "127.0.0.1") == 201


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda it: it.name)
def test_no_process_outlives_the_server(stand_ins, carrier, ending):
    server = stand_ins.server()
    shared_at(server)
    assert all(map(is_running, stand_ins.started))

    server.process.send_signal(ending)

    until(lambda: server.process.poll() is not None)
    until(lambda: not any(map(is_running, stand_ins.started)))


@pytest.mark.parametrize("which", [0, 1], ids=["it ends", "it goes deaf"])
def test_a_tunnel_is_opened_again_and_the_host_is_shown_its_address(stand_ins, which):
    stand_ins.add_cloudflared()
    server = stand_ins.server(SIXGUN_SHARE_TIMEOUT="6" if which else "45")
    first, table = shared_at(server), server.table()
    with lean(table, "host") as host:
        assert host.around["reach"]["origin"] == first
        old = stand_ins.started[-2:]

        os.kill(old[which], signal.SIGKILL)

        host.hear_around("reach", lambda reach: reach["tunnel_down"])
        reach = host.hear_around("reach", lambda reach: not reach["tunnel_down"])
    assert first != reach["origin"] == shared_at(server, 2)
    assert "The address has changed" in server.log
    assert not any(map(is_running, old))


def test_an_address_that_changes_in_mid_session_is_followed(stand_ins):
    stand_ins.add_ssh()
    first, server = stand_ins.add_edge(), stand_ins.server()
    assert shared_at(server) == first

    second = stand_ins.rotate()

    assert shared_at(server, 2) == second
    assert len(stand_ins.started) == 1


def test_a_parcel_opens_only_at_the_address_that_it_was_sealed_for(stand_ins):
    stand_ins.add_ssh()
    first, server = stand_ins.add_edge(), stand_ins.server()
    parcel, route = stand_ins.parcel(shared_at(server), token="a"), "/api/internal/moving/parcel"
    jo = stand_ins.visitor(first)

    assert jo.post(route, json={"parcel": parcel}).json() == {"contents": '{"token": "a"}'}
    for spoilt in ("", ".", "é.é", "0" + parcel, parcel[:-8]):
        refused(jo.post(route, json={"parcel": spoilt}), 403)
    refused(server.http.post(route, json={"parcel": parcel}), 404)

    stand_ins.rotate()
    refused(stand_ins.visitor(shared_at(server, 2)).post(route, json={"parcel": parcel}), 403)


def test_an_older_localhost_run_is_understood(stand_ins):
    stand_ins.add_ssh()
    address = stand_ins.add_edge(is_older_server=True)
    assert shared_at(stand_ins.server()) == address


def test_a_denial_is_quoted_with_the_command_that_installs_cloudflared(stand_ins):
    stand_ins.add_ssh()
    stand_ins.tell({"type": "run.localhost.tunnel.denied", "data": {"message": "Too many\a."}})
    server = stand_ins.server()

    until(lambda: "Cannot share" in server.log)

    assert "localhost.run refused (Too many)" in server.log
    assert re.search(r"\n  \S.*/latest/download/cloudflared-linux-", server.log)


def test_a_quick_tunnels_name_is_not_looked_up_before_it_exists(stand_ins):
    stand_ins.add_cloudflared()
    (stand_ins.home / "slow-name").touch()
    address = shared_at(stand_ins.server(SIXGUN_SHARE_TIMEOUT="9"))
    assert stand_ins.visitor(address).get("/healthz").is_success


def test_ssh_is_tried_when_cloudflared_fails(stand_ins):
    stand_ins.add_cloudflared()
    (stand_ins.home / "offline").touch()
    stand_ins.add_ssh()
    address = stand_ins.add_edge()
    assert shared_at(stand_ins.server()) == address


def test_a_host_of_ones_own_has_an_address_that_lasts(stand_ins):
    stand_ins.add_cloudflared()
    stand_ins.add_ssh()
    address = stand_ins.add_edge()
    own = {"SIXGUN_SHARE_SSH": "own.invalid", "SIXGUN_SHARE_PORT": str(stand_ins.forwarded)}
    server = stand_ins.server("--public-url", address, "--metrics", **own)

    assert shared_at(server) == address
    until(lambda: "passes through own.invalid" in server.log)
    assert 'rel="manifest"' in stand_ins.visitor(address).get("/").text
    refused(stand_ins.visitor(address).get("/metrics"), 404)
    assert "--public-url" in mistake("serve", "--share", PATH=str(stand_ins.bin), **own)
    assert "USER@HOST" in mistake("serve", SIXGUN_SHARE_SSH="-oProxyCommand=x")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (None, "ssh is not installed. Still trying.\nInstall cloudflared"),
        ("offline", "cloudflared stopped (failed to request quick Tunnel"),
        ("no-sockets", "passes no WebSockets"),
    ],
)
def test_with_no_tunnel_it_says_why_once_and_serves_on(stand_ins, fault, cause):
    if fault:
        stand_ins.add_cloudflared()
        (stand_ins.home / fault).touch()
    server = stand_ins.server(SIXGUN_SHARE_TIMEOUT="8")

    until(lambda: cause in server.log)

    assert server.table().get(None, "/seats").json()["reachable"] is False
    assert (server.log.count("Cannot share"), "can use" in server.log) == (1, False)
    if fault:
        (stand_ins.home / fault).unlink()
        shared_at(server)
