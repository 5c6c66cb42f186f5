"""The verbs that pause the table and resume play. Nothing saved or sent says who used one."""

from typing import Any

from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.subjects import PAUSE
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.state import State

verb = Verbs[Any](category="safety", group="Safety", prominence="own")


def can_pause(state: State, seat: str) -> Form:
    # Open during a pause too: two people may reach for it at once, and neither is turned away.
    return Form(warning="Nobody is told who did this.")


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
