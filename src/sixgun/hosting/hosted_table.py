"""A table that people share through a server. It commits, and only then tells."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from sixgun.hosting.access.credentials import BadToken, CredentialChanges, Grant, grant_of, key_of
from sixgun.hosting.live.showing import Shown, Sight
from sixgun.hosting.saving.rows import Stored
from sixgun.hosting.saving.save_checks import fit_to_save
from sixgun.hosting.saving.store import TAIL, Change, Receipt, Saved, Stale, Store, StoreError
from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.notices.outbox import Owner, Subscription, queued_by
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot, Transition

T = TypeVar("T")


class NoTable(LookupError):
    def __init__(self, why: str = "The host has deleted this table.") -> None:
        super().__init__(why)


class Restored(StoreError):
    def __init__(self) -> None:
        super().__init__("A table has gone back to an earlier version, as from a backup.")


class Proposal(NamedTuple):
    """A transition, and whatever else is saved with it."""

    transition: Transition
    credentials: CredentialChanges = {}
    subscriptions: Mapping[Owner, Subscription | None] = {}
    """Those that are replaced or forgotten, by owner."""
    receipt: Receipt | None = None
    sights: Collection[Sight] = ()
    """Those waiting to see the result, besides the followers."""
    pictures: Mapping[str, bytes | None] = {}


class Committed(NamedTuple):
    snapshot: Snapshot
    shown: Shown
    records: Sequence[Record]


class HostedTable:
    """`now` is always a version that is on disk, so anything read from it is safe to show.

    Another process may have written a later one. A write finds that out; a reader asks `refresh`.
    """

    def __init__(
        self, table_id: str, store: Store, saved: Saved, on_change: Callable[["HostedTable"], None]
    ) -> None:
        self.id = table_id
        self.store = store
        self._stored, self.now = self._read(saved, Stored())
        self._journal_size = saved.journal_size
        self.shown = Shown(self.now)
        self.subscriptions = saved.subscriptions
        self.deleted = False
        self.followers: dict[asyncio.Event, Sight] = {}
        """Each is set when `now` changes, and has what it is to be shown."""
        self.telling_until = 0.0
        """By the monotonic clock. Somebody is typing, so partners keep their peace."""
        self.here: list[str] = []
        """The seats that somebody is at, on any node. `Presence` keeps it."""
        self.credentials = saved.credentials
        self._on_change = on_change
        self._turn = asyncio.Lock()
        # The journal's tail, so that followers who keep up never touch the database.
        self._recent: deque[Record] = deque(maxlen=TAIL)

    @property
    def size(self) -> int:
        """On disk, in bytes."""
        return self._journal_size + sum(self._stored.sizes.values())

    def knows(self, token: str) -> bool:
        return grant_of(self.credentials, key_of(token)) is not None

    def grant(self, token: str) -> Grant:
        if self.deleted:
            raise NoTable
        if grant := grant_of(self.credentials, key_of(token)):
            return grant
        raise BadToken

    def wake_followers(self) -> None:
        """Has each follower look at the table again. One that finds nothing new sends nothing."""
        for follower in self.followers:
            follower.set()

    async def records(self, after: int, through: int) -> list[Record]:
        """Those with `after < seq <= through`, oldest first."""
        through = min(through, self.now.seq)
        if after >= through:
            return []
        if self._recent and self._recent[0].seq <= after + 1:
            return [record for record in self._recent if after < record.seq <= through]
        records = await self.store.records(self.id, after, through)
        if not records:
            raise NoTable
        return records

    async def some_records(self, seqs: Sequence[int]) -> list[Record]:
        """The first of these, which are in order: as many as are light to hold."""
        recent = self._recent
        if recent and (first := recent[0].seq) <= seqs[0]:
            records = [recent[seq - first] for seq in seqs if seq - first < len(recent)]
        else:
            records = await self.store.some_records(self.id, seqs)
        if not records:
            await self.refresh()
            raise NoTable if self.deleted else Restored
        return records

    async def propose(self, make: Callable[[Snapshot], Proposal | None]) -> Committed:
        """`make` runs again if the table has moved on, so it must do its own checking of tokens."""

        async def step() -> Committed:
            proposal = make(self.now)
            if proposal is None:
                return Committed(self.now, self.shown, [])
            await self._commit(proposal)
            return Committed(self.now, self.shown, proposal.transition.records)

        return await self._run_shielded(step)

    async def delete(self, check: Callable[[], None]) -> None:
        async def step() -> None:
            check()
            await self.store.delete(self.id, self.now.version)
            self.deleted = True
            self._tell()

        await self._run_shielded(step)

    async def refresh(self) -> None:
        if await self._is_behind():
            async with self._turn:
                # What looked like another's write may have been this table's own.
                if await self._is_behind():
                    await self._catch_up()

    async def reach(self, version: int) -> None:
        """Like `refresh`, for one who has heard what the stored version is."""
        async with self._turn:
            if self.now.version < version and not self.deleted:
                await self._catch_up()

    async def _run_shielded(self, step: Callable[[], Awaitable[T]]) -> T:
        """Runs a step to its end even if the caller goes away, so that memory matches the disk."""
        task = asyncio.create_task(self._in_turn(step))
        # Read the exception, so that asyncio does not log it when the caller has gone.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _in_turn(self, step: Callable[[], Awaitable[T]]) -> T:
        """Runs `step` alone, and again for as long as it turns out to have had an old version."""
        async with self._turn:
            while not self.deleted:
                try:
                    return await step()
                except Stale:
                    pass
                except IllegalMove:
                    if not await self._is_behind():
                        raise
                await self._catch_up()
            raise NoTable

    async def _commit(self, proposal: Proposal) -> None:
        snapshot = fit_to_save(proposal.transition.snapshot)
        stored, rows = self._stored.then(snapshot)
        # First, so that a state which cannot be shown is never saved.
        sights = {*proposal.sights, *self.followers.values()}
        shown = Shown(snapshot, sights or [Sight(None, ())])
        replaced = {**self.subscriptions, **proposal.subscriptions}
        subscriptions = {owner: each for owner, each in replaced.items() if each}
        # Worked out here, so that no way of leaving a seat can skip it.
        given_up = self.now.seat_given_up(snapshot)

        self._journal_size += await self.store.write(
            Change(
                table_id=self.id,
                version=snapshot.version,
                rows=rows,
                records=proposal.transition.records,
                credentials=proposal.credentials,
                receipt=proposal.receipt,
                partner_due=bool(snapshot.state.partners),
                subscriptions=proposal.subscriptions,
                queued=queued_by(self.now, snapshot, subscriptions),
                forget=given_up,
                pictures=proposal.pictures,
            )
        )

        self.now, self._stored, self.shown = snapshot, stored, shown
        self.subscriptions = subscriptions
        if proposal.credentials:
            credentials = {**self.credentials, **proposal.credentials}
            self.credentials = {key: each for key, each in credentials.items() if each}
        if given_up:
            self._recent.clear()
        self._recent.extend(proposal.transition.records)
        self._tell()

    async def _is_behind(self) -> bool:
        return (await self.store.versions([self.id])).get(self.id) != self.now.version

    async def _catch_up(self) -> None:
        """Takes up what somebody else has written to the same database."""
        known = self.now
        saved = await self.store.load(self.id, since=known.version)
        if saved is None:
            self.deleted = True
        else:
            stored, snapshot = self._read(saved, Stored() if saved.is_whole else self._stored)
            if snapshot.version == known.version:
                raise StoreError(f"Table {self.id} has been damaged in the database.")
            self.now, self._stored, self.shown = snapshot, stored, Shown(snapshot)
            self._journal_size = saved.journal_size
            self.credentials = saved.credentials
            self.subscriptions = saved.subscriptions
            # All of it, since a seat may have been made to forget, or a backup restored.
            self._recent = deque(saved.recent, maxlen=TAIL)
        self._tell()

    def _read(self, saved: Saved, had: Stored) -> tuple[Stored, Snapshot]:
        try:
            return had.updated(saved.rows)
        except Malformed as error:
            raise StoreError(f"Table {self.id} cannot be opened. {error}") from error

    def _tell(self) -> None:
        self.wake_followers()
        self._on_change(self)
