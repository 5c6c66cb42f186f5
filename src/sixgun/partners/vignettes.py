"""Loads a short scene for every playing card, for a practice game master to narrate."""

import tomllib
from importlib.resources import files
from typing import Final, NamedTuple

from sixgun.cards.card import Card


class Vignette(NamedTuple):
    """A short scene: its opening prompt, its bad ending, and any wound or enemy in it."""

    prompt: str
    telling: str
    """How the scene ends if it goes against the players."""
    wound: str = ""
    gunshot: bool = False
    foe: str = ""
    """The name of the enemy that the scene brings on, if any."""


_WRITTEN: Final = (files("sixgun.partners") / "vignettes.toml").read_text(encoding="utf-8")
VIGNETTES: Final[dict[Card, Vignette]] = {
    card: Vignette(**scene) for card, scene in tomllib.loads(_WRITTEN).items()
}
