"""The routes that take and free seats, replace links, sign devices out and seat partners."""

from fastapi import APIRouter, Depends, Request

from sixgun.hosting.access import seating, signing_out
from sixgun.hosting.access.credentials import link, new_token, own_seat
from sixgun.hosting.access.hidden_prep import needs_the_host, reads_hidden_prep
from sixgun.server.problems import READING, WRITING
from sixgun.server.routes.support.bodies import StrictJsonRoute
from sixgun.server.routes.support.visitors import Admitted, Bearer, admit
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire import messages
from sixgun.wire.browser import HeldTokens, HostSeat, SignedOut, SignOut


async def _count(request: Request) -> None:
    if request.method != "GET":
        services_of(request).rates.joins.count(rate_key(request))


router = APIRouter(
    prefix="/tables/{table_id}", route_class=StrictJsonRoute, dependencies=[Depends(_count)]
)

internal = APIRouter(prefix="/tables/{table_id}", route_class=StrictJsonRoute)


@internal.post("/sign-out", dependencies=[Depends(_count)])
async def sign_others_out(
    request: Request, table_id: str, bearer: Bearer, body: SignOut | None = None
) -> SignedOut:
    """Signs out the caller's other devices, and returns this device's new tokens.

    A retry with the same `key` returns the same tokens, and needs no valid token of its own.
    """
    table = await services_of(request).registry.find(table_id)
    await table.refresh()
    new = signing_out.NewTokens.from_key(body.key if body else new_token())
    token = bearer.credentials if bearer else ""
    await signing_out.sign_others_out(table, token, new, body.host if body else None)
    return SignedOut(
        token=new.seat if table.knows(new.seat) else new.host,
        host=new.host if table.knows(new.host) else None,
        invite=new.invite if table.knows(new.invite) else None,
    )


@internal.get("/host-seat")
async def read_host_seat(visitor: Admitted) -> HostSeat:
    """Returns the host's own seat to the host and to that seat, and null to anybody else."""
    seat = own_seat(visitor.table.credentials)
    return HostSeat(seat=seat if visitor.role == "host" or visitor.seat == seat else None)


@internal.put("/host-seat", status_code=204, dependencies=[Depends(_count)])
async def set_host_seat(visitor: Admitted, body: HostSeat) -> None:
    await visitor.as_host.set_own_seat(body.seat)


@internal.post("/held-tokens", status_code=204)
async def note_held_tokens(visitor: Admitted, body: HeldTokens) -> None:
    """Records which seats' tokens a host's browser holds, to be revoked if that device is lost.

    The browser calls this on every visit, and only a new token causes a write.
    """
    await visitor.as_host.note_held(body.tokens)


@router.get("/seats", responses=READING)
async def list_seats(request: Request, visitor: Admitted) -> messages.Seating:
    """Lists every seat, taken or not, with the address to give to friends."""
    reach, now = services_of(request).addresses.reach(request), visitor.table.now
    return messages.Seating(
        role=visitor.role,
        seats=now.chairs(),
        reads_prep=[seat for seat in now.state.chairs if reads_hidden_prep(now, seat)],
        needs_host=[seat for seat in now.state.chairs if needs_the_host(now, seat)],
        origin=reach.origin,
        reachable=reach.audience != "machine",
    )


@router.post("/seats", status_code=201, responses=WRITING)
async def take_seat(request: Request, table_id: str, body: messages.NewSeat) -> messages.SeatTaken:
    """Takes a free seat, with a ready-made character, or a practice partner's as it stands.

    Once play has begun, a seat that reads hidden prep needs the host token, or else a claim.
    """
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
async def free_seat(visitor: Admitted, seat: str) -> None:
    """Host only. Revokes a seat's token, and leaves its character for whoever sits down next.

    They cannot read the seat's private notes, or anything told to it alone so far.
    """
    await visitor.as_host.free(seat)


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
