"""Keeps one of the tunnels open, and knows what its address is while that works."""

import asyncio
import secrets
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, Protocol

from sixgun.sharing.checking import fault_of
from sixgun.sharing.child import running
from sixgun.sharing.installing import how_to_install
from sixgun.sharing.sealing import Seals
from sixgun.sharing.tunnels import Cloudflared, Denied, Tunnel, command_for

_SECONDS_BETWEEN_CHECKS: Final = 30
_LONGEST_REST: Final = 120


class Teller(Protocol):
    """Whoever started the server."""

    def shared(self, address: str, tunnel: Tunnel, before: str | None) -> None: ...

    def not_shared(self, why: str) -> None: ...


class Sharing:
    def __init__(
        self, tunnels: Sequence[Tunnel], port: int, patience: float, teller: Teller
    ) -> None:
        """An address has `patience` seconds to start working, and twice that to recover."""
        self._tunnels, self._patience, self._teller = tunnels, patience, teller
        self.port = port
        """Of the listener that is the tunnel's alone."""
        self.is_lent = all(tunnel.is_lent for tunnel in tunnels)
        self.mark = secrets.token_hex(8)
        self.seals = Seals()
        self.tunnel: Tunnel | None = None
        self.address: str | None = None
        self._last_address: str | None = None
        self._complained = False
        self._changed: Callable[[], None] = lambda: None

    async def keep_open(self, changed: Callable[[], None]) -> None:
        self._changed, rest = changed, 1
        while True:
            faults = []
            for tunnel in self._tunnels:
                try:
                    fault = await self._use(tunnel)
                except Exception as error:
                    fault = f"{tunnel.program} could not be run ({error!r})"
                if self.address:
                    self.address, rest = None, 1
                    changed()
                    self._teller.not_shared(f"The tunnel has closed: {fault}. Opening it again.")
                    break
                faults.append(fault)
            else:
                self._complain(faults)
            await asyncio.sleep(rest)
            rest = min(2 * rest, _LONGEST_REST)

    async def _use(self, tunnel: Tunnel) -> str:
        """Until it stops working, and gives why."""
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
        """A tunnel can look open and be dead, as after a laptop's sleep."""
        address, fault = None, f"{tunnel.program} got no address"
        give_up, rest = time.monotonic() + self._patience, 0.5
        while time.monotonic() < give_up:
            with suppress(TimeoutError):
                address = await asyncio.wait_for(offered.get(), rest)
                await asyncio.sleep(tunnel.seconds_to_resolve)
                give_up = time.monotonic() + self._patience
            if address is None:
                continue
            if found := await fault_of(address, self.mark):
                fault, rest = found, 1
                continue
            rest = min(_SECONDS_BETWEEN_CHECKS, self._patience)
            give_up = time.monotonic() + rest + 2 * self._patience
            if address != self.address:
                self.address, self._complained = address, False
                self._changed()
                self._teller.shared(address, tunnel, self._last_address)
                self._last_address = address
        return fault

    def _complain(self, faults: list[str]) -> None:
        if not self._complained:
            cause = "; ".join(faults)
            self._teller.not_shared(f"Cannot share: {cause}. Still trying.\n{self._cure()}")
        self._complained = True

    def _cure(self) -> str:
        if not self.is_lent:
            return "Check that ssh gets in there with no question asked, and that its proxy is up."
        if shutil.which(Cloudflared.program):
            return "Check your connection, and that it lets TCP out on port 7844."
        return how_to_install()


def _quoted(words: str) -> str:
    """Returns another program's words, made short and safe for a terminal."""
    return "".join(filter(str.isprintable, words[-200:])).rstrip(".")
