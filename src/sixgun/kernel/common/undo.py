"""The undo verbs. A move goes back at once if it revealed nothing, and otherwise by consent."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.game import Game
from sixgun.kernel.history import step_back
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.subjects import LAST_MOVE, UNDO_REQUEST
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import DECK, State, UndoRequest, UndoStep
from sixgun.kernel.wording.words import capitalised, listed


def _steps(state: State, seat: str) -> tuple[UndoStep, ...]:
    """Returns this seat's last undo step and all those after it. Refuses if it has none."""
    for place, step in enumerate(reversed(state.history), 1):
        if step.seat == seat or (state.is_solo and step.seat not in state.partners):
            return state.history[-place:]
    raise IllegalMove("You have no move to take back.")


def _seen(steps: Sequence[UndoStep]) -> list[str]:
    return [text for step in steps for text in step.seen]


def _approvers(state: State, seat: str) -> list[str]:
    """Returns the seats that can approve this seat's undo, or none if it needs no approval."""
    if state.is_solo or not _seen(_steps(state, seat)):
        return []
    others = state.others(seat)
    if state.partnered("practice"):
        others = [other for other in others if other in state.people]
    return [other for other in others if state.runs_the_game(other)] or others


def _request(state: State) -> UndoRequest:
    if state.undo_request is None:
        raise IllegalMove("Nobody is asking to undo.")
    return state.undo_request


def _deciders(state: State, approvers: list[str]) -> str:
    return listed(map(state.name, approvers), "or")


def can_undo(game: Game[S], state: S, seat: str) -> Form:
    last, *since = _steps(state, seat)
    # A practice partner answers within moments, so its answers go back with the move.
    practice = state.partnered("practice")
    if others := [step for step in since if step.seat not in practice]:
        mover, move = capitalised(state.name(others[-1].seat)), others[-1].what
        raise IllegalMove(f"{mover} has moved since you did, and must undo that first: “{move}”")
    require(seat not in state.partnered("away"), "Take your seat back from your stand-in first.")
    require(not state.undo_request, "You have asked already.")
    what = " ".join([last.what, *game.undo_warnings(state, last)])
    if approvers := _approvers(state, seat):
        agree = f"Something was seen, so {_deciders(state, approvers)} must agree."
        return Form(label="Ask to undo", warning=f"{what} {agree}")
    return Form(warning=f"This takes back: {what}")


def can_approve_undo(state: State, seat: str) -> Form:
    request = _request(state)
    require(seat in request.approvers, f"That is for {_deciders(state, request.approvers)} to say.")
    return Form(warning=f"What was seen: {' '.join(request.seen)}")


def can_refuse_undo(state: State, seat: str) -> Form:
    if seat == _request(state).seat:
        return Form(label="Withdraw your request")
    can_approve_undo(state, seat)
    return Form()


def undo_verbs(game: Game[S]) -> Verbs[S]:
    verb = Verbs[S](category="undo", group="Undo", prominence="own")

    def take_back(play: Play[S], seat: str, sentence: str) -> None:
        steps, deck = _steps(play.state, seat), Counter(play.state.zones[DECK])
        play.state.undo_request = None
        for _ in steps:
            play.state = step_back(game, play.state)
        play.state.require_partners_can_play()
        struck = [seq for step in steps for seq in range(step.after + 1, step.through + 1)]
        play.tell("undo", f"{sentence}: “{steps[0].what}”", struck=struck)
        undrawn = Counter(play.state.zones[DECK])
        if any(step.glimpsed for step in steps):
            play.shuffle("Some of the undrawn deck had been seen, so it was reshuffled.")
        elif undrawn - deck or (_seen(steps) and undrawn != deck):
            play.shuffle("Cards went back, so the undrawn deck was reshuffled.")

    @verb("Undo", by=ANYONE, when=partial(can_undo, game), answers=LAST_MOVE)
    def undo(play: Play[S]) -> None:
        state, steps = play.state, _steps(play.state, play.seat)
        approvers = _approvers(state, play.seat)
        if not approvers:
            take_back(play, play.seat, f"{play.who} took back a move")
            return
        what, seen = steps[0].what, _seen(steps)
        state.undo_request = UndoRequest(seat=play.seat, what=what, seen=seen, approvers=approvers)
        besides = " ".join(text for text in seen if text != what) or "only that."
        asked = f"{play.who} asked to take back a move: “{what}” What was seen: {besides}"
        play.tell("undo_request", asked, seen=seen)

    @verb("Allow the undo", by=ANYONE, when=can_approve_undo, answers=UNDO_REQUEST)
    def approve_undo(play: Play[S]) -> None:
        asker = _request(play.state).seat
        take_back(play, asker, f"{play.who} let {play.state.name(asker)} take back a move")

    @verb("Let the move stand", by=ANYONE, when=can_refuse_undo, answers=UNDO_REQUEST)
    def refuse_undo(play: Play[S]) -> None:
        own = _request(play.state).seat == play.seat
        play.state.undo_request = None
        did = "withdrew the request to undo" if own else "said that the move stands"
        play.tell("undo_request", f"{play.who} {did}.")

    return verb
