"""How a token gets somebody to a table."""

from typing import Annotated, Final, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sixgun.saloon.host import Host
from sixgun.saloon.hosted_table import HostedTable
from sixgun.saloon.tokens import Role
from sixgun.server.venue import venue_of

BEARER: Final = HTTPBearer(
    auto_error=False,
    scheme_name="Token",
    description="A seat's token, the invite or the host token.",
)


class Visitor(NamedTuple):
    table: HostedTable
    token: str
    role: Role
    seat: str | None

    @property
    def as_host(self) -> Host:
        """Which refuses everything to any other token."""
        return Host(self.table, self.token)


async def admit(
    connection: HTTPConnection, table_id: str, token: str, *, to_write: bool = False
) -> Visitor:
    """A write checks the stored version by itself, so it need not ask first."""
    table = await venue_of(connection).saloon.find(table_id)
    if not (to_write and table.knows(token)):
        await table.refresh()
    return Visitor(table, token, *table.grant(token))


async def _admit_bearer(
    request: Request,
    table_id: str,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)],
) -> Visitor:
    return await admit(request, table_id, bearer.credentials if bearer else "")


Admitted = Annotated[Visitor, Depends(_admit_bearer)]
