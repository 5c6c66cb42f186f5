"""People in a Discord channel, who know the bot only by what it shows them."""

import re
from dataclasses import dataclass

from tests.discord_bot.stand_in import APPLICATION, GUILD, OWNER, PERMISSIONS, Discord
from tests.server.helpers import until
from tests.serving import PATIENCE, RemoteTable, Server

COMMAND, PRESS, TYPING, SUBMIT = 2, 3, 4, 5
BUTTON, BRASS = 2, (1, 4)


def as_read(content):
    """With Discord's escapes and emphasis taken off."""
    return re.sub(r"\\(.)|\*\*|\u200b|\ufe0f", lambda found: found[1] or "", content)


def controls(message):
    return [it for row in message.components for it in row["components"]]


def called(name, items, key):
    """The one with that name, or else the first that starts with it."""
    found = [it for it in items if as_read(it.get(key, "")).startswith(name)]
    assert found, f"No {name!r} among {[it.get(key) for it in items]}"
    return min(found, key=lambda it: it[key] != name)


@dataclass
class Channel:
    discord: Discord
    server: Server
    is_thread: bool = False
    permissions: int = PERMISSIONS
    is_private: bool = False

    def __post_init__(self):
        self.id = next(self.discord.ids)
        self.owner = Person(self, "Owner", OWNER)

    def as_json(self):
        common = {"id": str(self.id), "name": "saloon", "guild_id": GUILD}
        if not self.is_thread:
            return common | {"type": 0, "position": 0}
        archive = {"auto_archive_duration": 60, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
        counts = {"parent_id": "1", "owner_id": "1", "message_count": 0, "member_count": 0}
        return (
            common
            | counts
            | {
                "type": 12 if self.is_private else 11,
                "thread_metadata": {"archived": False, **archive},
            }
        )

    @property
    def messages(self):
        return self.discord.public(self.id)

    @property
    def board(self):
        return until(lambda: [it for it in self.messages if it.content.startswith("## ")])[-1]

    @property
    def story(self):
        """Every public message but the board, once the bot has caught up."""
        return self.settled()[:-1]

    def settled(self):
        """The public messages, once the board is the last of them and no other is left."""

        def at_rest():
            messages = self.messages
            boards = [it.content.startswith("## ") for it in messages]
            return boards[-1:] == [True] and sum(boards) == 1 and messages

        return until(at_rest)

    def hears(self, words):
        """The first public message that has them."""
        return until(lambda: [it for it in self.messages if words in as_read(it.content)])[0]

    def arrive(self, name):
        return Person(self, name, next(self.discord.ids))

    def start(self, game, playset=None, **typed):
        """Gives the table, as its host's browser would have it."""
        owner = self.owner.command().choose("Which game?", game)
        if playset:
            owner.choose("Which playset?", playset)
        owner.press("Start a table").fill(**typed)
        (id, host), (_, invite) = owner.link("My host link"), owner.link("An invite")
        return RemoteTable(self.server, id, invite, host)

    def bring(self, table):
        self.owner.command().press("Bring one from the browser").fill(code=code_for(table, "host"))
        assert table.view(None)["name"] in as_read(self.board.content)

    def seat(self, table, seat, name=None):
        """Somebody who has this seat in a browser too."""
        person = self.arrive(name or seat.title()).hand().press("I have a code")
        return person.fill(code=code_for(table, seat))


def ask_for_code(table, seat):
    path = f"/api/internal/tables/{table.id}/discord"
    return table.server.http.post(path, headers=table.headers(seat))


def code_for(table, seat):
    return ask_for_code(table, seat).raise_for_status().json()["code"]


class Person:
    """Each deed waits for its answer, and gives the person back."""

    def __init__(self, channel, name, id):
        self.channel, self.name, self.id = channel, name, id
        self.screen = self.modal = self.last = None

    def __repr__(self):
        return f"{self.name} sees {self.screen and self.screen.content!r} and {self.labels}"

    @property
    def text(self):
        return as_read(self.screen.content)

    @property
    def buttons(self):
        return [it for it in controls(self.screen) if it["type"] == BUTTON]

    @property
    def selects(self):
        return [it for it in controls(self.screen) if it["type"] != BUTTON]

    @property
    def labels(self):
        return self.screen and [
            it.get("label") or it["placeholder"] for it in controls(self.screen)
        ]

    @property
    def brass(self):
        return next((it for it in self.buttons if it["style"] in BRASS), None)

    def options(self, select):
        return [it["label"] for it in called(select, self.selects, "placeholder")["options"]]

    def command(self, name="sixgun", **options):
        return self.awaits(self.begins(COMMAND, self._typed(name, options)))

    def suggestions(self, name, **options):
        data = self._typed(name, options)
        data["options"][-1]["focused"] = True
        asked = self.begins(TYPING, data)
        assert asked.answered.wait(PATIENCE / 4)
        return [it.value for it in asked.suggestions]

    def _typed(self, name, options):
        types = {it.name: it.type for it in self.channel.discord.commands[name].options}
        given = [{"name": it, "type": types[it], "value": options[it]} for it in options]
        return {"id": APPLICATION, "name": name, "type": 1, "options": given}

    def hand(self):
        return self.press("My hand", on=self.channel.board)

    def sit(self, title):
        until(lambda: any(title in it["label"] for it in controls(self.channel.board)))
        return self.press(f"Sit as {title}", on=self.channel.board)

    def press(self, *labels, on=None):
        for label in labels:
            self.use(called(label, controls(on or self.screen), "label"), on=on)
        return self

    def choose(self, select, *labels):
        asked = called(select, self.selects, "placeholder")
        return self.use(asked, [called(it, asked["options"], "label")["value"] for it in labels])

    def move(self, label):
        """From whichever list under More has it."""
        self.hand().press("More")
        for name in [it["placeholder"] for it in self.selects]:
            while not any(it.startswith(label) for it in self.options(name)):
                if "Further…" not in self.options(name):
                    break
                self.choose(name, "Further…")
            else:
                return self.choose(name, label)
        raise AssertionError(f"No {label!r}: {self}")

    def link(self, label):
        self.hand().press("More", "Seats and links", label)
        return re.search(r"/t/(\w+)#(\w+)>", self.screen.content).groups()

    def use(self, control, values=None, on=None):
        return self.awaits(self.touches(control, values, on))

    def touches(self, control, values=None, on=None):
        """Does not wait."""
        assert not control.get("disabled"), self
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values is not None:
            assert control["min_values"] <= len(values) <= control["max_values"]
            data["values"] = values
        return self.begins(PRESS, data, on or self.screen)

    def fill(self, **typed):
        return self.awaits(self.submits(**typed))

    def submits(self, **typed):
        """Text or a file's bytes, by the name of each box. Does not wait."""
        discord, labels, files = self.channel.discord, [], {}
        assert self.modal, self
        for box in (it["component"] for it in self.modal["components"]):
            given = typed.pop(box["custom_id"], box.get("value"))
            assert given or not box.get("required", True)
            answer = {"value": given or ""} if box["type"] == 4 else {"values": []}
            if isinstance(given, bytes):
                discord.uploads[id := str(next(discord.ids))] = given
                url = f"http://{discord.host}/uploads/{id}"
                files[id] = {"id": id, "filename": "a", "size": len(given), "url": url}
                files[id]["proxy_url"], answer = url, {"values": [id]}
            answer |= {"type": box["type"], "custom_id": box["custom_id"]}
            labels.append({"type": 18, "component": answer})
        assert not typed, self.modal
        data = {"custom_id": self.modal["custom_id"], "components": labels}
        return self.begins(SUBMIT, data | {"resolved": {"attachments": files}}, self.screen)

    def begins(self, kind, data, message=None):
        return self.channel.discord.interact(kind, self, data, message)

    def awaits(self, interaction):
        discord, self.last = self.channel.discord, interaction
        assert interaction.answered.wait(PATIENCE / 4), (discord.faults, self.channel.server.log)
        self.modal = interaction.modal
        self.screen = self.screen if self.modal else interaction.message
        assert self.screen.reader == self.id
        return self

    def presses_brass(self):
        """Chooses only what the button waits for. Says whether there was one to press."""
        if not self.hand().brass:
            return False
        for _ in range(8):
            if self.brass.get("disabled"):
                select = next(
                    s for s in self.selects if not any(o["default"] for o in s["options"])
                )
                self.use(select, [select["options"][0]["value"]])
                continue
            self.use(self.brass)
            if self.modal:
                boxes = [it["component"] for it in self.modal["components"]]
                self.fill(**{it["custom_id"]: "So it went." for it in boxes if it["required"]})
            if "More" in self.labels:
                return True
        raise AssertionError(self)
