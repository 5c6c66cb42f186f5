"""Keeps a tunnel open, and tracks its public address."""

import asyncio
import secrets
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, Protocol

from sixgun.sharing.checking import check_address
from sixgun.sharing.child import running
from sixgun.sharing.installing import how_to_install
from sixgun.sharing.sealing import Seals
from sixgun.sharing.tunnels import Cloudflared, Denied, Tunnel, command_for

_SECONDS_BETWEEN_CHECKS: Final = 30
_LONGEST_RETRY_SECONDS: Final = 120


class SharingReporter(Protocol):
    """Receives news of the tunnel, to show to whoever started the server."""

    def shared(self, address: str, tunnel: Tunnel, before: str | None) -> None:
        """Reports that `address` works. `before` is the last address that did, if any."""

    def not_shared(self, why: str) -> None:
        """Reports that the tunnel has closed, or that none could be opened."""


class Sharing:
    """Runs the first of `tunnels` that works. `address` is `None` while none does."""

    def __init__(
        self, tunnels: Sequence[Tunnel], port: int, timeout: float, reporter: SharingReporter
    ) -> None:
        """Gives an address `timeout` seconds to start working, and twice that to recover."""
        self._tunnels, self._timeout, self._reporter = tunnels, timeout, reporter
        self.port = port
        """The loopback port that only the tunnel connects to."""
        self.is_lent = all(tunnel.is_lent for tunnel in tunnels)
        self.mark = secrets.token_hex(8)
        """A random string that the probe socket sends, to identify this server."""
        self.seals = Seals()
        self.tunnel: Tunnel | None = None
        self.address: str | None = None
        self._last_address: str | None = None
        self._complained = False
        self._changed: Callable[[], None] = lambda: None

    async def keep_open(self, changed: Callable[[], None]) -> None:
        """Opens and reopens a tunnel for ever, calling `changed` whenever `address` changes."""
        self._changed, delay = changed, 1
        while True:
            faults = []
            for tunnel in self._tunnels:
                try:
                    fault = await self._use(tunnel)
                except Exception as error:
                    fault = f"{tunnel.program} could not be run ({error!r})"
                if self.address:
                    self.address, delay = None, 1
                    changed()
                    self._reporter.not_shared(f"The tunnel has closed: {fault}. Opening it again.")
                    break
                faults.append(fault)
            else:
                self._complain(faults)
            await asyncio.sleep(delay)
            delay = min(2 * delay, _LONGEST_RETRY_SECONDS)

    async def _use(self, tunnel: Tunnel) -> str:
        """Runs one tunnel until it stops working, and returns the reason."""
        if (command := command_for(tunnel, self.port)) is None:
            return f"{tunnel.program} is not installed"
        self.tunnel, offered = tunnel, asyncio.Queue[str]()
        async with running(command) as child:
            following = asyncio.create_task(tunnel.follow(child, offered.put_nowait))
            checking = asyncio.create_task(self._check(tunnel, offered))
            try:
                done, _ = await asyncio.wait([following, checking], return_when="FIRST_COMPLETED")
            finally:
                following.cancel()
                checking.cancel()
                await asyncio.gather(following, checking, return_exceptions=True)
        if checking in done:
            return checking.result()
        if isinstance(denial := following.exception(), Denied):
            return f"{tunnel.carrier} refused ({_quoted(str(denial))})"
        if child.last_line:
            return f"{tunnel.program} stopped ({_quoted(child.last_line)})"
        return f"{tunnel.program} stopped"

    async def _check(self, tunnel: Tunnel, offered: asyncio.Queue[str]) -> str:
        """Probes the latest offered address until it has failed for too long, and returns why.

        It sets `address` once a probe succeeds. Probing goes on because a tunnel can look open and
        be dead, as after a laptop's sleep.
        """
        address, fault = None, f"{tunnel.program} got no address"
        give_up, delay = time.monotonic() + self._timeout, 0.5
        while time.monotonic() < give_up:
            with suppress(TimeoutError):
                address = await asyncio.wait_for(offered.get(), delay)
                await asyncio.sleep(tunnel.seconds_to_resolve)
                give_up = time.monotonic() + self._timeout
            if address is None:
                continue
            if found := await check_address(address, self.mark):
                fault, delay = found, 1
                continue
            delay = min(_SECONDS_BETWEEN_CHECKS, self._timeout)
            give_up = time.monotonic() + delay + 2 * self._timeout
            if address != self.address:
                self.address, self._complained = address, False
                self._changed()
                self._reporter.shared(address, tunnel, self._last_address)
                self._last_address = address
        return fault

    def _complain(self, faults: list[str]) -> None:
        """Reports that no tunnel opens, once for each outage."""
        if not self._complained:
            cause = "; ".join(faults)
            self._reporter.not_shared(f"Cannot share: {cause}. Still trying.\n{self._advice()}")
        self._complained = True

    def _advice(self) -> str:
        if not self.is_lent:
            return "Check that ssh gets in there with no question asked, and that its proxy is up."
        if shutil.which(Cloudflared.program):
            return "Check your connection, and that it lets TCP out on port 7844."
        return how_to_install()


def _quoted(words: str) -> str:
    """Returns another program's words, made short and safe for a terminal."""
    return "".join(filter(str.isprintable, words[-200:])).rstrip(".")
