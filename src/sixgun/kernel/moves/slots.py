"""Slots, the typed arguments of a verb. Each both describes its argument and validates it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Final, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field

from sixgun.cards.card import RANK_NAMES, RANKS, Card, Rank, show
from sixgun.cards.notation import NotACard, read_card, read_cards, read_rank
from sixgun.kernel.errors import IllegalMove, Malformed, TooLarge, require
from sixgun.kernel.model import LONGEST_NAME, LONGEST_TEXT, MOST, VALUES_SHARED, Model
from sixgun.kernel.state import State
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import capitalised, listed, some

Args: TypeAlias = Mapping[str, Any]
NoteFor: TypeAlias = Callable[[str], str]
"""A function from a choice's value to the note that is shown beside it."""


class Conditional(Model):
    """A slot or a choice that may apply only when earlier arguments have certain values."""

    # A factory, since pydantic would deep-copy a default for each of a view's many choices.
    given: dict[str, list[str]] = Field(default_factory=dict)
    """The values that each of these earlier arguments must have one of, for this to apply."""

    def applies(self, args: Args) -> bool:
        given = self.given
        return not given or all(args.get(name) in values for name, values in given.items())


class Choice(Conditional):
    """One of the values that a slot offers."""

    model_config = ConfigDict(frozen=True)

    value: str
    label: str
    note: str = ""
    worth: int | None = None
    """The number that it stands for, such as a counter's present value."""
    reason: str | None = None
    """Why it cannot be chosen now."""


class BaseSlot(Conditional):
    name: str
    label: str
    required: bool = True

    def read(self, value: object, args: Args) -> Any:
        """Returns the value as the rule takes it, or refuses it. `args` has earlier arguments."""
        raise NotImplementedError

    def sample(self, args: Args) -> Any:
        """Returns a value that `read` would accept."""
        raise NotImplementedError

    def absent(self) -> Any:
        """Returns the value that the rule gets when the argument is left out."""
        return None

    def wrong(self, wanted: str) -> Malformed:
        """Returns the error to raise for a value that is not what is `wanted`."""
        return Malformed(f"'{self.name}' should be {wanted}.")

    def text(self, value: object, longest: int = LONGEST_TEXT) -> str:
        """Returns the value stripped. Refuses all but valid text of up to `longest` characters."""
        if not isinstance(value, str):
            raise self.wrong("text")
        if len(value) > longest:
            raise TooLarge(f"That is {len(value):,} characters, and the most is {longest:,}.")
        try:
            value.encode()
        except UnicodeEncodeError:
            raise self.wrong("text, but holds half of a character") from None
        return value.strip()

    def items(self, value: object, wanted: str) -> Sequence[object]:
        """Returns the value if it is a list or a tuple, and refuses anything else."""
        if not isinstance(value, list | tuple):
            raise self.wrong(wanted)
        return value


class Choosing(BaseSlot):
    """The base of the slots whose values come from a list of choices."""

    of: Literal["card", "rank", "seat", "option"] = "option"
    choices: list[Choice]
    otherwise: str = Field("", exclude=True)
    """The end of the refusal of a value that is not a choice: `is not in your hand`."""

    def open(self, args: Args) -> list[Choice]:
        """Returns the choices that can be made, given the earlier arguments."""
        return [choice for choice in self.choices if choice.applies(args) and not choice.reason]

    def in_terms(self, terms: Terms) -> Self:
        """Returns a copy in the table's terms. The slot must hold no words that a person wrote."""
        choices = [
            it.model_copy(update={"label": terms(it.label), "note": terms(it.note)})
            for it in self.choices
        ]
        return self.model_copy(update={"label": terms(self.label), "choices": choices})

    def choose(self, value: object, args: Args) -> str:
        """Returns the value of the open choice that `value` names, in any case, or refuses."""
        text = self.text(str(value) if self.of == "rank" and type(value) is int else value)
        try:
            if self.of == "card":
                text = read_card(text)
            elif self.of == "rank":
                text = read_rank(text)
        except NotACard as error:
            raise Malformed(str(error)) from None
        choices = [choice for choice in self.choices if choice.applies(args)]
        matches = [choice for choice in choices if choice.value == text] or [
            choice for choice in choices if choice.value.casefold() == text.casefold()
        ]
        if not matches:
            others = listed(dict.fromkeys(choice.value[:40] for choice in self.open(args)), "or")
            subject = capitalised(show(text)) if self.of == "card" else repr(text[:40])
            raise IllegalMove(f"{subject} {self.otherwise or f'will not do: choose {others}'}.")
        if matches[0].reason:
            raise IllegalMove(matches[0].reason)
        return matches[0].value


