"""What the host may do to a table. Everybody is told of each, since each is a power over them."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from sixgun.kernel.errors import Malformed, NotYours, require
from sixgun.kernel.words import listed
from sixgun.saloon.hosted_table import Amended, Amendment, HostedTable
from sixgun.saloon.tokens import Grant
from sixgun.tables.files import write_table
from sixgun.tables.sitting import Sitting


def seat_name(sitting: Sitting, seat: str) -> str:
    """Refuses a seat that this table does not have."""
    state = sitting.state
    if seat not in (*state.chairs, *state.players):
        raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(state.chairs, 'or')}.")
    return state.name(seat)


class Host(NamedTuple):
    table: HostedTable
    token: str | None
    """`None` for whoever runs the server, who has the database instead."""

    async def reissue(self, seat: str) -> str:
        def make(sitting: Sitting) -> Amendment:
            name, player = seat_name(sitting, seat), sitting.state.players.get(seat)
            a_person = player and seat not in sitting.state.partnered("practice")
            require(a_person, "No person has that seat. It can be taken with the invite.")
            told = f"{self._who} made a new link for {player}, who plays {name}."
            move = sitting.announce("host", f"{told} The old one no longer works.")
            return Amendment(move, Grant("seat", seat))

        return (await self._amend(make)).token

    async def free(self, seat: str) -> None:
        def make(sitting: Sitting) -> Amendment:
            name, player = seat_name(sitting, seat), sitting.state.players.get(seat)
            told = f"{self._who} freed {player}'s seat. Anybody with the invite can play {name}."
            return Amendment(sitting.vacate(seat, told), frees=seat)

        await self._amend(make)

    async def replace_invite(self) -> str:
        told = "made a new invite. The old one no longer works."
        return (await self._announce("host", told, Grant("invite"))).token

    async def recover(self) -> str:
        told = "made a new host link. The old one no longer works."
        return (await self._announce("host", told, Grant("host"))).token

    async def set_closed(self, closed: bool) -> None:
        def make(sitting: Sitting) -> Amendment | None:
            told = f"{self._who} {'closed' if closed else 'reopened'} the table."
            move = sitting.announce("host", told).setting(closed=closed)
            return None if sitting.closed == closed else Amendment(move)

        await self._amend(make)

    async def export(self) -> str:
        told = "exported the table. The file shows every hand, whisper and private note."
        sitting, _ = await self._announce("export", told)
        records = await self.table.records(0, sitting.seq)
        return await asyncio.to_thread(
            write_table, sitting.model_copy(update={"seed": None}), records
        )

    async def delete(self) -> None:
        await self.table.delete(self._check)

    @property
    def _who(self) -> str:
        return "Whoever runs the server" if self.token is None else "The host"

    def _check(self) -> None:
        if self.token is not None and self.table.grant(self.token).role != "host":
            raise NotYours("Only the host can do that.")

    async def _announce(self, kind: str, told: str, issues: Grant | None = None) -> Amended:
        text = f"{self._who} {told}"
        return await self._amend(lambda sitting: Amendment(sitting.announce(kind, text), issues))

    async def _amend(self, make: Callable[[Sitting], Amendment | None]) -> Amended:
        def checked(sitting: Sitting) -> Amendment | None:
            self._check()
            return make(sitting)

        return await self.table.amend(checked)
