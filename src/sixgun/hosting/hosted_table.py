"""A table in a server's memory. Each change is saved before anybody is shown it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from sixgun.hosting.access.credentials import (
    BadToken,
    CredentialChanges,
    Grant,
    Key,
    grant_of,
    key_of,
)
from sixgun.hosting.live.showing import Sight, ViewCache
from sixgun.hosting.saving.rows import Stored
from sixgun.hosting.saving.save_checks import fit_to_save
from sixgun.hosting.saving.store import TAIL, Change, Receipt, Saved, Stale, Store, StoreError
from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.notices.outbox import Owner, Subscription, queued_by
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot, Transition

T = TypeVar("T")


class NoTable(LookupError):
    """The table does not exist, or has been deleted."""

    def __init__(self, why: str = "The host has deleted this table.") -> None:
        super().__init__(why)


class Restored(StoreError):
    """The stored table is older than one already shown, so a client must start again."""

    def __init__(self) -> None:
        super().__init__("A table has gone back to an earlier version, as from a backup.")


class Proposal(NamedTuple):
    """A change to be committed: a transition, and whatever else is saved with it."""

    transition: Transition
    credentials: CredentialChanges = {}
    subscriptions: Mapping[Owner, Subscription | None] = {}
    """The subscriptions to replace, by owner, with `None` for each to remove."""
    receipt: Receipt | None = None
    sights: Collection[Sight] = ()
    """The views to build for the result, besides those of the table's followers."""
    pictures: Mapping[str, bytes | None] = {}
    """The pictures to add, by id, with `None` for each to remove."""


class Committed(NamedTuple):
    """The table just after a proposal, and the records that the proposal added."""

    snapshot: Snapshot
    shown: ViewCache
    records: Sequence[Record]


class HostedTable:
    """One open table, which commits changes one at a time and wakes the sockets that follow it.

    `now` is always a version that is on disk, so anything read from it is safe to show. Another
    process may have written a later one. A write finds that out; a reader calls `refresh`.
    """

    def __init__(
        self, table_id: str, store: Store, saved: Saved, on_change: Callable[["HostedTable"], None]
    ) -> None:
        self.id = table_id
        self.store = store
        self._stored, self.now = self._read(saved, Stored())
        self._journal_size = saved.journal_size
        self.shown = ViewCache(self.now)
        self.subscriptions = saved.subscriptions
        self.deleted = False
        self.followers: dict[asyncio.Event, Sight] = {}
        """Each socket's event, which is set when `now` changes, and the view that it wants."""
        self.telling_until = 0.0
        """The `time.monotonic()` until which partners wait, because somebody is typing."""
        self.here: list[str] = []
        """The seats that have a socket open on any node. `Presence` keeps this up to date."""
        self.credentials = saved.credentials
        self._on_change = on_change
        self._lock = asyncio.Lock()
        # A cache of the journal's tail, so that followers who keep up never touch the database.
        self._recent: deque[Record] = deque(maxlen=TAIL)

    @property
    def size(self) -> int:
        """The bytes that the state and the journal take on disk. Pictures are not counted."""
        return self._journal_size + sum(self._stored.sizes.values())

    def knows(self, token: str) -> bool:
        """Returns whether this token is valid at this table."""
        return grant_of(self.credentials, key_of(token)) is not None

    def grant(self, token: str) -> Grant:
        """Returns the role and seat that this token gives, or raises `BadToken` or `NoTable`."""
        return self.grant_for_key(key_of(token))

    def grant_for_key(self, key: Key) -> Grant:
        """Returns what `grant` does, for a caller that has already hashed the token."""
        if self.deleted:
            raise NoTable
        if grant := grant_of(self.credentials, key):
            return grant
        raise BadToken

    def wake_followers(self) -> None:
        """Has each follower look at the table again. One that finds nothing new sends nothing."""
        for follower in self.followers:
            follower.set()

    async def records(self, after: int, through: int) -> list[Record]:
        """Returns the records with `after < seq <= through`, oldest first."""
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
        """Returns the records for the first few of these ascending `seqs`, and at least one."""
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
        """Commits the proposal that `make` returns for the latest snapshot, unless it is `None`.

        `make` runs again if another process has written meanwhile, so it must check tokens itself.
        """

        async def step() -> Committed:
            proposal = make(self.now)
            if proposal is None:
                return Committed(self.now, self.shown, [])
            await self._commit(proposal)
            return Committed(self.now, self.shown, proposal.transition.records)

        return await self._run_shielded(step)

    async def delete(self, check: Callable[[], None]) -> None:
        """Deletes the table, unless `check` raises. `check` runs under the table's lock."""

        async def step() -> None:
            check()
            await self.store.delete(self.id, self.now.version)
            self.deleted = True
            self._notify()

        await self._run_shielded(step)

    async def refresh(self) -> None:
        """Loads whatever another process has written to this table."""
        if await self._is_behind():
            async with self._lock:
                # What looked like another's write may have been this table's own.
                if await self._is_behind():
                    await self._catch_up()

    async def reach(self, version: int) -> None:
        """Loads another process's changes, if this copy of the table is older than `version`."""
        async with self._lock:
            if self.now.version < version and not self.deleted:
                await self._catch_up()

    async def _run_shielded(self, step: Callable[[], Awaitable[T]]) -> T:
        """Runs a step to its end even if the caller goes away, so that memory matches the disk."""
        task = asyncio.create_task(self._run_locked(step))
        # Read the exception, so that asyncio does not log it when the caller has gone.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _run_locked(self, step: Callable[[], Awaitable[T]]) -> T:
        """Runs `step` under the lock, and retries it whenever the stored table was newer."""
        async with self._lock:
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
        """Saves a proposal, and only then updates the table in memory and wakes its followers."""
        snapshot = fit_to_save(proposal.transition.snapshot)
        stored, rows = self._stored.then(snapshot)
        # The views are built first, so that a state which cannot be shown is never saved.
        sights = {*proposal.sights, *self.followers.values()}
        shown = ViewCache(snapshot, sights or [Sight(None, ())])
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
                queued=queued_by(self.now, proposal.transition, subscriptions),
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
        self._notify()

    async def _is_behind(self) -> bool:
        return (await self.store.versions([self.id])).get(self.id) != self.now.version

    async def _catch_up(self) -> None:
        """Replaces the table in memory with the stored one, reading only what has changed."""
        known = self.now
        saved = await self.store.load(self.id, since=known.version)
        if saved is None:
            self.deleted = True
        else:
            stored, snapshot = self._read(saved, Stored() if saved.is_whole else self._stored)
            if snapshot.version == known.version:
                raise StoreError(f"Table {self.id} has been damaged in the database.")
            self.now, self._stored, self.shown = snapshot, stored, ViewCache(snapshot)
            self._journal_size = saved.journal_size
            self.credentials = saved.credentials
            self.subscriptions = saved.subscriptions
            # Replace the whole tail: a seat may have lost its secrets, or a backup been restored.
            self._recent = deque(saved.recent, maxlen=TAIL)
        self._notify()

    def _read(self, saved: Saved, had: Stored) -> tuple[Stored, Snapshot]:
        try:
            return had.updated(saved.rows)
        except Malformed as error:
            raise StoreError(f"Table {self.id} cannot be opened. {error}") from error

    def _notify(self) -> None:
        self.wake_followers()
        self._on_change(self)
