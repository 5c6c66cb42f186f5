"""Taking a seat, links for a browser, mentions, partners, and what the host can do."""

from collections.abc import Iterator
from typing import Final, Literal
from urllib.parse import urlsplit

from sixgun.discord_bot.controls import Button, Option, Page, Select, go
from sixgun.discord_bot.pages.looking import FOOTER
from sixgun.discord_bot.pages.playing import BACK, hand
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.text import bold, plain, small
from sixgun.discord_bot.visit import Visit, page
from sixgun.hosting import binding, seating
from sixgun.hosting.host import Host
from sixgun.hosting.tokens import Identity, link
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.wire.hosts import audience_of

_REACHES: Final = {
    "machine": "It works only on the computer that runs Sixgun, until that is given --share.",
    "network": "It works only on the network of the computer that runs Sixgun.",
}


@page
async def sit(visit: Visit, *, seat: str) -> Page:
    visit.services.rates.joins.count(visit.who)
    way_in, identity = binding.watcher(visit.channel), binding.player(visit.user)
    try:
        await seating.take_seat(visit.table, way_in, seat, visit.name, identity)
    except IllegalMove:
        if visit.seat != seat:  # Otherwise it was pressed twice.
            raise
    return await hand(visit)


def _own(visit: Visit) -> Identity:
    if visit.seat or visit.is_host:
        return binding.player(visit.user) if visit.seat else binding.host(visit.user)
    raise NotYours("That is for the host, or for somebody with a seat.")


@page
async def seats(visit: Visit) -> Page:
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
    return Page(lines, [Select("Partners and seats", changes)], buttons, FOOTER)


def _changes(seen: Seen, is_host: bool) -> Iterator[Option]:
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
async def mention_me(visit: Visit, *, on: bool) -> Page:
    await visit.bot.channels.mention(visit.channel, visit.user, on)
    return await seats(visit)


@page
async def partner(visit: Visit, *, seat: str, on: bool) -> Page:
    visit.services.rates.joins.count(visit.who)
    if on:
        await seating.seat_partner(visit.table, _own(visit), seat, guided=False)
    else:
        await seating.dismiss_partner(visit.table, _own(visit), seat)
    return await seats(visit)


@page
async def free(visit: Visit, *, seat: str, player: str, sure: bool = False) -> Page:
    require(seating.player_in(visit.table.now, seat) == player, "Somebody else has that seat now.")
    if not sure:
        warning = f"{player} loses the seat, and everybody is told. Whoever sits down next gets "
        warning += "the character and the cards, but not the private notes or whispers."
        yes = Button("Free the seat", go("free", seat=seat, player=player, sure=True), "danger")
        return Page([plain(warning)], buttons=[yes], footer=[BACK])
    await Host(visit.table, binding.host(visit.user)).free(seat, forget=True)
    return await seats(visit)


@page
async def browser_link(visit: Visit, *, of: Literal["seat", "invite", "host"]) -> Page:
    _own(visit)
    visit.services.rates.joins.count(visit.who)
    identity, made, advice = {
        "seat": (binding.player(visit.user), "a link to their seat", "It shows your cards."),
        "host": (binding.host(visit.user), "a host link", "Whoever has it runs the table."),
        "invite": (binding.watcher(visit.channel), "an invite", "It can take any free seat."),
    }[of]
    told = f"{visit.name} made {made} for a browser."
    token, serving = await binding.let_browser_in(visit.table, identity, told), visit.bot.serving
    origin = serving.services.addresses.told or serving.lan_origin or serving.origin
    reach = _REACHES.get(audience_of(urlsplit(origin).hostname or ""), "")
    address = f"<{link(origin, visit.table.id, token)}>"
    return Page([address, f"Only you can see this. {advice}", small(reach)], footer=[BACK])


@page
async def leave_discord(visit: Visit, *, sure: bool = False) -> Page:
    if not sure:
        warning = "The channel stops showing the table. Nothing is deleted, and everybody keeps "
        warning += "their seat: /sixgun brings it back, here or in another channel."
        yes = Button("Take it out", go("leave_discord", sure=True), "danger")
        return Page([warning], buttons=[yes], footer=[BACK])
    await binding.unbind_table(visit.table, binding.host(visit.user))
    return Page(["The table has left this channel."])
