"""Taking a seat, and giving one to a partner or taking it back."""

from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.tokens import Grant, Identity, digest, new_token
from sixgun.kernel.errors import Malformed, NotYours, require
from sixgun.kernel.events import Secret
from sixgun.kernel.state import Partner
from sixgun.kernel.words import listed, opening
from sixgun.notices.outbox import seat_of
from sixgun.partners.moving import WithPartner
from sixgun.tables.snapshot import Snapshot, Transition


def seat_name(snapshot: Snapshot, seat: str) -> str:
    """Refuses a seat that this table does not have."""
    state = snapshot.state
    if seat not in (*state.chairs, *state.players):
        raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(state.chairs, 'or')}.")
    return state.name(seat)


def player_in(snapshot: Snapshot, seat: str) -> str:
    """Refuses a seat that no person has."""
    seat_name(snapshot, seat)
    state = snapshot.state
    a_person = seat in state.players and seat not in state.partnered("practice")
    require(a_person, "No person has that seat. It can be taken with the invite.")
    return state.players[seat]


def handing_over(table: HostedTable, move: Transition, seat: str, token: str | None) -> Proposal:
    """Leaves the seat with only this token, and with nothing that its other tokens asked for."""
    if token and seat in table.subscriptions:
        (told,) = move.records
        again = f"{told.text} Your notices have stopped. Give an address to start them again."
        told.secret = Secret(seats=[seat], text=again, data=told.data)
    return Proposal(
        move,
        {Grant("seat", seat): [digest(token)] if token else []},
        subscriptions={owner: None for owner in table.subscriptions if seat_of(owner) == seat},
        claims=[claim for claim in table.claims if claim.seat != seat],
    )


async def sign_others_out(table: HostedTable, token: str) -> str:
    """Gives the seat a new token, since other devices may have been given this very one."""
    new = new_token()

    def make(snapshot: Snapshot) -> Proposal:
        if (seat := table.grant(token).seat) is None:
            raise NotYours("Only a seat's own link can sign its other devices out.")
        told = f"{player_in(snapshot, seat)} signed their other devices out."
        return handing_over(table, snapshot.announce("seat", told), seat, new)

    await table.propose(make)
    return new


async def take_seat(
    table: HostedTable, invite: str, seat: str, player: str, identity: Identity | None = None
) -> str:
    """Gives the seat's token."""
    token = identity or new_token()

    def make(snapshot: Snapshot) -> Proposal:
        if table.grant(invite).role == "seat":
            raise NotYours("Taking a seat needs the invite, not another seat's token.")
        require(not table.knows(token), "You have a seat at this table already.")
        return Proposal(snapshot.join(seat, player), {Grant("seat", seat): [digest(token)]})

    await table.propose(make)
    return token


async def seat_partner(table: HostedTable, token: str, seat: str, guided: bool) -> None:
    def make(snapshot: Snapshot) -> Proposal | None:
        name, state = seat_name(snapshot, seat), snapshot.state
        own = _is_own(snapshot, table.grant(token), seat)
        partner = Partner(kind="away") if own else Partner(kind="practice", guided=guided)
        require(isinstance(snapshot.rules, WithPartner), f"{snapshot.rules.title} has no partners.")
        require(not state.options.real_cards, "A partner cannot play with real cards.")
        if state.partners.get(seat) == partner:
            return None
        if not own:
            return Proposal(snapshot.join(seat, "Practice partner", partner))
        told = f"{state.players[seat]} is away, and a partner plays {name}'s cards meanwhile."
        return Proposal(snapshot.stand_in(seat, partner, told))

    await table.propose(make)


async def dismiss_partner(table: HostedTable, token: str, seat: str) -> None:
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
    """Refuses a token that has no say in who plays this seat."""
    state = snapshot.state
    snapshot.require_open()
    if grant.seat == seat:
        return True
    if seat in state.players.keys() - state.partnered("practice"):
        raise NotYours(f"{opening(state.players[seat])} has that seat, and decides who plays it.")
    if grant.role == "invite" and (state.session or state.in_session):
        raise NotYours("Play has begun, so that is for the host or a player to decide.")
    return False
