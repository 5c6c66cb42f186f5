"""The routes that check a character file, preview it at a seat, and download one."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Depends, Request, Response

from sixgun.files.sheets import CHARACTER, read_sheet, write_sheet
from sixgun.games import GAMES
from sixgun.kernel.errors import NotYours
from sixgun.kernel.state import Sheet
from sixgun.server.problems import READING, WRITING, Refusal, documented
from sixgun.server.routes.files import count_file_request, documented_formats
from sixgun.server.routes.support.bodies import UPLOAD, read_body
from sixgun.server.routes.support.downloads import download
from sixgun.server.routes.support.visitors import Admitted
from sixgun.story.verbs.corrections import Taken, taken_as
from sixgun.wire import messages

router = APIRouter(dependencies=[Depends(count_file_request)], responses=documented(429))


@router.post("/games/{game}/sheets", responses=documented(404, 408, 413, 422), openapi_extra=UPLOAD)
async def check_sheet(request: Request, game: str) -> messages.AnySheet:
    """Returns the sheet that a character file makes. Send the file, YAML or JSON, as the body."""
    if game not in GAMES:
        raise Refusal(404, "There is no such game.")
    return await _uploaded_sheet(request, game)


@router.post("/tables/{table_id}/sheets", responses=WRITING, openapi_extra=UPLOAD)
async def try_sheet(
    request: Request, visitor: Admitted, kind: Taken | None = None
) -> messages.SheetTried:
    """Previews what `take_character` would do with a file at this seat. Nothing is saved."""
    snapshot, seat = visitor.table.now, visitor.seat
    if seat is None or seat not in snapshot.state.sheets:
        raise NotYours("Only a player has a character.")
    read = await _uploaded_sheet(request, snapshot.game)
    given = read.model_dump(mode="json", exclude_unset=True)
    kind = kind or taken_as(snapshot.state.sheets[seat], read, given)
    args = {"sheet": given, "kind": kind}
    if kind is None:
        return messages.SheetTried(args=args, sheet=read, told=[])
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
    responses=READING | documented_formats("yaml", "json"),
)
async def export_sheet(
    visitor: Admitted, seat: str, format: Literal["yaml", "json"] = "yaml"
) -> Response:
    """Downloads a seat's character as a file."""
    view = visitor.table.now.view(visitor.seat)
    if (sheet := view.sheets.get(seat)) is None:
        raise Refusal(404, "That seat has no character.")
    return await download(write_sheet(sheet, format), sheet.name or seat, format)
