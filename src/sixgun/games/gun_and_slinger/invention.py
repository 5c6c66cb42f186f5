"""Decides when Gun & Slinger offers the table a spark: an idea to improvise from."""

from typing import Final

from sixgun.games.gun_and_slinger.state import Play

_BY_CAUSE: Final = {
    "environment": "place",
    "twist": "omen",
    "antagonist": "stranger",
    "choice": "trouble",
}
_BY_KIND: Final = {
    "hunt": "omen",
    "revive": "omen",
    "twist": "omen",
}


def nudge(play: Play) -> str | None:
    """Returns the table of sparks that suits this move's latest event, if any does."""
    for event in reversed(play.events):
        if event.kind == "outcome" and event.data["result"] == "complication":
            return "complication"
        if found := _BY_KIND.get(event.kind) or _BY_CAUSE.get(event.data.get("cause", "")):
            return found
    return None
