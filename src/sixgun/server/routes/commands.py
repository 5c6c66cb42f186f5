"""The way in for every move."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from sixgun.kernel.common.safety import pause, resume
from sixgun.saloon import playing
from sixgun.server.messages import NewCommand, Update
from sixgun.server.problems import WRITING
from sixgun.server.routes.bodies import WaryRequest, checked, json_response
from sixgun.server.routes.visitors import BEARER, Admitted, Visitor, admit
from sixgun.server.venue import venue_of


class _Lean(APIRoute):
    """Fetches the arguments of `play` itself, which costs far less than having them injected."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            table_id, bearer = request.path_params["table_id"], await BEARER(request)
            token = bearer.credentials if bearer else ""
            visitor = await admit(request, table_id, token, to_write=True)
            body = None
            try:
                body = checked(NewCommand, await WaryRequest(request.scope, request.receive).json())
            finally:
                _count(request, visitor, body.verb if body else "")
            return await play(request, visitor, body)

        return handle


def _count(request: Request, visitor: Visitor, verb: str) -> None:
    """However fast a seat has been, it can stop play, start it again, and draw a line."""
    if visitor.seat and verb in (pause.__name__, resume.__name__):
        return
    apart = visitor.table.now.sitting.rules.is_anonymous(verb)
    who = f"{visitor.table.id} {visitor.seat or visitor.role} {apart}"
    venue_of(request).rates.commands.count(who)


router = APIRouter(route_class=_Lean)


@router.post("/tables/{table_id}/commands", response_model=Update, responses=WRITING)
async def play(request: Request, visitor: Admitted, body: NewCommand) -> Response:
    """Makes a move. It is on disk before anybody is told of it."""
    command = playing.Command(body.verb, body.args or {}, body.about, body.key)
    most_bytes = venue_of(request).settings.table_size
    return json_response(await playing.play(visitor.table, visitor.token, command, most_bytes))
