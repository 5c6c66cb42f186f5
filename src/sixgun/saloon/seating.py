"""Taking a seat, and giving one to a partner or taking it back."""

from sixgun.kernel.errors import Malformed, NotYours, require
from sixgun.kernel.state import Partner
from sixgun.kernel.words import listed, opening
from sixgun.partners.moving import WithPartner
from sixgun.saloon.hosted_table import Amendment, HostedTable
from sixgun.saloon.tokens import Grant, new_token
from sixgun.tables.sitting import Sitting


def seat_name(sitting: Sitting, seat: str) -> str:
    """Refuses a seat that this table does not have."""
    state = sitting.state
    if seat not in (*state.chairs, *state.players):
        raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(state.chairs, 'or')}.")
    return state.name(seat)


async def take_seat(table: HostedTable, invite: str, seat: str, player: str) -> str:
    """Gives the seat's token."""
    token = new_token()

    def make(sitting: Sitting) -> Amendment:
        if table.grant(invite).role == "seat":
            raise NotYours("Taking a seat needs the invite, not another seat's token.")
        return Amendment(sitting.join(seat, player), {Grant("seat", seat): token})

    await table.amend(make)
    return token


async def seat_partner(table: HostedTable, token: str, seat: str, guided: bool) -> None:
    def make(sitting: Sitting) -> Amendment | None:
        name, state = seat_name(sitting, seat), sitting.state
        own = _is_own(sitting, table.grant(token), seat)
        partner = Partner(kind="away") if own else Partner(kind="practice", guided=guided)
        require(isinstance(sitting.rules, WithPartner), f"{sitting.rules.title} has no partners.")
        require(not state.options.real_cards, "A partner cannot play with real cards.")
        if state.partners.get(seat) == partner:
            return None
        if not own:
            return Amendment(sitting.join(seat, "Practice partner", partner))
        told = f"{state.players[seat]} is away, and a partner plays {name}'s cards meanwhile."
        return Amendment(sitting.stand_in(seat, partner, told))

    await table.amend(make)


async def dismiss_partner(table: HostedTable, token: str, seat: str) -> None:
    def make(sitting: Sitting) -> Amendment | None:
        name, state = seat_name(sitting, seat), sitting.state
        own = _is_own(sitting, table.grant(token), seat)
        if seat not in state.partners:
            return None
        if own:
            return Amendment(sitting.stand_in(seat, None, f"{state.players[seat]} is back."))
        return Amendment(sitting.vacate(seat, f"The practice partner stopped playing {name}."))

    await table.amend(make)


def _is_own(sitting: Sitting, grant: Grant, seat: str) -> bool:
    """Refuses a token that has no say in who plays this seat."""
    state = sitting.state
    sitting.require_open()
    if grant.seat == seat:
        return True
    if seat in state.players.keys() - state.partnered("practice"):
        raise NotYours(f"{opening(state.players[seat])} has that seat, and decides who plays it.")
    if grant.role == "invite" and (state.session or state.in_session):
        raise NotYours("Play has begun, so that is for the host or a player to decide.")
    return False
