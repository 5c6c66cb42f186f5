"""Decides when Gun & Slinger offers the table a spark: an idea to improvise from."""

from typing import Final

from sixgun.cards.card import rank_of
from sixgun.games.gun_and_slinger.rules.maestro import rewritten
from sixgun.games.gun_and_slinger.state import Play

_BY_RANK: Final = {"Q": "loss", "J": "harm", "K": "parting", "A": "stakes"}
_BY_CAUSE: Final = {
    "environment": "place",
    "twist": "omen",
    "antagonist": "stranger",
    "choice": "trouble",
}


def nudge(play: Play) -> str | None:
    """Returns the table of sparks that suits this move's latest event, if any does."""
    for event in reversed(play.events):
        if event.kind == "outcome" and event.data["result"] == "complication":
            return "complication"
        if event.kind in ("hunt", "revive", "twist"):
            return "omen"
        if event.kind == "maestro_move" and (cause := event.data.get("cause")):
            # A face that a playset has rewritten may do anything, so only its suit is a guide.
            card = event.data["card"]
            return _BY_CAUSE[cause] if rewritten(play.state, card) else _BY_RANK[rank_of(card)]
    return None
