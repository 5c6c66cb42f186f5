"""Works out each seat's prompt and suggested moves in Gun & Slinger."""

from typing import Final

from sixgun.games.gun_and_slinger.next_step.advice import advice_for
from sixgun.games.gun_and_slinger.next_step.at_rest import at_rest
from sixgun.games.gun_and_slinger.next_step.card_hints import add_card_hints
from sixgun.games.gun_and_slinger.next_step.in_play import in_play
from sixgun.games.gun_and_slinger.state import MAESTRO, PLAYERS, Play, State
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import NextStep
from sixgun.story.floor import NOBODY, Floor

_BY_CARD: Final = [
    "play_king",
    "play_ace",
    "play_jack",
    "aid",
    "pair_queen",
    "bargain",
    "make_move",
]
"""The verbs that a player can start by choosing a card in their hand."""


def narrator(play: Play) -> str | None:
    """Returns the Maestro's seat if they have yet to narrate an outcome or a joker."""
    state = play.state
    if any(event.kind == "outcome" for event in play.events):
        return MAESTRO if state.options.maestro and play.seat != MAESTRO else None
    if not state.options.maestro:
        return None
    if any(event.kind == "hunt" for event in play.events):
        return MAESTRO
    return state.to_narrate if state.scene.outcome else None


def called_on(state: State) -> Floor:
    """Returns whose word comes first: a dying character's, or everybody's on the last questions."""
    if state.dying:
        return Floor("dying", state.dying)
    return NOBODY if state.scene.closing is None else Floor("closing", state.seats)


def next_step(state: State, seat: str | None, forms: Forms) -> NextStep:
    """Returns the prompt and suggested moves for a seat, or for an onlooker if `seat` is None."""
    pending, scene = state.pending, state.scene
    guidance = in_play(state, pending, seat, forms) if pending else at_rest(state, seat, forms)
    stage = (
        pending.step
        if pending
        else f"rest/{scene.maestro_fished}/{scene.closing is None}{guidance.stage}"
    )
    # The stage stays the same when the fishing ends, so the Maestro keeps a half-chosen cost.
    guidance.stage = "cost" if forms.can("seal_cost") else stage
    guidance.by_rank, guidance.by_card = "fish", _BY_CARD
    if seat in PLAYERS and pending and (state.options.hints or state.in_lessons):
        guidance.advice = advice_for(state, pending, seat, guidance, forms)
        if state.in_lessons:
            guidance.take_the_advice()
    if seat:
        add_card_hints(guidance, state, seat, forms)
    return guidance
