"""The Caddyfile, and the hosting page's own nginx site, on loopback."""

import json
import re
import ssl
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.postgres import free_port
from tests.proxies import listening, make_certificate, needs, nginx, program
from tests.server.helpers import refused, until
from tests.serving import PATIENCE, Server, receive

ROOT = Path(__file__).parents[2]
NAME = "sixgun.example.org"
# Its own authority issues the certificates, so that it asks nobody else for any.
ON_LOOPBACK = """{
admin off
local_certs
skip_install_trust
auto_https disable_redirects
default_bind 127.0.0.1
}
"""


class Site:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.host = f"{NAME}:{self.port}"

    @contextmanager
    def nginx(self, behind):
        self.tls = ssl.create_default_context(cafile=make_certificate(self.folder))
        page = (ROOT / "docs/hosting.md").read_text("utf-8")
        site = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace(":8000", f":{behind.port}").replace("/etc/ssl/sixgun/", "")
        with listening(nginx(self.folder, site), self.port):
            yield

    @contextmanager
    def caddy(self, behind):
        site = (ROOT / "deploy/Caddyfile").read_text("utf-8")
        logged = site.replace("\trespond", "\tlog {\noutput file access.log\n}\n\trespond")
        (self.folder / "Caddyfile").write_text(ON_LOOPBACK + logged)
        env = {
            "HOME": self.folder,
            "DOMAIN": f"{self.host}, 127.0.0.1:{self.port}",
            "UPSTREAM": f"127.0.0.1:{behind.port}",
        }
        with listening([program("caddy"), "run"], self.port, cwd=self.folder, env=env):
            until(self._has_its_certificate)
            yield

    def _has_its_certificate(self):
        with suppress(OSError, httpx.TransportError):
            root = self.folder / ".local/share/caddy/pki/authorities/local/root.crt"
            self.tls = ssl.create_default_context(cafile=root)
            with self.visitor() as visitor:
                return visitor.get("/healthz").is_success

    def visitor(self, address="127.0.0.2"):
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": self.host},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=address),
            timeout=PATIENCE,
            trust_env=False,
        )


PROXIES = [pytest.param(name, marks=needs(name, "openssl")) for name in ("caddy", "nginx")]


@pytest.fixture(scope="module", params=PROXIES)
def proxy(request):
    return request.param


@pytest.fixture(scope="module")
def behind(proxy, tmp_path_factory):
    flags, env = ["--no-browser", "--metrics"], {"SIXGUN_ODDS_RATE": "1/hour"}
    with Server(tmp_path_factory.mktemp("behind"), flags, env=env) as server:
        yield server


@pytest.fixture(scope="module")
def site(proxy, behind, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp(proxy))
    with getattr(site, proxy)(behind):
        yield site


def test_links_and_sockets_use_the_public_name_and_no_log_has_a_token(site, behind):
    table = behind.table()
    with site.visitor() as jo:
        body = {"invite": table.invite, "seat": "gun", "name": "Jo"}
        token, link = jo.post(f"{table.path}/seats", json=body).json().values()
        jo.headers["Authorization"] = f"Bearer {token}"
        assert link == f"https://{site.host}/t/{table.id}#{token}"
        assert jo.get(f"{table.path}/seats").json()["reachable"]
        assert f"wss://{site.host}" in jo.get("/").headers["Content-Security-Policy"]

        address = f"wss://127.0.0.1:{site.port}{table.path}/live"
        with connect(address, ssl=site.tls, proxy=None) as live:
            live.send(json.dumps({"token": token}))
            receive(live)
            said = jo.post(f"{table.path}/commands", json={"verb": "say", "args": {"text": "Hi"}})
            assert receive(live) == said.json()

    logs = behind.log + (site.folder / "access.log").read_text()
    assert (table.id in logs, token in logs, table.invite in logs) == (True, False, False)


def test_each_visitor_has_a_limit_of_their_own_and_cannot_claim_another_address(site, behind):
    odds, elsewhere = "/api/v1/odds/hands", {"X-Forwarded-For": "192.0.2.1"}
    with site.visitor("127.0.0.2") as jo, site.visitor("127.0.0.3") as sam:
        assert jo.get(odds).is_success
        refused(jo.get(odds, headers=elsewhere), 429)
        refused(jo.get(behind.url + odds, headers=elsewhere), 429)
        assert sam.get(odds).is_success


def test_with_no_password_nobody_starts_a_table_at_the_public_name(site, behind):
    with site.visitor() as jo:
        for forged in ({}, {"X-Forwarded-For": "127.0.0.1"}):
            refused(jo.post("/api/v1/tables", json={"game": "grit"}, headers=forged), 403)
            refused(jo.post("/api/v1/imports", content=b"{}", headers=forged), 403)


def test_a_large_import_gets_through_and_the_metrics_do_not(site, behind):
    save = behind.table().export().content
    with site.visitor() as jo:
        at_home = {"Host": f"127.0.0.1:{site.port}"}
        imported = jo.post("/api/v1/imports", content=save + b" " * 2**21, headers=at_home)
        assert imported.status_code == 201
        assert (jo.get("/metrics").status_code, behind.http.get("/metrics").status_code) == (
            404,
            200,
        )


def test_the_cookie_is_secure_and_a_preview_has_the_public_name(site):
    ring = {"tables": {"0123456789ab": {"gun": "0" * 32}}}
    with site.visitor() as jo:
        kept = jo.post(
            "/api/internal/keyring", json=ring, headers={"Origin": f"https://{site.host}"}
        )
        assert "; Secure" in kept.headers["Set-Cookie"]
        assert f'content="https://{site.host}/preview.jpg"' in jo.get("/t/0123456789ab").text
