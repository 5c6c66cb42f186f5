"""The bot's slash commands: `/sixgun`, and those that make a move in one go, with its words."""

from collections.abc import Mapping
from typing import Any, Final

import discord

from sixgun.discord_bot.seen import Seen
from sixgun.games import GAMES
from sixgun.kernel.moves.slots import Choice, Pick
from sixgun.kernel.wording.folding import folded
from sixgun.story.summary import Command

SIXGUN: Final = "sixgun"
WORDS: Final = "words"
"""The name of the option that fills a move's `text`."""
_SAY: Final = Command("say", "say", "Add to the story")
_IN_A_SERVER: Final = {"type": 1, "contexts": [0]}
_TEXT: Final = discord.AppCommandOptionType.string.value
_NUMBER: Final = discord.AppCommandOptionType.integer.value


def moves() -> dict[str, Command]:
    """Returns the commands of every game, by name."""
    return {it.name: it for game in GAMES.values() for it in (*game.summary.commands, _SAY)}


def to_register() -> list[Any]:
    """Returns every command as Discord takes it. They depend on the games that are installed."""
    about = "Start a table in this channel, or open your hand and bring the table down"
    return [
        {"name": SIXGUN, "description": about, **_IN_A_SERVER},
        *map(_as_json, moves().values()),
    ]


def _as_json(command: Command) -> dict[str, Any]:
    words = {"name": WORDS, "description": "In your own words", "type": _TEXT, "required": True}
    picks = [
        {"name": name, "description": about, "type": _TEXT, "autocomplete": True}
        for name, about in command.picks.items()
    ]
    numbers = [
        {"name": name, "description": about, "type": _NUMBER}
        for name, about in command.numbers.items()
    ]
    options = [words, *picks, *numbers]
    return {"name": command.name, "description": command.about, "options": options, **_IN_A_SERVER}


def choices_like(seen: Seen, verb: str, slot: str, typed: str) -> list[Choice]:
    """Returns a slot's choices that are what was typed, or else those that have it in them."""
    slots = seen.offer(verb).slots if seen.can(verb) else []
    choices = [
        it for each in slots if isinstance(each, Pick) and each.name == slot for it in each.choices
    ]
    words = folded(typed)
    exact = [it for it in choices if words in (folded(it.value), folded(it.label))]
    return exact or [it for it in choices if words in folded(it.label)]


def options_of(data: Mapping[str, Any]) -> dict[str, Any]:
    return {option["name"]: option["value"] for option in data.get("options", ())}
