"""The guided first scene: a game master who says a line, and waits until it has been learned."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from sixgun.partners.turn import Intent, Told, Turn, V, any_of


class Lesson(NamedTuple, Generic[V]):
    line: str | Callable[[Turn[V]], str]
    """Short enough to leave the cards in sight on a phone."""
    until: tuple[str, ...] = ()
    """The kinds of entry that show it has been learned."""
    opens: str = ""
    """The kind of entry that `act` makes."""
    act: Callable[[Turn[V]], Intent | None] | None = None
    while_pending: bool = False
    """It is about the procedure on the table, and ends with that however it ends."""


def teach(turn: Turn[V], lessons: Sequence[Lesson[V]]) -> tuple[Intent | None, bool]:
    """The guide's next move, and whether its scene is still going on. The last lesson ends it."""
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
    turn: Turn[V], script: Sequence[tuple[str, Lesson[V]]], after: Sequence[Told]
) -> tuple[Intent | None, bool]:
    (_, lesson), *later = script
    if not later:
        # Nothing follows the last until somebody has read it.
        return None, not any(entry.seat in turn.present for entry in after)
    if lesson.act and not any_of(after, lesson.opens):
        return lesson.act(turn), True
    # What other partners say teaches nobody anything.
    heard = [entry for entry in after if entry.kind != "say" or entry.seat in turn.present]
    at_rest = turn.view.pending is None
    if any_of(heard, *lesson.until) or (lesson.while_pending and at_rest):
        still_due = ((cue, it) for cue, it in later if it.act or not (it.while_pending and at_rest))
        return _say(turn, *next(still_due)), True
    return None, True