class Pick(Choosing):
    """A slot for one of its choices."""

    kind: Literal["pick"] = "pick"
    unless: Choice | None = None
    """A choice that stands for "none". While it applies, clients wait for it or for a real one."""
    default: str | None = None
    """The choice that is made when the argument is left out."""

    def read(self, value: object, args: Args) -> str:
        return self.choose(value, args)

    def sample(self, args: Args) -> str:
        return self.open(args)[0].value

    def absent(self) -> str | None:
        return self.default


class Picks(Choosing):
    """A slot for several of its choices, each at most as often as it is listed."""

    kind: Literal["picks"] = "picks"
    least: int = 0
    most: int = MOST
    is_awaited: bool = False
    """Whether clients wait for a choice, since choosing none has a button of its own."""
    copies: int = 1
    """How many times each listed choice may be made, as with a pack of two decks."""

    def read(self, value: object, args: Args) -> list[str]:
        if self.of == "card" and isinstance(value, str):
            try:
                value = read_cards(self.text(value))
            except NotACard as error:
                raise Malformed(str(error)) from None
        items = self.items(value, "a list")
        noun = "card" if self.of == "card" else "choice"
        require(len(items) >= self.least, f"That is too few: {some(self.least, noun)} at least.")
        require(len(items) <= self.most, f"That is too many: {some(self.most, noun)} at most.")
        picked = [self.choose(item, args) for item in items]
        there = Counter(choice.value for choice in self.open(args) * self.copies)
        if too_often := list(Counter(picked) - there):
            extra = too_often[0]
            subject = show(extra) if self.of == "card" else repr(extra[:40])
            raise IllegalMove(f"{capitalised(subject)} is named more times than you have it.")
        return picked

    def sample(self, args: Args) -> list[str]:
        return [choice.value for choice in self.open(args)[: self.least]] if self.least else []

    def absent(self) -> list[str]:
        return []


class Preset(Model):
    """A named range of a number slot, such as an easy cost."""

    label: str
    low: int
    high: int


