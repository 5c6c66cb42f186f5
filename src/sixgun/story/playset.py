"""Playsets, which are variants of a game written as data. A table keeps its own copy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Final, Self, cast

from pydantic import Field, StrictBool, StringConstraints, field_validator, model_validator

from sixgun.kernel.errors import Misfit
from sixgun.kernel.model import MOST, Frozen, Line, Model, Name, OptionalName, Text
from sixgun.kernel.state import Sheet
from sixgun.kernel.wording.terms import Noun, Terms, completed
from sixgun.kernel.wording.words import clipped, ended, listed, some, written
from sixgun.story.lore.cards import (
    MOST_PINNED,
    Alt,
    CardKind,
    CardText,
    FilePath,
    Hits,
    Id,
    Segments,
    Source,
)
from sixgun.story.lore.spark_tables import ABOUT
from sixgun.story.lore.staging import Question

MOST_LORE: Final = 1000
MOST_CHARACTERS: Final = 30
MOST_QUESTIONS: Final = 12

Sentence = Annotated[Line, StringConstraints(max_length=1000)]
_Word = Annotated[Name, StringConstraints(max_length=40)]
_SparkTable = Annotated[list[Sentence], Field(min_length=1, max_length=500)]
_ONLY_FOR: Final = {"size": "clock", "hunts": "clock", "hits": "person"}


class PlaysetCard(Frozen):
    """An index card in a playset. Its fields are the arguments of `add_lore`, and `aliases`."""

    absent: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("picture", "alt"), "For a picture, make the playset a folder and the card a note."
    )
    """The keys that an author might try in a file, each with the reason that it is refused."""

    kind: CardKind
    name: Name
    text: CardText = ""
    secret: CardText = ""
    aliases: Annotated[list[Name], Field(max_length=MOST)] = []
    hidden: StrictBool = False
    pinned: StrictBool = False
    size: Segments | None = None
    hunts: StrictBool = False
    hits: Hits | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        for field, kind in _ONLY_FOR.items():
            if getattr(self, field) and self.kind != kind:
                raise Misfit(f"is only for a {kind}.", field)
        if self.kind == "clock" and not self.size:
            raise Misfit("is a clock, so it needs the key 'size'.")
        return self

    def fields_at_a_table(self, ids: Sequence[str]) -> dict[str, Any]:
        """Returns the fields that a table's card takes, given the id of each playset card."""
        return {"folder": ""} | self.model_dump(exclude={"hidden", "hunts"})


class PlaysetNote(PlaysetCard):
    """An index card from a note in a playset's folder."""

    picture: Id | None
    alt: Alt
    folder: FilePath
    source: Source
    pins: list[tuple[float, float, int]]
    """Each pin's `x` and `y`, and the position of its card in the playset's lore."""

    def fields_at_a_table(self, ids: Sequence[str]) -> dict[str, Any]:
        pins = [{"x": x, "y": y, "lore": ids[at]} for x, y, at in self.pins]
        return super().fields_at_a_table(ids) | {"pins": pins}


class PlaysetQuestion(Frozen):
    """A playset's question for making the world. A file may give only its words."""

    short: ClassVar[str] = "ask"
    """The field that is meant when a file gives only a sentence."""

    ask: Sentence
    name: OptionalName = ""
    hint: OptionalName = ""
    kind: CardKind = "handout"

    @field_validator("kind")
    @classmethod
    def _is_an_answer(cls, kind: CardKind) -> CardKind:
        if kind == "clock":
            raise Misfit("cannot be a clock here.")
        return kind

    def question(self) -> Question:
        name = self.name or clipped(self.ask)
        return Question(name=name, ask=self.ask, hint=self.hint, kind=self.kind)


