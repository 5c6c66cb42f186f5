"""Carries out a seat's command at a hosted table, with a retry key that makes resending safe."""

import json
import math
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from sixgun.hosting.access.credentials import digest
from sixgun.hosting.hosted_table import Committed, HostedTable, Proposal
from sixgun.hosting.live.showing import Sight
from sixgun.hosting.saving.save_checks import check_room
from sixgun.hosting.saving.store import Receipt, RetryKey
from sixgun.kernel.errors import IllegalMove, NotYours, TooLarge, require
from sixgun.story.verbs.talk import mark_read, say
from sixgun.tables.journal import Record, seq_named
from sixgun.tables.snapshot import About, Snapshot

_SORTED_JSON: Final = json.JSONEncoder(sort_keys=True)
_FULL: Final = (
    "This table has used all its room on the server, so it takes no more talk or notes. "
    "Moves go on. Whoever runs the server can raise SIXGUN_TABLE_SIZE."
)


class Command(NamedTuple):
    """A request to make one move."""

    verb: str
    args: Mapping[str, Any]
    about: About = None
    key: str | None = None
    """The sender's retry key. A command that repeats it gets the first answer again."""
    wants_view: bool = False

    @property
    def fingerprint(self) -> str:
        """A digest of the move asked for, which tells a retry from a key's reuse for another."""
        return digest(_SORTED_JSON.encode([self.verb, self.args, self.about]))


def retry_key(seat: str, token: str, key: str) -> RetryKey:
    return RetryKey(seat, key, digest(f"{token} {key}"))


def require_room(table: HostedTable, most_bytes: float) -> None:
    """Refuses more writing once a table takes `most_bytes` on disk."""
    if table.size >= most_bytes:
        raise TooLarge(_FULL)


async def play(
    table: HostedTable, token: str, command: Command, most_bytes: float = math.inf
) -> Committed:
    """Commits a command as this token's seat, only once for each retry key.

    Talk is refused once the table takes `most_bytes` on disk.
    """
    seat = table.grant(token).seat
    if seat is None:
        raise NotYours("Take a seat to play. This link only watches.")
    key = retry_key(seat, token, command.key) if command.key else None
    quoted = await _standing(table, seq_named(command.args))

    def make(snapshot: Snapshot) -> Proposal:
        table.grant(token)  # It may have been revoked while this waited its turn.
        move = snapshot.play(seat, command.verb, command.args, command.about, quoted)
        check_room(snapshot, move.snapshot, command.verb)
        receipt = None
        if key:
            anonymous = snapshot.rules.is_anonymous(command.verb)
            receipt = Receipt(key, anonymous, command.fingerprint, snapshot.seq, move.snapshot.seq)
        sights = [Sight(seat, json_only=True)] if command.wants_view else []
        return Proposal(move, receipt=receipt, sights=sights)

    try:
        verb = table.now.rules.verbs_by_name.get(command.verb)
        if verb and verb.category == "talk" and verb.does is not mark_read:
            require_room(table, most_bytes)
        if command.verb == say.__name__:
            table.telling_until = 0
        return await table.propose(make)
    except IllegalMove:
        # Repeats are rare, so they are looked for only once the rules or the store say no.
        if key and (receipt := await table.store.receipt(table.id, key)):
            return await _answer_again(table, token, command, receipt)
        raise


async def _standing(table: HostedTable, seq: int | None) -> Record | None:
    """Returns the record with this number, unless there is none or it was undone."""
    if seq is None:
        return None
    await table.refresh()
    if seq > table.now.seq or await table.store.struck(table.id, seq - 1, seq):
        return None
    return (await table.some_records([seq]))[0]


async def _answer_again(
    table: HostedTable, token: str, command: Command, first: Receipt
) -> Committed:
    """Answers a retried command with the entries that it made, and the table as it is now."""
    same = first.fingerprint == command.fingerprint
    require(same, "That key was already used for a different command.")
    await table.refresh()
    records = await table.records(first.after, first.through)
    table.grant(token)
    return Committed(table.now, table.shown, records)
