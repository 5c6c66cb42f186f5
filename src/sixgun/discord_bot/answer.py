"""Answers Discord interactions. Every answer is private, so nobody else sees who pressed."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, TypeAlias, TypeVar

import discord
from discord.app_commands import Choice

from sixgun.discord_bot.board import PUBLIC
from sixgun.discord_bot.commands import choices_like, moves, options_of
from sixgun.discord_bot.controls import Go, Page, Reply, go
from sixgun.discord_bot.layout import MOST_OPTIONS, Layout, StoredScreen, attached
from sixgun.discord_bot.pages.playing import PAUSE, commanded, hand
from sixgun.discord_bot.story import marked_up
from sixgun.discord_bot.text import fitted, messages
from sixgun.discord_bot.trouble import EXTERNAL_ERRORS, cause_of, log
from sixgun.discord_bot.visit import MOVED_ON, Bot, Visit, follow, leads_somewhere, with_warning
from sixgun.hosting.access import binding
from sixgun.hosting.access.credentials import digest
from sixgun.hosting.live.showing import Sight
from sixgun.hosting.playing import Command, play
from sixgun.kernel.errors import IllegalMove, NotYours, TooLarge
from sixgun.server.problems import EXPECTED
from sixgun.story.verbs.talk import mark_read

_SECONDS_BEFORE_DEFERRING: Final = 1.5
"""Discord allows three seconds for a response, and the round trip takes some of them."""
_SECONDS_A_HAND_IS_FRESH: Final = 14 * 60
"""How long a hand is kept up to date. The token that edits it lasts 15 minutes."""
_TOO_SLOW: Final = "That took too long to open. Try it again."
_NEEDED: Final = {"view_channel": "View Channel", "attach_files": "Attach Files"}

T = TypeVar("T")
Message: TypeAlias = tuple[str, discord.ui.View]
Drawn: TypeAlias = tuple[Page, Message] | discord.ui.Modal


class Responder:
    """Works out and sends the response to one interaction."""

    def __init__(self, bot: Bot, interaction: discord.Interaction) -> None:
        self._interaction, self._data = interaction, dict[str, Any](interaction.data or {})
        message, channel = interaction.message, interaction.channel
        self._in_place = bool(message and message.flags.ephemeral)
        """Whether the response replaces the private message that was pressed."""
        self.visit = Visit(
            bot,
            interaction.user.id,
            interaction.user.display_name,
            interaction.channel_id or 0,
            getattr(channel, "name", ""),
            _lacking(interaction.app_permissions, isinstance(channel, discord.Thread)),
            channel is not None and channel.type == discord.ChannelType.private_thread,
        )
        self._before, self._turned = "", dict[str, int]()

    async def give(self, replacing: Callable[[], object]) -> Page | None:
        """Sends the response, and returns the page that it showed, or `None` for a modal.

        `replacing` is called just before a page is sent.
        """
        response, work = self._interaction.response, asyncio.create_task(self._work_out())
        if not (await asyncio.wait([work], timeout=_SECONDS_BEFORE_DEFERRING))[0]:
            await response.defer(ephemeral=True, thinking=not self._in_place)
        if isinstance(drawn := await work, discord.ui.Modal):
            if not response.is_done():
                await response.send_modal(drawn)
                return None
            instead = with_warning(_TOO_SLOW, await hand(self.visit))
            drawn = instead, await self._message(instead)
        shown, (content, view) = drawn
        files = attached(shown.picture)
        replacing()
        if response.is_done():
            edit = self._interaction.edit_original_response
            await edit(content=content, view=view, attachments=files)
        elif self._in_place:
            await response.edit_message(content=content, view=view, attachments=files)
        else:
            await response.send_message(
                content, view=view, files=files, ephemeral=True, suppress_embeds=True
            )
        return shown

    async def suggest(self) -> None:
        """Offers the choices that fit what has been typed so far in a command's option."""
        visit, command = self.visit, moves().get(self._data["name"])
        visit.bound = await visit.bot.channels.table_in(visit.channel)
        option = next(it for it in self._data["options"] if it.get("focused"))
        fits = []
        if command and visit.bound:
            fits = choices_like(visit.look(), command.verb, option["name"], option["value"])
        await self._interaction.response.autocomplete(
            [Choice(name=fitted(it.label, 100), value=it.value[:100]) for it in fits[:MOST_OPTIONS]]
        )

    async def keep_fresh(self, shown: Page) -> None:
        """Edits the shown hand whenever the table changes, for as long as Discord allows."""
        table, woken = self.visit.table, asyncio.Event()
        # Follow as a spectator: a seat that showed as "here" on a pause would reveal who paused.
        table.followers[woken] = Sight(None, ())
        try:
            async with asyncio.timeout(_SECONDS_A_HAND_IS_FRESH):
                while shown.here and shown.version is not None and not table.deleted:
                    await self._pass_on_a_whisper()
                    if table.now.version == shown.version:
                        await woken.wait()
                    woken.clear()
                    before, shown = shown, await hand(self.visit, **shown.here.args)
                    if shown != before:
                        content, view = await self._message(shown)
                        await self._interaction.edit_original_response(content=content, view=view)
        except (*EXTERNAL_ERRORS, *EXPECTED):
            pass  # Its time is up, or it was dismissed. Its buttons still work.
        finally:
            del table.followers[woken]

    async def _pass_on_a_whisper(self) -> None:
        """Sends the oldest unread whisper or private reveal, and then marks it as read.

        It has a message of its own, since a hand is redrawn and has no room for a long one.
        """
        visit, table, view = self.visit, self.visit.table, self.visit.look().view
        # A closed table takes no note of what is read, so the same one would be sent for ever.
        if view.closed or not view.unread:
            return
        (record,) = await table.some_records(view.unread[:1])
        for part in messages(marked_up(record.seen_by(view.seat), view)):
            await self._interaction.followup.send(part, ephemeral=True, suppress_embeds=True)
        command = Command(mark_read.__name__, {"seq": record.seq})
        await play(table, binding.player(visit.user), command, visit.services.settings.table_size)

    async def _work_out(self) -> Drawn:
        """Returns what to send. An error becomes a page with a warning."""
        visit = self.visit
        try:
            visit.bound = await visit.bot.channels.table_in(visit.channel)
            last = getattr(self._interaction.channel, "last_message_id", None)
            visit.bot.channels.note_the_last_message(visit.channel, last)
            try:
                return await self._draw(await self._reply())
            except EXPECTED as error:
                self._turned = {}
                return await self._draw(with_warning(error, await hand(visit)))
        except Exception as error:
            if not isinstance(error, EXPECTED):
                log.exception("An answer on Discord went wrong.")
            # In a message of its own, so that the buttons which were pressed are still there.
            self._in_place, failed = False, with_warning(error, Page([]))
            return failed, Layout("", None).message(failed)

    async def _reply(self) -> Reply:
        """Runs the page that the command, public button or private control leads to."""
        visit, custom_id = self.visit, self._data.get("custom_id")
        table_id = visit.bound and visit.bound.id
        match custom_id and custom_id.split():
            case None if command := moves().get(self._data["name"]):
                visit.key = digest(str(self._interaction.id))[:32]
                return await commanded(visit, verb=command.verb, given=options_of(self._data))
            case None:
                visit.bot.channels.bring_the_board_down(visit.channel)
                return await hand(visit)
            case [kind, table, *action] if kind == PUBLIC and table == table_id:
                actions = {"pause": PAUSE, "sit": go("sit", seat=action[-1])}
                return await follow(visit, actions.get(action[0], go("hand")))
            case [owner, name, number] if owner.isdecimal():
                if int(owner) != visit.user:
                    self._in_place = False
                    raise NotYours("That button is somebody else's. These are yours.")
                self._before = digest(f"{owner} {name}")
                kept = await visit.bot.store.screen(self._before)
                if kept and (screen := StoredScreen.model_validate_json(kept)).table_id == table_id:
                    visit.key = digest(f"{custom_id} {self._data.get('values')}")[:32]
                    return await self._pressed(screen, int(number))
        raise IllegalMove(MOVED_ON)

    async def _pressed(self, screen: StoredScreen, number: int) -> Reply:
        """Runs the page for a saved screen's control, with whatever was picked or typed."""
        visit, control = self.visit, screen.controls[number]
        values: list[str] = self._data.get("values", [])
        turns = (control.turns[it] for it in values if it in control.turns)
        turn, numbers = next(turns, control.turn), [int(it) for it in values if it.isdecimal()]
        visit.picked = list(control.kept) if control.many else []
        visit.picked += [control.values[it] for it in numbers] if control.values else numbers
        self._read_boxes()
        to = screen.here if turn and not control.many else control.go or Go(*visit.picked[0])
        if to is None or not leads_somewhere(to):
            raise IllegalMove(MOVED_ON)
        # A choice leaves the page open where it was, but a button starts the next from the top.
        if turn or (control.go and control.values):
            self._turned = screen.turned | dict([turn] if turn else [])
        return await follow(visit, to)

    def _read_boxes(self) -> None:
        """Copies a submitted modal's text and uploads into the visit."""
        boxes = [label["component"] for label in self._data.get("components", ())]
        uploads = self._data.get("resolved", {}).get("attachments", {})
        self.visit.typed = {
            it["custom_id"]: it["value"] if (it["value"] or "").strip() else ""
            for it in boxes
            if "value" in it
        }
        self.visit.files = {
            it["custom_id"]: partial(self._fetch, uploads[it["values"][0]])
            for it in boxes
            if it.get("values")
        }

    async def _fetch(self, upload: Mapping[str, Any], largest: int) -> bytes:
        """Downloads an upload, and refuses one of more than `largest` bytes."""
        if upload["size"] > largest:
            raise TooLarge(f"That file is too large. The most is {largest / 2**20:.0f} MiB.")
        try:
            return await self._interaction.client.http.get_from_cdn(upload["url"])
        except EXTERNAL_ERRORS as error:
            raise IllegalMove(f"That file did not arrive: {cause_of(error)}.") from None

    async def _draw(self, reply: Reply) -> Drawn:
        if isinstance(reply, Page):
            return reply, await self._message(reply)
        self._before = ""  # Its message stays as it is.
        return await self._lay_out_and_save(lambda layout: layout.modal(reply))

    async def _message(self, shown: Page) -> Message:
        return await self._lay_out_and_save(lambda layout: layout.message(shown))

    async def _lay_out_and_save(self, lay_out: Callable[[Layout], T]) -> T:
        """Lays out a reply, saves what its controls do, and returns what `lay_out` made.

        The key is a digest, so that the database does not say whose screen it is.
        """
        visit, name = self.visit, f"{self.visit.user} {secrets.token_hex(10)}"
        table_id = visit.bound.id if visit.bound else None
        made = lay_out(layout := Layout(f"{name} ", table_id, self._turned))
        json = layout.screen.model_dump_json(exclude_defaults=True)
        await visit.bot.store.keep_screen(digest(name), table_id, json, self._before)
        self._before = digest(name)
        return made


