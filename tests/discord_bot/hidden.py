"""Holds what the bot sends to what the server's own routes let each reader know."""

import json
import re
from collections import defaultdict

from sixgun.cards.notation import read_card
from tests.discord_bot.people import as_read

A_MARK = re.compile(r"Timbuktu\d+")
A_CARD = re.compile(r'(?:10|[2-9JQKA])(?:[♣♦♥♠]|[cdhs](?="))')


def spoken(body):
    """Every line of a message or a form, and of its controls."""
    for key, value in body.items():
        if key in ("content", "label", "placeholder", "description", "title") and value:
            yield from as_read(value).splitlines()
        for part in value if isinstance(value, list) else [value]:
            yield from spoken(part) if isinstance(part, dict) else ()


def secrets_in(text):
    return {*A_MARK.findall(text), *map(read_card, A_CARD.findall(text))}


class Audit:
    """Plants marked words, and follows them and the cards to every reader, the channel too."""

    def __init__(self, channel, table, people):
        self.channel, self.table = channel, table
        self.readers = {None: None} | {person.id: seat for seat, person in people.items()}
        self.known, self.audited, self.planted = defaultdict(set), 0, 0
        self.kept = set()
        """Each secret that some reader was found not to know, with the reader's seat."""

    def plant(self, master, insider):
        """The rules may refuse any of these, such as while a session is not on."""
        for seat, verb, args, field in [
            (master, "add_lore", {"kind": "place", "name": "Gulch", "hidden": True}, "text"),
            (master, "add_lore", {"kind": "scene", "name": "Bridge"}, "secret"),
            (master, "whisper", {"to": insider}, "text"),
            (insider, "write_notes", {"shared": False}, "text"),
        ]:
            self.planted += 1
            named = {"name": f"{args['name']} {self.planted}"} if "name" in args else {}
            self.table.send(seat, verb, args | named | {field: f"Timbuktu{self.planted}"})

    def check(self):
        sent = self.channel.discord.sent[self.audited :]
        self.audited += len(sent)
        for seat in self.readers.values():
            answers = [self.table.get(seat, route) for route in ("", "/journal", "/lore", "/notes")]
            text = json.dumps([it.json() for it in answers], ensure_ascii=False)
            self.known[seat] |= secrets_in(text)
        anybodys = set().union(*self.known.values())
        for reader, seat in self.readers.items():
            theirs = [it for it in sent if (it.channel, it.reader) == (self.channel.id, reader)]
            hidden = anybodys - self.known[seat]
            shown = secrets_in("\n".join(line for it in theirs for line in spoken(it.body)))
            assert not shown & hidden, seat
            self.kept |= {(seat, secret) for secret in hidden}
