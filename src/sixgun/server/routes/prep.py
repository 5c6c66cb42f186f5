"""The routes that bring a folder of notes to a table, and take its cards away as one."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from sixgun.files.folders.bringing import PrepBrought
from sixgun.files.folders.folder import LARGEST_ZIP
from sixgun.hosting.playing import require_room
from sixgun.hosting.transfers.pictures import uploader
from sixgun.hosting.transfers.prep import Wishes, bring_prep, notes_of, zipped
from sixgun.server.problems import READING, WRITING, documented
from sixgun.server.routes.files import count_file_request, documented_formats
from sixgun.server.routes.support.bodies import UPLOAD, body_as_a_file
from sixgun.server.routes.support.downloads import download, taking_turns
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.wire.browser import Progress

router = APIRouter(prefix="/tables/{table_id}", dependencies=[Depends(count_file_request)])
internal = APIRouter(prefix="/tables/{table_id}")


@router.post("/prep", responses=WRITING, openapi_extra=UPLOAD)
async def bring_notes(
    request: Request,
    visitor: Admitted,
    preview: bool = False,
    leave_out: Annotated[list[str], Query(description="Files and folders, by their paths.")] = [],  # noqa: B006
) -> PrepBrought:
    """Makes hidden cards of a zip of notes and pictures, or updates those that it made before."""
    services, table = services_of(request), visitor.table
    key, rates = (table.id, uploader(table, visitor.token)), services.rates
    require_room(table, services.settings.table_size)

    def on_progress(done: int, total: int) -> None:
        services.progress[key] = Progress(done=done, total=total)

    wishes = Wishes(preview, leave_out, services.settings.picture_room, on_progress)
    with rates.folders.place(rate_key(request)):
        async with (
            body_as_a_file(request, LARGEST_ZIP, "Bring a part of it.") as zip,
            rates.unpacking,
        ):
            try:
                return await bring_prep(table, visitor.token, zip, wishes)
            finally:
                services.progress.pop(key, None)


@internal.get("/prep/progress")
async def read_progress(request: Request, visitor: Admitted) -> Progress:
    """Says how many pictures are done, of the folder that this seat is bringing to this process."""
    key = visitor.table.id, visitor.seat or ""
    return services_of(request).progress.get(key) or Progress(done=0, total=0)


@router.get(
    "/prep",
    response_class=Response,
    responses=READING | documented(429) | documented_formats("zip"),
)
async def download_notes(request: Request, visitor: Admitted) -> Response:
    """Returns a zip of the cards that this token may see, as notes and pictures."""
    snapshot, turn = visitor.table.now, services_of(request).rates.downloads
    writer = await asyncio.to_thread(notes_of, snapshot, visitor.seat)
    name = f"{snapshot.name} notes"
    return await download(taking_turns(zipped(visitor.table, name, writer), turn), name, "zip")
