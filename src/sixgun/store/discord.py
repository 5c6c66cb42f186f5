"""Saves what the Discord bot must remember through a restart. Its users' seats are credentials."""

import time
from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from sixgun.hosting.access.credentials import Identity
from sixgun.store.database import Database
from sixgun.store.schema import credentials
from sixgun.store.schema import discord_channels as channels
from sixgun.store.schema import discord_screens as screens
from sixgun.store.schema import discord_starters as starters

_A_DAY: Final = 24 * 60 * 60
DAYS_A_SCREEN_LASTS: Final = 60


class KeptChannel(NamedTuple):
    """A Discord channel that has a table. `progress` is JSON that says what has been posted."""

    id: int
    table_id: str
    progress: str


class DiscordStore:
    """The bot's channels, private screens and starters. Every method may raise `StoreError`."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    async def channels(self) -> list[KeptChannel]:
        rows = await self._read(lambda db: db.execute(select(channels)).all())
        return [KeptChannel(int(row.id), row.table_id, row.progress) for row in rows]

    async def keep_channel(self, channel: KeptChannel) -> None:
        """Saves a channel, replacing any with the same id."""

        def keep(db: Connection) -> None:
            db.execute(delete(channels).filter_by(id=str(channel.id)))
            db.execute(insert(channels), channel._asdict() | {"id": str(channel.id)})

        await self._write(keep)

    async def forget_channel(self, channel: int) -> None:
        await self._write(lambda db: db.execute(delete(channels).filter_by(id=str(channel))))

    async def screen(self, key: str) -> str | None:
        """Returns the JSON of the private screen that was saved under this key, if any."""
        found: str | None = await self._read(
            lambda db: db.scalar(select(screens.c.json).filter_by(id=key))
        )
        return found

    async def keep_screen(self, key: str, table_id: str | None, json: str, before: str) -> None:
        """Saves a private screen's JSON under `key`, and removes the expired screens.

        `before` is the key of the screen that it replaces, which lasts a day more in case a button
        press is on its way.
        """

        def keep(db: Connection) -> None:
            # Rounded to the day, so that the time cannot tell who added a line or a veil.
            today = time.time() // _A_DAY
            db.execute(delete(screens).where(screens.c.lapses_at <= today * _A_DAY))
            db.execute(update(screens).filter_by(id=before).values(lapses_at=(today + 2) * _A_DAY))
            lapses_at = (today + DAYS_A_SCREEN_LASTS + 1) * _A_DAY
            row = {"id": key, "table_id": table_id, "lapses_at": lapses_at, "json": json}
            db.execute(insert(screens), row)

        await self._write(keep)

    async def starters(self) -> list[int]:
        """Returns the ids of the Discord users who have been allowed to start tables."""
        return await self._read(lambda db: list(map(int, db.scalars(select(starters.c.id)))))

    async def keep_starters(self, users: Collection[int]) -> None:
        """Replaces the list of the Discord users who are allowed to start tables."""

        def keep(db: Connection) -> None:
            db.execute(delete(starters))
            if users:
                db.execute(insert(starters), [{"id": str(user)} for user in {*users}])

        await self._write(keep)

    async def tables_with(self, identity: Identity, most: int) -> list[str]:
        """Returns the ids of up to `most` tables at which this identity has a credential."""
        asked = select(credentials.c.table_id).filter_by(**identity.key._asdict()).limit(most)
        return await self._read(lambda db: list(db.scalars(asked)))
