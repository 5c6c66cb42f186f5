"""The routes that export and import a whole table, and download its story."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import nullcontext
from functools import cache
from typing import Annotated, Any, Final, Literal
from zoneinfo import ZoneInfo, available_timezones

from fastapi import APIRouter, Depends, Query, Request, Response

from sixgun.files.exports import Batch, ExportReader
from sixgun.files.json_parts import OverLimit
from sixgun.hosting.transfers import exporting, importing
from sixgun.kernel.errors import Malformed
from sixgun.server.problems import READING, WRITING, Refusal, documented
from sixgun.server.routes.password import NEEDS_PASSWORD, PASSWORD_IS_OPTIONAL
from sixgun.server.routes.support.bodies import A_FILE, UPLOAD, body_chunks, stated_length
from sixgun.server.routes.support.downloads import TYPES, download, taking_turns
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire import messages
from sixgun.wire.messages import LARGEST_BODY

_IMPORT_MEMORY: Final = 128 * 2**20
"""How many bytes of memory an import's state and cards may take while it is read."""
_TOO_LARGE: Final = "Whoever runs the server can bring in a larger table with `sixgun import`."
_A_MAPPING: Final = {"schema": {"type": "object"}}
_zones: Final = cache(available_timezones)


async def count_file_request(request: Request) -> None:
    """Counts a request toward the rate limit on downloads and uploads."""
    services_of(request).rates.files.count(rate_key(request))


router = APIRouter(dependencies=[Depends(count_file_request)], responses=documented(429))


def documented_formats(*formats: str) -> dict[int | str, dict[str, Any]]:
    """Returns the OpenAPI `responses` of a route that sends a file in one of these formats."""
    shapes = {"json": _A_MAPPING, "yaml": _A_MAPPING}
    return {200: {"content": {TYPES[format]: shapes.get(format, A_FILE) for format in formats}}}


@router.post(
    "/tables/{table_id}/export",
    response_class=Response,
    responses=WRITING | documented_formats("json"),
)
async def export_table(request: Request, visitor: Admitted) -> Response:
    """Host only. Exports the whole table, with every hand and no token. The journal says so."""
    pieces = await exporting.export(visitor.table, visitor.token)
    turns = services_of(request).rates.downloads
    return await download(taking_turns(pieces, turns), visitor.table.now.name, "json")


@router.post(
    "/imports",
    status_code=201,
    dependencies=[NEEDS_PASSWORD],
    responses=documented(401, 403, 408, 413, 422, 503),
    openapi_extra=UPLOAD | PASSWORD_IS_OPTIONAL,
)
async def import_table(request: Request) -> messages.TableImported:
    """Makes a new table, with new tokens, from an exported file sent as the body."""
    services, length = services_of(request), stated_length(request)
    services.rates.tables.count(rate_key(request))
    small = length is not None and length <= LARGEST_BODY
    table_size, picture_room = services.settings.table_size, services.settings.picture_room
    # A real table can exceed both limits: moves go on when it is full, and a seat that is taken
    # late still gets its share of pictures.
    allowance = importing.Allowance(journal=2 * table_size, pictures=2 * picture_room)
    # Base64, escapes and UTF-16 each make the file larger than the table that it holds.
    chunks = body_chunks(request, 3 * (table_size + picture_room), _TOO_LARGE)
    with nullcontext() if small else services.rates.large_imports.place(rate_key(request)):
        try:
            started, snapshot = await importing.import_table(
                services.store, _batches(chunks, services.rates.import_thread), allowance
            )
        except OverLimit as error:
            raise Refusal(413, f"{error} {_TOO_LARGE}") from None
    return messages.TableImported(**started._asdict(), game=snapshot.game, name=snapshot.name)


async def _batches(chunks: AsyncIterator[bytes], thread: Executor) -> AsyncIterator[Batch]:
    """Parses an export on `thread` as it arrives, and yields what each chunk completes."""
    reader, loop = ExportReader(_IMPORT_MEMORY), asyncio.get_running_loop()
    async for chunk in chunks:
        yield await loop.run_in_executor(thread, reader.feed, chunk)
    yield await loop.run_in_executor(thread, lambda: reader.feed(b"", last=True))


@router.get(
    "/tables/{table_id}/story",
    response_class=Response,
    responses=READING | documented_formats("md", "html"),
)
async def export_story(
    request: Request,
    visitor: Admitted,
    format: Literal["md", "html"] = "md",
    tz: Annotated[str, Query(description="The IANA name of the zone for its dates.")] = "UTC",
    private: Annotated[bool, Query(description="Adds what only this seat was told.")] = False,
) -> Response:
    """Downloads the story as a book that can be passed round, with the card play at the back."""
    if tz not in await asyncio.to_thread(_zones):
        raise Malformed(f"There is no time zone {tz[:40]!r}. Give one such as America/Denver.")
    seat = visitor.seat if private else None
    pieces = exporting.story(visitor.table, seat, format, ZoneInfo(tz))
    turns = services_of(request).rates.downloads
    return await download(taking_turns(pieces, turns), visitor.table.now.name, format)
