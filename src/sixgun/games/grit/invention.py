"""Where this game asks the table to make something up."""

from typing import Final

from sixgun.games.grit.state import HOUSE, Play
from sixgun.kernel.lore.staging import Question

SETUP: Final = (
    Question(
        name="Where we ride",
        ask="Where does this story begin?",
        hint="Perdition, the last stop before the salt",
        kind="place",
    ),
    Question(
        name="What is weird here",
        ask="What is weird here, that everybody has got used to?",
        hint="The dead vote, and mostly sensibly",
    ),
    Question(
        name="Why the posse rides together",
        ask="What keeps the posse together?",
        hint="Each of us has one fifth of a map",
        kind="thread",
    ),
)


def nudge(play: Play) -> str | None:
    won = any(event.data.get("narrator") == HOUSE for event in play.events)
    return "complication" if won else None