class Playset(Frozen):
    """A variant of a game. Each game narrows `options`, and adds its own keys."""

    nouns: ClassVar[Sequence[Noun]] = ()
    usual_setup: ClassVar[Sequence[Question]] = ()
    """The game's own questions for making the world, which `setup` replaces."""

    game: OptionalName = ""
    name: OptionalName = ""
    about: Text = ""
    credit: Text = ""
    options: Model | None = None
    terms: dict[Name, _Word] = Field(default_factory=Terms)
    setup: Annotated[Sequence[PlaysetQuestion], Field(max_length=MOST_QUESTIONS)] = []
    lore: Annotated[list[PlaysetCard], Field(max_length=MOST_LORE)] = []
    sparks: Annotated[dict[_Word, _SparkTable], Field(max_length=20)] = {}
    # A file names each of these pictures by its file, and a table by its id.
    cover: OptionalName = ""
    crests: Annotated[dict[_Word, Name], Field(max_length=MOST_CHARACTERS)] = {}
    """The shape that stands for each seat, by the seat's id."""
    portraits: Annotated[dict[Name, Name], Field(max_length=2 * MOST_CHARACTERS)] = {}
    """The portraits of ready-made characters, by their names."""

    @field_validator("terms")
    @classmethod
    def _complete(cls, terms: dict[str, str]) -> Terms:
        return completed(terms, cls.nouns)

    @field_validator("lore")
    @classmethod
    def _few_are_pinned(cls, lore: list[PlaysetCard]) -> list[PlaysetCard]:
        pinned = [at for at, card in enumerate(lore) if card.pinned]
        if len(pinned) > MOST_PINNED:
            at = pinned[MOST_PINNED]
            raise Misfit(f"is one too many. A table pins {MOST_PINNED} cards.", at, "pinned")
        return lore

    @field_validator("sparks")
    @classmethod
    def _spelt_as_ours(cls, tables: dict[str, list[str]]) -> dict[str, list[str]]:
        """Refuses a table named twice, and lower-cases the name of one that replaces Sixgun's."""
        spelt: dict[str, list[str]] = {}
        for name, lines in tables.items():
            if name.casefold() in map(str.casefold, spelt):
                raise Misfit("is given twice. Keep one.", name)
            spelt[name.lower() if name.lower() in ABOUT else name] = lines
        return spelt

    @property
    def wording(self) -> Terms:
        """The `terms` field as the `Terms` that validation has made it."""
        return cast("Terms", self.terms)

    def pictures(self) -> set[str]:
        """Returns the cover, the crests and the portraits."""
        return {self.cover, *self.crests.values(), *self.portraits.values()} - {""}

    def with_pictures(self, renamed: Mapping[str, str | None]) -> Self:
        """Returns the playset with each of its `pictures` renamed, or else left out."""

        def each(pictures: Mapping[str, str]) -> dict[str, str]:
            return {key: new for key, old in pictures.items() if (new := renamed.get(old))}

        art = {"crests": each(self.crests), "portraits": each(self.portraits)}
        return self.model_copy(update=art | {"cover": renamed.get(self.cover) or ""})

    def ready_made(self, seat: str) -> Sequence[Sheet]:
        """Returns the characters that a player in this seat can take as they are."""
        return ()

    def world_questions(self) -> Sequence[Question]:
        """Returns the playset's questions for making the world, or else the game's, reworded."""
        if self.setup:
            return [asking.question() for asking in self.setup]
        terms, ours = self.wording, self.usual_setup
        return (
            [it.replace(name=terms(it.name), ask=terms(it.ask)) for it in ours] if terms else ours
        )

    def having(self, characters: Mapping[str, Sheet]) -> Self:
        """Returns the playset with these characters, by seat, added to its ready-made ones."""
        return self

    def changes(self) -> Iterator[str]:
        """Yields sentences that say what the playset changes, and give none of its lore away."""
        if self.options and (rules := self.options.model_dump(exclude_defaults=True)):
            fields = type(self.options).model_fields
            for name, value in rules.items():
                yield f"{self.wording(fields[name].title or name)}: {written(value)}."
        if self.setup:
            yield f"It asks {some(len(self.setup), 'question')} for making the world."
        if self.lore:
            hidden = sum(card.hidden for card in self.lore)
            yield f"It has {some(len(self.lore), 'card')} of lore, {hidden or 'none'} hidden."
        if self.sparks:
            yield ended(f"It has its own sparks: {listed(self.sparks)}")
