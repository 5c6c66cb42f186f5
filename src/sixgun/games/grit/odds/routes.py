"""Grit's routes under `/odds`. Their names and docstrings go into the OpenAPI document."""

from typing import Literal

from sixgun.games.grit.odds.answers import HandCounts, NarrationTable
from sixgun.games.grit.odds.questions import hand_counts, narration_table
from sixgun.games.grit.rules.draws import HAND


def read_grit_odds(
    decks: int | None = None,
    jokers: int | None = None,
    injuries: int | None = None,
    injury_cuts: Literal["deal", "redraw"] | None = None,
    ties: Literal["house", "player"] | None = None,
) -> NarrationTable:
    """Returns the chance to narrate by Trait and difficulty, for `injuries` or for each of 0-4."""
    asked = {"decks": decks, "jokers": jokers, "injury_cuts": injury_cuts, "ties": ties}
    return narration_table({name: it for name, it in asked.items() if it is not None}, injuries)


def read_hand_counts(cards: int = HAND, decks: int = 2, jokers: int | None = None) -> HandCounts:
    """Counts exactly how many hands of 5-8 cards there are in each category."""
    return hand_counts(cards, decks, jokers)
