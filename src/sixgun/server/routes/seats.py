"""Who sits where: joining, the host's say over links, and partners."""

from fastapi import APIRouter, Depends, Request

from sixgun.hosting import seating
from sixgun.hosting.tokens import link
from sixgun.server.problems import READING, WRITING
from sixgun.server.routes.bodies import WaryRoute
from sixgun.server.routes.visitors import Admitted, admit
from sixgun.server.services import services_of
from sixgun.server.strangers import sender
from sixgun.wire import messages


async def _count(request: Request) -> None:
    if request.method != "GET":
        services_of(request).rates.joins.count(sender(request))


router = APIRouter(
    prefix="/tables/{table_id}", route_class=WaryRoute, dependencies=[Depends(_count)]
)

internal = APIRouter(prefix="/tables/{table_id}", dependencies=[Depends(_count)])


@internal.post("/sign-out")
async def sign_others_out(request: Request, visitor: Admitted) -> messages.SeatTaken:
    origin = services_of(request).addresses.origin(request)
    if visitor.role == "host":
        token = await visitor.as_host.recover()
    else:
        token = await seating.sign_others_out(visitor.table, visitor.token)
    return messages.SeatTaken(token=token, link=link(origin, visitor.table.id, token))


@router.get("/seats", responses=READING)
async def list_seats(request: Request, visitor: Admitted) -> messages.Seating:
    """Every seat, taken or not, and the address to give to friends."""
    reach = services_of(request).addresses.reach(request)
    return messages.Seating(
        role=visitor.role,
        seats=visitor.table.now.chairs(),
        origin=reach.origin,
        reachable=reach.audience != "machine",
    )


@router.post("/seats", status_code=201, responses=WRITING)
async def take_seat(request: Request, table_id: str, body: messages.NewSeat) -> messages.SeatTaken:
    """Takes a free seat, with a ready-made character, or a practice partner's as it stands."""
    origin = services_of(request).addresses.origin(request)
    visitor = await admit(request, table_id, body.invite)
    token = await seating.take_seat(visitor.table, body.invite, body.seat, body.name)
    return messages.SeatTaken(token=token, link=link(origin, table_id, token))


@router.post("/seats/{seat}/link", responses=WRITING)
async def reissue_seat(request: Request, visitor: Admitted, seat: str) -> messages.SeatTaken:
    """Host only. Gives a seat a new token, and revokes the others."""
    origin = services_of(request).addresses.origin(request)
    token = await visitor.as_host.reissue(seat)
    return messages.SeatTaken(token=token, link=link(origin, visitor.table.id, token))


@router.delete("/seats/{seat}", status_code=204, responses=WRITING)
async def free_seat(visitor: Admitted, seat: str, forget: bool = False) -> None:
    """Host only. Revokes a seat's token, and leaves its character for whoever sits down next.

    With `forget`, they cannot read the seat's private notes, or anything told to it alone so far.
    """
    await visitor.as_host.free(seat, forget=forget)


@router.post("/invite", responses=WRITING)
async def replace_invite(visitor: Admitted) -> messages.Invite:
    """Host only. Makes a new invite, and revokes the old."""
    return messages.Invite(invite=await visitor.as_host.replace_invite())


@router.put("/seats/{seat}/partner", status_code=204, responses=WRITING)
async def seat_partner(
    visitor: Admitted, seat: str, body: messages.NewPartner | None = None
) -> None:
    """Gives a free seat to a practice partner, or has one stand in for the token's own seat."""
    await seating.seat_partner(visitor.table, visitor.token, seat, bool(body and body.guided))


@router.delete("/seats/{seat}/partner", status_code=204, responses=WRITING)
async def dismiss_partner(visitor: Admitted, seat: str) -> None:
    """Frees a practice partner's seat, or takes the token's own seat back from its stand-in."""
    await seating.dismiss_partner(visitor.table, visitor.token, seat)
