"""The model of a Grit playset: everything that a playset can change in this game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, Final, Self

from pydantic import AfterValidator, Field, StrictBool, field_validator

from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.sheet import READY_MADE, GritSheet
from sixgun.kernel.errors import Misfit
from sixgun.kernel.state import Sheet, vetted
from sixgun.kernel.wording.terms import Noun
from sixgun.kernel.wording.words import ended, listed
from sixgun.story.lore.staging import Question
from sixgun.story.playset import MOST_CHARACTERS, MOST_QUESTIONS, Playset, PlaysetQuestion

_SETUP: Final = (
    Question(
        name="Where we ride",
        ask="Where does this story begin?",
        hint="Perdition, the last stop before the salt",
        kind="place",
    ),
    Question(
        name="What is weird here",
        ask="What is weird here, that everybody has got used to?",
        hint="The dead vote, and mostly sensibly",
    ),
    Question(
        name="Why the posse rides together",
        ask="What keeps the posse together?",
        hint="Each of us has one fifth of a map",
        kind="thread",
    ),
)


class GritQuestion(PlaysetQuestion):
    is_the_thing: StrictBool = False
    """This is always false. It is accepted because playsets and saved tables may include it."""

    @field_validator("is_the_thing")
    @classmethod
    def _nothing_hunts(cls, is_the_thing: bool) -> bool:
        if is_the_thing:
            raise Misfit("is only for Gun & Slinger.")
        return is_the_thing


class GritPlayset(Playset):
    nouns = (
        *(Noun("House"), Noun("Player"), Noun("posse"), Noun("grit")),
        *(Noun(name, has_plural=True) for name in ("trait", "flaw", "injury")),
        *(Noun(name, takes_article=False) for name in ("Weird", "Boot Hill")),
    )
    absent: ClassVar[Mapping[str, str]] = {
        "powers": "In Grit, anything Weird is a Trait.",
        "prices": "Grit has nothing to buy.",
        "faces": "In Grit, a face is only a card.",
        "questions": "Grit has no closing questions. Those for making the world go under 'setup'.",
    }
    usual_setup = _SETUP

    options: GritOptions | None = None
    setup: Annotated[list[GritQuestion], Field(max_length=MOST_QUESTIONS)] = []
    characters: Annotated[
        list[Annotated[GritSheet, AfterValidator(vetted)]], Field(max_length=MOST_CHARACTERS)
    ] = []

    def ready_made(self, seat: str) -> Sequence[GritSheet]:
        """Returns the playset's characters and then Grit's own, since eight may be playing."""
        return () if seat == "house" else [*self.characters, *READY_MADE]

    def having(self, characters: Mapping[str, Sheet]) -> Self:
        new = [it for seat, it in characters.items() if it.name and it not in self.ready_made(seat)]
        others = [it for it in self.characters if it.name not in {each.name for each in new}]
        return self.model_copy(update={"characters": [*new, *others][:MOST_CHARACTERS]})

    def changes(self) -> Iterator[str]:
        yield from super().changes()
        if self.characters:
            yield ended(f"Ready to play: {listed(it.name for it in self.characters)}")
