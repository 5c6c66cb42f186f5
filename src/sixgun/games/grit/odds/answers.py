"""The models that hold Grit's odds, and how a terminal prints each of them."""

from typing import Final, Literal

from sixgun.cards.card import Card
from sixgun.cards.poker import Category
from sixgun.games.grit.state import Difficulty
from sixgun.kernel.model import Model
from sixgun.kernel.wording.words import capitalised, named
from sixgun.odds.asking import Odds
from sixgun.odds.chance import Chance
from sixgun.odds.listing import Listing

_BEST_FEW: Final = 5


class Cell(Model):
    """A player's chance to narrate with one Trait rating, difficulty and number of injuries."""

    trait: int
    difficulty: Difficulty
    injuries: int
    win: Chance


class NarrationTable(Model):
    """A player's chances to narrate, before any cards are dealt."""

    cells: list[Cell]
    """One cell for each rating 0-3, difficulty and 0-4 injuries. A fifth injury costs no more."""
    assumes: str

    def listing(self) -> Listing:
        rows: dict[tuple[str, str], list[Chance]] = {}
        for cell in self.cells:
            rows.setdefault((str(cell.injuries), str(cell.trait)), []).append(cell.win)
        heads = ("Injuries", "Trait", *dict.fromkeys(capitalised(c.difficulty) for c in self.cells))
        assumes = f"Each is the player's chance to narrate. {self.assumes}"
        return Listing.of(heads, [(*key, *wins) for key, wins in rows.items()], assumes)


class Discard(Model):
    """One choice of cards to toss, and the player's chance to narrate after it."""

    cards: list[Card]
    """The cards to toss, sorted as strings. The list is empty for standing."""
    win: Chance


class Advice(Model):
    """A player's chances to narrate with a dealt hand, for each way to discard."""

    best: Discard
    stand: Chance
    discards: list[Discard]
    """Every distinct choice, standing included, with the best first."""
    assumes: str

    def listing(self) -> Listing:
        rows = [
            (named(each.cards), each.win)
            for place, each in enumerate(self.discards)
            if place < _BEST_FEW or not each.cards
        ]
        return Listing.of(("Toss", "You narrate"), rows, self.assumes)


class HandCounts(Model):
    """How many hands of each poker category can be dealt from a pack."""

    cards: int
    decks: int
    jokers: int
    total: int
    counts: dict[Category, int]
    exact: Literal[True] = True

    def listing(self) -> Listing:
        rows = [
            (capitalised(name.replace("_", " ")), f"{count:,}", f"{count / self.total:.4%}")
            for name, count in reversed(self.counts.items())
        ]
        return Listing(("Hand", "Ways", "Share"), rows, f"Exact, of {self.total:,} hands.")


class GritOdds(Odds):
    game: Literal["grit"] = "grit"
    table: NarrationTable | None
    """The chances before a deal. Only the House gets them."""
    advice: Advice | None
    """The chances for each discard. Only the player who is dealt in gets them."""

    def listings(self) -> list[Listing]:
        return [part.listing() for part in (self.table, self.advice) if part]
