"""What a hosted table needs from a database."""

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
"""Takes the versions that others have written, or `None` if any table may have changed."""
Overhear: TypeAlias = Callable[[str, Sequence[str]], object]
"""Takes a node's name, and the words that it told."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message is for its operator."""


class InDoubt(StoreError):
    """The database was lost in mid-commit, so the change may have been saved."""


class Unusable(StoreError):
    """The database cannot be used. The message is safe to show to players."""


class Stale(Exception):
    """The stored table is not the one that a change was made from, so nothing was written."""


class Repeated(IllegalMove):
    """A change's retry key already has a receipt, so nothing was written."""


class RetryKey(NamedTuple):
    seat: str
    key: str
    unsigned: str
    """The key in a form that names no seat, and that only its sender could make."""


class Receipt(NamedTuple):
    """Proof that a command with a retry key was applied."""

    key: RetryKey
    anonymous: bool
    """If so, only the unsigned key is kept."""
    fingerprint: str
    after: int
    through: int
    """Its entries are those with `after < seq <= through`."""


class Saved(NamedTuple):
    rows: Rows
    journal_size: int
    """In bytes, with its receipts."""
    credentials: Credentials
    subscriptions: Mapping[Owner, Subscription] = {}
    recent: Sequence[Record] = ()
    is_whole: bool = True
    """Otherwise `rows` has only the parts that are newer than the version asked about."""


class Listed(NamedTuple):
    id: str
    changed_at: datetime
    head: str


class Change(NamedTuple):
    """Everything that one move writes. It is saved whole or not at all."""

    table_id: str
    version: int
    """One more than the stored version, unless the table is `new`."""
    rows: Rows
    """Of the parts, only those that have changed."""
    records: Sequence[Record] = ()
    credentials: CredentialChanges = {}
    receipt: Receipt | None = None
    partner_due: bool = False
    """Whether a partner may now have a move."""
    new: bool = False
    subscriptions: Mapping[Owner, Subscription | None] = {}
    """Those that are replaced or forgotten, by owner."""
    queued: Mapping[Owner, int] = {}
    forget: str | None = None
    """A seat that has been given up. It loses its receipts, and every secret wording so far."""
    pictures: Mapping[str, bytes | None] = {}
    """Those that are added or dropped, by id."""


class Arrival(Protocol):
    """A new table that is written bit by bit. Nobody sees it until it is finished."""

    async def add(self, records: Sequence[Record], pictures: Mapping[str, bytes]) -> int:
        """Writes the next entries and some pictures, and gives the journal's growth in bytes."""

    async def finish(self, change: Change) -> None: ...


class Store(Protocol):
    """Every method may raise `StoreError`."""

    @property
    def outbox(self) -> Outbox: ...

    async def write(self, change: Change) -> int:
        """Gives the journal's growth once it is on disk, or raises `Stale` or `Repeated`."""

    def arriving(self, table_id: str) -> AbstractAsyncContextManager[Arrival]:
        """Begins a new table. If the block raises, what was written is removed."""

    async def load(self, table_id: str, since: int | None = None) -> Saved | None:
        """Returns a table, or only what has changed `since` a version and its last entries."""

    async def picture(self, table_id: str, picture: str) -> bytes | None: ...

    async def part_of_picture(self, table_id: str, picture: str, start: int, size: int) -> bytes:
        """Gives `size` bytes from `start`, fewer at the end, and none if the picture has gone."""

    async def thumbnail(self, table_id: str, picture: str) -> bytes | None: ...

    async def keep_thumbnail(self, table_id: str, picture: str, webp: bytes) -> None:
        """Keeps it for as long as its picture is kept."""

    async def delete(self, table_id: str, version: int) -> None:
        """Removes every row of the table, or raises `Stale`."""

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """Returns the version of each of these tables that still exists."""

    async def listen(self, hear: Hear) -> None:
        """Tells of other processes' writes until it is cancelled. It may miss some."""

    async def tell_nodes(self, words: Sequence[str]) -> None:
        """Passes these to the other nodes, if there is a way to, and saves nothing."""

    def overhear(self, hear: Overhear) -> None:
        """Has `listen` pass on what other nodes tell."""

    async def check(self) -> None:
        """Returns if the database can be read and written."""

    async def keep_up(self) -> None:
        """Does the database's own chores until it is cancelled."""

    async def listing(self) -> list[Listed]:
        """Returns every table, with the last changed first."""

    async def partner_due(self) -> list[str]: ...

    async def rest(self, table_id: str, version: int) -> None:
        """Notes that no partner has a move, if the table is still at that version."""

    async def search(
        self, table_id: str, seat: str | None, words: str, after: int, through: int, limit: int
    ) -> list[int]:
        """Returns the last `limit` entries that this seat was told `words` in, oldest first."""

    async def struck(self, table_id: str, after: int, through: int) -> set[int]: ...

    async def perhaps_of_kind(self, table_id: str, kind: str, through: int) -> list[int]:
        """Gives every entry of this kind, in order, and any whose data merely has such a kind."""

    async def records(self, table_id: str, after: int, through: int) -> list[Record]:
        """Returns the entries with `after < seq <= through`, oldest first."""

    async def some_records(
        self, table_id: str, seqs: Sequence[int], most: int = FEW
    ) -> list[Record]:
        """Returns as many of these entries as are light to hold, in order, up to `most`."""

    async def receipt(self, table_id: str, key: RetryKey) -> Receipt | None: ...

    async def close(self) -> None:
        """Finishes the writes in hand first."""
