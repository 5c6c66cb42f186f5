"""Grit's odds, as they are sent and as they are printed."""

from typing import Final, Literal

from sixgun.cards.card import Card
from sixgun.cards.poker import Category
from sixgun.games.grit.state import Difficulty
from sixgun.kernel.model import Model
from sixgun.kernel.wording.words import named, opening
from sixgun.odds.asking import Odds
from sixgun.odds.chance import Chance
from sixgun.odds.listing import Listing

_BEST_FEW: Final = 5


class Cell(Model):
    trait: int
    difficulty: Difficulty
    injuries: int
    win: Chance


class NarrationTable(Model):
    cells: list[Cell]
    """Traits 0-3 by difficulty by injuries 0-4. More injuries than four cost nothing more."""
    assumes: str

    def listing(self) -> Listing:
        rows: dict[tuple[str, str], list[Chance]] = {}
        for cell in self.cells:
            rows.setdefault((str(cell.injuries), str(cell.trait)), []).append(cell.win)
        heads = ("Injuries", "Trait", *dict.fromkeys(opening(c.difficulty) for c in self.cells))
        assumes = f"Each is the player's chance to narrate. {self.assumes}"
        return Listing.of(heads, [(*key, *wins) for key, wins in rows.items()], assumes)


class Discard(Model):
    cards: list[Card]
    """In plain string order. Empty for standing."""
    win: Chance


class Advice(Model):
    best: Discard
    stand: Chance
    discards: list[Discard]
    """Every different choice, standing included, the best first."""
    assumes: str

    def listing(self) -> Listing:
        rows = [
            (named(each.cards), each.win)
            for place, each in enumerate(self.discards)
            if place < _BEST_FEW or not each.cards
        ]
        return Listing.of(("Toss", "You narrate"), rows, self.assumes)


class HandCounts(Model):
    cards: int
    decks: int
    jokers: int
    total: int
    counts: dict[Category, int]
    exact: Literal[True] = True

    def listing(self) -> Listing:
        rows = [
            (opening(name.replace("_", " ")), f"{count:,}", f"{count / self.total:.4%}")
            for name, count in reversed(self.counts.items())
        ]
        return Listing(("Hand", "Ways", "Share"), rows, f"Exact, of {self.total:,} hands.")


class GritOdds(Odds):
    game: Literal["grit"] = "grit"
    table: NarrationTable | None
    """For the House."""
    advice: Advice | None
    """For the player who is dealt in."""

    def listings(self) -> list[Listing]:
        return [part.listing() for part in (self.table, self.advice) if part]
