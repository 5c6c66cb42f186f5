"""Seats people and partners at a hosted table, and hands seats over."""

import unicodedata
from difflib import SequenceMatcher
from typing import Final

from sixgun.hosting.access.credentials import (
    Credential,
    CredentialChanges,
    Credentials,
    Grant,
    Identity,
    key_of,
    new_token,
)
from sixgun.hosting.access.hidden_prep import needs_the_host
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.kernel.errors import Malformed, NotYours, require
from sixgun.kernel.events import Secret
from sixgun.kernel.state import Partner
from sixgun.kernel.wording.words import capitalised, listed
from sixgun.notices.outbox import Owner
from sixgun.partners.moving import WithPartner
from sixgun.tables.snapshot import Snapshot, Transition, player_name

PRACTICE_PARTNER: Final = "Practice partner"
_MOST_SIMILARITY: Final = 0.8
_READS_PREP: Final = "Play has begun, and that seat reads hidden prep."


def seat_name(snapshot: Snapshot, seat: str) -> str:
    """Returns a seat's name, and refuses a seat that this table does not have."""
    state = snapshot.state
    if seat not in (*state.chairs, *state.players):
        raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(state.chairs, 'or')}.")
    return state.name(seat)


def player_in(snapshot: Snapshot, seat: str) -> str:
    """Returns the name of the person in a seat, and refuses a seat that no person has."""
    seat_name(snapshot, seat)
    require(seat in snapshot.state.people, "No person has that seat.")
    return snapshot.state.players[seat]


def handing_over(table: HostedTable, move: Transition, seat: str, token: str | None) -> Proposal:
    """Returns a proposal of `move` that leaves the seat with only this token, or with none.

    The seat's subscriptions end too, since its other tokens may have made them.
    """
    # An imported table's players get in by new links, and should then find their reminders.
    ended = [
        owner
        for owner, each in table.subscriptions.items()
        if owner.seat == seat and not (token and each.is_a_reminder)
    ]
    if token and Owner("seat", seat) in ended:
        told = move.records[0]
        again = f"{told.text} Your notices have stopped. Give an address to start them again."
        told.secret = Secret(seats=[seat], text=again, data=told.data)
    old = (key for key, each in table.credentials.items() if each.grant.seat == seat)
    changes: CredentialChanges = dict.fromkeys(old)
    if token:
        changes[key_of(token)] = Credential(Grant("seat", seat))
    return Proposal(move, changes, subscriptions=dict.fromkeys(ended))


def person_name(given: str) -> str:
    """Returns a person's name as it is kept, and refuses one that could pass for a partner's."""
    name = player_name(given)
    # Near misses count, such as another spelling or a letter from another alphabet.
    if SequenceMatcher(None, _letters(name), _letters(PRACTICE_PARTNER)).ratio() > _MOST_SIMILARITY:
        raise Malformed("That name could be mistaken for a practice partner's. Choose another.")
    return name


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name).casefold()))


def sitting_down(
    table: HostedTable, snapshot: Snapshot, seat: str, player: str, theirs: Credentials
) -> Proposal:
    """Returns a proposal that puts a person in a free seat, with the credentials `theirs`.

    Every other claim on the seat is refused.
    """
    changes: CredentialChanges = {
        key: None if each.is_approved else each.answered(False)
        for key, each in table.credentials.items()
        if each.grant.seat == seat
    }
    return Proposal(snapshot.join(seat, person_name(player)), {**changes, **theirs})


async def take_seat(
    table: HostedTable, invite: str, seat: str, player: str, identity: Identity | None = None
) -> str:
    """Takes a free seat with the invite or the host's token, and returns the seat's token."""
    token = identity or new_token()

    def make(snapshot: Snapshot) -> Proposal:
        grant = table.grant(invite)
        if grant.role == "seat":
            raise NotYours("Taking a seat needs the invite, not another seat's token.")
        require(not table.knows(token), "You have a seat at this table already.")
        snapshot.require_open()
        if grant.role != "host" and needs_the_host(snapshot, seat):
            raise NotYours(f"{_READS_PREP} Ask the host to let you in.")
        theirs = {key_of(token): Credential(Grant("seat", seat))}
        return sitting_down(table, snapshot, seat, player, theirs)

    await table.propose(make)
    return token


async def seat_partner(table: HostedTable, token: str, seat: str, guided: bool) -> None:
    """Has a partner stand in at this token's own seat, or seats a practice partner at another."""

    def make(snapshot: Snapshot) -> Proposal | None:
        name, state = seat_name(snapshot, seat), snapshot.state
        own = _is_own(snapshot, table.grant(token), seat)
        partner = Partner(kind="away") if own else Partner(kind="practice", guided=guided)
        require(isinstance(snapshot.rules, WithPartner), f"{snapshot.rules.title} has no partners.")
        require(not state.options.real_cards, "A partner cannot play with real cards.")
        if state.partners.get(seat) == partner:
            return None
        if not own:
            # With a practice partner as their game master, players can turn up its prep.
            is_empty, is_host = seat not in state.players, table.grant(token).role == "host"
            if is_empty and not is_host and needs_the_host(snapshot, seat):
                raise NotYours(f"{_READS_PREP} Only the host can seat a partner there.")
            return Proposal(snapshot.join(seat, PRACTICE_PARTNER, partner))
        told = f"{state.players[seat]} is away, and a partner plays {name}'s cards meanwhile."
        return Proposal(snapshot.stand_in(seat, partner, told))

    await table.propose(make)


async def dismiss_partner(table: HostedTable, token: str, seat: str) -> None:
    """Takes this token's own seat back from its partner, or removes a practice partner."""

    def make(snapshot: Snapshot) -> Proposal | None:
        name, state = seat_name(snapshot, seat), snapshot.state
        own = _is_own(snapshot, table.grant(token), seat)
        if seat not in state.partners:
            return None
        if own:
            return Proposal(snapshot.stand_in(seat, None, f"{state.players[seat]} is back."))
        return Proposal(snapshot.vacate(seat, f"The practice partner stopped playing {name}."))

    await table.propose(make)


def _is_own(snapshot: Snapshot, grant: Grant, seat: str) -> bool:
    """Returns whether the seat is this grant's, and refuses one with no say in who plays it."""
    state = snapshot.state
    snapshot.require_open()
    if grant.seat == seat:
        return True
    if seat in state.people:
        raise NotYours(
            f"{capitalised(state.players[seat])} has that seat, and decides who plays it."
        )
    if grant.role == "invite" and snapshot.play_has_begun:
        raise NotYours("Play has begun, so that is for the host or a player to decide.")
    return False
