"""Makes a new table from an export, saving each batch of the file as it is read."""

import asyncio
from collections.abc import AsyncIterable
from typing import NamedTuple

from sixgun.files.exports import Batch
from sixgun.files.json_parts import OverLimit
from sixgun.files.pictures import counted_size
from sixgun.hosting.registry import Started, new_table, new_table_id
from sixgun.hosting.saving.save_checks import check_import
from sixgun.hosting.saving.store import Store
from sixgun.kernel.errors import Malformed
from sixgun.notices.moving import LostInTheMove
from sixgun.tables.snapshot import Snapshot


class Allowance(NamedTuple):
    """How many bytes an imported table may take on disk."""

    journal: int
    pictures: int


async def import_table(
    store: Store, batches: AsyncIterable[Batch], allowance: Allowance | None
) -> tuple[Started, Snapshot]:
    """Saves an export as a new table, wholly or not at all, and returns its tokens and snapshot.

    With no `allowance`, the file is from whoever runs the server: it may be any size, and a seed is
    dropped rather than refused.
    """
    table_id, lost = new_table_id(), LostInTheMove()
    snapshot: Snapshot | None = None
    pictures: set[str] = set()
    journal_size = pictures_size = 0
    async with store.arriving(table_id) as arrival:
        async for batch in batches:
            journal_size += await arrival.add(batch.records, batch.pictures)
            pictures_size += sum(counted_size(len(webp)) for webp in batch.pictures.values())
            if allowance and (
                journal_size > allowance.journal or pictures_size > allowance.pictures
            ):
                raise OverLimit("That table is larger than this server allows.")
            lost.read(batch.records)
            pictures.update(batch.pictures)
            snapshot = batch.snapshot
        if snapshot is None:
            raise Malformed("That save is cut short.")
        if allowance:
            await asyncio.to_thread(check_import, snapshot)
        (snapshot, told), stopped = lost.tell(snapshot.model_copy(update={"seed": None}))
        started, change = await asyncio.to_thread(new_table, table_id, snapshot, told)
        strays = dict.fromkeys(pictures - snapshot.state.lore.uploads.keys())
        await arrival.finish(change._replace(subscriptions=stopped, pictures=strays))
    return started, snapshot
