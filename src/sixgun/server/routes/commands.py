"""The route that makes a move, and the handling of commands that it shares with the socket."""

from collections.abc import Awaitable
from typing import Final

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from sixgun.hosting import playing
from sixgun.hosting.hosted_table import Committed
from sixgun.hosting.live.showing import Sight
from sixgun.kernel.common.safety import pause, resume
from sixgun.server.problems import WRITING
from sixgun.server.routes.support.bodies import StrictJsonRequest, json_response, validated
from sixgun.server.routes.support.visitors import AdmittedToWrite, Visitor
from sixgun.server.services import Services, services_of
from sixgun.wire.messages import NewCommand, Update

_BODY: Final = {"application/json": {"schema": NewCommand.model_json_schema()}}

router = APIRouter()


@router.post(
    "/tables/{table_id}/commands",
    response_model=Update,
    responses=WRITING,
    # The body is read only once the token is known to be good.
    openapi_extra={"requestBody": {"required": True, "content": _BODY}},
)
async def play(request: Request, visitor: AdmittedToWrite) -> Response:
    """Makes a move. It is on disk before anybody is told of it."""
    body = StrictJsonRequest(request.scope, request.receive).json()
    _, shown, records = await carry_out(services_of(request), visitor, body, wants_view=True)
    view = shown.view_json(Sight(visitor.seat, json_only=True))
    entries = to_json([record.told_to(visitor.seat) for record in records])
    return json_response(b'{"view":%b,"entries":%b}' % (view, entries))


async def carry_out(
    services: Services, visitor: Visitor, json: Awaitable[object], *, wants_view: bool = False
) -> Committed:
    """Validates a command, plays it and returns the commit.

    A malformed command counts toward the rate limit too.
    """
    body = None
    try:
        body = validated(NewCommand, await json)
    finally:
        _count(services, visitor, body.verb if body else "")
    command = playing.Command(body.verb, body.args or {}, body.about, body.key, wants_view)
    return await playing.play(visitor.table, visitor.token, command, services.settings.table_size)


def _count(services: Services, visitor: Visitor, verb: str) -> None:
    """Counts a command toward its seat's rate limit.

    Safety verbs have a count of their own, and a seat's `pause` and `resume` have none.
    """
    if visitor.seat and verb in (pause.__name__, resume.__name__):
        return
    apart = visitor.table.now.rules.is_anonymous(verb)
    services.rates.commands.count(f"{visitor.table.id} {visitor.seat or visitor.role} {apart}")
