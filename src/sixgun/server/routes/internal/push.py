"""The routes by which a browser subscribes to Web Push."""

from fastapi import APIRouter, Request

from sixgun.hosting.subscribing import subscribe_device
from sixgun.notices.outbox import Subscription
from sixgun.notices.services import PUSH
from sixgun.server.routes.support.bodies import StrictJsonRoute
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire.browser import Device, PushKey

router = APIRouter(prefix="/tables/{table_id}/push", route_class=StrictJsonRoute)


@router.get("")
async def read_push_key(request: Request, visitor: Admitted) -> PushKey:
    return PushKey(key=await services_of(request).notice_sender.public_key())


@router.put("", status_code=204)
async def start_pushing(request: Request, visitor: Admitted, body: Device) -> None:
    services, table, address = services_of(request), visitor.table, body.model_dump_json()
    services.rates.joins.count(rate_key(request))
    await services.notice_sender.check_device(address)
    new = Subscription.new(PUSH.name, address, f"{services.addresses.origin(request)}/t/{table.id}")
    await subscribe_device(table, visitor.token, body.endpoint, new)


@router.delete("", status_code=204)
async def stop_pushing(visitor: Admitted, body: Device) -> None:
    await subscribe_device(visitor.table, visitor.token, body.endpoint, None)
