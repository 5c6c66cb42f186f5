"""Gives the lessons of a guided first session, each the first time that it is needed."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from sixgun.partners.turn import Intent, Turn, V


class Lesson(NamedTuple, Generic[V]):
    """Something that a newcomer needs to be told, and when."""

    name: str
    is_due: Callable[[V], object]
    line: str
    """Keep it short, or it hides the cards on a phone."""


def teach(turn: Turn[V], lessons: Sequence[Lesson[V]]) -> Intent | None:
    """Returns the move that gives the first lesson that is due and has not been given, if any."""
    if turn.taught is None or turn.view.session != 1 or not turn.view.in_session:
        return None
    for lesson in lessons:
        if lesson.name not in turn.taught and lesson.is_due(turn.view):
            return turn.say(turn.terms(lesson.line), lesson.name)
    return None
