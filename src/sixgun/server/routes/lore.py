"""A table's lore and pictures, as far as a token may see them."""

import asyncio
import gzip
from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from sixgun.files.pictures import LARGEST_FILE, SMALL_SIDE, made_small
from sixgun.hosting.pictures import add_picture, uploader
from sixgun.server.problems import READING, WRITING, Refusal
from sixgun.server.routes.bodies import A_FILE, UPLOAD, read_body
from sixgun.server.routes.downloads import spooled
from sixgun.server.routes.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import sender
from sixgun.wire.messages import LoreSeen, PictureAdded

router = APIRouter(prefix="/tables/{table_id}")
internal = APIRouter(prefix="/tables/{table_id}")


@router.get("/lore", response_model=LoreSeen, responses=READING)
async def read_lore(request: Request, visitor: Admitted, removed: bool = False) -> Response:
    """The cards that this token may see, the oldest first; or the `removed` that it may restore."""
    cards = visitor.table.now.lore_for(visitor.seat, removed=removed)
    return await _large(request, lambda: b'{"lore":[%b]}' % b",".join(map(to_json, cards)))


@internal.get("/names")
async def read_names(request: Request, visitor: Admitted) -> Response:
    """Enough to tell which words of the journal are a card's name."""
    snapshot = visitor.table.now
    cards = snapshot.state.index_cards.seen_by(snapshot.looker(visitor.seat))
    return await _large(
        request, lambda: to_json(sorted({it.name for it in cards if it.kind != "fact"}))
    )


async def _large(request: Request, make: Callable[[], bytes]) -> Response:
    packs = "gzip" in request.headers.get("accept-encoding", "")
    async with services_of(request).rates.whole_journals:
        json = await asyncio.to_thread(lambda: gzip.compress(make(), 5) if packs else make())
        return await spooled(
            json, "application/json", {"Content-Encoding": "gzip"} if packs else {}
        )


@router.post("/pictures", status_code=201, responses=WRITING, openapi_extra=UPLOAD)
async def upload_picture(request: Request, visitor: Admitted) -> PictureAdded:
    """Send a JPEG, PNG, WebP or GIF as the body. Only its uploader sees it until it is used."""
    services = services_of(request)
    uploader(visitor.table, visitor.token)
    services.rates.files.count(sender(request))
    with services.rates.uploads.place(sender(request)):
        file = await read_body(request, LARGEST_FILE, "Make the picture smaller first.")
        webp = await _decoded(request, lambda: made_small(file))
    room = services.settings.picture_room
    return PictureAdded(id=await add_picture(visitor.table, visitor.token, webp, room))


@router.get(
    "/pictures/{picture}",
    response_class=Response,
    responses=READING | {200: {"content": {"image/webp": A_FILE}}},
)
async def read_picture(
    request: Request, visitor: Admitted, picture: str, small: bool = False
) -> Response:
    """404 unless this seat uploaded it, or may see something that shows it."""
    table = visitor.table
    may = table.now.state.may_fetch(table.now.looker(visitor.seat), picture)
    if not (webp := may and await table.store.picture(table.id, picture)):
        raise Refusal(404, "There is no such picture.")
    shown = await _decoded(request, lambda: made_small(webp, SMALL_SIDE)) if small else webp
    kept = {"Cache-Control": "private, max-age=604800, immutable", "Vary": "Authorization"}
    return await spooled(shown, "image/webp", kept)


async def _decoded(request: Request, work: Callable[[], bytes]) -> bytes:
    thread = services_of(request).rates.decoding
    return await asyncio.get_running_loop().run_in_executor(thread, work)
