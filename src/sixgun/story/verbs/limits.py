"""The verbs for lines and veils, and for waving a scene away. Nothing says who used one."""

from collections.abc import Sequence
from typing import Any, Final

from sixgun.kernel.errors import require
from sixgun.kernel.model import with_line
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, Words
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding, clipped
from sixgun.story.limits import NO_SUBJECT, subjects, unplaced
from sixgun.story.lore.staging import SCENE
from sixgun.story.lore.writing import write
from sixgun.story.state import StoryState

verb = Verbs[Any](category="safety", group="Safety", prominence="own")

_UNSIGNED: Final = "Nobody is told who did this."
_KINDS: Final = [
    Choice(value="line", label="A line", note="It stays out of the story"),
    Choice(value="veil", label="A veil", note="It may happen, but out of sight"),
]


def _which_of(limits: Sequence[str], otherwise: str) -> Pick:
    choices = [Choice(value=text, label=clipped(text)) for text in dict.fromkeys(limits)]
    return Pick(name="text", label="Which one?", choices=choices, otherwise=otherwise)


def can_add_limit(state: StoryState, seat: str) -> Form:
    return Form(
        lambda: [
            Pick(name="kind", label="A line or a veil?", choices=_KINDS),
            Words(
                name="text",
                label="What is it?",
                hint="Harm to animals",
                lines=[subject.label for subject in subjects().values()],
            ),
        ],
        warning=_UNSIGNED,
    )


@verb("Add a line or a veil", by=ANYONE, when=can_add_limit, on="limits")
def add_limit(play: Play[StoryState], kind: str, text: str) -> None:
    safety = play.state.safety
    limits = safety.lines if kind == "line" else safety.veils
    if text in limits:
        return
    play.state.safety = safety.replace(**{f"{kind}s": with_line(limits, text)})
    told = adding(f"A {kind} was added", text)
    if unplaced(play.state.safety) == text:
        told += " The table does not know that subject. Anybody can say which is nearest."
    play.tell("limit", told, kind=kind, text=text)


def can_place_limit(state: StoryState, seat: str) -> Form:
    text = unplaced(state.safety)
    require(text, "Every line and veil has its subject.")
    choices = [Choice(value=key, label=subject.label) for key, subject in subjects().items()]
    choices.append(Choice(value=NO_SUBJECT, label="None of these"))
    return Form(
        lambda: [
            _which_of([text or ""], "is not waiting for a subject"),
            Pick(name="subject", label="Which subject is nearest?", choices=choices),
        ],
        warning=_UNSIGNED,
    )


@verb("Say which subject is nearest", by=ANYONE, when=can_place_limit, on="limits")
def place_limit(play: Play[StoryState], text: str, subject: str) -> None:
    safety = play.state.safety
    play.state.safety = safety.replace(nearest=safety.nearest | {text: subject})


def can_remove_limit(state: StoryState, seat: str) -> Form:
    limits = [*state.safety.lines, *state.safety.veils]
    require(limits, "No line or veil is listed.")
    return Form(
        lambda: [_which_of(limits, "is not a line or a veil here")],
        warning="Somebody else may be relying on it.",
    )


@verb("Remove a line or a veil", by=ANYONE, when=can_remove_limit, on="limits")
def remove_limit(play: Play[StoryState], text: str) -> None:
    safety = play.state.safety
    kind, limits = ("line", safety.lines) if text in safety.lines else ("veil", safety.veils)
    safety = safety.replace(**{f"{kind}s": [it for it in limits if it != text]})
    left = {*safety.lines, *safety.veils}
    nearest = {typed: subject for typed, subject in safety.nearest.items() if typed in left}
    play.state.safety = safety.replace(nearest=nearest)
    play.tell("limit", adding(f"A {kind} was removed", text), kind=kind, text=text)


def can_wave_scene(state: StoryState, seat: str) -> Form:
    require(state.open_scene, "No scene is open.")
    return Form(warning="The story goes on without it. Nobody is told who asked, or why.")


@verb("Wave this scene away", by=ANYONE, when=can_wave_scene, answers=SCENE, on="safety")
def wave_scene(play: Play[StoryState]) -> None:
    """Takes the open scene off the table and out of the recap. Its card goes under Removed."""
    state = play.state
    card = state.index_cards.all[state.staging.scene or ""]
    write(play, card.replace(removed=True, pinned=False))
    state.staging = state.staging.without(card)
    memories = state.chronicle.memories
    state.chronicle = state.chronicle.without(it.seq for it in memories if it.scene == card.id)
    play.tell(
        "scene_waved", "The scene was waved away. Its card is in Lore, under Removed.", lore=card.id
    )
