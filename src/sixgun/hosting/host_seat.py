"""Remembers which seat is the host's own, and which seats' tokens the host's browsers hold.

A host's phone may have only their seat's token, and must still be able to sign out a lost laptop
that has the host's. Only the host says which seat is theirs: a token that was merely made with
the host's token may have been handed to a friend.

Both facts are kept as marks among a seat's digests, so that freeing or reissuing the seat removes
them. A mark is not the hash of anything, so no request can present one.
"""

from collections.abc import Collection
from typing import Final

from sixgun.hosting.hosted_table import HostedTable
from sixgun.hosting.tokens import Grant, digest

OWN_SEAT: Final = "the host's own seat"
_HELD: Final = "held by the host "


def own_seat(table: HostedTable) -> str | None:
    """Returns the seat that the host has said is theirs, if there is one."""
    return next((grant.seat for grant, kept in table.digests.items() if OWN_SEAT in kept), None)


def with_own_seat(table: HostedTable, seat: str | None) -> dict[Grant, list[str]]:
    """Returns the digests that change if this seat, or none, becomes the host's own."""
    changed = {}
    if old := own_seat(table):
        grant = Grant("seat", old)
        changed[grant] = [each for each in table.digests[grant] if each != OWN_SEAT]
    if seat:
        grant = Grant("seat", seat)
        changed[grant] = [*changed.get(grant, table.digests.get(grant, ())), OWN_SEAT]
    return changed


def with_held(table: HostedTable, tokens: Collection[str]) -> dict[Grant, list[str]]:
    """Returns the digests that change once a host's browser is known to hold these tokens."""
    held, changed = {digest(token) for token in tokens}, {}
    for grant, kept in table.digests.items():
        marks = {_HELD + each for each in held.intersection(kept)}.difference(kept)
        if grant.seat and marks:
            changed[grant] = [*kept, *marks]
    return changed


def without_held(kept: Collection[str]) -> list[str]:
    """Returns one seat's digests, less those of the tokens that a host's browser holds."""
    return [each for each in kept if not each.startswith(_HELD) and _HELD + each not in kept]
