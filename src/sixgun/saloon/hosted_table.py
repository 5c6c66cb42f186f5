"""A table that people share through a server. It commits, and only then tells."""

import asyncio
import json
from collections import Counter, deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from sixgun.kernel.errors import IllegalMove, Malformed, NotYours
from sixgun.saloon.outbox import Subscription, queued_by
from sixgun.saloon.save_checks import fit_to_save
from sixgun.saloon.store import RECENT, Change, Receipt, RetryKey, Saved, Stale, Store, StoreError
from sixgun.saloon.tokens import BadToken, Grant, digest, new_token
from sixgun.saloon.views import Moment
from sixgun.tables.journal import Record
from sixgun.tables.sitting import Move, Sitting

PAGE: Final = 500
"""The most entries in one message to a follower."""

T = TypeVar("T")


class NoTable(Exception):
    """It never was here, or it has been deleted."""


class KeyReused(IllegalMove):
    """A retry key came back with another command."""


class Command(NamedTuple):
    verb: str
    args: Mapping[str, Any]
    about: str | None = None
    key: str | None = None

    @property
    def fingerprint(self) -> str:
        return digest(json.dumps([self.verb, self.args, self.about], sort_keys=True))


class Amendment(NamedTuple):
    """A move, and what it does to the table's tokens and subscriptions."""

    move: Move
    issues: Grant | None = None
    """Gets a new token, in place of any that it had."""
    frees: str | None = None
    """A seat that is left with no token."""
    subscriptions: Mapping[str, Subscription | None] = {}


class Amended(NamedTuple):
    sitting: Sitting
    token: str
    """Empty unless one was issued."""


