"""The safety verbs: the pause, and lines and veils. Nothing saved or sent says who used one."""

from typing import Any

from sixgun.kernel.errors import require
from sixgun.kernel.model import with_line, without_line
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, a_written_line, some_words
from sixgun.kernel.moves.subjects import PAUSE
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.state import State
from sixgun.kernel.wording.words import adding

verb = Verbs[Any](category="safety", group="Safety", prominence="own")

_UNSIGNED = "Nobody is told who did this."
_KINDS = [
    Choice(value="line", label="A line", note="It stays out of the story"),
    Choice(value="veil", label="A veil", note="It may happen, but out of sight"),
]


def can_pause(state: State, seat: str) -> Form:
    # Open during a pause too: two people may reach for it at once, and neither is turned away.
    return Form(warning=_UNSIGNED)


@verb("Pause the table", by=ANYONE, when=can_pause)
def pause(play: Play[State]) -> None:
    # Mark the pause as new even if already paused, so that a resume in flight is refused as late.
    play.raised.add(PAUSE.name)
    if not play.state.safety.paused:
        play.state.safety = play.state.safety.replace(paused=True)
        play.tell("pause", "The table is paused.")


def can_resume(state: State, seat: str) -> Form:
    require(state.safety.paused, "The table is not paused.")
    return Form(warning="Make sure that everybody is ready to go on.")


@verb("Resume play", by=ANYONE, when=can_resume, answers=PAUSE)
def resume(play: Play[State]) -> None:
    play.state.safety = play.state.safety.replace(paused=False)
    play.tell("resume", "Play resumed.")


def can_add_limit(state: State, seat: str) -> Form:
    return Form(
        lambda: [
            Pick(name="kind", label="A line or a veil?", choices=_KINDS),
            some_words("What is it?", "Harm to animals", required=True),
        ],
        warning=_UNSIGNED,
    )


@verb("Add a line or a veil", by=ANYONE, when=can_add_limit, on="limits")
def add_limit(play: Play[State], kind: str, text: str) -> None:
    safety = play.state.safety
    limits = safety.lines if kind == "line" else safety.veils
    if text not in limits:
        play.state.safety = safety.replace(**{f"{kind}s": with_line(limits, text)})
        play.tell("limit", adding(f"A {kind} was added", text), kind=kind, text=text)


def can_remove_limit(state: State, seat: str) -> Form:
    limits = [*state.safety.lines, *state.safety.veils]
    require(limits, "No line or veil is listed.")
    return Form(
        lambda: [a_written_line("Which one?", limits, "is not a line or a veil here")],
        warning="Somebody else may be relying on it.",
    )


@verb("Remove a line or a veil", by=ANYONE, when=can_remove_limit, on="limits")
def remove_limit(play: Play[State], text: str) -> None:
    safety = play.state.safety
    kind, limits = ("line", safety.lines) if text in safety.lines else ("veil", safety.veils)
    play.state.safety = safety.replace(**{f"{kind}s": without_line(limits, text)})
    play.tell("limit", adding(f"A {kind} was removed", text), kind=kind, text=text)
