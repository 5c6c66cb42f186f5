"""Keeping a socket up to date. Nothing is queued: a slow one finds more entries when it asks."""

from collections import Counter
from collections.abc import AsyncGenerator
from typing import Final

from sixgun.saloon.hosted_table import HostedTable

PAGE: Final = 500
"""The most entries in one update."""


async def follow(table: HostedTable, token: str, after: int | None) -> AsyncGenerator[bytes, None]:
    """An update at once and after every change, as JSON, with no entry missed or repeated."""
    seat, last = table.grant(token).seat, table.now.sitting.seq
    told = max(0, last - PAGE) if after is None else min(after, last)
    table.followers[seat] += 1
    try:
        while True:
            now, changed = table.now, table.changed
            through = min(now.sitting.seq, told + PAGE)
            yield now.update(table.grant(token).seat, await table.records(told, through))
            told = through
            if told == now.sitting.seq:
                await changed.wait()
    finally:
        table.followers -= Counter([seat])
