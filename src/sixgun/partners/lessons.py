"""The guided first scene: a game master who says a line, and waits until it has been learned."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from sixgun.partners.turn import Command, Turn, V, any_of


class Lesson(NamedTuple, Generic[V]):
    line: str
    until: tuple[str, ...]
    """The kinds of entry that show it has been learned."""
    opens: str = ""
    """The kind of entry that `act` makes."""
    act: Callable[[Turn[V]], Command | None] | None = None


def teach(turn: Turn[V], lessons: Sequence[Lesson[V]]) -> tuple[Command | None, bool]:
    """The guide's next move, and whether its scene is still going on. The last lesson ends it."""
    if not (turn.guided and turn.view.in_session):
        return None, False
    lines = [lesson.line for lesson in lessons]
    for at in reversed(range(len(turn.entries))):
        entry, after = turn.entries[at], turn.entries[at + 1 :]
        if entry.kind == "session" and turn.view.session == 1:
            return turn.say(lines[0]), True
        for line in set(turn.said([entry])) & set(lines):
            place = lines.index(line)
            lesson = lessons[place]
            if lesson is lessons[-1]:
                return None, False
            if lesson.act and not any_of(after, lesson.opens):
                return lesson.act(turn), True
            return turn.say(lines[place + 1]) if any_of(after, *lesson.until) else None, True
    return None, False
