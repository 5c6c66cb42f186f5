"""The browser's routes for tying a table or a seat to Discord. They work on any node."""

from fastapi import APIRouter, Request

from sixgun.hosting.access import binding
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire.browser import Binding, BindingCode

router = APIRouter(prefix="/tables/{table_id}/discord")


@router.get("")
async def read_binding(visitor: Admitted) -> Binding:
    return Binding(bound=binding.is_bound(visitor.table))


@router.post("")
async def make_code(request: Request, visitor: Admitted) -> BindingCode:
    """Returns a code to type in Discord, which ties this seat, or the host's table, to it."""
    services = services_of(request)
    services.rates.claims.count(rate_key(request))
    seconds = services.settings.claim_timeout
    code = await binding.make_code(visitor.table, visitor.token, seconds)
    return BindingCode(code=code, seconds=seconds)


@router.delete("", status_code=204)
async def unbind_table(visitor: Admitted) -> None:
    await binding.unbind_table(visitor.table, visitor.token)
