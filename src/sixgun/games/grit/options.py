"""Grit's house rules. A host reads their titles and descriptions when starting a table."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from sixgun.story.state import StoryOptions

JOKERS_A_DECK = 2


class GritOptions(StoryOptions):
    decks: int = Field(
        default=2, ge=1, le=2, title="Decks", description="Shuffled together into one pack."
    )
    jokers: int = Field(
        default=4, ge=0, le=4, title="Jokers", description="Wild. At most two for each deck."
    )
    shuffle_each_draw: bool = Field(
        default=True,
        title="Shuffle after each draw",
        description="Off: the discards pile up, and counting cards pays.",
    )
    injury_cuts: Literal["deal", "redraw"] = Field(
        default="deal",
        title="Where an injury costs a card",
        description="The deal: a smaller hand. The redraw: one card fewer to toss.",
    )
    ties: Literal["house", "player"] = Field(
        default="house", title="Who wins an exact tie", description="Suits never break a tie."
    )
    bonus_grit: bool = Field(
        default=True,
        title="A Trait may earn a fourth Grit",
        description="One Trait only, and only if the House agrees.",
    )
    refresh_grit: bool = Field(
        default=True,
        title="Grit returns each session",
        description="Off: what is spent stays spent.",
    )

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Returns a copy with these changes, fitting the jokers to any new number of decks.

        A table that has every joker still has every joker afterwards.
        """
        if (decks := changes.get("decks")) in (1, 2):
            most, keeps_all = JOKERS_A_DECK * decks, self.jokers == JOKERS_A_DECK * self.decks
            changes = {"jokers": most if keeps_all else min(most, self.jokers), **changes}
        return super().changed(changes)

    @model_validator(mode="before")
    @classmethod
    def _every_joker_by_default(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("decks") == 1:
            return {"jokers": JOKERS_A_DECK} | given
        return given

    @model_validator(mode="after")
    def _no_more_jokers_than_came_in_the_box(self) -> Self:
        if self.jokers > JOKERS_A_DECK * self.decks:
            raise ValueError(f"one deck has only {JOKERS_A_DECK} jokers")
        return self
