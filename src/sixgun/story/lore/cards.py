"""The models of an index card: as it is stored, secrets included, and as one seat sees it."""

from typing import Annotated, Any, Final, Literal, Self, TypeAlias

from pydantic import Field, StrictBool, StringConstraints, model_validator

from sixgun.kernel.model import MOST, Count, Frozen, Model, Name, OptionalName
from sixgun.story.lore.links import pictures_in

SMALLEST_CLOCK: Final = 2
LARGEST_CLOCK: Final = 12
USUAL_CLOCK: Final = 4
LONGEST_ALT: Final = 1000
MOST_PINNED: Final = 8
LONGEST_CARD: Final = 100_000
"""The most characters on a card, front and back together."""
LARGEST_NOTE: Final = 1_000_000
"""The most bytes in the file of a note, which has its markup as well as the card's text."""
LONGEST_PATH: Final = 1000

CardKind: TypeAlias = Literal["person", "place", "thing", "scene", "thread", "handout", "clock"]
Id = Annotated[str, StringConstraints(pattern=r"^[0-9a-z]{1,24}$")]
Alt = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_ALT)]
CardText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_CARD)]
Aliases = Annotated[tuple[Name, ...], Field(max_length=MOST)]
FilePath = Annotated[str, StringConstraints(max_length=LONGEST_PATH)]
Segments = Annotated[int, Field(ge=SMALLEST_CLOCK, le=LARGEST_CLOCK, strict=True)]
Hits = Annotated[int, Field(ge=1, le=MOST, strict=True)]
Audience: TypeAlias = tuple[Name, ...] | None
"""The seats that have been shown something, besides its author. `None` means everybody."""
Side: TypeAlias = Literal["front", "back"]


class Pin(Frozen):
    """A link to a card from a point on a picture. `x` and `y` are fractions of its size."""

    x: float = Field(ge=0, le=1)
    y: float = Field(ge=0, le=1)
    lore: Id


class Upload(Frozen):
    """A picture that was uploaded to the table. Its bytes are stored apart from the state."""

    id: Id
    by: Name | None
    size: Annotated[int, Field(ge=0)]
    name: FilePath = ""
    """Its file's name, less the extension, if it came in a folder. Only `by` is told it."""


class Source(Frozen):
    """The note that a card came from. It is the base for a merge, and is given back as it was."""

    path: FilePath
    text: Annotated[str, StringConstraints(max_length=LARGEST_NOTE)]
    """The note's text, with `picture:ID` in the place of each picture's file name."""

    @property
    def stem(self) -> str:
        """The file's name, without its folders or its extension."""
        return self.path.rpartition("/")[2].rpartition(".")[0]


class CardVersion(Frozen):
    """One side of a card as it was before an edit. A back has only `text`."""

    side: Side
    changed_by: Name
    """The seat whose edit replaced it."""
    name: OptionalName = ""
    text: CardText = ""
    picture: Id | None = None
    alt: Alt = ""
    pins: tuple[Pin, ...] = ()


class StoredVersion(CardVersion):
    """An earlier version of one side of a card as it is stored, with who may see it."""

    seen_by: Audience
    """Who had been shown it by the time that it was replaced."""
    is_authors: bool
    """Whether the card's author wrote this version."""


