"""The routes that list and check playsets, describe a table's, and export a table as one."""

import asyncio
from functools import cache

from fastapi import APIRouter, Depends, Request, Response

from sixgun.files.handwritten.text import text_of
from sixgun.files.playsets.reading import PLAYSET, read_playset, shipped
from sixgun.files.playsets.writing import playset_fields, write_playset
from sixgun.games import left_out_if_broken
from sixgun.server.problems import READING, documented
from sixgun.server.routes.files import count_file_request, documented_formats
from sixgun.server.routes.support.bodies import read_body
from sixgun.server.routes.support.downloads import download
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.tables.snapshot import Snapshot
from sixgun.wire.browser import Kit, PlaysetOffered

router = APIRouter(dependencies=[Depends(count_file_request)])
internal = APIRouter()


@router.get(
    "/tables/{table_id}/playset",
    response_class=Response,
    responses=READING | documented(403, 413, 429) | documented_formats("yaml"),
)
async def export_playset(request: Request, visitor: Admitted) -> Response:
    """Game master only. Exports the rules, characters and prep that this seat may read."""
    snapshot = visitor.table.now
    async with services_of(request).rates.playsets:
        text = await asyncio.to_thread(write_playset, snapshot, visitor.seat)
    return await download(text, snapshot.name, "yaml")


@internal.get("/playsets")
async def list_playsets() -> list[PlaysetOffered]:
    return await asyncio.to_thread(shipped_playsets)


@cache
def shipped_playsets() -> list[PlaysetOffered]:
    """Returns a summary of each playset that comes with a game, leaving out any that is broken."""
    offered = []
    for name in shipped():
        with left_out_if_broken(f"The playset {name!r}"):
            offered.append(_offered(name))
    return offered


@internal.post("/playsets", dependencies=[Depends(count_file_request)])
async def check_playset(request: Request) -> PlaysetOffered:
    """Validates an uploaded playset, and returns its summary."""
    data = await read_body(request, PLAYSET.largest_in_bytes)
    async with services_of(request).rates.playsets:
        return await asyncio.to_thread(lambda: _offered(text_of(data, PLAYSET)))


def _offered(text: str) -> PlaysetOffered:
    playset = read_playset(text)
    said = playset.model_dump(include={"game", "name", "about", "credit", "terms"})
    return PlaysetOffered(playset=text, options=playset_fields(playset).get("options", {}), **said)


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
        ready_made={seat: list(playset.ready_made(seat)) for seat in snapshot.state.seats},
        own=snapshot.rules.kit(snapshot.state),
    )
