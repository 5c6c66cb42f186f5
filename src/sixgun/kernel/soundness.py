"""Checks that a saved state is consistent, so that play can carry on from it. No rule runs."""

from collections import Counter
from itertools import chain

from sixgun.kernel.errors import IllegalMove, Malformed, require
from sixgun.kernel.game import Game
from sixgun.kernel.history import STEPS_KEPT, step_back
from sixgun.kernel.play import S
from sixgun.kernel.wording.words import listed


def check_save(game: Game[S], state: S, version: int, last_seq: int, history: bool = True) -> None:
    """Raises `Malformed` if the state is inconsistent. With `history`, checks undo steps too."""
    try:
        _check_state(game, state, version)
        if history:
            _check_history(game, state, version, last_seq)
    except IllegalMove as fault:
        raise Malformed(f"That save is inconsistent: {fault}.") from None


def _check_state(game: Game[S], state: S, version: int) -> None:
    _none_of(state.seats_named() - set(state.titles), "its seats include")
    _none_of(set(state.partners) - set(state.players), "its partners and seats disagree about")
    characters = {seat for seat in state.seats if game.has_a_character(seat)}
    _none_of(characters - set(state.sheets), "its sheets and its seats disagree about")
    _none_of(set(game.zones(state)) ^ set(state.zones), "its zones and its seats disagree about")

    cards, whole = sorted(chain(*state.zones.values())), sorted(game.pack(state.options))
    if cards != whole:
        held, pack = Counter(cards), Counter(whole)
        _none_of(set(held - pack), "its cards do not make the pack, with too many of")
        _none_of(set(pack - held), "its cards do not make the pack, with too few of")

    if pending := state.pending:
        require(state.in_session, "its pending step is outside any session")
        # An id is the version that opened the step, so a later one would be given out again.
        opened = pending.id.isascii() and pending.id.isdigit() and len(pending.id) < 20
        require(opened and int(pending.id) <= version, "its pending step has no id of this table")
    game.check_saved(state)


def _none_of(strays: set[str], fault: str) -> None:
    """Refuses if there are any strays, and names the first five after the words of `fault`."""
    if strays:
        raise IllegalMove(f"{fault} {listed(repr(stray[:40]) for stray in sorted(strays)[:5])}")


def _check_history(game: Game[S], state: S, version: int, last_seq: int) -> None:
    require(len(state.history) <= STEPS_KEPT, "its undo history is too long")
    if request := state.undo_request:
        fits = any(step.seat == request.seat for step in state.history) and request.approvers
        require(
            fits and {request.seat, *request.approvers} <= set(state.seats),
            "its request to undo does not fit its undo history",
        )
    while state.history:
        step = state.history[-1]
        require(
            step.seat in state.titles and 0 <= step.after <= step.through <= last_seq,
            "its undo history does not fit its seats and journal",
        )
        try:
            state, last_seq = step_back(game, state), step.after
            _check_state(game, state, version)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise IllegalMove("its undo history does not lead back to a sound table") from None
