"""The model of a power: what a rune, word, sense, ability or trinket does (R23)."""

from collections.abc import Iterator
from functools import lru_cache
from operator import not_
from typing import Annotated, Any, ClassVar, Final, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, StrictBool, model_validator

from sixgun.kernel.errors import Misfit
from sixgun.kernel.model import MOST, VALUES_SHARED, Frozen, Text
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import capitalised, listed, some

STRONGEST: Final = 10
"""The largest number that a power's effect may have."""

PowerKind: TypeAlias = Literal["rune", "sense", "word", "ability", "trinket"]
LISTS: Final[dict[str, str]] = {
    "rune": "runes",
    "sense": "senses",
    "word": "words",
    "ability": "abilities",
    "trinket": "trinkets",
}
"""The sheet's field that lists each kind of power."""


def _added(given: Any) -> Any:
    """Validates an effect's `add`, which is "flip" or a whole number within `STRONGEST` of zero."""
    if given != "flip" and not (type(given) is int and abs(given) <= STRONGEST):
        raise Misfit(f"should be a whole number from -{STRONGEST} to {STRONGEST}, or flip.")
    return given


# Empty fields are not serialised, so what a file omits stays out of views and exported files.
_OMIT_IF_EMPTY: Final = Field(exclude_if=not_)
_Price = Annotated[int, Field(ge=0, le=MOST, strict=True), _OMIT_IF_EMPTY]
_Amount = Annotated[int, Field(ge=1, le=STRONGEST, strict=True), _OMIT_IF_EMPTY]
_Words = Annotated[Text, _OMIT_IF_EMPTY]


class _Part(Frozen):
    """A part of a power. It is falsy when none of its fields is set."""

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
    """What happens for each suit, when a power flips a card."""

    hearts: _Words = ""
    diamonds: _Words = ""
    spades: _Words = ""
    clubs: _Words = ""


class Effect(_Part):
    """What a power does. At most one field is set."""

    add: Annotated[int | Literal["flip"], BeforeValidator(_added), _OMIT_IF_EMPTY] = 0
    draw: _Amount = 0
    peek: _Amount = 0
    flip: Annotated[Suits, _OMIT_IF_EMPTY] = Suits()
    give: _Amount = 0
    heal: _Amount = 0

    @model_validator(mode="after")
    def _only_one(self) -> Self:
        if len(given := [name for name, value in self if value]) > 1:
            raise Misfit(f"should be one effect, not {listed(given)}.")
        return self

    @property
    def fixed_add(self) -> int:
        """The number that it adds to a total. It is 0 for a flipped card, which could be any."""
        return 0 if self.add == "flip" else self.add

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
    uses: Annotated[Annotated[int, Field(ge=1, le=MOST, strict=True)] | None, _OMIT_IF_EMPTY] = None
    """How many times the power may be used in a session, or None for no limit."""
    cost: Annotated[PowerCost, _OMIT_IF_EMPTY] = PowerCost()
    effect: Annotated[Effect, _OMIT_IF_EMPTY] = Effect()

    def does(self, terms: Terms) -> str:
        """Returns a sentence such as `Adds 3 to the total, for a card, twice a session.`"""
        return terms(_in_words(self.effect, self.cost, self.uses))


class Starter(Power):
    """A ready-made power that a player can choose. Its `kind` only says where to offer it first."""

    kind: Annotated[PowerKind | None, _OMIT_IF_EMPTY] = None
    hidden: Annotated[StrictBool, _OMIT_IF_EMPTY] = False
    """Whether it is a reward. It is not on offer, and comes with a line that names it."""

    @property
    def power(self) -> Power:
        return Power(text=self.text, uses=self.uses, cost=self.cost, effect=self.effect)


@lru_cache(VALUES_SHARED)
def _in_words(effect: Effect, cost: PowerCost, uses: int | None) -> str:
    parts = [*effect.in_words()] or ["does what the table says"]
    if cost:
        parts.append(f"for {listed(cost.in_words())}")
    if uses:
        times = {1: "once", 2: "twice"}.get(uses, f"{uses} times")
        parts.append(f"{times} a session")
    return f"{capitalised(', '.join(parts))}."
