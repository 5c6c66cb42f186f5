"""The model of a Gun & Slinger playset, whose defaults are the game's own rules."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Final, Self

from pydantic import AfterValidator, Field, StrictBool

from sixgun.games.gun_and_slinger.options import GunAndSlingerOptions
from sixgun.games.gun_and_slinger.power import LISTS, Starter
from sixgun.games.gun_and_slinger.sheet import READY_MADE, GunAndSlingerSheet, name_in
from sixgun.kernel.model import Frozen, Name
from sixgun.kernel.state import Sheet, vetted
from sixgun.kernel.wording.terms import Noun
from sixgun.kernel.wording.words import capitalised, ended, listed, some
from sixgun.story.lore.staging import Question
from sixgun.story.playset import MOST_CHARACTERS, MOST_QUESTIONS, Playset, PlaysetQuestion, Sentence

QUESTIONS: Final = {
    "Was there a narrow escape from death?": "a narrow escape",
    "Has the legend grown?": "a legend grown",
    "Was there trouble of your own making?": "trouble of their own making",
    "Was a deep secret of the world uncovered?": "a deep secret uncovered",
}
"""The default closing questions, each with the journal's words for what its braid was for."""

_Price = Annotated[int, Field(ge=0, le=999, strict=True)]
_Cast = Annotated[
    list[Annotated[GunAndSlingerSheet, AfterValidator(vetted)]], Field(max_length=MOST_CHARACTERS)
]

THE_THING: Final = "The Thing That Hunts"
THING_CARD: Final = "wthing"
"""The id of the Thing's card, by which it is found even if it is renamed."""
_SETUP: Final = (
    Question(
        name="What ruined the world",
        ask="What ruined the world?",
        hint="They dug for silver, and woke what was under it",
    ),
    Question(
        name="Why the Gun is alive",
        ask="Why is the Gun alive?",
        hint="It was cast from a church bell that had not finished ringing",
    ),
    Question(
        name=THE_THING,
        ask="What hunts the Slinger?",
        hint="It wears the last face it saw",
        verb="describe_thing",
        card=THING_CARD,
    ),
    Question(
        name="What binds Gun and Slinger",
        ask="How did the two of you come together, and why can neither leave?",
        hint="Won at cards, from a man who begged to lose",
        kind="thread",
    ),
)


class Prices(Frozen):
    """What each purchase costs in braids (S28).

    A rune, a sense, a word or twist capacity costs its price plus the number already held.
    """

    trinket: _Price = 5
    fact: _Price = 5
    new_stat: _Price = 10
    ability: _Price = 10
    raise_stat: _Price = 15
    connection: Annotated[list[_Price], Field(min_length=2, max_length=2)] = [10, 15]
    rune: _Price = 2
    sense: _Price = 2
    twist_capacity: _Price = 3
    clear_twist: _Price = 2
    word: _Price = 1

    def of(self, item: str, sheet: GunAndSlingerSheet) -> int:
        """Returns what an item costs the character with this sheet, in braids."""
        if item == "connection":
            return self.connection[0 if sheet.connection == "limited" else 1]
        held = getattr(sheet, GROWS_WITH[item]) if item in GROWS_WITH else 0
        price: int = getattr(self, item) + (held if isinstance(held, int) else len(held))
        return price


GROWS_WITH: Final = {
    "rune": "runes",
    "sense": "senses",
    "word": "words",
    "twist_capacity": "twist_capacity",
}
"""For each item whose price rises, the sheet's field whose count is added to the price."""
WARES: Final = {
    "trinket": "a trinket or tool",
    "fact": "a truth about the world",
    "new_stat": "a new stat",
    "ability": "an ability or move",
    "raise_stat": "a better stat",
    "connection": "a deeper connection",
    "rune": "a rune",
    "sense": "a sense",
    "twist_capacity": "more twist capacity",
    "clear_twist": "one twist mark fewer",
    "word": "a word",
}
"""Everything that braids can buy, with its description."""


class Faces(Frozen):
    """A playset's own meanings for the Maestro's face cards (S30, S31).

    A suit names the cause, and a face says what that cause does.
    """

    king: Sentence | None = None
    queen: Sentence | None = None
    jack: Sentence | None = None
    ace: Sentence | None = None
    hearts: Sentence | None = None
    diamonds: Sentence | None = None
    spades: Sentence | None = None
    clubs: Sentence | None = None


class Characters(Frozen):
    gun: _Cast = []
    slinger: _Cast = []


class GunAndSlingerQuestion(PlaysetQuestion):
    is_the_thing: StrictBool = False

    def question(self) -> Question:
        if self.is_the_thing:
            return super().question().replace(verb="describe_thing", card=THING_CARD)
        return super().question()


