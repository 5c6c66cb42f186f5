"""A short way to the command route, since FastAPI's way there costs as much as making the move.

It takes only a command that is plainly well formed. FastAPI gets the rest, and words their faults.
"""

import re
from typing import Final

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixgun.server.bodies import read_body, read_json
from sixgun.server.messages import NewCommand
from sixgun.server.problems import EXPECTED, answer
from sixgun.server.routes.tables import play
from sixgun.server.venue import venue_of

_COMMANDS: Final = re.compile(r"/api/v1/tables/(\w+)/commands")
_BEARER: Final = re.compile(r"Bearer (\w+)")


class Express:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        way = self._app
        if scope.get("method") == "POST" and (path := _COMMANDS.fullmatch(scope["path"])):
            request = Request(scope, receive)
            bearer = _BEARER.fullmatch(request.headers.get("authorization", ""))
            if bearer and request.headers.get("content-type") == "application/json":
                scope["endpoint"] = play
                try:
                    way = await self._play(request, path[1], bearer[1])
                except EXPECTED as error:
                    way = await answer(request, error)
        await way(scope, receive, send)

    async def _play(self, request: Request, table_id: str, token: str) -> ASGIApp:
        body = await read_body(request)
        try:
            command = NewCommand.model_validate(read_json(body) if body else None)
        except ValidationError:
            return self._long_way(body)
        visitor = await venue_of(request).admit(table_id, token, to_write=True)
        return await play(request, visitor, command)

    def _long_way(self, body: bytes) -> ASGIApp:
        async def read_again() -> Message:
            return {"type": "http.request", "body": body}

        return lambda scope, _, send: self._app(scope, read_again, send)