class Number(BaseSlot):
    """A slot for a whole number from `low` to `high`."""

    kind: Literal["number"] = "number"
    low: int = 1
    high: int = MOST
    default: int | None = None
    presets: list[Preset] = Field(default_factory=list)

    def read(self, value: object, args: Args) -> int:
        if type(value) is not int:
            raise self.wrong("a whole number")
        require(self.low <= value <= self.high, f"Choose a number from {self.low} to {self.high}.")
        return value

    def sample(self, args: Args) -> int:
        return self.presets[len(self.presets) // 2 - 1].high if self.presets else self.low

    def absent(self) -> int | None:
        return self.default


class Flag(BaseSlot):
    """A slot for true or false."""

    kind: Literal["flag"] = "flag"
    required: bool = False
    default: bool = False

    def read(self, value: object, args: Args) -> bool:
        if not isinstance(value, bool):
            raise self.wrong("true or false")
        return value

    def absent(self) -> bool:
        return self.default


class Answers(BaseSlot):
    """A slot for a list with true or false for each of its questions."""

    kind: Literal["answers"] = "answers"
    questions: list[str]

    def read(self, value: object, args: Args) -> list[bool]:
        wanted = f"{len(self.questions)} answers, each true or false"
        items = self.items(value, wanted)
        answers = [item for item in items if isinstance(item, bool)]
        if not len(answers) == len(items) == len(self.questions):
            raise self.wrong(wanted)
        return answers

    def sample(self, args: Args) -> list[bool]:
        return [False] * len(self.questions)


class Words(BaseSlot):
    """A slot for free text."""

    kind: Literal["words"] = "words"
    hint: str = ""
    """An example, to show in the empty box."""
    longest: int = LONGEST_TEXT
    roomy: bool = False
    """Whether the text is likely to run to several lines."""
    lines: list[str] = Field(default_factory=list)
    """Ready-made texts, which a player can tap instead of typing."""

    def read(self, value: object, args: Args) -> str:
        text = self.text(value, self.longest)
        if self.required and not text:
            raise Malformed(f"That takes a few words. {self.label}")
        return text

    def sample(self, args: Args) -> str:
        return self.hint or self.label

    def absent(self) -> str:
        return ""


class Names(BaseSlot):
    """A slot for a list of names: seats from its choices, or any others that the player types."""

    kind: Literal["names"] = "names"
    choices: list[Choice]
    most: int

    def read(self, value: object, args: Args) -> list[str]:
        items = self.items(value, "a list of names")
        require(1 <= len(items) <= self.most, f"Give 1 to {self.most} names.")
        names = [self.text(item, LONGEST_NAME) for item in items]
        if not all(names):
            raise self.wrong("names, none of them empty")
        require(len(set(names)) == len(names), "Give each name once.")
        return names

    def sample(self, args: Args) -> list[str]:
        return [choice.value for choice in self.choices]


class Fields(BaseSlot):
    """A slot for an object of field names and their new values, which the rule validates."""

    kind: Literal["fields"] = "fields"

    def read(self, value: object, args: Args) -> dict[str, Any]:
        if not isinstance(value, Mapping) or not all(isinstance(key, str) for key in value):
            raise self.wrong("an object of fields and their new values")
        return dict(value)

    def sample(self, args: Args) -> dict[str, Any]:
        return {}


Slot: TypeAlias = Annotated[
    Pick | Picks | Number | Flag | Answers | Words | Names | Fields, Field(discriminator="kind")
]

AN_ENTRY: Final = Number(name="seq", label="Which entry?", high=2**31 - 1, required=False)
"""The number of a journal entry. No offer lists it, since only a program can point at one."""
TEXT_AS_IT_WAS: Final = Words(name="was", label="The text that you edited", required=False)
FIELDS_AS_THEY_WERE: Final = Fields(name="was", label="The fields that you edited", required=False)

_RANK_CHOICES = {rank: Choice(value=rank, label=capitalised(RANK_NAMES[rank])) for rank in RANKS}


def _no_note(value: str) -> str:
    return ""


@lru_cache(VALUES_SHARED)
def _choice(value: str, label: str, note: str) -> Choice:
    return Choice(value=value, label=label, note=note)


def card_choices(cards: Sequence[Card], note: NoteFor = _no_note) -> list[Choice]:
    return [_choice(card, show(card), note(card)) for card in cards]


def seat_choices(state: State, seats: Sequence[str], note: NoteFor = _no_note) -> list[Choice]:
    return [_choice(s, capitalised(state.told_apart(s)), note(s)) for s in seats]


def one_card(
    label: str,
    cards: Sequence[Card],
    *,
    name: str = "card",
    otherwise: str = "is not in your hand",
    required: bool = True,
    note: NoteFor = _no_note,
) -> Pick:
    """Returns a slot for choosing one of these cards."""
    choices = card_choices(cards, note)
    return Pick(
        name=name, label=label, of="card", choices=choices, otherwise=otherwise, required=required
    )


def one_rank(label: str, ranks: Sequence[Rank], otherwise: str = "") -> Pick:
    """Returns a slot, named `rank`, for choosing one of these ranks."""
    choices = [choice for rank, choice in _RANK_CHOICES.items() if rank in ranks]
    return Pick(name="rank", label=label, of="rank", choices=choices, otherwise=otherwise)


def one_seat(
    name: str,
    label: str,
    state: State,
    seats: Sequence[str],
    *,
    otherwise: str = "",
    required: bool = True,
    note: NoteFor = _no_note,
) -> Pick:
    """Returns a slot for choosing one of these seats."""
    choices = seat_choices(state, seats, note)
    return Pick(
        name=name, label=label, of="seat", choices=choices, otherwise=otherwise, required=required
    )


@lru_cache(VALUES_SHARED)
def some_words(label: str, hint: str = "", *, required: bool = False) -> Words:
    """Returns a slot, named `text`, for free text."""
    return Words(name="text", label=label, hint=hint, required=required)