def _lacking(permissions: discord.Permissions, in_a_thread: bool) -> list[str]:
    """Returns the names of the permissions that the bot needs in a channel and does not have."""
    sending = (
        {"send_messages_in_threads": "Send Messages in Threads"}
        if in_a_thread
        else {"send_messages": "Send Messages"}
    )
    return [name for flag, name in (_NEEDED | sending).items() if not getattr(permissions, flag)]


class Dispatcher:
    """Answers every interaction, and keeps each user's latest hand up to date."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._fresh: dict[tuple[int, int], asyncio.Task[None]] = {}
        """The tasks that refresh hands, by channel and user."""

    async def answer(self, interaction: discord.Interaction) -> None:
        answer = Responder(self._bot, interaction)
        whose = answer.visit.channel, answer.visit.user
        try:
            if interaction.type == discord.InteractionType.autocomplete:
                await answer.suggest()
                return
            shown = await answer.give(partial(self._stop_refreshing, whose))
        except EXTERNAL_ERRORS as error:
            log.warning(f"An answer did not reach Discord: {cause_of(error)}.")
            return
        if shown and shown.version is not None:
            self._stop_refreshing(whose)
            task = self._fresh[whose] = asyncio.create_task(answer.keep_fresh(shown))
            task.add_done_callback(partial(self._ended, whose))

    def stop(self) -> None:
        for whose in [*self._fresh]:
            self._stop_refreshing(whose)

    def _stop_refreshing(self, whose: tuple[int, int]) -> None:
        if task := self._fresh.pop(whose, None):
            task.cancel()

    def _ended(self, whose: tuple[int, int], task: asyncio.Task[None]) -> None:
        if self._fresh.get(whose) is task:
            del self._fresh[whose]
