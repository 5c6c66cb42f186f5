"""What all requests to one server share, and how a token gets somebody to a table."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sixgun.saloon.host import Host
from sixgun.saloon.hosted_table import HostedTable
from sixgun.saloon.saloon import Saloon
from sixgun.saloon.store import Store
from sixgun.saloon.tokens import Role
from sixgun.server.abacus import Abacus
from sixgun.server.addresses import household, is_local
from sixgun.server.courier import Courier
from sixgun.server.rates import Rates
from sixgun.server.settings import Settings

_BEARER = HTTPBearer(auto_error=False, description="A seat's token, the invite or the host token.")


class Visitor(NamedTuple):
    table: HostedTable
    token: str
    role: Role
    seat: str | None

    @property
    def as_host(self) -> Host:
        """Which refuses everything to any other token."""
        return Host(self.table, self.token)


@dataclass(frozen=True)
class Venue:
    settings: Settings
    store: Store
    saloon: Saloon
    rates: Rates
    abacus: Abacus
    courier: Courier
    lan_origin: str | None

    async def admit(self, table_id: str, token: str, *, to_write: bool = False) -> Visitor:
        """A write checks the stored version by itself, so it need not ask first."""
        table = await self.saloon.find(table_id)
        if not (to_write and table.knows(token)):
            await table.refresh()
        return Visitor(table, token, *table.grant(token))

    def origin(self, request: Request) -> str:
        """The base of a link that is meant for another device."""
        if self.lan_origin and is_local(request.url.hostname or ""):
            return self.lan_origin
        return str(request.base_url).rstrip("/")


def venue_of(connection: HTTPConnection) -> Venue:
    venue: Venue = connection.state.venue
    return venue


def sender(connection: HTTPConnection) -> str:
    return household(connection.client.host) if connection.client else ""


_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]


async def _admit(request: Request, table_id: str, bearer: _Bearer) -> Visitor:
    return await venue_of(request).admit(table_id, bearer.credentials if bearer else "")


async def _admit_to_play(request: Request, table_id: str, bearer: _Bearer) -> Visitor:
    token = bearer.credentials if bearer else ""
    return await venue_of(request).admit(table_id, token, to_write=True)


Admitted = Annotated[Visitor, Depends(_admit)]
Playing = Annotated[Visitor, Depends(_admit_to_play)]
