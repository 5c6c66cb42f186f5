"""Where this game asks the table to make something up."""

from sixgun.games.grit.state import HOUSE, Play


def nudge(play: Play) -> str | None:
    won = any(event.data.get("narrator") == HOUSE for event in play.events)
    return "complication" if won else None