class HostedTable:
    """`now` is always a version that is on disk, so anything read from it is safe to show.

    Another process may have written a later one. A write finds that out; a reader asks `refresh`.
    """

    def __init__(
        self, table_id: str, store: Store, saved: Saved, on_change: Callable[["HostedTable"], None]
    ) -> None:
        self.id = table_id
        self.store = store
        self.deleted = False
        self.followers = Counter[str]()
        """How many there are, by the digest of their token."""
        self._on_change = on_change
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        # The journal's tail, so that followers who keep up never touch the database.
        self._recent: deque[Record] = deque(maxlen=RECENT)
        self.now = Moment(self._read(saved))
        self._grants = dict(saved.grants)
        self.subscriptions = dict(saved.subscriptions)

    def knows(self, token: str) -> bool:
        return digest(token) in self._grants

    def grant(self, token: str) -> Grant:
        if self.deleted:
            raise NoTable("The host has deleted this table.")
        if grant := self._grants.get(digest(token)):
            return grant
        raise BadToken

    async def refresh(self) -> None:
        if await self._is_behind():
            async with self._turn:
                # What looked like another's write may have been this table's own.
                if await self._is_behind():
                    await self._catch_up()

    async def reach(self, version: int) -> None:
        """Like `refresh`, for one who has heard what the stored version is."""
        async with self._turn:
            if self.now.sitting.version < version and not self.deleted:
                await self._catch_up()

    async def play(self, token: str, command: Command) -> str:
        """Gives the seat's update."""
        return await self._in_turn(lambda: self._play(token, command))

    async def amend(self, make: Callable[[Sitting], Amendment | None]) -> Amended:
        """`make` runs again if the table has moved on, so it must do its own checking of tokens."""

        async def step() -> Amended:
            token = ""
            if amendment := make(self.now.sitting):
                token = new_token() if amendment.issues else ""
                await self._commit(amendment, None, token)
            return Amended(self.now.sitting, token)

        return await self._in_turn(step)

    async def delete(self, check: Callable[[], None]) -> None:
        async def step() -> None:
            check()
            await self.store.delete(self.id, self.now.sitting.version)
            self.deleted = True
            self._tell()

        await self._in_turn(step)

    async def records(self, after: int, through: int) -> list[Record]:
        """Those with `after < seq <= through`, oldest first."""
        through = min(through, self.now.sitting.seq)
        if after >= through:
            return []
        if self._recent and self._recent[0].seq <= after + 1:
            return [record for record in self._recent if after < record.seq <= through]
        records = await self.store.records(self.id, after, through)
        if not records:
            raise NoTable("The host has deleted this table.")
        return records

    async def follow(self, token: str, after: int | None) -> AsyncGenerator[str, None]:
        """An update at once and after every change, with no entry missed or repeated.

        Nothing is queued for a follower: a slow one just finds more entries when it next asks.
        """
        last = self.now.sitting.seq
        told = max(0, last - PAGE) if after is None else min(after, last)
        self.followers[follower := digest(token)] += 1
        try:
            while True:
                now, changed, seat = self.now, self._changed, self.grant(token).seat
                through = min(now.sitting.seq, told + PAGE)
                yield now.update(seat, await self.records(told, through))
                told = through
                if told == now.sitting.seq:
                    await changed.wait()
        finally:
            self.followers -= Counter([follower])

    async def _in_turn(self, step: Callable[[], Awaitable[T]]) -> T:
        async def take_turn() -> T:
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
                raise NoTable("The host has deleted this table.")

        # A caller that goes away mid-write must not leave memory behind the disk.
        return await asyncio.shield(take_turn())

    async def _play(self, token: str, command: Command) -> str:
        if (seat := self.grant(token).seat) is None:
            raise NotYours("Take a seat to play. This link only watches.")
        key = RetryKey(seat, command.key, digest(f"{token} {command.key}")) if command.key else None
        try:
            return await self._apply(seat, command, key)
        except (IllegalMove, Stale):
            # Repeats are rare, so they are looked for only once the rules or the store say no.
            if key and (receipt := await self.store.receipt(self.id, key)):
                return await self._replay(seat, receipt, command)
            raise

    async def _apply(self, seat: str, command: Command, key: RetryKey | None) -> str:
        before, receipt = self.now.sitting, None
        move = before.play(seat, command.verb, command.args, command.about)
        if key:
            by = ("", key.unsigned) if before.rules.is_anonymous(command.verb) else (seat, key.key)
            made = (move.sitting.version, before.seq, move.sitting.seq)
            receipt = Receipt(*by, command.fingerprint, *made)
        return await self._commit(Amendment(move), seat, receipt=receipt, key=key)

    async def _replay(self, seat: str, receipt: Receipt, command: Command) -> str:
        if receipt.fingerprint != command.fingerprint:
            raise KeyReused("That key was already used for a different command.")
        if await self._is_behind():
            raise Stale
        return self.now.update(seat, await self.records(receipt.after, receipt.through))

    async def _commit(
        self,
        amendment: Amendment,
        seat: str | None,
        token: str = "",
        receipt: Receipt | None = None,
        key: RetryKey | None = None,
    ) -> str:
        (sitting, records), issues, frees, replaced = amendment
        sitting, state = fit_to_save(self.now.sitting, sitting)
        moment = self.now.then(sitting)
        # Made first, so that a state which cannot be shown is never saved.
        update = moment.update(seat, records)
        for follower in self.followers.keys() & self._grants.keys():
            moment.draw(self._grants[follower].seat)
        grants = {digest(token): issues} if issues else {}
        revoked = [old for old, it in self._grants.items() if it in (issues, Grant("seat", frees))]
        saved = (self.id, sitting.version, state, records, grants, receipt, revoked, frees)
        restless = bool(sitting.state.partners)
        # Whoever gave a seat's address may not be whoever gets the seat's next token.
        replaced = {seat: None for old in revoked if (seat := self._grants[old].seat)} | {
            **replaced
        }
        kept = {owner: it for owner, it in (self.subscriptions | replaced).items() if it}
        queued = queued_by(self.now.sitting, sitting, kept)
        await self.store.write(
            Change(*saved, restless, subscriptions=replaced, queued=queued, key=key)
        )
        self.now, self.subscriptions = moment, kept
        self._grants = {k: it for k, it in self._grants.items() if k not in revoked} | grants
        self._recent.extend(records)
        self._tell()
        return update

    async def _is_behind(self) -> bool:
        return (await self.store.versions([self.id])).get(self.id) != self.now.sitting.version

    async def _catch_up(self) -> None:
        """Takes up what somebody else has written to the same database."""
        known = self.now.sitting
        saved = await self.store.load(self.id, after=known.seq)
        if saved is None:
            self.deleted = True
        else:
            sitting = self._read(saved)
            if sitting.version == known.version:
                raise StoreError(f"Table {self.id} has been damaged in the database.")
            self.now = self.now.then(sitting)
            self._grants, self.subscriptions = dict(saved.grants), dict(saved.subscriptions)
            if known.seq + len(saved.recent) != sitting.seq:
                self._recent.clear()
            self._recent.extend(saved.recent)
        self._tell()

    def _read(self, saved: Saved) -> Sitting:
        try:
            return Sitting.resume(saved.state)
        except Malformed as error:
            raise StoreError(f"Table {self.id} cannot be opened. {error}") from error

    def _tell(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
        self._on_change(self)
