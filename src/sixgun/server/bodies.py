"""Reads JSON from strangers: bounded, and holding nothing that could not be saved or sent on."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Final

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from sixgun.server.problems import Refusal
from sixgun.server.venue import venue_of

LARGEST_BODY: Final = 1024 * 1024
DEEPEST: Final = 16
_SLOWEST: Final = 32 * 1024
"""Bytes a second."""


def read_json(text: str | bytes) -> Any:
    try:
        # Unlike the standard library's parser, this one refuses half a surrogate pair.
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(422, f"That is not valid JSON in UTF-8: {error}.") from None
    _check(value, DEEPEST)
    return value


def _check(value: object, room: int) -> None:
    match value:
        case str() if "\0" in value:
            raise Refusal(422, "Text cannot hold a NUL character.")
        case int() | float() if not -(2**63) <= value < 2**63:
            raise Refusal(422, "That number is too large.")
        case dict() | list() if room == 0:
            raise Refusal(422, f"JSON can be nested at most {DEEPEST} deep.")
        case dict():
            _check([*value, *value.values()], room)
        case list():
            for part in value:
                _check(part, room - 1)


def stated_length(request: Request) -> int | None:
    length = request.headers.get("content-length", "")
    return int(length) if length.isdecimal() and len(length) < 20 else None


async def read_body(request: Request, largest: int = LARGEST_BODY) -> bytes:
    body, patience = bytearray(), venue_of(request).settings.client_timeout
    too_large = f"This request can be at most {largest:,} bytes."
    if (stated_length(request) or 0) > largest:
        raise Refusal(413, too_large)
    try:
        async with asyncio.timeout(patience) as waiting:
            async for chunk in request.stream():
                body += chunk
                if len(body) > largest:
                    raise Refusal(413, too_large)
                # A long upload earns more time, but a trickle does not.
                if len(body) > _SLOWEST:
                    waiting.reschedule((waiting.when() or 0) + len(chunk) / _SLOWEST)
    except TimeoutError:
        raise Refusal(408, headers={"Connection": "close"}) from None
    except ClientDisconnect:
        raise Refusal(422, "The request was cut short.") from None
    return bytes(body)


class _WaryRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            self._body = await read_body(self)
        return self._body

    async def json(self) -> Any:
        return read_json(await self.body())


class WaryRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_warily(request: Request) -> Response:
            return await handle(_WaryRequest(request.scope, request.receive))

        return handle_warily
