"""The tunnels' programs, as a server under test finds them. Every one stays on loopback."""

import base64
import getpass
import json
import os
import re
import shlex
import ssl
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from tests.postgres import free_port
from tests.proxies import listening, make_certificate, program
from tests.server.helpers import until
from tests.serving import PATIENCE, SIXGUN, Server
from tests.sharing.edge import LOCALHOST_RUN, edge

ROOT = Path(__file__).parents[2]
HURRIED = (sys.executable, "-P", str(Path(__file__).with_name("hurried.py")))
# Whatever host is named, the real ssh goes to our own sshd. Port 80 there would need root.
SSH = """import os, sys
asked = [it.replace("nokey@", "") for it in sys.argv[1:]]
asked = ["127.0.0.1:{port}:" + it[3:] if it.startswith("80:") else it for it in asked]
print(os.getpid(), file=open("{home}/started", "a"), flush=True)
os.execv("{ssh}", ["ssh", "-F", "{home}/ssh_config", *asked])
"""
# localhost.run's part: its events go on for as long as the session does.
EVENTS = """import os, select, sys
assert os.environ["SSH_ORIGINAL_COMMAND"] == "--output json"
print("Welcome to localhost.run! See https://admin.localhost.run/", file=sys.stderr)
events = open("{home}/events")
while not select.select([0], [], [], 0.05)[0]:
    print(events.read(), end="", flush=True)
"""


class StandIns(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.home, self.bin = home, home / "bin"
        self.bin.mkdir(parents=True)
        self._certificate = make_certificate(home)
        self.tls = ssl.create_default_context(cafile=self._certificate)

    def server(self, *flags, **env):
        """Its PATH has only the stand-ins, so it cannot find a real service's program."""
        own = {"PATH": str(self.bin), "SSL_CERT_FILE": str(self._certificate)}
        own |= {"all_proxy": "socks5://127.0.0.1:1", "no_proxy": ""}  # Which is not to be used.
        flags = ["--no-browser", "--share", *flags]
        command = SIXGUN if (self.home / "slow-name").exists() else HURRIED
        return self.enter_context(Server(self.home / "server", flags, command, own | env))

    def add_cloudflared(self):
        env = f"STAND_INS={shlex.quote(str(self.home))} NGINX={program('nginx')}"
        python = f"{shlex.quote(sys.executable)} -m tests.sharing.cloudflared"
        self._script("cloudflared", f'cd {shlex.quote(str(ROOT))}; {env} exec {python} "$@"')

    def add_ssh(self):
        home, port, self.forwarded = self.home, free_port(), free_port()
        for key in ("host_key", "key"):
            subprocess.run(["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", home / key], check=True)
        (home / "ssh_config").write_text(
            f"HostName 127.0.0.1\nPort {port}\nUser {getpass.getuser()}\n"
            f"IdentityFile {home}/key\nUserKnownHostsFile {home}/known_hosts\n"
        )
        (home / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{port}\nHostKey {home}/host_key\nPidFile none\n"
            f"AuthorizedKeysFile {home}/key.pub\nStrictModes no\nPasswordAuthentication no\n"
            f"ForceCommand {sys.executable} {home}/events.py\n"
        )
        (home / "events").touch()
        (home / "events.py").write_text(EVENTS.format(home=home))
        (home / "ssh.py").write_text(SSH.format(home=home, port=self.forwarded, ssh=program("ssh")))
        self._script("ssh", f'exec {shlex.quote(sys.executable)} {home}/ssh.py "$@"')
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # Its service would have made this.
        self.enter_context(listening([program("sshd"), "-De", "-f", home / "sshd_config"], port))

    def add_edge(self, is_older_server=False):
        """Puts a public side in front of the port that ssh forwards, and returns its URL."""
        command, host, port = edge(self.home, f"http://127.0.0.1:{self.forwarded}", LOCALHOST_RUN)
        self._edge = self.enter_context(listening(command, port, host)), host
        address = f"{host}:{port}"
        if is_older_server:
            self.tell({"type": "v1", "event": "tcpip-forward", "address": address})
        else:
            self.tell({"type": "run.localhost.tunnel.registered", "data": {"address": address}})
        # Other events carry addresses too, which are not the tunnel's.
        self.tell({"event": "authn", "address": "127.0.0.1:1"})
        self.tell({"type": "run.localhost.tunnel.unregistered", "data": {"address": "127.0.0.1:1"}})
        return f"https://{address}"

    def rotate(self, cutting_sockets=False):
        """Ends the tunnel's name before announcing the next, and returns the new URL."""
        nginx, host = self._edge
        (self.home / f"ended-{host}").touch()
        if cutting_sockets:
            nginx.kill()
        return self.add_edge()

    def tell(self, event):
        """Has localhost.run print an event."""
        with (self.home / "events").open("a") as events:
            print(json.dumps(event), file=events)

    def parcel(self, address, **belongings):
        """Seals a parcel for the server at this address, as a page would."""
        seal = self.visitor(address).post("/api/internal/moving/seal").raise_for_status().json()
        nonce, cipher = os.urandom(12), AESGCM(base64.b64decode(seal["key"]))
        sealed = nonce + cipher.encrypt(nonce, json.dumps(belongings).encode(), address.encode())
        return f"{seal['id']}.{base64.b64encode(sealed).decode()}"

    @property
    def started(self):
        """The ids of the tunnels' processes."""
        return [int(pid) for pid in (self.home / "started").read_text().split()]

    def visitor(self, url, address="127.0.0.2"):
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        how = {"transport": transport, "timeout": PATIENCE, "trust_env": False}
        return self.enter_context(httpx.Client(base_url=url, **how))

    def _script(self, name, line):
        (self.bin / name).write_text(f"#!/bin/sh\n{line}\n")
        (self.bin / name).chmod(0o755)


def shared_at(server, times=1):
    """The address that it prints for that time."""
    return until(lambda: re.findall(r"anywhere can use (\S+)\n", server.log)[times - 1 :])[0]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
