"""Decides when Grit offers the table a spark: an idea to improvise from."""

from sixgun.games.grit.state import HOUSE, Play


def nudge(play: Play) -> str | None:
    """Returns the table of sparks to offer after this move: a complication if the House won."""
    if play.state.running:
        return None
    won = any(event.data.get("narrator") == HOUSE for event in play.events)
    return "complication" if won else None
