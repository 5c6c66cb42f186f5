"""Reads request bodies, with limits on their size, their speed and what their JSON may hold."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from tempfile import TemporaryFile
from typing import IO, Any, Final, TypeVar

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from sixgun.hosting.saving.store import DatabaseUnavailable
from sixgun.kernel.model import Model
from sixgun.server.problems import Refusal
from sixgun.server.services import services_of
from sixgun.wire.messages import LARGEST_BODY

DEEPEST: Final = 16
MOST_VALUES: Final = 10_000
"""The most keys and values in a JSON body. Checking a megabyte of them would stall every table."""
_SLOWEST_BYTES_A_SECOND: Final = 32 * 1024
_LONGEST_PAUSE: Final = 4
"""The longest gap in an upload, in client timeouts, however much extra time it has earned."""
_JSON: Final = re.compile(r"application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)
_A_ZIP: Final = re.compile(r"application/(zip|x-zip-compressed|octet-stream)\b", re.IGNORECASE)
A_FILE: Final = {"schema": {"type": "string", "format": "binary"}}
UPLOAD: Final = {"requestBody": {"required": True, "content": {"*/*": A_FILE}}}

M = TypeVar("M", bound=Model)


def read_json(text: str | bytes) -> Any:
    """Parses JSON, and refuses any that is too large, too deep, or could not be saved."""
    try:
        # Unlike the standard library's parser, this one refuses half a surrogate pair.
        whole = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(422, f"That is not valid JSON in UTF-8: {error}.") from None
    found = [(whole, 0)]
    for value, depth in found:  # The list grows as the loop finds nested values.
        match value:
            case str() if "\0" in value:
                raise Refusal(422, "Text cannot hold a NUL character.")
            case int() | float() if not -(2**63) <= value < 2**63:
                raise Refusal(422, "That number is too large.")
            case dict() | list() if depth == DEEPEST:
                raise Refusal(422, f"JSON can be nested at most {DEEPEST} deep.")
            case dict() | list():
                parts = [*value, *value.values()] if isinstance(value, dict) else value
                if len(found) + len(parts) > MOST_VALUES:
                    raise Refusal(413, f"JSON can hold at most {MOST_VALUES:,} keys and values.")
                found += [(part, depth + 1) for part in parts]
    return whole


def validated(shape: type[M], value: object) -> M:
    """Returns `value` as a `shape`, or raises the error that FastAPI would for a bad body."""
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def stated_length(request: Request) -> int | None:
    """Returns the request's Content-Length, or `None` if it is missing or unreadable."""
    length = request.headers.get("content-length", "")
    return int(length) if length.isdecimal() and len(length) < 20 else None


def is_sent_as_a_file(request: Request) -> bool:
    """Returns whether a body is labelled as a zip or as bytes.

    A form on another site can send neither, so neither needs the guard that JSON's label is.
    """
    return bool(_A_ZIP.match(request.headers.get("content-type", "")))


async def read_body(request: Request, largest: int = LARGEST_BODY, advice: str = "") -> bytes:
    """Returns the whole body, within the limits of `body_chunks`."""
    body = bytearray()
    async for chunk in body_chunks(request, largest, advice):
        body += chunk
    return bytes(body)


def body_chunks(request: Request, largest: int, advice: str = "") -> AsyncIterator[bytes]:
    """Returns the body's chunks as they arrive, and refuses one that is too slow or too large.

    A Content-Length over `largest` bytes is refused at once. `advice` is added to a 413's message.
    """
    too_large = f"This request can be at most {largest:,} bytes. {advice}".rstrip()
    if (stated_length(request) or 0) > largest:
        raise Refusal(413, too_large)

    async def chunks() -> AsyncIterator[bytes]:
        stream, size = request.stream(), 0
        time_left = client_timeout = services_of(request).settings.client_timeout
        while True:
            began = time.monotonic()
            try:
                async with asyncio.timeout(min(time_left, client_timeout * _LONGEST_PAUSE)):
                    chunk = await anext(stream, None)
            except TimeoutError:
                raise Refusal(408, headers={"Connection": "close"}) from None
            except ClientDisconnect:
                raise Refusal(422, "The request was cut short.") from None
            if chunk is None:
                return
            if (size := size + len(chunk)) > largest:
                raise Refusal(413, too_large)
            # Only the wait counts against the client, and not what the caller does meanwhile.
            time_left -= time.monotonic() - began
            # A long upload earns more time, but a trickle does not.
            if size > _SLOWEST_BYTES_A_SECOND:
                time_left += len(chunk) / _SLOWEST_BYTES_A_SECOND
            yield chunk

    return chunks()


@asynccontextmanager
async def body_as_a_file(request: Request, largest: int, advice: str) -> AsyncIterator[IO[bytes]]:
    """Holds a body in a nameless file during the block, since several may be very large."""
    chunks = body_chunks(request, largest, advice)
    try:
        with TemporaryFile() as file:
            async for chunk in chunks:
                await asyncio.to_thread(file.write, chunk)
            file.seek(0)
            yield file
    except OSError as error:
        raise DatabaseUnavailable(
            f"the server could not take in the file ({error.strerror})"
        ) from error


def json_response(text: bytes) -> Response:
    return Response(text, media_type="application/json")


class StrictJsonRequest(Request):
    """A request whose body must be JSON, within the limits of `read_body` and `read_json`."""

    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            self._body = await read_body(self)
        if self._body and not _JSON.match(self.headers.get("content-type", "")):
            raise Refusal(422, "Send the body as JSON, with Content-Type: application/json.")
        return self._body

    async def json(self) -> Any:
        return read_json(await self.body())


class StrictJsonRoute(APIRoute):
    """A route that reads its body as a `StrictJsonRequest`. Use it for any that takes JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            return await handle(StrictJsonRequest(request.scope, request.receive))

        return handle_strictly
