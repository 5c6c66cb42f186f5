"""The pages for seats, claims, browser links, mentions, partners and the host's actions."""

from collections.abc import Iterator
from typing import Final, Literal
from urllib.parse import urlsplit

from sixgun.discord_bot.controls import Button, Option, Page, Select, go
from sixgun.discord_bot.pages.looking import FOOTER
from sixgun.discord_bot.pages.playing import BACK, hand
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.text import bold, plain, small
from sixgun.discord_bot.visit import Visit, page
from sixgun.hosting.access import binding, claims, seating
from sixgun.hosting.access.credentials import Grant, Identity, link, own_seat
from sixgun.hosting.access.hidden_prep import is_free, needs_the_host, reads_hidden_prep
from sixgun.hosting.access.host import Host
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.kernel.wording.words import capitalised, clipped
from sixgun.wire.claims import ClaimNow
from sixgun.wire.hosts import audience_of

_REACHES: Final = {
    "machine": "It works only on the computer that runs Sixgun, until that is given --share.",
    "network": "It works only on the network of the computer that runs Sixgun.",
}


@page
async def sit(visit: Visit, *, seat: str, sure: bool = False) -> Page:
    """Takes a seat. If it reads hidden prep, first warns the user, or offers to ask the host."""
    now = visit.table.now
    if visit.seat is None and reads_hidden_prep(now, seat):
        warning = f"{capitalised(now.state.title(seat))} reads the hidden prep, secrets and all."
        if needs_the_host(now, seat) and not visit.is_host:
            warning += " Play has begun, so the host must let you in."
            ask = Button("Ask to be let in", go("ask_for_seat", seat=seat), "primary")
            return Page([plain(warning)], buttons=[ask], footer=[BACK])
        if not sure:
            yes = Button("Take this seat", go("sit", seat=seat, sure=True), "primary")
            return Page([plain(warning)], buttons=[yes], footer=[BACK])
    visit.services.rates.joins.count(visit.who)
    way_in = binding.host(visit.user) if visit.is_host else binding.watcher(visit.channel)
    try:
        await seating.take_seat(visit.table, way_in, seat, visit.name, binding.player(visit.user))
    except IllegalMove:
        if visit.seat != seat:  # Otherwise it was pressed twice.
            raise
    if visit.is_host:
        await Host(visit.table, way_in).set_own_seat(seat)
    return await hand(visit, is_new=True)


@page
async def ask_for_seat(visit: Visit, *, seat: str) -> Page:
    """Makes a claim on a free seat, and shows the code to tell the host."""
    require(visit.seat is None, "You have a seat at this table already.")
    require(is_free(visit.table.now, seat), "Somebody has taken that seat.")
    visit.services.rates.claims.count(visit.who)
    way_in, seconds = binding.watcher(visit.channel), visit.services.settings.claim_timeout
    identity = binding.player(visit.user)
    made = await claims.ask(visit.table, way_in, seat, visit.name, seconds, identity)
    where = "The host sees it too, in a browser or here under More and then Seats and links. "
    where += "Once they have let you in, press My hand."
    return Page([bold(f"Tell the host this code: {made.code}"), where], footer=[BACK])


def _own(visit: Visit, seat: str | None = None) -> Identity:
    """Returns the identity to act as: the host's for another seat or with none, else the player's.

    It refuses a user who is neither.
    """
    if visit.is_host and (visit.seat is None or seat not in (None, visit.seat)):
        return binding.host(visit.user)
    if visit.seat:
        return binding.player(visit.user)
    raise NotYours("That is for the host, or for somebody with a seat.")


@page
async def seats(visit: Visit) -> Page:
    """Shows who has each seat, and what this user can do about seats and links."""
    seen = visit.look()
    lines = [f"{bold(it.name)}: {plain(it.player or 'nobody yet')}" for it in seen.view.seats]
    buttons = []
    if visit.seat:
        on = visit.bot.channels.mentions(visit.channel, visit.user)
        label = "Stop mentioning me" if on else "Mention me when it is my move"
        buttons += [Button(label, go("mention_me", on=not on))]
        buttons += [Button("My seat in a browser", go("browser_link", of="seat"))]
    if visit.seat or visit.is_host:
        buttons += [Button("An invite for a browser", go("browser_link", of="invite"))]
    if visit.is_host:
        buttons += [Button("My host link", go("browser_link", of="host"))]
        buttons += [Button("Take the table out of Discord", go("leave_discord"))]
    changes = [*_changes(seen, visit.is_host)] if buttons else []
    asking = [
        Option(f"{it.code}: {clipped(it.name, 60)}", go("consider_claim", claim=it.id))
        for it in _claims_to_answer(visit)
    ]
    selects = [Select("Asking to be let in", asking), Select("Partners and seats", changes)]
    return Page(lines, selects, buttons, FOOTER)


def _claims_to_answer(visit: Visit) -> list[ClaimNow]:
    return claims.to_answer(visit.table, Grant("host")) if visit.is_host else []


