"""Tells what kind of card a note is, from the words that people use for tags and folders."""

import re
from collections.abc import Iterable
from typing import Final

from sixgun.story.lore.cards import CardKind

_WORDS: Final[dict[CardKind, str]] = {
    "person": "person people npc pc character player cast villain ally enemy adversary monster "
    "creature bestiary deity god faction guild organisation organization",
    "place": "place location settlement city town village region landmark building shop dungeon "
    "environment geography atlas map",
    "thing": "thing item object artefact artifact relic loot treasure equipment weapon armor "
    "armour consumable",
    "scene": "scene encounter",
    "thread": "thread quest plot hook mystery rumor rumour threat",
    "handout": "handout letter document session journal rule",
    "clock": "clock countdown",
}
_KINDS: Final = {word: kind for kind, words in _WORDS.items() for word in words.split()}


def kind_named_in(labels: Iterable[str]) -> CardKind | None:
    """Returns the kind that the first of these keys, tags or folders to name one names."""
    for label in labels:
        # The last word is the noun: City NPCs are people.
        for word in reversed(re.findall(r"[a-z]+", label.lower())):
            if kind := _kind_of(word):
                return kind
    return None


def is_a_kind(word: str) -> bool:
    return _kind_of(word.lower()) is not None


def _kind_of(word: str) -> CardKind | None:
    singular = re.sub(r"ies$", "y", word).removesuffix("s")
    return _KINDS.get(word) or _KINDS.get(singular)
