"""Runs the guided first scene, in which a practice game master teaches one lesson at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from sixgun.partners.turn import Intent, SeenEntry, Turn, V, has_kind


class Lesson(NamedTuple, Generic[V]):
    """One step of the guided scene: a line to say, any move to make, and what to wait for."""

    line: str | Callable[[Turn[V]], str]
    """The text, or a function that returns it. Keep it short, or it hides the cards on a phone."""
    until: tuple[str, ...] = ()
    """The kinds of journal entry that end the lesson."""
    opens: str = ""
    """The kind of entry that `act` makes, which shows that it has been done."""
    act: Callable[[Turn[V]], Intent | None] | None = None
    """A function that returns the move to make after the line."""
    while_pending: bool = False
    """Whether the lesson is about the pending procedure, and so ends whenever that does."""


def teach(turn: Turn[V], lessons: Sequence[Lesson[V]]) -> tuple[Intent | None, bool]:
    """Returns the guide's next move, if any, and whether the guided scene is still going on."""
    if not (turn.guided and turn.view.in_session):
        return None, False
    numbered = {f"lesson {number}": lesson for number, lesson in enumerate(lessons, 1)}
    script = list(numbered.items())
    for at, entry in reversed(list(enumerate(turn.entries))):
        if entry.kind == "session" and turn.view.session == 1:
            return _say(turn, *script[0]), True
        for cue in turn.cues([entry]):
            if cue in numbered:
                return _go_on(turn, script[list(numbered).index(cue) :], turn.entries[at + 1 :])
    return None, False


def _say(turn: Turn[V], cue: str, lesson: Lesson[V]) -> Intent | None:
    line = lesson.line if isinstance(lesson.line, str) else lesson.line(turn)
    return turn.say(turn.terms(line), cue)


def _go_on(
    turn: Turn[V], script: Sequence[tuple[str, Lesson[V]]], after: Sequence[SeenEntry]
) -> tuple[Intent | None, bool]:
    """Continues from the first lesson in `script`, and returns what `teach` does.

    That lesson's line has been said, and `after` holds the entries since.
    """
    (_, lesson), *later = script
    if not later:
        # Nothing follows the last until somebody has read it.
        return None, not any(entry.seat in turn.present for entry in after)
    if lesson.act and not has_kind(after, lesson.opens):
        return lesson.act(turn), True
    # Another partner's line must not end a lesson that waits for a person to speak.
    heard = [entry for entry in after if entry.kind != "say" or entry.seat in turn.present]
    at_rest = turn.view.pending is None
    if has_kind(heard, *lesson.until) or (lesson.while_pending and at_rest):
        still_due = ((cue, it) for cue, it in later if it.act or not (it.while_pending and at_rest))
        return _say(turn, *next(still_due)), True
    return None, True
