"""Words an outcome that its scene has no words for, from who tried what, and against whom."""

from typing import Final

from sixgun.kernel.wording.words import capitalised, mentioned
from sixgun.story.adventure.prep import Prep
from sixgun.story.adventure.progress import Progress
from sixgun.story.adventure.rules import Result
from sixgun.story.quoting import gist, quoted
from sixgun.story.state import StoryState

_SUCCESSES: Final = (
    "{idea} is not what {other} was expecting, and {who} carries it off.",
    "{idea} is more than {other} had bargained for. It takes {who} two tries, and then it works.",
    "{idea} should not work, as {other} could have told you. It works for {who}.",
)
_FAILURES: Final = (
    "{idea} very nearly works, and it takes {who} hours to put things right.",
    "{idea} goes wrong for {who}, and by supper the story has grown in the telling.",
    "{idea} might have worked on another day. Today {who} is a long time finding that out.",
    "{idea} gets {who} half of what was wanted, and it is the wrong half.",
)


def outcome_of(state: StoryState, now: Progress, result: Result) -> str:
    """Returns a few sentences on how an attempt came out. They differ from the last scene's."""
    scene = state.index_cards.all[now.scene]
    people = (it for it in Prep(state).named_in(scene.text, scene) if it.kind == "person")
    is_quotable = gist(result.idea) and not state.limits.are_hit_by(result.idea)
    forms = _SUCCESSES if result.is_success else _FAILURES
    told = forms[(state.session + len(now.played)) % len(forms)].format(
        idea=quoted(capitalised(result.idea), ends=False) if is_quotable else "The plan",
        who=state.name(result.seat),
        other=next((mentioned(it.name) for it in people if it.is_public), "anybody"),
    )
    if result.knack:
        did = "makes the difference" if result.is_success else "is not enough"
        told += f" This time, {result.knack} {did}."
    return told
