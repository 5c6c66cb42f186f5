"""The `Store` protocol, which is what hosted tables need from a database, and its types."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from typing import Final, NamedTuple, Protocol, TypeAlias

from sixgun.hosting.access.credentials import CredentialChanges, Credentials
from sixgun.hosting.saving.rows import Rows
from sixgun.kernel.errors import IllegalMove
from sixgun.notices.outbox import Outbox, Owner, Subscription
from sixgun.tables.journal import Record

TAIL: Final = 16
"""How many of a journal's last entries are kept in memory."""
FEW: Final = 64
"""How many entries are asked for at once, when nothing is known of their length."""

Hear: TypeAlias = Callable[[Mapping[str, int] | None], object]
"""A callback for others' writes.

It gets versions by table id, or `None` if any may have changed.
"""
Overhear: TypeAlias = Callable[[str, Sequence[str]], object]
"""A callback for `Store.tell_nodes`. It gets the sending node's name, and its words."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message is for its operator."""


class InDoubt(StoreError):
    """The connection was lost during a commit, so the change may or may not have been saved."""


class DatabaseUnavailable(StoreError):
    """The database cannot be used. The message is safe to show to players."""


class Stale(Exception):
    """The stored table is not the one that a change was made from, so nothing was written."""


class Repeated(IllegalMove):
    """A change's retry key already has a receipt, so nothing was written."""


class RetryKey(NamedTuple):
    """The key that a seat sends with a command, so that a retry is not applied twice."""

    seat: str
    key: str
    unsigned: str
    """A digest of the key and the sender's token, which names no seat."""


class Receipt(NamedTuple):
    """Proof that a command with a retry key was applied."""

    key: RetryKey
    anonymous: bool
    """Whether the command hides its sender. If so, only the unsigned key is saved."""
    fingerprint: str
    after: int
    through: int
    """The command's entries are those with `after < seq <= through`."""


class Saved(NamedTuple):
    """A table as it was loaded from the store."""

    rows: Rows
    journal_size: int
    """The bytes that the journal and its receipts take."""
    credentials: Credentials
    subscriptions: Mapping[Owner, Subscription] = {}
    recent: Sequence[Record] = ()
    is_whole: bool = True
    """Whether `rows` has every part, and not only those newer than the version asked about."""


class Listed(NamedTuple):
    """One table in a listing. `read_head` turns its `head` into a snapshot."""

    id: str
    changed_at: datetime
    head: str


class Change(NamedTuple):
    """Everything that one move writes. It is saved whole or not at all."""

    table_id: str
    version: int
    """The new version, which is one more than the stored one unless the table is `new`."""
    rows: Rows
    """The head, and the parts that have changed."""
    records: Sequence[Record] = ()
    credentials: CredentialChanges = {}
    receipt: Receipt | None = None
    partner_due: bool = False
    """Whether a partner may now have a move."""
    new: bool = False
    subscriptions: Mapping[Owner, Subscription | None] = {}
    """The subscriptions to replace, by owner, with `None` for each to remove."""
    queued: Mapping[Owner, int] = {}
    """How far each owner is now owed notices, where that changes. See `queued_by`."""
    forget: str | None = None
    """A seat that has been given up.

    It loses its receipts, and its secrets in the journal so far.
    """
    pictures: Mapping[str, bytes | None] = {}
    """The pictures to add, by id, with `None` for each to remove."""


class Arrival(Protocol):
    """An imported table that is being written in batches. Nobody sees it until it is finished."""

    async def add(self, records: Sequence[Record], pictures: Mapping[str, bytes]) -> int:
        """Writes the next entries and some pictures, and returns the journal's growth in bytes."""

    async def finish(self, change: Change) -> None:
        """Writes the table's state and credentials, which makes it visible."""


class Store(Protocol):
    """The database, as hosted tables use it. Every method may raise `StoreError`."""

    @property
    def outbox(self) -> Outbox: ...

    async def write(self, change: Change) -> int:
        """Commits a change and returns the journal's growth in bytes.

        It raises `Stale` or `Repeated` if nothing was written.
        """

    def arriving(self, table_id: str) -> AbstractAsyncContextManager[Arrival]:
        """Begins importing a table. If the block raises, what was written is removed."""

    async def load(self, table_id: str, since: int | None = None) -> Saved | None:
        """Returns a table, or `None` if there is none.

        With `since`, it returns only the parts newer than that version, and the last entries too.
        """

    async def picture(self, table_id: str, picture: str) -> bytes | None: ...

    async def part_of_picture(self, table_id: str, picture: str, start: int, size: int) -> bytes:
        """Returns up to `size` bytes of a picture from `start`, or no bytes if it has gone."""

    async def thumbnail(self, table_id: str, picture: str) -> bytes | None: ...

    async def keep_thumbnail(self, table_id: str, picture: str, webp: bytes) -> None:
        """Saves a picture's thumbnail, which lasts as long as the picture does."""

    async def delete(self, table_id: str, version: int) -> None:
        """Removes every row of the table, or raises `Stale`."""

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """Returns the version of each of these tables that still exists."""

    async def listen(self, hear: Hear) -> None:
        """Calls `hear` when other processes write, until it is cancelled. It may miss writes."""

    async def tell_nodes(self, words: Sequence[str]) -> None:
        """Broadcasts these words to the other nodes, if the database can. Nothing is saved."""

    def overhear(self, hear: Overhear) -> None:
        """Sets the callback to which `listen` passes other nodes' broadcasts."""

    async def check(self) -> None:
        """Raises `StoreError` unless the database can be read and written."""

    async def keep_up(self) -> None:
        """Clears away abandoned imports and unfinished deletions, until it is cancelled."""

    async def listing(self) -> list[Listed]:
        """Returns every table, with the last changed first."""

    async def partner_due(self) -> list[str]:
        """Returns the ids of the tables at which a partner may have a move."""

    async def rest(self, table_id: str, version: int) -> None:
        """Notes that no partner has a move, if the table is still at that version."""

    async def search(
        self, table_id: str, seat: str | None, words: str, after: int, through: int, limit: int
    ) -> list[int]:
        """Returns the seqs of the last `limit` entries that have all of `words`, oldest first.

        It searches the wording that this seat was told, where `after < seq <= through`.
        """

    async def struck(self, table_id: str, after: int, through: int) -> set[int]:
        """Returns the seqs of the undone entries with `after < seq <= through`."""

    async def perhaps_of_kind(self, table_id: str, kind: str, through: int) -> list[int]:
        """Returns, in order, the seqs of entries that are of this kind or have it in their data."""

    async def records(self, table_id: str, after: int, through: int) -> list[Record]:
        """Returns the entries with `after < seq <= through`, oldest first."""

    async def some_records(
        self, table_id: str, seqs: Sequence[int], most: int = FEW
    ) -> list[Record]:
        """Returns the records for the first of these `seqs`: up to `most`, or fewer if long."""

    async def receipt(self, table_id: str, key: RetryKey) -> Receipt | None:
        """Returns the receipt of the command that used this retry key, if one has."""

    async def close(self) -> None:
        """Finishes the pending writes, and then closes the database."""
