"""What lies around the play for everybody to see. None of it is ever undone."""

from typing import Any

from sixgun.kernel.lore.cards import Alt, Id, Kind
from sixgun.kernel.model import Name, Text
from sixgun.kernel.story import Written


class Shown(Written):
    picture: Id
    alt: Alt = ""


class Spark(Written):
    id: Id
    about: Name
    kind: Kind
    name: Name
    text: Text


class Question(Written):
    """For making the world together. The answer is a card of this name."""

    name: Name
    ask: Text
    hint: Text = ""
    kind: Kind = "handout"
    is_the_thing: bool = False
    """It is answered with `describe_thing` instead."""


class Staging(Written):
    scene: Id | None = None
    """The card of the scene that has been opened, until another is opened or set."""
    backdrop: Shown | None = None
    portraits: dict[Name, Shown] = {}
    spark: Spark | None = None
    nudge: Name | None = None
    """The table of sparks to offer, since the rules have just asked for invention."""

    def pictures(self) -> set[str]:
        return {shown.picture for shown in (self.backdrop, *self.portraits.values()) if shown}

    def with_portrait(self, seat: str, shown: Shown | None) -> "Staging":
        portraits: dict[str, Any] = self.portraits | {seat: shown}
        return self.but(portraits={who: each for who, each in portraits.items() if each})


class Turned(Written):
    """The lines of each table of sparks that everybody has heard, so that none comes twice."""

    lines: dict[Name, tuple[int, ...]] = {}
