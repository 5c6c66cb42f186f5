"""What a rune, word, sense, ability or trinket does (R23), as data and in plain words."""

from collections.abc import Iterator
from functools import lru_cache
from operator import not_
from typing import Annotated, Any, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from sixgun.kernel.errors import Misfit
from sixgun.kernel.model import MOST, VALUES_SHARED, Frozen, Text
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import listed, opening, some

STRONGEST: Final = 10

PowerKind: TypeAlias = Literal["rune", "sense", "word", "ability", "trinket"]
LISTS: Final[dict[str, str]] = {
    "rune": "runes",
    "sense": "senses",
    "word": "words",
    "ability": "abilities",
    "trinket": "trinkets",
}
"""Where on the sheet each kind is written."""


def _added(given: Any) -> Any:
    if given != "flip" and not (type(given) is int and abs(given) <= STRONGEST):
        raise Misfit(f"should be a whole number from -{STRONGEST} to {STRONGEST}, or flip.")
    return given


# What is left out of a file stays out of a view, and of the file that is written back.
_SAID: Final = Field(exclude_if=not_)
_Price = Annotated[int, Field(ge=0, le=MOST, strict=True), _SAID]
_Amount = Annotated[int, Field(ge=1, le=STRONGEST, strict=True), _SAID]
_Words = Annotated[Text, _SAID]


class _Part(Frozen):
    def __bool__(self) -> bool:
        return any(vars(self).values())


class PowerCost(_Part):
    cards: _Price = 0
    twist: _Price = 0
    braids: _Price = 0
    scrapes: _Price = 0

    def in_words(self) -> list[str]:
        nouns = {"cards": "card", "twist": "twist mark", "braids": "braid", "scrapes": "scrape"}
        return [some(count, nouns[what]) for what, count in self if count]


class Suits(_Part):
    hearts: _Words = ""
    diamonds: _Words = ""
    spades: _Words = ""
    clubs: _Words = ""


class Effect(_Part):
    add: Annotated[int | Literal["flip"], BeforeValidator(_added), _SAID] = 0
    draw: _Amount = 0
    peek: _Amount = 0
    flip: Annotated[Suits, _SAID] = Suits()
    give: _Amount = 0
    heal: _Amount = 0

    @model_validator(mode="after")
    def _only_one(self) -> Self:
        if len(given := [name for name, value in self if value]) > 1:
            raise Misfit(f"should be one effect, not {listed(given)}.")
        return self

    def in_words(self) -> Iterator[str]:
        if self.add == "flip":
            yield "adds a flipped card to the total"
        elif self.add:
            yield (
                f"adds {self.add} to the total"
                if self.add > 0
                else f"takes {-self.add} off the total"
            )
        elif self.draw:
            yield f"draws {some(self.draw, 'card')}"
        elif self.peek:
            yield f"looks at {some(self.peek, 'card')} from the top of the deck"
        elif self.flip:
            yield "flips a card, whose suit says what happens"
        elif self.give:
            yield f"hands {some(self.give, 'card')} to the partner"
        elif self.heal:
            yield f"clears {some(self.heal, 'scrape')}"


class Power(Frozen):
    short: ClassVar[str] = "text"

    text: _Words = ""
    uses: Annotated[Annotated[int, Field(ge=1, le=MOST, strict=True)] | None, _SAID] = None
    """In a session."""
    cost: Annotated[PowerCost, _SAID] = PowerCost()
    effect: Annotated[Effect, _SAID] = Effect()

    def does(self, terms: Terms) -> str:
        """`Adds 3 to the total, for a card, twice a session.`"""
        return terms(_in_words(self.effect, self.cost, self.uses))


class Starter(Power):
    """One to choose from. Its `kind` only says where to offer it first."""

    kind: Annotated[PowerKind | None, _SAID] = None

    @property
    def power(self) -> Power:
        return Power(text=self.text, uses=self.uses, cost=self.cost, effect=self.effect)


@lru_cache(VALUES_SHARED)
def _in_words(effect: Effect, cost: PowerCost, uses: int | None) -> str:
    parts = [*effect.in_words()] or ["does what the table says"]
    parts += [f"for {listed(cost.in_words())}"] if cost else []
    parts += [f"{ {1: 'once', 2: 'twice'}.get(uses, f'{uses} times') } a session"] if uses else []
    return f"{opening(', '.join(parts))}."