class StoredCard(Frozen):
    """An index card as it is stored. Its back is `secret`, `aliases`, `folder` and `hits`."""

    id: Id
    kind: CardKind | Literal["fact"]
    name: Name
    text: CardText = ""
    picture: Id | None = None
    alt: Alt = ""
    """A description of the picture."""
    size: Segments | None = None
    filled: Count | None = None
    pinned: StrictBool = False
    closed: StrictBool = False
    pins: tuple[Pin, ...] = ()
    secret: CardText = ""
    aliases: Aliases = ()
    folder: FilePath | None = None
    """The folder that it came in. It is `None` for a card that was written at the table."""
    hits: Hits | None = None
    """How many hits it takes to fell this person. It is as secret as the back."""
    hits_taken: Count = 0
    """How many of those they had taken when they got away."""
    omens: Count | None = None
    """The table's count of omens when `filled` was written, if omens advance this clock."""
    author: Name | None = None
    of_playset: bool = False
    is_improvised: bool = False
    """Whether it was made in the course of play, so that it is no part of the prep."""
    source: Source | None = None
    returned: Source | None = None
    """The download of it that was last brought back. `source` stays the base for its own folder."""
    as_prepared: dict[str, Any] = {}
    """The fields that play has changed, as JSON, with the values that they had before."""
    seen_by: Audience = None
    back_seen_by: Audience = ()
    removed: bool = False
    session: Count = 0
    """The session in which it was written, or last shown to everybody."""
    shown_in: Id | None = None
    """The scene in which it was last shown to everybody, which puts it in that scene's cast."""
    place: Annotated[int, Field(ge=0)] = 0
    """Its position in the order of writing. Gaps would betray hidden cards, so no seat is told."""
    versions: Annotated[tuple[StoredVersion, ...], Field(max_length=MOST)] = ()
    """Its earlier fronts and backs, the oldest first."""

    @model_validator(mode="after")
    def _only_a_clock_has_segments(self) -> Self:
        is_clock = self.kind == "clock"
        if (self.size is not None) != is_clock or (self.filled is not None) != is_clock:
            raise ValueError("a clock has a size, and nothing else does")
        return self

    @property
    def is_public(self) -> bool:
        return self.seen_by is None

    @property
    def hits_left(self) -> int | None:
        return None if self.hits is None else max(self.hits - self.hits_taken, 1)

    @property
    def standing(self) -> str:
        """How full a clock is, in words that follow its name."""
        return "is full" if self.filled == self.size else f"stands at {self.filled} of {self.size}"

    @property
    def is_face_down(self) -> bool:
        """Whether it is a playset's card with a back that has yet to be shown to everybody."""
        return self.of_playset and self.back_seen_by is not None and bool(self.secret or self.hits)

    @property
    def was_dealt_in_play(self) -> bool:
        """Whether the table dealt it, in an adventure that the table was to run by itself."""
        return self.is_improvised and bool(self.folder)

    def is_by(self, seat: str | None) -> bool:
        return seat is not None and seat == self.author

    def shows(self, seat: str | None) -> bool:
        """Returns whether this seat may see the card's front. `None` is a spectator."""
        return self.seen_by is None or self.is_by(seat) or seat in self.seen_by

    def shows_back(self, seat: str | None) -> bool:
        """Returns whether this seat may see the card's back."""
        return self.back_seen_by is None or self.is_by(seat) or seat in self.back_seen_by

    def versions_for(self, seat: str | None) -> list[StoredVersion]:
        """Returns the earlier versions that this seat could see in their time, the newest first."""
        return [
            version
            for version in reversed(self.versions)
            if version.seen_by is None or self.is_by(seat) or seat in version.seen_by
        ]

    def pictures_for(self, seat: str | None) -> list[str | None]:
        """Returns the pictures on the sides and earlier versions that this seat may see."""
        found = [
            self.picture,
            *pictures_in(self.text, self.secret if self.shows_back(seat) else ""),
        ]
        for version in self.versions_for(seat):
            found += [version.picture, *pictures_in(version.text)]
        return found

    @property
    def pictures(self) -> list[str]:
        """The ids of the pictures on its front and its back."""
        return [*filter(None, [self.picture]), *pictures_in(self.text, self.secret)]

    def may_edit(self, seat: str | None) -> bool:
        return self.is_public or self.is_by(seat)


class LoreEntry(Model):
    """An index card, as one seat sees it."""

    id: str
    kind: CardKind | Literal["fact"]
    name: str
    text: str
    secret: str | None
    """The text on the back, or null if this seat may not read it."""
    picture: str | None
    alt: str
    hidden: bool
    """Whether it has yet to be shown to everybody."""
    size: int | None
    filled: int | None
    hunts: bool
    """Whether it is a clock that a joker advances."""
    hits: int | None
    pinned: bool
    closed: bool
    pins: list[Pin]
    yours: bool
    shown_to: list[str] | None
    """The seats that have been shown it, or null for everybody. Only its author is told them."""
    back_shown_to: list[str] | None
    aliases: list[str] = Field(default_factory=list)
    """Its other names, if this seat may read the back."""
    folder: str | None = None
    """The folder that it was prepared in, if it was and this seat may read the back."""
    links: dict[str, str] = Field(default_factory=dict)
    """The id of the card that each `[[link]]` leads to, by what comes before the link's bar."""
    to_turn: bool = False
    """Whether `turn_lore` can show its back to everybody, since no game master can read it."""
    earlier: list[CardVersion] = Field(default_factory=list)
    """The versions that this seat could see, the newest first, as `revert_lore` counts them."""
