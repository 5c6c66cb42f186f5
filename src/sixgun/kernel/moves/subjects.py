"""Detects late commands: those that answer something which has changed since the sender looked.

A command names the version of the table that its sender saw. The state notes the version at which
each subject last changed, so a late command is refused instead of landing on something else.
"""

from typing import Final, NamedTuple

from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import State


class MovedOn(IllegalMove):
    """The command answers something that has changed since its sender saw it."""


class Subject(NamedTuple):
    """Something on the table that a verb answers, such as a pause or a request to undo."""

    name: str
    refusal: str
    """The sentence that a late sender is told."""
    is_entered_once: bool = False
    """Whether each use of one of its verbs changes it, so that two seats cannot both enter it."""


PROCEDURE: Final = Subject("procedure", "The table has moved on since you saw that.")
PAUSE: Final = Subject(
    "pause", "Somebody has asked for a pause since you chose to resume, so the table is paused."
)
UNDO_REQUEST: Final = Subject(
    "undo request", "The request to undo that you answered has been settled, or has lapsed."
)
LAST_MOVE: Final = Subject(
    "last move", "A move has been made or undone since you looked, so nothing was taken back."
)
RESTORE: Final = Subject("restore", "The table has gone back to a backup since you saw that.")
"""A restore from a backup. No verb answers it, but it counts as a change to every subject."""


def entered_once(name: str, what_happened: str) -> Subject:
    """Returns a subject for something that two people may both write down, such as a result."""
    advice = "If yours is a different one, send it again."
    return Subject(name, f"{what_happened} since you began. {advice}", is_entered_once=True)


def just_entered(state: State, subject: Subject) -> str | None:
    """Returns a warning against a duplicate if the last move entered this subject, or `None`."""
    entered_at = state.changed_at.get(subject.name)
    if not state.history or entered_at != state.changed_at.get(LAST_MOVE.name, -1):
        return None
    return f"Enter this only if it is not the one just entered: “{state.history[-1].what}”"


def require_unchanged(state: State, subject: Subject | None, seen: int) -> None:
    """Refuses a command whose subject has changed since the version that its sender saw."""
    if subject is None:
        return
    for changed in (RESTORE, subject):
        if state.changed_at.get(changed.name, 0) > seen:
            raise MovedOn(changed.refusal)


def note_changes(play: Play[S], answered: Subject | None, version: int) -> None:
    """Records this version in `changed_at` for each subject that the command changed."""
    before, after = play.before, play.state
    changed = set(play.raised)
    if answered and answered.is_entered_once:
        changed.add(answered.name)
    if before.pending and (not after.pending or after.pending.id != before.pending.id):
        changed.add(PROCEDURE.name)
    if before.undo_request != after.undo_request:
        changed.add(UNDO_REQUEST.name)
    # An undo takes a practice partner's answers back too, so they do not make it late.
    if before.history is not after.history and play.seat not in after.partnered("practice"):
        changed.add(LAST_MOVE.name)
    if changed:
        after.changed_at = after.changed_at | dict.fromkeys(sorted(changed), version)
