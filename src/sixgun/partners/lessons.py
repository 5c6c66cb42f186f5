"""The guided first scene: a game master who says a line, and waits until it has been learned."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from sixgun.partners.turn import Command, Told, Turn, V, any_of


class Lesson(NamedTuple, Generic[V]):
    line: str
    """Short enough to leave the cards in sight on a phone."""
    until: tuple[str, ...] = ()
    """The kinds of entry that show it has been learned."""
    opens: str = ""
    """The kind of entry that `act` makes."""
    act: Callable[[Turn[V]], Command | None] | None = None
    while_pending: bool = False
    """It is about the procedure on the table, and ends with that however it ends."""


def teach(turn: Turn[V], lessons: Sequence[Lesson[V]]) -> tuple[Command | None, bool]:
    """The guide's next move, and whether its scene is still going on. The last lesson ends it."""
    if not (turn.guided and turn.view.in_session):
        return None, False
    lines = [lesson.line for lesson in lessons]
    for at, entry in reversed(list(enumerate(turn.entries))):
        if entry.kind == "session" and turn.view.session == 1:
            return turn.say(lines[0]), True
        for line in turn.said([entry]):
            if line in lines:
                return _go_on(turn, lessons[lines.index(line) :], turn.entries[at + 1 :])
    return None, False


def _go_on(
    turn: Turn[V], lessons: Sequence[Lesson[V]], after: Sequence[Told]
) -> tuple[Command | None, bool]:
    lesson, *later = lessons
    if not later:
        return None, False
    if lesson.act and not any_of(after, lesson.opens):
        return lesson.act(turn), True
    # What other partners say teaches nobody anything.
    heard = [entry for entry in after if entry.kind != "say" or entry.seat in turn.present]
    at_rest = turn.view.pending is None
    if any_of(heard, *lesson.until) or (lesson.while_pending and at_rest):
        still_due = (each for each in later if each.act or not (each.while_pending and at_rest))
        return turn.say(next(still_due).line), True
    return None, True
