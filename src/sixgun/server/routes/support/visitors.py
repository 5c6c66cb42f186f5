"""Authenticates a request: finds its table, and the role and seat that its token has there."""

from typing import Annotated, Final, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sixgun.hosting.access.host import Host
from sixgun.hosting.hosted_table import HostedTable
from sixgun.server.services import services_of
from sixgun.wire.roles import TokenRole

BEARER: Final = HTTPBearer(
    auto_error=False,
    scheme_name="Token",
    description="A seat's token, the invite or the host token.",
)


class Visitor(NamedTuple):
    """An authenticated caller at one table. `seat` is `None` for the host token and the invite."""

    table: HostedTable
    token: str
    role: TokenRole
    seat: str | None

    @property
    def as_host(self) -> Host:
        """The host's actions on this table. Each refuses unless the token is the host's."""
        return Host(self.table, self.token)


async def admit(
    connection: HTTPConnection, table_id: str, token: str, *, to_write: bool = False
) -> Visitor:
    """Returns the visitor that a token stands for, or raises `NoTable` or `BadToken`.

    The table is first refreshed from the database. `to_write` skips that for a known token, since a
    write checks the stored version itself.
    """
    table = await services_of(connection).registry.find(table_id)
    if not (to_write and table.knows(token)):
        await table.refresh()
    return Visitor(table, token, *table.grant(token))


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)]


async def _admit_reader(request: Request, table_id: str, bearer: Bearer) -> Visitor:
    return await admit(request, table_id, bearer.credentials if bearer else "")


async def _admit_writer(request: Request, table_id: str, bearer: Bearer) -> Visitor:
    return await admit(request, table_id, bearer.credentials if bearer else "", to_write=True)


Admitted = Annotated[Visitor, Depends(_admit_reader)]
AdmittedToWrite = Annotated[Visitor, Depends(_admit_writer)]
