"""Things to take away and bring back: whole tables, stories and character files."""

import asyncio
from contextlib import nullcontext
from typing import Any, Final, Literal

from fastapi import APIRouter, Depends, Request, Response

from sixgun.files.exports import read_table
from sixgun.files.sheets import CHARACTER, read_sheet, write_sheet
from sixgun.files.story import pictures_in, write_story
from sixgun.games import GAMES
from sixgun.hosting.pictures import pictures_of
from sixgun.hosting.save_checks import check_import
from sixgun.kernel.common.sheets import Taken, taken_as
from sixgun.kernel.errors import NotYours
from sixgun.kernel.state import Sheet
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


@router.post("/games/{game}/sheets", responses=documented(404, 408, 413, 422), openapi_extra=UPLOAD)
async def check_sheet(request: Request, game: str) -> messages.AnySheet:
    """The sheet that a character file makes. Send the file, YAML or JSON, as the body."""
    if game not in GAMES:
        raise Refusal(404, "There is no such game.")
    return await _uploaded_sheet(request, game)


@router.post("/tables/{table_id}/sheets", responses=WRITING, openapi_extra=UPLOAD)
async def try_sheet(
    request: Request, visitor: Admitted, kind: Taken | None = None
) -> messages.SheetTried:
    """What `take_character` would make of a character file at this seat. Nothing is saved."""
    snapshot, seat = visitor.table.now, visitor.seat
    if seat is None or seat not in snapshot.state.sheets:
        raise NotYours("Only a player has a character.")
    read = await _uploaded_sheet(request, snapshot.game)
    given = read.model_dump(mode="json", exclude_unset=True)
    args = {"sheet": given, "kind": kind or taken_as(snapshot.state.sheets[seat], given)}
    after, records = snapshot.play(seat, "take_character", args)
    told = [record.text for record in records if record.seat == seat]
    return messages.SheetTried(args=args, sheet=after.state.sheets[seat], told=told)


async def _uploaded_sheet(request: Request, game: str) -> Sheet:
    return await asyncio.to_thread(
        read_sheet, game, await read_body(request, CHARACTER.largest_in_bytes)
    )


@router.get(
    "/tables/{table_id}/sheets/{seat}",
    response_class=Response,
    responses=READING | gives("yaml", "json"),
)
async def export_sheet(
    visitor: Admitted, seat: str, format: Literal["yaml", "json"] = "yaml"
) -> Response:
    """A seat's character, as a file."""
    view = visitor.table.now.view(visitor.seat)
    if (sheet := view.sheets.get(seat)) is None:
        raise Refusal(404, "That seat has no character.")
    return await download(write_sheet(sheet, format), sheet.name or seat, format)