@page
async def consider_claim(visit: Visit, *, claim: str) -> Page:
    """Shows the host what a claim would give away, with buttons to approve or refuse it."""
    asked = next((it for it in _claims_to_answer(visit) if it.id == claim), None)
    if asked is None:
        raise IllegalMove("Nobody is asking that any more.")
    now = visit.table.now
    if is_free(now, asked.seat):
        wants = f"to play {now.state.title(asked.seat)}, and would read the hidden prep"
    elif asked.seat == own_seat(visit.table.credentials):
        wants = "for your own seat, and could take over as host from it"
    else:
        wants = f"for {now.state.players[asked.seat]}'s seat, and would see its cards"
    warning = f"“{asked.name}” asks {wants}. Let them in only if they tell you {asked.code}."
    buttons = [
        Button("Let them in", go("answer_claim", claim=claim, approved=True), "primary"),
        Button("Turn them away", go("answer_claim", claim=claim, approved=False)),
    ]
    return Page([plain(warning)], buttons=buttons, footer=[BACK])


@page
async def answer_claim(visit: Visit, *, claim: str, approved: bool) -> Page:
    await claims.answer(visit.table, binding.host(visit.user), claim, approved)
    return await seats(visit)


def _changes(seen: Seen, is_host: bool) -> Iterator[Option]:
    """Yields the options to seat or dismiss partners, and for the host to free seats."""
    for seat in seen.free_seats():
        verb = "Send away the" if seat.partner else "Seat a"
        to = go("partner", seat=seat.id, on=not seat.partner)
        yield Option(f"{verb} practice partner: {seat.title}", to)
    for seat in seen.view.seats:
        if seat.id == seen.view.seat:
            label = "I am back" if seat.partner else "Play for me while I am away"
            yield Option(label, go("partner", seat=seat.id, on=not seat.partner))
        if is_host and seat.player and seat.partner != "practice":
            yield Option(f"Free {seat.player}'s seat", go("free", seat=seat.id, player=seat.player))


@page
async def mention_me(visit: Visit, *, on: bool, from_the_hand: bool = False) -> Page:
    await visit.bot.channels.mention(visit.channel, visit.user, on)
    return await (hand if from_the_hand else seats)(visit)


@page
async def partner(visit: Visit, *, seat: str, on: bool) -> Page:
    """Puts a partner in a seat, or dismisses one."""
    visit.services.rates.joins.count(visit.who)
    if on:
        await seating.seat_partner(visit.table, _own(visit, seat), seat, guided=False)
    else:
        await seating.dismiss_partner(visit.table, _own(visit, seat), seat)
    return await seats(visit)


@page
async def free(visit: Visit, *, seat: str, player: str, sure: bool = False) -> Page:
    """Frees a seat, once the host confirms, provided that `player` still has it."""
    require(seating.player_in(visit.table.now, seat) == player, "Somebody else has that seat now.")
    if not sure:
        warning = f"{player} loses the seat, and everybody is told. Whoever sits down next gets "
        warning += "the character and the cards, but not the private notes or whispers."
        yes = Button("Free the seat", go("free", seat=seat, player=player, sure=True), "danger")
        return Page([plain(warning)], buttons=[yes], footer=[BACK])
    await Host(visit.table, binding.host(visit.user)).free(seat)
    return await seats(visit)


@page
async def browser_link(visit: Visit, *, of: Literal["seat", "invite", "host"]) -> Page:
    """Makes and shows a new link for a browser: to the user's seat, as an invite, or as host."""
    _own(visit)
    visit.services.rates.joins.count(visit.who)
    opens = "It shows your cards."
    if visit.seat and visit.seat == own_seat(visit.table.credentials):
        opens = "It shows your cards, and whoever has it can take over as host."
    identity, made, advice = {
        "seat": (binding.player(visit.user), "a link to their seat", opens),
        "host": (binding.host(visit.user), "a host link", "Whoever has it runs the table."),
        "invite": (binding.watcher(visit.channel), "an invite", "It lets somebody join or watch."),
    }[of]
    told = f"{visit.name} made {made} for a browser."
    token, serving = await binding.let_browser_in(visit.table, identity, told), visit.bot.serving
    origin = serving.services.addresses.told or serving.lan_origin or serving.origin
    reach = _REACHES.get(audience_of(urlsplit(origin).hostname or ""), "")
    address = f"<{link(origin, visit.table.id, token)}>"
    return Page([address, f"Only you can see this. {advice}", small(reach)], footer=[BACK])


@page
async def leave_discord(visit: Visit, *, sure: bool = False) -> Page:
    """Takes the table out of this channel, once the host confirms."""
    if not sure:
        warning = "The channel stops showing the table. Nothing is deleted, and everybody keeps "
        warning += "their seat: /sixgun brings it back, here or in another channel."
        yes = Button("Take it out", go("leave_discord", sure=True), "danger")
        return Page([warning], buttons=[yes], footer=[BACK])
    await binding.unbind_table(visit.table, binding.host(visit.user))
    return Page(["The table has left this channel."])
