"""The kinds of tunnel: for each, the program to run and how to learn its public address."""

import asyncio
import json
import os
import re
import shutil
import socket
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeAlias

from sixgun.sharing.child import Child

Found: TypeAlias = Callable[[str], None]

_SSH: Final = [
    *("-a", "-T", "-x"),
    *("-o", "BatchMode=yes"),  # Nobody is there to answer a question.
    *("-o", "StrictHostKeyChecking=accept-new"),
    *("-o", "ControlPath=none"),  # A shared connection would keep the tunnel after we have gone.
    *("-o", "ExitOnForwardFailure=yes"),
    *("-o", "ConnectTimeout=15"),
    *("-o", "ServerAliveInterval=15"),
]


class Denied(Exception):
    """The carrier has refused to open a tunnel. The message is its reason."""


class Tunnel(ABC):
    """A way to get a public address that forwards to a port on this machine."""

    program: str
    carrier: str
    """The name of whoever passes the traffic on, and so can read it."""
    is_lent = True
    """Whether the address is a temporary one, which will be different next time."""
    address_header: str | None = None
    """The header that the carrier sets to a visitor's IP address, replacing any that was sent."""
    seconds_to_resolve: float = 0
    """How long a new name may take to reach DNS. It is not looked up until then."""

    @abstractmethod
    def arguments(self, port: int) -> list[str]:
        """Returns the program's arguments for forwarding to this local port."""

    @abstractmethod
    async def follow(self, child: Child, found: Found) -> None:
        """Calls `found` with each public address that the program gets, until the program ends."""


class Cloudflared(Tunnel):
    """A Cloudflare quick tunnel, which needs no account."""

    program, carrier, address_header = "cloudflared", "Cloudflare", "cf-connecting-ip"
    # A name can follow its tunnel by 6 seconds, and a resolver remembers a miss for half an hour.
    seconds_to_resolve = 10

    def arguments(self, port: int) -> list[str]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._metrics = f"127.0.0.1:{free.getsockname()[1]}"
        # The rules in a config.yml would win over --url, and publish whatever they name.
        own = ["--no-autoupdate", "--config", os.devnull, "--metrics", self._metrics]
        # Left to itself, a quick tunnel tries only QUIC, and many networks block UDP.
        return ["tunnel", *own, "--protocol", "http2", "--url", f"http://127.0.0.1:{port}"]

    async def follow(self, child: Child, found: Found) -> None:
        asking = asyncio.create_task(self._ask_its_name(found))
        try:
            async for _ in child.lines():
                pass
        finally:
            asking.cancel()

    async def _ask_its_name(self, found: Found) -> None:
        """Calls `found` with the address once the tunnel connects. The log shows it too early."""
        import httpx

        async with httpx.AsyncClient(base_url=f"http://{self._metrics}", trust_env=False) as it:
            while True:
                with suppress(httpx.HTTPError, ValueError, LookupError):
                    (await it.get("/ready")).raise_for_status()
                    return found(_https((await it.get("/quicktunnel")).json()["hostname"]))
                await asyncio.sleep(0.25)


class LocalhostRun(Tunnel):
    """An ssh tunnel to the localhost.run service."""

    program, carrier = "ssh", "localhost.run"

    def arguments(self, port: int) -> list[str]:
        forward = ["-R", f"80:127.0.0.1:{port}"]
        return [*_SSH, *forward, "nokey@localhost.run", "--", "--output", "json"]

    async def follow(self, child: Child, found: Found) -> None:
        async for line in child.lines():
            with suppress(ValueError, TypeError):
                match json.loads(line):
                    case {"type": "run.localhost.tunnel.registered", "data": {"address": host}}:
                        found(_https(host))
                    case {"event": "tcpip-forward", "address": host}:  # From its older servers.
                        found(_https(host))
                    case {"type": "run.localhost.tunnel.denied", "data": {"message": str(why)}}:
                        raise Denied(why)


class OwnHost(Tunnel):
    """An ssh tunnel to the operator's own machine, where a proxy serves `public_url`."""

    program, is_lent = "ssh", False

    def __init__(self, destination: str, remote_port: int, public_url: str) -> None:
        self.carrier = destination.removeprefix("ssh://")
        self._destination, self._remote_port, self._url = destination, remote_port, public_url

    def arguments(self, port: int) -> list[str]:
        forward = ["-R", f"127.0.0.1:{self._remote_port}:127.0.0.1:{port}"]
        return [*_SSH, "-N", *forward, self._destination]

    async def follow(self, child: Child, found: Found) -> None:
        found(self._url)
        async for _ in child.lines():
            pass


def command_for(tunnel: Tunnel, port: int) -> list[str] | None:
    """Returns the command that opens a tunnel, or `None` if its program is not installed."""
    program = shutil.which(tunnel.program)
    return [program, *tunnel.arguments(port)] if program else None


def _https(host: str) -> str:
    """Returns a host's URL. Refuses anything but a host, since it goes into links and terminals."""
    if not re.fullmatch(r"[a-z0-9.-]+(:\d+)?", host):
        raise ValueError(host)
    return f"https://{host}"
