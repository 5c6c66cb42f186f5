"""The routes that set where notices go: a seat's own or, for the host, the story mirror."""

from fastapi import APIRouter, Request

from sixgun.hosting.subscribing import owner_of, subscribe
from sixgun.notices.addresses import require_meant
from sixgun.notices.outbox import Subscription
from sixgun.notices.outcomes import Sent
from sixgun.server.problems import READING, WRITING, Refusal, documented
from sixgun.server.routes.support.bodies import StrictJsonRoute
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire.messages import NewAddress, Notices

router = APIRouter(prefix="/tables/{table_id}/notices", route_class=StrictJsonRoute)


@router.get("", responses=READING | documented(403))
async def read_notices(request: Request, visitor: Admitted) -> Notices:
    """Says where this seat's notices go or, with the host token, where the story mirror goes."""
    found = visitor.table.subscriptions.get(owner_of(visitor.table, visitor.token))
    if found is None:
        return Notices(service=None, stopped=None)
    failing = await services_of(request).store.outbox.trouble(found)
    return Notices(service=found.service or None, stopped=found.stopped, failing=failing)


@router.put("", responses=WRITING)
async def set_notices(request: Request, visitor: Admitted, body: NewAddress) -> Notices:
    """Replaces the address. A seat gets its first notice when the table next waits for it."""
    services, table = services_of(request), visitor.table
    owner_of(table, visitor.token)
    services.rates.notices.count(rate_key(request))
    require_meant(body.address, body.service)
    service = (await services.notice_sender.check(body.address)).service.name
    link = f"{services.addresses.origin(request)}/t/{table.id}"
    await subscribe(table, visitor.token, Subscription.new(service, body.address.strip(), link))
    return Notices(service=service, stopped=None)


@router.delete("", status_code=204, responses=READING | documented(403))
async def delete_notices(visitor: Admitted) -> None:
    """Forgets the address, and whatever had yet to be sent to it."""
    await subscribe(visitor.table, visitor.token, None)


@router.post("/test", status_code=204, responses=WRITING)
async def send_test_notice(request: Request, visitor: Admitted) -> None:
    """Sends a test at once. A 409 says what the service answered."""
    services, table = services_of(request), visitor.table
    found = table.subscriptions.get(owner_of(table, visitor.token))
    if found is None or found.stopped:
        raise Refusal(409, "Give an address first.")
    services.rates.notices.count(rate_key(request))
    outcome = await services.notice_sender.send_test(table.now.name, found)
    if not isinstance(outcome, Sent):
        raise Refusal(409, outcome.why)
