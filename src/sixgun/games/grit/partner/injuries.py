"""Judges whether an injury bears on a Trait, from the part that is hurt and what the Trait uses."""

import re
from typing import Final, NamedTuple


class _Part(NamedTuple):
    hurt: str
    """The starts of the words for an injury to it."""
    used: str
    """The starts of the words for a Trait that uses it."""


_PARTS: Final = (
    _Part(
        "hand finger thumb wrist palm knuckle arm forearm elbow shoulder collarbone",
        "gun shoot shot rifle pistol draw knife blade sword card gambl thie pick rop tinker smith "
        "blacksmith blast powder cook fiddl piano sawbone doctor surgeon nurse brawl box fight oar "
        "climb driv wagon skinner div herbal undertak",
    ),
    _Part(
        "leg knee ankle foot feet toe hip thigh shin calf heel",
        "run rid horse track scout danc brawl fight climb swim div sneak survey march",
    ),
    _Part(
        "rib chest back side belly gut lung gunshot",
        "run rid horse brawl box fight wrestl climb swim div oar strong blacksmith rop sing",
    ),
    _Part(
        "head skull scalp concuss eye brow ear",
        "gun shoot shot rifle pistol track scout survey card gambl stare marshal tinker newspaper "
        "read dows",
    ),
    _Part(
        "jaw throat lip tongue tooth teeth mouth voice face nose cheek",
        "liar lie talk preach sing call crowd charm flirt lawyer quiet marshal haggl",
    ),
)


def bears_on(injury: str, trait: str | None) -> bool:
    """Returns whether an injury hinders a Trait. What it cannot judge, it lets pass."""
    return any(_says(injury, part.hurt) and _says(trait or "", part.used) for part in _PARTS)


def _says(text: str, starts: str) -> bool:
    return any(word.startswith(tuple(starts.split())) for word in re.findall(r"\w+", text.lower()))
