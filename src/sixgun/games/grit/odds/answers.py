"""What Grit's odds are sent as."""

from typing import Literal

from sixgun.cards.card import Card
from sixgun.cards.poker import Category
from sixgun.games.grit.state import Difficulty
from sixgun.kernel.model import Model
from sixgun.odds.asking import Odds
from sixgun.odds.chance import Chance


class Cell(Model):
    trait: int
    difficulty: Difficulty
    injuries: int
    win: Chance


class NarrationTable(Model):
    cells: list[Cell]
    """Traits 0-3 by difficulty by injuries 0-4. More injuries than four cost nothing more."""
    assumes: str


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


class HandCounts(Model):
    cards: int
    decks: int
    jokers: int
    total: int
    counts: dict[Category, int]
    exact: Literal[True] = True


class GritOdds(Odds):
    game: Literal["grit"] = "grit"
    table: NarrationTable | None
    """For the House."""
    advice: Advice | None
    """For the player who is dealt in."""
