"""Keeps one of the tunnels open, and knows what its address is while that works."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, Protocol

from sixgun.sharing.checking import fault_of
from sixgun.sharing.child import running
from sixgun.sharing.tunnels import Tunnel, command_for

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
        said = "".join(filter(str.isprintable, child.last_line[-200:])).rstrip(".")
        return f"{tunnel.program} stopped" + f" ({said})" * bool(said)

    async def _check(self, tunnel: Tunnel, offered: asyncio.Queue[str]) -> str:
        """A tunnel can look open and be dead, as after a laptop's sleep."""
        address, fault = None, f"{tunnel.program} got no address"
        give_up, rest = time.monotonic() + self._patience, 0.5
        while time.monotonic() < give_up:
            with suppress(TimeoutError):
                async with asyncio.timeout(rest):
                    address = await offered.get()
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
        cure = "Check that ssh gets in there with no question asked, and that its proxy is running"
        if self.is_lent:
            cure = "Install cloudflared if you have not, and check your connection"
        if not self._complained:
            self._teller.not_shared(f"Cannot share: {'; '.join(faults)}. {cure}. Still trying.")
        self._complained = True
