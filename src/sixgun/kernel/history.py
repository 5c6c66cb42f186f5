"""The undo history: the last moves, each with the changes that undo it.

The deck is left out: it is whatever part of the pack lies nowhere else. That keeps a step small,
and no chain of undos can bring back an order that somebody has glimpsed.
"""

from collections import Counter
from typing import Final

from pydantic_core import from_json, to_json

from sixgun.kernel.diffs import apply_changes, changes_between
from sixgun.kernel.events import Event
from sixgun.kernel.game import Game
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import DECK, Data, State, UndoStep
from sixgun.kernel.wording.words import clipped

STEPS_KEPT: Final = 50


def add_undo_step(play: Play[S], was: Data, label: str, last_seq: int) -> None:
    """Adds the command to the undo history, and cancels any request to undo an earlier one.

    `was` has the old values of the fields that the command changed.
    """
    state = play.state
    now = _undoable(state, state.model_dump(include=set(was)))
    back = changes_between(now, _undoable(state, was))
    if not (back or play.events or play.besides):
        return
    what, entries = play.events[0].text if play.events else f"{label}.", len(play.events)
    if state.undo_request:
        state.undo_request = None
        lapsed = "Play went on, so the request to undo lapsed."
        play.events.insert(0, Event(seat=None, kind="undo_request", text=lapsed, weight="detail"))
        last_seq += 1
    step = UndoStep(
        seat=play.seat,
        what=clipped(what),
        seen=[clipped(text) for text in dict.fromkeys(play.seen)],
        after=last_seq,
        through=last_seq + entries,
        back=to_json(back).decode(),
        glimpsed=play.glimpsed,
        besides=play.besides,
    )
    state.history = (*state.history, step)[-STEPS_KEPT:]


def step_back(game: Game[S], state: S) -> S:
    """Returns the state before the last undo step. Cards that return to the deck go underneath."""
    earlier = _undoable(state, state.model_dump(mode="json", exclude=set(state.never_undone)))
    apply_changes(earlier, from_json(state.history[-1].back))
    zones = {zone: cards.split() for zone, cards in earlier["zones"].items()}
    kept = {field: getattr(state, field) for field in state.never_undone}
    then = state.model_validate(earlier | kept | {"zones": {DECK: []} | zones})
    then.history = state.history[:-1]
    game.take_back(then, state.history[-1])
    game.add_missing_hands(then)

    undrawn = Counter(game.pack(then.options))
    undrawn.subtract(card for cards in zones.values() for card in cards)
    for card in state.zones[DECK]:
        if undrawn[card] > 0:
            undrawn[card] -= 1
            then.zones[DECK].append(card)
    then.zones[DECK].extend(undrawn.elements())
    return then


def _undoable(state: State, data: Data) -> Data:
    """Returns the part of `data` that an undo restores, with each zone's cards as one string."""
    data = {field: value for field, value in data.items() if field not in state.never_undone}
    if zones := data.get("zones"):
        data["zones"] = {zone: " ".join(cards) for zone, cards in zones.items() if zone != DECK}
    return data
