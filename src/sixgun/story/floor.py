"""Works out whose word a typed table is waiting for, when no rule is waiting for a move."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from sixgun.story.state import StoryState


class Floor(NamedTuple):
    """The seats that are to speak next. A change of `reason` is a new wait, with a new notice."""

    reason: str
    seats: Sequence[str]


NOBODY: Final = Floor("", ())


def floor_of(state: StoryState, called_on: Floor) -> Floor:
    """Returns whose word is awaited. `called_on` has any seats that the game asks to speak."""
    if state.is_aloud or not state.in_session or state.safety.paused:
        return NOBODY
    people = state.people
    if state.is_solo or (state.running and len(people) == 1):
        return NOBODY  # Nobody else is there to be kept waiting.
    asked: list[str] = []
    for reason, seats in _in_turn(state, called_on):
        asked += [seat for seat in seats if seat in people and seat not in asked]
        # A stand-in does not speak. Its owner is asked, and so is whoever could go on without them.
        if any(seat not in state.partners for seat in asked):
            return Floor(reason, asked)
    return Floor("word", asked)


def _in_turn(state: StoryState, called_on: Floor) -> Iterator[Floor]:
    """Yields each group of seats that could speak next, the likeliest first."""
    last, master = state.last_word, state.game_master
    yield called_on._replace(seats=[seat for seat in called_on.seats if seat != last])
    if state.to_narrate:
        yield Floor("narration", [state.to_narrate])
    if last is None:
        yield Floor("opening", state.seats)
    if master in state.seats and master != last:
        yield Floor("word", [master])
    yield Floor("word", [seat for seat in state.seats if seat != last])
    yield Floor("word", state.seats)
