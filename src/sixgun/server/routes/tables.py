"""The routes that start, read, close and delete a table, and read its journal."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from sixgun.files.playsets.reading import unpack_playset
from sixgun.hosting.live.following import PAGE, entries_of
from sixgun.hosting.live.showing import Sight
from sixgun.kernel.model import LONGEST_NAME
from sixgun.server.problems import READING, WRITING, documented
from sixgun.server.routes.password import NEEDS_PASSWORD, PASSWORD_IS_OPTIONAL
from sixgun.server.routes.playsets import playset_in_body
from sixgun.server.routes.support.bodies import (
    A_FILE,
    StrictJsonRoute,
    is_sent_as_a_file,
    json_response,
    read_json,
    validated,
)
from sixgun.server.routes.support.downloads import streamed
from sixgun.server.routes.support.pieces import in_pieces
from sixgun.server.routes.support.visitors import Admitted
from sixgun.server.services import services_of
from sixgun.server.strangers import rate_key
from sixgun.tables.snapshot import Snapshot
from sixgun.wire import messages
from sixgun.wire.messages import LARGEST_NUMBER

LONGEST_PAGE: Final = 1000
_WITH_A_ZIP: Final = Query(description="With a zip.")
_BODIES: Final = {
    "application/json": {"schema": messages.NewTable.model_json_schema()},
    "application/zip": A_FILE,
}
_JSON_OR_A_ZIP: Final = {"requestBody": {"required": True, "content": _BODIES}}

router = APIRouter(route_class=StrictJsonRoute)


@router.post(
    "/tables",
    status_code=201,
    dependencies=[NEEDS_PASSWORD],
    responses=documented(401, 403, 408, 413, 422, 429, 503),
    openapi_extra=PASSWORD_IS_OPTIONAL | _JSON_OR_A_ZIP,
)
async def start_table(
    request: Request,
    game: Annotated[str | None, _WITH_A_ZIP] = None,
    name: Annotated[str | None, _WITH_A_ZIP] = None,
    options: Annotated[str | None, Query(description="With a zip. It is JSON.")] = None,
) -> messages.TableStarted:
    """Starts a table. Its tokens are given this once: the server keeps only their digests.

    The body is JSON, or else a playset's zip, with the other fields in the query.
    """
    services, read = services_of(request), None
    if is_sent_as_a_file(request):
        asked = {"game": game or "any", "name": name, "options": read_json(options or "null")}
        body = validated(messages.NewTable, asked)
        services.rates.tables.count(rate_key(request))
        read = await playset_in_body(request, game)
    else:
        body = validated(messages.NewTable, await request.json())
        services.rates.tables.count(rate_key(request))
    if body.playset is not None:
        async with services.rates.playsets:
            read = await asyncio.to_thread(unpack_playset, body.playset, body.game)
    if read:
        snapshot = await asyncio.to_thread(read.table, body.name, body.options)
    else:
        snapshot = Snapshot.new(body.game, body.name, body.options)
    started = await services.registry.start(snapshot, pictures=read.pictures if read else {})
    return messages.TableStarted(
        id=started.id, invite=started.invite, host_token=started.host_token
    )


@router.get("/tables/{table_id}", response_model=messages.AnyView, responses=READING)
async def read_view(visitor: Admitted) -> Response:
    """Returns what this token may know now. The invite and the host token see as spectators."""
    return json_response(visitor.table.shown.view_json(Sight(visitor.seat, json_only=True)))


@router.put("/tables/{table_id}/closed", responses=WRITING)
async def set_closed(request: Request, visitor: Admitted, body: messages.Closed) -> messages.Closed:
    """Host only. A closed table can be read and downloaded, but not played or joined."""
    services_of(request).rates.joins.count(rate_key(request))
    await visitor.as_host.set_closed(body.closed)
    return body


@router.delete("/tables/{table_id}", status_code=204, responses=WRITING)
async def delete_table(visitor: Admitted) -> None:
    """Host only. Removes the table and its journal for good."""
    await visitor.as_host.delete()


@router.get(
    "/tables/{table_id}/journal",
    response_model=messages.Journal,
    responses=READING | documented(413, 429),
)
async def read_journal(
    request: Request,
    visitor: Admitted,
    after: Annotated[int, Query(ge=0, le=LARGEST_NUMBER)] = 0,
    before: Annotated[int | None, Query(ge=0, le=LARGEST_NUMBER)] = None,
    limit: Annotated[int, Query(ge=1, le=LARGEST_NUMBER)] = PAGE,
    q: Annotated[str, Query(max_length=LONGEST_NAME)] = "",
) -> Response:
    """Returns up to 1,000 entries, oldest first: those just after `after`, or just before `before`.

    With `q`, returns the latest entries between the two that contain it, in any letter case.
    """
    table, limit = visitor.table, min(limit, LONGEST_PAGE)
    last = table.now.seq if before is None else min(before - 1, table.now.seq)
    seqs: Sequence[int]
    if q.strip():
        services_of(request).rates.files.count(rate_key(request))
        seqs = await table.store.search(table.id, visitor.seat, q, min(after, last), last, limit)
    elif before is None:
        seqs = range(after + 1, min(after + limit, last) + 1)
    else:
        seqs = range(max(after, last - limit) + 1, last + 1)
    struck = await table.store.struck(table.id, seqs[0] - 1, seqs[-1]) if seqs else set()
    tail = b'],"struck":%b}' % to_json([seq for seq in seqs if seq in struck])
    pieces = in_pieces(b'{"entries":[', entries_of(table, visitor.seat, seqs), tail)
    # The first piece is read now, while a failure can still change the status.
    first = await anext(pieces)

    async def every_piece() -> AsyncIterator[bytes]:
        yield first.json
        async for piece in pieces:
            yield piece.json

    if first.last:
        return json_response(first.json)
    return await streamed(every_piece(), "application/json", {})
