"""The routes that read a table's index cards, and upload and download its pictures."""

import asyncio
import zlib
from collections.abc import Iterable, Iterator
from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import iterate_in_threadpool
from pydantic_core import to_json

from sixgun.files.pictures import LARGEST_FILE, made_small
from sixgun.hosting.transfers.pictures import add_picture, parts_of_picture, thumbnail_of, uploader
from sixgun.server.problems import READING, WRITING, Refusal
from sixgun.server.routes.support.bodies import A_FILE, UPLOAD, body_as_a_file
from sixgun.server.routes.support.downloads import streamed, taking_turns
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import IndexCards
from sixgun.story.lore.sides import is_prose, parts_of, sentences_of
from sixgun.wire.browser import Front, FrontPart
from sixgun.wire.messages import LoreSeen, PictureAdded

_PIECE_BYTES: Final = 256 * 1024
_CACHE_HEADERS: Final = {
    "Cache-Control": "private, max-age=604800, immutable",
    "Vary": "Authorization",
}

router = APIRouter(prefix="/tables/{table_id}")
internal = APIRouter(prefix="/tables/{table_id}")


@router.get("/lore", response_model=LoreSeen, responses=READING)
async def read_lore(request: Request, visitor: Admitted, removed: bool = False) -> Response:
    """Lists the cards that this token may see, oldest first, or the `removed` it may restore."""
    cards = visitor.table.now.lore_for(visitor.seat, removed=removed)
    return await _streamed_list(request, b'{"lore":[', cards, b"]}")


@internal.get("/names")
async def read_names(request: Request, visitor: Admitted) -> Response:
    """Lists the names of the cards that this token may see, for finding them in the journal."""
    snapshot = visitor.table.now
    seat = snapshot.looker(visitor.seat)
    cards = (card for card in snapshot.state.index_cards.seen_by(seat) if card.kind != "fact")
    names = (
        name for it in cards for name in (it.name, *(it.aliases if it.shows_back(seat) else ()))
    )
    return await _streamed_list(
        request, b"[", await asyncio.to_thread(lambda: sorted(set(names))), b"]"
    )


@internal.get("/lore/{key}/front")
async def read_front(visitor: Admitted, key: str) -> Front:
    """Returns the front of a seat's own card in parts, as written and as others will get it."""
    cards, seat = visitor.table.now.state.index_cards, visitor.table.now.looker(visitor.seat)
    if (card := cards.get(key, seat)) is None or not card.is_by(seat):
        raise Refusal(404, "There is no such card.")
    return await asyncio.to_thread(_front, cards, card)


def _front(cards: IndexCards, card: StoredCard) -> Front:
    def shown(parts: Iterable[str]) -> list[FrontPart]:
        return [FrontPart(own=it, shown=cards.finder(None).text_as_shown(it, card)) for it in parts]

    parts = parts_of(card.text)
    finer = (it for part in parts for it in (sentences_of(part) if is_prose(part) else [part]))
    links = cards.entry(card, None).links
    return Front(parts=shown(parts), sentences=shown(map(str.strip, finer)), links=links)


async def _streamed_list(
    request: Request, head: bytes, items: Iterable[object], tail: bytes
) -> Response:
    """Streams these items as JSON between `head` and `tail`, gzipped if the client accepts it."""
    pieces, headers = _pieces(head, items, tail), {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        pieces, headers = _gzipped(pieces), {"Content-Encoding": "gzip"}
    in_turn = taking_turns(iterate_in_threadpool(pieces), services_of(request).rates.lore)
    return await streamed(in_turn, "application/json", headers)


def _pieces(head: bytes, items: Iterable[object], tail: bytes) -> Iterator[bytes]:
    piece, comma = bytearray(head), b""
    for item in items:
        piece += comma + to_json(item)
        comma = b","
        if len(piece) > _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece + tail)


def _gzipped(pieces: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(5, wbits=zlib.MAX_WBITS + 16)  # 16 asks for gzip's header.
    yield from map(packer.compress, pieces)
    yield packer.flush()


@router.post("/pictures", status_code=201, responses=WRITING, openapi_extra=UPLOAD)
async def upload_picture(request: Request, visitor: Admitted) -> PictureAdded:
    """Uploads a JPEG, PNG, WebP, AVIF or GIF. Only its uploader sees it until it is used."""
    services = services_of(request)
    uploader(visitor.table, visitor.token)
    services.rates.files.count(rate_key(request))
    with services.rates.uploads.place(rate_key(request)):
        async with body_as_a_file(request, LARGEST_FILE, "Make the picture smaller first.") as file:
            loop = asyncio.get_running_loop()
            webp = await loop.run_in_executor(services.rates.decoding, made_small, file)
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
    """Returns a picture, or 404 unless this seat uploaded it or may see something that shows it."""
    table, rates = visitor.table, services_of(request).rates
    if not table.now.state.may_fetch(table.now.looker(visitor.seat), picture):
        raise Refusal(404, "There is no such picture.")
    if not small:
        # With its length stated, a picture that is dropped halfway is not cached as if whole.
        length = {"Content-Length": str(table.now.state.lore.uploads[picture].size)}
        return await streamed(
            parts_of_picture(table, picture), "image/webp", _CACHE_HEADERS | length
        )
    if not (webp := await thumbnail_of(table, picture, rates.decoding, rates.thumbnails)):
        raise Refusal(404, "There is no such picture.")
    return Response(webp, 200, _CACHE_HEADERS, "image/webp")
