"""A seat's command, and the key that makes it safe to send again."""

import json
import math
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from sixgun.kernel.errors import IllegalMove, NotYours, TooLarge, require
from sixgun.saloon.hosted_table import Amendment, HostedTable
from sixgun.saloon.save_checks import check_room
from sixgun.saloon.store import Receipt, RetryKey
from sixgun.saloon.tokens import digest
from sixgun.tables.sitting import Sitting

_FULL: Final = (
    "This table has used all its room on the server, so it takes no more talk or notes. "
    "Moves go on. Whoever runs the server can raise SIXGUN_TABLE_SIZE."
)


class Command(NamedTuple):
    verb: str
    args: Mapping[str, Any]
    about: str | None = None
    key: str | None = None

    @property
    def fingerprint(self) -> str:
        return digest(json.dumps([self.verb, self.args, self.about], sort_keys=True))


async def play(
    table: HostedTable, token: str, command: Command, most_bytes: float = math.inf
) -> bytes:
    """Gives the seat's update, as JSON. A table that has `most_bytes` on disk takes no talk."""
    seat = table.grant(token).seat
    if seat is None:
        raise NotYours("Take a seat to play. This link only watches.")
    key = RetryKey(seat, command.key, digest(f"{token} {command.key}")) if command.key else None

    def make(sitting: Sitting) -> Amendment:
        table.grant(token)  # It may have been revoked while this waited its turn.
        move = sitting.play(seat, command.verb, command.args, command.about)
        check_room(sitting, move.sitting, command.verb)
        receipt = None
        if key:
            anonymous = sitting.rules.is_anonymous(command.verb)
            receipt = Receipt(key, anonymous, command.fingerprint, sitting.seq, move.sitting.seq)
        return Amendment(move, receipt=receipt, by=seat)

    try:
        verb = table.now.sitting.rules.verbs_by_name.get(command.verb)
        if verb and verb.sort == "talk" and await table.store.size(table.id) >= most_bytes:
            raise TooLarge(_FULL)
        moment, records = await table.amend(make)
    except IllegalMove:
        # Repeats are rare, so they are looked for only once the rules or the store say no.
        if key and (receipt := await table.store.receipt(table.id, key)):
            return await _answer_again(table, token, command, receipt)
        raise
    return moment.update(seat, records)


async def _answer_again(table: HostedTable, token: str, command: Command, first: Receipt) -> bytes:
    same = first.fingerprint == command.fingerprint
    require(same, "That key was already used for a different command.")
    await table.refresh()
    records = await table.records(first.after, first.through)
    return table.now.update(table.grant(token).seat, records)
