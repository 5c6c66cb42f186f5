"""The models of what everybody sees around the play: the scene, pictures, sparks and questions."""

from typing import Any, Final

from sixgun.kernel.model import Frozen, Name, Text
from sixgun.kernel.moves.subjects import Subject
from sixgun.story.lore.cards import Alt, CardKind, Id, StoredCard

SPARK: Final = Subject("spark", "That spark is no longer on the table.")
SCENE: Final = Subject("scene", "The scene has moved on since you saw it.")


class ShownPicture(Frozen):
    picture: Id
    alt: Alt = ""


class Spark(Frozen):
    """An idea for the story that is on offer. It can be kept as an index card."""

    id: Id
    about: Name
    kind: CardKind
    name: Name
    text: Text


class Question(Frozen):
    """A question for making the world together. Its answer is an index card of this `name`."""

    name: Name
    ask: Text
    hint: Text = ""
    kind: CardKind = "handout"
    verb: str = "add_lore"
    """The verb that answers it. Any other than `add_lore` takes `text` and `was`."""
    card: Id | None = None
    """The id that such a verb gives the answer's card."""


class Staging(Frozen):
    """What is on the table for everybody to see: the open scene, the pictures and the spark."""

    scene: Id | None = None
    """The id of the open scene's card."""
    backdrop: ShownPicture | None = None
    put_up: Id | None = None
    """The id of the map or handout that fills the television."""
    shows_invite: bool = False
    """Whether somebody has asked for the invite's QR code on the television."""
    portraits: dict[Name, ShownPicture] = {}
    spark: Spark | None = None
    nudge: Name | None = None
    """The table of sparks to offer, since the rules have just asked for invention."""

    def pictures(self) -> set[str]:
        """Returns the ids of the backdrop's and the portraits' pictures."""
        return {shown.picture for shown in (self.backdrop, *self.portraits.values()) if shown}

    def without(self, card: StoredCard) -> "Staging":
        """Returns a copy in which this card is not the scene, the backdrop or what is put up."""
        is_the_backdrop = self.backdrop and self.backdrop.picture == card.picture
        return self.replace(
            scene=None if self.scene == card.id else self.scene,
            put_up=None if self.put_up == card.id else self.put_up,
            backdrop=None if is_the_backdrop else self.backdrop,
        )

    def with_portrait(self, seat: str, shown: ShownPicture | None) -> "Staging":
        """Returns a copy with this seat's portrait set, or removed if `shown` is `None`."""
        portraits: dict[str, Any] = self.portraits | {seat: shown}
        return self.replace(portraits={who: each for who, each in portraits.items() if each})


class HeardSparks(Frozen):
    """The lines of each table of sparks that have come, and the sparks that are still private."""

    lines: dict[Name, tuple[int, ...]] = {}
    held: dict[Name, Spark] = {}
    """Each seat's spark, until it is shown, kept or waved away."""

    def with_held(self, seat: str, spark: Spark | None) -> "HeardSparks":
        others = {each: held for each, held in self.held.items() if each != seat}
        return self.replace(held=others | {seat: spark} if spark else others)
