"""The pages that start a table in a channel, or bring a table or a seat there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

from sixgun.discord_bot.controls import (
    Box,
    Button,
    FileInput,
    Modal,
    Option,
    Page,
    People,
    Reply,
    Select,
    go,
)
from sixgun.discord_bot.layout import MOST_OPTIONS
from sixgun.discord_bot.text import bold, plain, small
from sixgun.discord_bot.visit import Visit, follow, page, with_warning
from sixgun.files.playsets.reading import PLAYSET, unpack_playset
from sixgun.games import GAMES
from sixgun.hosting.access import binding
from sixgun.hosting.access.host import Host
from sixgun.hosting.hosted_table import HostedTable, NoTable
from sixgun.hosting.saving.store import StoreError
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.kernel.wording.words import listed
from sixgun.server.problems import EXPECTED
from sixgun.server.routes.password import check_password
from sixgun.server.routes.playsets import shipped_playsets
from sixgun.tables.snapshot import Snapshot

_NOT_ALLOWED: Final = (
    "Only the bot's owner, and those whom they allow, can start a table. "
    "They do that with /sixgun, in any channel that has no table."
)


async def _may_start(visit: Visit) -> bool:
    has_password = visit.services.settings.password is not None
    return has_password or visit.user in (*visit.bot.owners, *await visit.bot.store.starters())


@page
async def start_here(visit: Visit, *, game: str | None = None, playset: str | None = None) -> Page:
    """Shows the ways to get a table in this channel, with the game and playset chosen so far."""
    game, store, registry = game or next(iter(GAMES)), visit.bot.store, visit.services.registry
    lines, selects = [bold("There is no table in this channel yet.")], list[Select | People]()
    buttons = [Button("Bring one from the browser", go("ask_for_code"))]
    if await _may_start(visit):
        offered = [it for it in await asyncio.to_thread(shipped_playsets) if it.game == game]
        games = [
            Option(it.title, go("start_here", game=it.id), on=it.id == game)
            for it in GAMES.values()
        ]
        playsets = [Option("No playset", go("start_here", game=game), on=playset is None)]
        for it in offered:
            to = go("start_here", game=game, playset=it.playset)
            playsets.append(Option(it.name, to, it.about, it.playset == playset))
        lines += ["Choose a game, and a playset if you like."]
        lines += [small(it.about) for it in offered if it.playset == playset]
        selects += [Select("Which game?", games), Select("Which playset?", playsets)]
        asks = go("ask_about_table", game=game, playset=playset)
        buttons.insert(0, Button("Start a table", asks, "primary"))
    else:
        lines.append(plain(_NOT_ALLOWED))
    hosted = await store.tables_with(binding.host(visit.user), MOST_OPTIONS)
    own = []
    for table_id in hosted:
        # A table whose game is no longer installed cannot be opened.
        with suppress(StoreError):
            table = await registry.find(table_id)
            own.append(Option(table.now.name, go("move_here", table=table_id)))
    selects.append(Select("Or move a table that you host here", own))
    if visit.user in visit.bot.owners and visit.services.settings.password is None:
        buttons.append(Button("Who may start tables", go("starters")))
    return Page(lines, selects, buttons)


@page
async def starters(visit: Visit) -> Page:
    """Shows a menu of the users who, besides the bot's owners, may start tables."""
    chosen = People("Who else may start tables?", await visit.bot.store.starters(), go("allow"))
    lines = ["These people can start tables on your server, in any channel that the bot is in."]
    return Page(lines, [chosen], footer=[Button("Back", go("hand"))])


@page
async def allow(visit: Visit) -> Page:
    """Saves the picked users as those who may start tables. Only an owner may do so."""
    if visit.user not in visit.bot.owners:
        raise NotYours("That is for the bot's owner.")
    await visit.bot.store.keep_starters(visit.picked)
    return await starters(visit)


@page
async def ask_about_table(visit: Visit, *, game: str, playset: str | None) -> Modal:
    """Opens a modal for a new table's name, and any password or playset file."""
    await _require_permissions(visit)
    boxes: list[Box | FileInput] = [Box("name", "What is the table called?", is_one_line=True)]
    if visit.services.settings.password is not None:
        boxes.append(Box("password", "This server's password", required=True, is_one_line=True))
    if playset is None:
        boxes.append(FileInput("playset", "A playset file, if you have one"))
    return Modal("Start a table", boxes, go("start_table", game=game, playset=playset))


