"""Things to take away and bring back: whole tables, stories and character files."""

import asyncio
from contextlib import nullcontext
from typing import Any, Final, Literal

from fastapi import APIRouter, Depends, Request, Response

from sixgun.files.exports import read_table
from sixgun.files.story import pictures_in, write_story
from sixgun.hosting.pictures import pictures_of
from sixgun.hosting.save_checks import check_import
from sixgun.notices.outbox import as_imported
from sixgun.server.problems import READING, WRITING, Refusal, documented
from sixgun.server.routes.bodies import A_FILE, UPLOAD, read_body, stated_length
from sixgun.server.routes.downloads import TYPES, download
from sixgun.server.routes.password import NEEDS_PASSWORD, PASSWORD_IS_OPTIONAL
from sixgun.server.routes.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import sender
from sixgun.wire import messages
from sixgun.wire.messages import LARGEST_BODY

LARGEST_IMPORT: Final = 64 * 1024 * 1024
MOST_PARTS: Final = 5_000_000
"""Commas and brackets in an import. Once read, each can take a hundred bytes."""
_TOO_LARGE: Final = "Whoever runs the server can bring in a larger table with `sixgun import`."
_A_MAPPING: Final = {"schema": {"type": "object"}}


async def count_a_file(request: Request) -> None:
    services_of(request).rates.files.count(sender(request))


router = APIRouter(dependencies=[Depends(count_a_file)], responses=documented(429))


def gives(*formats: str) -> dict[int | str, dict[str, Any]]:
    shapes = {"json": _A_MAPPING, "yaml": _A_MAPPING}
    return {200: {"content": {TYPES[format]: shapes.get(format, A_FILE) for format in formats}}}


@router.post(
    "/tables/{table_id}/export", response_class=Response, responses=WRITING | gives("json")
)
async def export_table(request: Request, visitor: Admitted) -> Response:
    """Host only. The whole table, with every hand and no token. The journal tells of it."""
    async with services_of(request).rates.whole_journals:
        return await download(await visitor.as_host.export(), visitor.table.now.name, "json")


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
    services.rates.tables.count(sender(request))
    small = length is not None and length <= LARGEST_BODY
    with nullcontext() if small else services.rates.large_imports.place(sender(request)):
        settings = services.settings
        largest = min(LARGEST_IMPORT, settings.table_size) + settings.picture_room * 4 // 3
        data = await read_body(request, largest, _TOO_LARGE)
        if await asyncio.to_thread(sum, map(data.count, b",[{")) > MOST_PARTS:
            raise Refusal(413, f"That file has more parts than this server reads. {_TOO_LARGE}")
        snapshot, records, pictures = await asyncio.to_thread(read_table, data)
        check_import(snapshot)
        if len(data) - sum(map(len, pictures.values())) * 4 // 3 > settings.table_size:
            raise Refusal(413, f"That table is larger than this server allows. {_TOO_LARGE}")
        started = await services.registry.start(*as_imported(snapshot, records), pictures)
    return messages.TableImported(**started._asdict(), game=snapshot.game, name=snapshot.name)


@router.get(
    "/tables/{table_id}/story", response_class=Response, responses=READING | gives("md", "html")
)
async def export_story(
    request: Request, visitor: Admitted, format: Literal["md", "html"] = "md"
) -> Response:
    """The story as this token saw it, with its lore, and with undone entries struck through."""
    snapshot = visitor.table.now
    async with services_of(request).rates.whole_journals:
        records = await visitor.table.records(0, snapshot.seq)
        view, lore = snapshot.view(visitor.seat), list(snapshot.lore_for(visitor.seat))
        pictures = await pictures_of(visitor.table, pictures_in(view, lore))
        story = await asyncio.to_thread(write_story, view, records, format, lore, pictures)
        return await download(story, snapshot.name, format)
