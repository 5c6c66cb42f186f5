"""Works out a player's next step in an adventure that the table is running by itself."""

from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import NextStep
from sixgun.story.state import StoryState


def step_in_the_adventure(state: StoryState, forms: Forms, own_way: str) -> NextStep | None:
    """Returns the step that carries the story on, or None if there is none for this seat.

    `own_way` is the verb with which a player tries something that the scene does not offer.
    """
    if (now := state.running) is None:
        return None
    labels = {"draw_lore": "What happens next?", own_way: "My own idea"}
    if forms.can("choose"):
        quiet = forms.open(own_way)
        stage = f"choose/{len(now.played)}"
        return NextStep(
            prompt="What do you do?", stage=stage, step="choose", quiet=quiet, labels=labels
        )
    if not forms.can("draw_lore"):
        return None
    if now.stage == "ended":
        labels["draw_lore"] = "Begin another story"
        return NextStep(prompt="That story is over.", lead="draw_lore", labels=labels)
    if now.harm:
        labels["draw_lore"] = "See how bad it is"
        return NextStep(prompt="That did some harm.", lead="draw_lore", labels=labels)
    return NextStep(prompt="Go on when you are ready.", lead="draw_lore", labels=labels)
