"""Who the table is waiting for, and what each seat is told to do and given to do it with."""

from typing import Final

from sixgun.games.gun_and_slinger.next_step.at_rest import at_rest
from sixgun.games.gun_and_slinger.next_step.card_hints import add_card_hints
from sixgun.games.gun_and_slinger.next_step.in_play import in_play
from sixgun.games.gun_and_slinger.state import MAESTRO, Play, State
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import NextStep

_BY_CARD: Final = [
    "play_king",
    "play_ace",
    "play_jack",
    "aid",
    "pair_queen",
    "bargain",
    "make_move",
]


def narrator(play: Play) -> str | None:
    state = play.state
    if any(event.kind == "outcome" for event in play.events):
        return MAESTRO if state.options.maestro and play.seat != MAESTRO else None
    return state.to_narrate if state.scene.outcome and state.options.maestro else None


def next_step(state: State, seat: str | None, forms: Forms) -> NextStep:
    pending = state.pending
    told = in_play(state, pending, seat, forms) if pending else at_rest(state, seat, forms)
    stage = pending.step if pending else f"rest/{state.scene.maestro_fished}"
    # A cost that the Maestro is choosing outlasts the fishing.
    told.stage = "cost" if forms.can("seal_cost") else stage
    told.by_rank, told.by_card = "fish", _BY_CARD
    if seat:
        add_card_hints(told, state, seat, forms)
    return told
