"""The hosting page's own nginx site, on loopback with a throwaway certificate."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.postgres import free_port
from tests.server.helpers import refused, until
from tests.serving import PATIENCE, Server, receive

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
NAME = "sixgun.example.org"

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl") and sys.platform == "linux"),
    reason="It needs nginx, openssl, and Linux's many loopback addresses.",
)


class Site:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.host = f"{NAME}:{self.port}"
        request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME}"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(["openssl", *request.split(), *files.split()], cwd=folder, check=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def start(self, behind):
        site = re.search(r"```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace(":8000", f":{behind.port}").replace("/etc/ssl/sixgun/", "")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        config = self.folder / "nginx.conf"
        config.write_text(
            "daemon off; master_process off; pid pid; events {}\n"
            f"http {{ access_log access.log; {scratch}\n{site} }}"
        )
        return subprocess.Popen([NGINX, "-p", self.folder, "-e", "error.log", "-c", config])

    def is_up(self):
        with closing(socket.socket()) as knock:
            return knock.connect_ex(("127.0.0.1", self.port)) == 0

    def visitor(self, address="127.0.0.2"):
        return httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": self.host},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=address),
            timeout=PATIENCE,
            trust_env=False,
        )


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    flags, env = ["--no-browser", "--metrics"], {"SIXGUN_ODDS_RATE": "1/hour"}
    with Server(tmp_path_factory.mktemp("behind"), flags, env=env) as server:
        yield server


@pytest.fixture(scope="module")
def site(behind, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("nginx"))
    with site.start(behind) as nginx:
        try:
            until(lambda: site.is_up() or nginx.poll() is not None)
            yield site
        finally:
            nginx.kill()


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


def test_a_large_import_gets_through_and_the_metrics_do_not(site, behind):
    save = behind.table().export().content
    with site.visitor() as jo:
        assert jo.post("/api/v1/imports", content=save + b" " * 2**21).status_code == 201
        assert (jo.get("/metrics").status_code, behind.http.get("/metrics").status_code) == (
            404,
            200,
        )