class GunAndSlingerPlayset(Playset):
    nouns = (
        *(Noun("gun"), Noun("slinger"), Noun("maestro"), Noun("Thing", also="Thing That Hunts")),
        *(Noun(name, has_plural=True) for name in ("braid", "scrape", "injury")),
        *(Noun("twist"), Noun("connection"), Noun("Boot Hill", takes_article=False)),
        *(Noun(name, has_plural=True) for name in ("agenda", *LISTS, "shot")),
        Noun("shoot", also="Fire", takes_article=False),
        *(Noun(deed, takes_article=False) for deed in ("shooting", "hold fire")),
    )
    usual_setup = _SETUP

    options: GunAndSlingerOptions | None = None
    setup: Annotated[list[GunAndSlingerQuestion], Field(max_length=MOST_QUESTIONS)] = []
    prices: Prices = Prices()
    questions: Annotated[list[Sentence], Field(min_length=1, max_length=8)] = list(QUESTIONS)
    faces: Faces = Faces()
    characters: Characters = Characters()
    powers: Annotated[dict[Name, Starter], Field(max_length=200)] = {}
    stock_powers: StrictBool = True
    """Whether the game's own powers are on offer after the playset's."""

    def ready_made(self, seat: str) -> Sequence[GunAndSlingerSheet]:
        if own := getattr(self.characters, seat, None):
            return [self._with_its_powers(sheet) for sheet in own]
        ours = READY_MADE.get(seat, ())
        return [self._reworded(sheet) for sheet in ours] if self.terms else ours

    def starters(self) -> dict[str, Starter]:
        """Returns the powers that a player can start from: the playset's, and then the game's."""
        stock = _built_in_starters() if self.stock_powers else {}
        own = {name: it for name, it in self.powers.items() if not it.hidden}
        return own | {name: it for name, it in stock.items() if name not in own}

    def power_called(self, line: str) -> Starter | None:
        """Returns the playset's power with the name that a sheet's line starts with, if any."""
        wanted = name_in(line).casefold()
        return next((it for name, it in self.powers.items() if name.casefold() == wanted), None)

    def having(self, characters: Mapping[str, Sheet]) -> Self:
        cast = {}
        for seat, sheet in characters.items():
            assert isinstance(sheet, GunAndSlingerSheet)
            if sheet.name and sheet not in self.ready_made(seat):
                others = [it for it in getattr(self.characters, seat) if it.name != sheet.name]
                cast[seat] = [self._without_rewards(sheet), *others][:MOST_CHARACTERS]
        return self.model_copy(update={"characters": self.characters.model_copy(update=cast)})

    def changes(self) -> Iterator[str]:
        terms = self.wording
        yield from super().changes()
        for item, price in self.prices.model_dump(exclude_defaults=True).items():
            costs = f"{price[0]} and then {price[1]}" if item == "connection" else price
            grows = " more than the number held" if item in GROWS_WITH else ""
            yield terms(f"The price of {WARES[item]} is {costs}{grows}.")
        if self.questions != list(QUESTIONS):
            yield f"The closing questions are: {' '.join(self.questions)}"
        for face, meaning in self.faces:
            if meaning:
                yield ended(terms(f"The Maestro's {face}: {{}}", meaning))
        for seat, cast in self.characters:
            if cast:
                yield ended(
                    terms(
                        f"Ready to play as the {capitalised(seat)}: {{}}",
                        listed(it.name for it in cast),
                    )
                )
        if on_offer := sum(not power.hidden for power in self.powers.values()):
            instead = "" if self.stock_powers else ", in the place of the usual ones"
            yield f"It has {some(on_offer, 'power')} to choose from{instead}."

    def _with_its_powers(self, sheet: GunAndSlingerSheet) -> GunAndSlingerSheet:
        """Returns a copy of a sheet, with the playset's powers for the lines that name them."""
        named = {name_in(name): self.power_called(name) for name in sheet.names().values()}
        known = {name_in(name) for name in sheet.powers}
        more = {name: it.power for name, it in named.items() if it and name not in known}
        return sheet.model_copy(update={"powers": sheet.powers | more})

    def _without_rewards(self, sheet: GunAndSlingerSheet) -> GunAndSlingerSheet:
        """Returns a copy of a sheet without the hidden powers that it has found, or their lines."""

        def is_its_own(line: str) -> bool:
            power = self.power_called(line)
            return not (power and power.hidden)

        lines = {field: list(filter(is_its_own, getattr(sheet, field))) for field in LISTS.values()}
        powers = {name: power for name, power in sheet.powers.items() if is_its_own(name)}
        return sheet.model_copy(update={**lines, "powers": powers})

    def _reworded(self, sheet: GunAndSlingerSheet) -> GunAndSlingerSheet:
        """Returns a copy of a sheet, with its runes and other such lists in the playset's terms."""
        lines = {field: list(map(self.wording, getattr(sheet, field))) for field in LISTS.values()}
        return sheet.model_copy(update=lines)


@cache
def _built_in_starters() -> dict[str, Starter]:
    """Loads the starter powers that come with the game."""
    written = (files(__package__) / "starters.toml").read_text(encoding="utf-8")
    return {name: Starter(**power) for name, power in tomllib.loads(written).items()}
