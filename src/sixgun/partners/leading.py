"""Decides when a practice game master moves its adventure on. The scenes themselves do the rest."""

from typing import Any

from sixgun.partners.turn import Intent, Turn, has_kind
from sixgun.story.adventure.progress import AdventureView

_STEPS = ("session", "scene", "narration", "hurt")
"""The kinds of entry that a step of the adventure makes."""


def pointer_in_an_adventure(adventure: AdventureView) -> str:
    """Returns a sentence that tells a person how to move the adventure on."""
    if adventure.stage == "open":
        return "The scene is waiting for you to choose what to do."
    return "Go on when you are ready."


def carry_on(turn: Turn[Any]) -> Intent | None:
    """Returns the move that takes the story's next step, if the table is ready for one."""
    view, adventure = turn.view, turn.view.adventure
    if not turn.present or view.winding_down:
        return None
    if adventure is None or has_kind(turn.since("scene", "session"), "scene_waved"):
        is_due = adventure is None or adventure.stage != "ended"
    elif adventure.stage == "won":
        is_due = view.to_narrate not in turn.present
    else:
        asked = (it.kind == "go_on" and it.seat in turn.present for it in turn.since(*_STEPS))
        is_due = adventure.stage != "open" and any(asked)
    return turn.do("draw_lore") if is_due else None
