"""The routes that list and check playsets, describe a table's, and export a table as one."""

import asyncio
from functools import cache
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response

from sixgun.files.folders.folder import LARGEST_ZIP
from sixgun.files.handwritten.text import text_of
from sixgun.files.playsets.reading import (
    PLAYSET,
    UnpackedPlayset,
    read_playset,
    read_rules,
    shipped,
    unpack_file,
    unpack_playset,
)
from sixgun.files.playsets.writing import playset_fields, playset_folder, write_playset
from sixgun.games import left_out_if_broken
from sixgun.hosting.transfers.prep import zipped
from sixgun.server.problems import READING, Refusal, documented
from sixgun.server.routes.files import count_file_request, documented_formats
from sixgun.server.routes.support.bodies import body_as_a_file, read_body
from sixgun.server.routes.support.downloads import download, taking_turns
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.story.playset import Playset
from sixgun.tables.snapshot import Snapshot
from sixgun.wire.browser import Kit, PlaysetOffered

router = APIRouter(dependencies=[Depends(count_file_request)])
internal = APIRouter()


@router.get(
    "/tables/{table_id}/playset",
    response_class=Response,
    responses=READING | documented(403, 413, 429) | documented_formats("yaml", "zip"),
)
async def export_playset(
    request: Request, visitor: Admitted, format: Literal["yaml", "zip"] = "yaml"
) -> Response:
    """Game master only. Exports the rules, characters and prep. Only a zip has the pictures."""
    snapshot, rates = visitor.table.now, services_of(request).rates
    async with rates.playsets:
        if format == "yaml":
            text = await asyncio.to_thread(write_playset, snapshot, visitor.seat)
            return await download(text, snapshot.name, format)
        text, writer = await asyncio.to_thread(playset_folder, snapshot, visitor.seat)
    pieces = zipped(visitor.table, snapshot.name, writer, {"playset.yaml": text})
    return await download(taking_turns(pieces, rates.downloads), snapshot.name, format)


@internal.get("/playsets")
async def list_playsets() -> list[PlaysetOffered]:
    return await asyncio.to_thread(shipped_playsets)


@cache
def shipped_playsets() -> list[PlaysetOffered]:
    """Returns a summary of each playset that comes with a game, leaving out any that is broken."""
    offered = []
    for name in shipped():
        with left_out_if_broken(f"The playset {name!r}"):
            offered.append(_offered(read_playset(name), name))
    return offered


@internal.get("/playsets/{name}/cover")
async def read_cover(name: str) -> Response:
    """Returns the cover of a playset that comes with a game."""
    read = await asyncio.to_thread(unpack_playset, name) if name in shipped() else None
    if read is None or not read.playset.cover:
        raise Refusal(404, "There is no such picture.")
    headers = {"Cache-Control": "max-age=86400"}
    return Response(read.pictures[read.playset.cover], 200, headers, "image/webp")


@internal.post("/playsets", dependencies=[Depends(count_file_request)])
async def check_playset(request: Request) -> PlaysetOffered:
    """Validates an uploaded playset, and returns its summary.

    Of a folder it is sent only `playset.yaml`, since anybody may ask and pictures are costly.
    """
    data = await read_body(request, PLAYSET.largest_in_bytes)
    is_a_folders = "of_a_folder" in request.query_params
    async with services_of(request).rates.playsets:
        text = await asyncio.to_thread(text_of, data, PLAYSET)
        playset = await asyncio.to_thread(read_rules if is_a_folders else read_playset, text)
    return _offered(playset, "" if is_a_folders else text)


def _offered(playset: Playset, to_send: str) -> PlaysetOffered:
    said = playset.model_dump(include={"game", "name", "about", "credit", "terms"})
    options = playset_fields(playset).get("options", {})
    has_cover = bool(to_send and playset.cover)
    return PlaysetOffered(playset=to_send, has_cover=has_cover, options=options, **said)


async def playset_in_body(request: Request, game: str | None) -> UnpackedPlayset:
    """Returns the playset in a request's body, which is a zip."""
    services = services_of(request)
    rates, room = services.rates, services.settings.playset_room
    with rates.folders.place(rate_key(request)):
        async with body_as_a_file(request, LARGEST_ZIP, "") as file, rates.unpacking:
            return await asyncio.to_thread(unpack_file, file, game, room)


@internal.get("/tables/{table_id}/kit")
async def read_kit(visitor: Admitted) -> Kit:
    """Returns the part of the table's playset that everybody may know."""
    return await asyncio.to_thread(_kit, visitor.table.now)


def _kit(snapshot: Snapshot) -> Kit:
    playset = snapshot.state.playset
    return Kit(
        about=playset.about,
        credit=playset.credit,
        changes=list(playset.changes()),
        replaces=list(playset_fields(playset)),
        ready_made={seat: list(playset.ready_made(seat)) for seat in snapshot.state.chairs},
        cover=playset.cover,
        crests=playset.crests,
        portraits=playset.portraits,
        own=snapshot.rules.kit(snapshot.state),
    )
