"""A scene for every card, for a practice partner in the game master's seat."""

import tomllib
from importlib.resources import files
from typing import Final, NamedTuple

from sixgun.cards.card import Card


class Vignette(NamedTuple):
    prompt: str
    telling: str
    """How it ends, if it goes against the players."""
    wound: str = ""
    gunshot: bool = False
    foe: str = ""
    """Whom it brings on to be fought."""


_WRITTEN: Final = (files("sixgun.partners") / "vignettes.toml").read_text(encoding="utf-8")
VIGNETTES: Final[dict[Card, Vignette]] = {
    card: Vignette(**scene) for card, scene in tomllib.loads(_WRITTEN).items()
}
