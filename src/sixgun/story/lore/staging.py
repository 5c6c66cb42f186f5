"""What lies around the play for everybody to see."""

from typing import Any, Final

from sixgun.kernel.model import Frozen, Name, Text
from sixgun.kernel.moves.subjects import Subject
from sixgun.story.lore.cards import Alt, CardKind, Id

SPARK: Final = Subject("spark", "That spark is no longer on the table.")


class ShownPicture(Frozen):
    picture: Id
    alt: Alt = ""


class Spark(Frozen):
    id: Id
    about: Name
    kind: CardKind
    name: Name
    text: Text


class Question(Frozen):
    """For making the world together. The answer is a card of this name."""

    name: Name
    ask: Text
    hint: Text = ""
    kind: CardKind = "handout"
    verb: str = "add_lore"
    """The verb that answers it. Any other than `add_lore` takes `text` and `was`."""
    card: Id | None = None
    """The id that such a verb gives the answer's card."""


class Staging(Frozen):
    scene: Id | None = None
    """The card of the scene that is open."""
    backdrop: ShownPicture | None = None
    portraits: dict[Name, ShownPicture] = {}
    spark: Spark | None = None
    nudge: Name | None = None
    """The table of sparks to offer, since the rules have just asked for invention."""

    def pictures(self) -> set[str]:
        return {shown.picture for shown in (self.backdrop, *self.portraits.values()) if shown}

    def with_portrait(self, seat: str, shown: ShownPicture | None) -> "Staging":
        portraits: dict[str, Any] = self.portraits | {seat: shown}
        return self.replace(portraits={who: each for who, each in portraits.items() if each})


class HeardSparks(Frozen):
    """The lines of each table of sparks that everybody has heard, so that none comes twice."""

    lines: dict[Name, tuple[int, ...]] = {}
