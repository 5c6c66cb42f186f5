"""Where this game asks the table to make something up."""

from typing import Final

from sixgun.games.gun_and_slinger.state import Play
from sixgun.kernel.lore.collection import THE_THING
from sixgun.kernel.lore.staging import Question

SETUP: Final = (
    Question(
        name="What ruined the world",
        ask="What ruined the world?",
        hint="They dug for silver, and woke what was under it",
    ),
    Question(
        name="Why the Gun is alive",
        ask="Why is the Gun alive?",
        hint="It was cast from a church bell that had not finished ringing",
    ),
    Question(
        name=THE_THING,
        ask="What hunts the Slinger?",
        hint="It wears the last face it saw",
        is_the_thing=True,
    ),
    Question(
        name="What binds Gun and Slinger",
        ask="How did the two of you come together, and why can neither leave?",
        hint="Won at cards, from a man who begged to lose",
        kind="thread",
    ),
)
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
    for event in reversed(play.events):
        if event.kind == "outcome" and event.data["result"] == "complication":
            return "complication"
        if found := _BY_KIND.get(event.kind) or _BY_CAUSE.get(event.data.get("cause", "")):
            return found
    return None
