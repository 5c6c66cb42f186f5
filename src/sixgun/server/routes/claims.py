"""The routes that make, list and answer claims, which are requests to be let into a seat."""

from fastapi import APIRouter, Request

from sixgun.hosting.access import claims
from sixgun.server.problems import READING, WRITING
from sixgun.server.routes.support.bodies import StrictJsonRoute
from sixgun.server.routes.support.visitors import Admitted, Bearer, admit
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire.claims import ClaimAnswer, ClaimMade, Claims
from sixgun.wire.messages import NewSeat

router = APIRouter(prefix="/tables/{table_id}/claims", route_class=StrictJsonRoute)
internal = APIRouter(prefix="/tables/{table_id}/claims")


@internal.delete("", status_code=204)
async def withdraw_claim(request: Request, table_id: str, bearer: Bearer) -> None:
    """Deletes the claim that this token made, unless it has been approved."""
    table = await services_of(request).registry.find(table_id)
    await table.refresh()
    await claims.withdraw(table, bearer.credentials if bearer else "")


@router.post("", status_code=201, responses=WRITING)
async def claim_seat(request: Request, table_id: str, body: NewSeat) -> ClaimMade:
    """Asks for a person's seat, or a free one that needs the host. It waits to be approved."""
    services = services_of(request)
    table = (await admit(request, table_id, body.invite)).table
    services.rates.claims.count(rate_key(request))
    seconds = services.settings.claim_timeout
    return await claims.ask(table, body.invite, body.seat, body.name, seconds)


@router.get("", responses=READING)
async def list_claims(request: Request, table_id: str, bearer: Bearer) -> Claims:
    """Lists a claim token's own claim, and the waiting ones that this token may answer."""
    table = await services_of(request).registry.find(table_id)
    await table.refresh()
    return Claims(claims=claims.seen_by(table, bearer.credentials if bearer else ""))


@router.put("/{claim}", status_code=204, responses=WRITING)
async def answer_claim(visitor: Admitted, claim: str, body: ClaimAnswer) -> None:
    """Approves or refuses a claim.

    Only the host or the claimed seat may. Once approved, the claim's token opens the seat, and the
    seat's other tokens still work.
    """
    await claims.answer(visitor.table, visitor.token, claim, body.approved)