@page
async def start_table(visit: Visit, *, game: str, playset: str | None) -> Reply:
    services, fetch = visit.services, visit.files.get("playset")
    try:
        if not await _may_start(visit):
            raise NotYours(_NOT_ALLOWED)
        check_password(services, visit.who, visit.typed.get("password", "").encode())
        services.rates.tables.count(visit.who)
        file = await fetch(PLAYSET.largest_in_bytes) if fetch else playset
        name, pictures = visit.typed.get("name"), {}
        if file is None:
            snapshot = Snapshot.new(game, name)
        else:
            async with services.rates.playsets:
                room = services.settings.playset_room
                read = await asyncio.to_thread(unpack_playset, file, game, room)
            snapshot, pictures = read.table(name), dict(read.pictures)
    except EXPECTED as error:
        return with_warning(error, await start_here(visit, game=game, playset=playset))
    async with _vacant(visit):
        started = await services.registry.start(snapshot, pictures=pictures)
        await _bind(visit, await services.registry.find(started.id), token=started.host_token)
    return await follow(visit, go("hand"))


@page
async def move_here(visit: Visit, *, table: str) -> Reply:
    """Moves a table that the user hosts into this channel."""
    async with _vacant(visit):
        found = await visit.services.registry.find(table)
        await found.refresh()
        await _bind(visit, found, token=binding.host(visit.user))
    return await follow(visit, go("hand"))


@page
async def ask_for_code(visit: Visit) -> Modal:
    hint = "In the browser: the table menu, then Play in Discord"
    box = Box("code", "The code", hint=hint, required=True, is_one_line=True)
    return Modal("Bring it from the browser", [box], go("use_code"))


@page
async def use_code(visit: Visit) -> Reply:
    """Uses a code from the browser to bring a table to this channel, or a seat to this user."""
    guesses = visit.services.rates.guesses
    guesses.require_room(visit.who)
    try:
        table_id, secret = binding.read_code(visit.typed["code"])
        table = await visit.services.registry.find(table_id)
        await table.refresh()
        grant = binding.opened_by(table, secret)
    except (binding.BadCode, NoTable):
        guesses.count(visit.who)
        raise binding.BadCode from None
    if grant.role == "host":
        async with _vacant(visit, but_for=table):
            await _bind(visit, table, secret=secret)
    else:
        elsewhere = "That code is for a seat at a table that is not in this channel. "
        require(table is visit.bound, f"{elsewhere}Its host must bring the table here first.")
        await binding.bind_seat(table, secret, visit.user, visit.name)
        if visit.is_host:
            await Host(table, binding.host(visit.user)).set_own_seat(grant.seat)
    return await follow(visit, go("hand", is_new=grant.role != "host"))


async def _require_permissions(visit: Visit) -> None:
    if visit.lacking:
        raise IllegalMove(f"The bot needs these permissions here: {listed(visit.lacking)}.")
    if visit.is_in_a_private_thread and not await visit.bot.channels.can_see(visit.channel):
        raise IllegalMove("This thread is private. Mention the bot in it first, which invites it.")


@asynccontextmanager
async def _vacant(visit: Visit, but_for: HostedTable | None = None) -> AsyncIterator[None]:
    """Holds the channels' lock, and refuses if this channel has a table other than `but_for`."""
    await _require_permissions(visit)
    async with visit.bot.channels.changing:
        visit.bound = await visit.bot.channels.table_in(visit.channel)
        require(visit.bound in (None, but_for), "This channel has a table already.")
        yield


async def _bind(visit: Visit, table: HostedTable, token: str = "", secret: str = "") -> None:
    """Binds a table to this channel, by a host's token or a code's secret, and follows it."""
    where = visit.channel, visit.channel_name
    await binding.bind_table(table, visit.user, *where, token=token, secret=secret)
    if visit.bound is None:
        await visit.bot.channels.open(visit.channel, table)
    visit.bound = table
