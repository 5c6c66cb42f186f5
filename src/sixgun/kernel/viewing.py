"""A view is built up from what the seat may know. Nothing is made by deleting from the state."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, TypeAlias

from sixgun.kernel.game import Game
from sixgun.kernel.play import S
from sixgun.kernel.state import State
from sixgun.kernel.story import Story
from sixgun.kernel.view import Seat, View
from sixgun.kernel.words import listed, opening

Field: TypeAlias = Callable[[Any, str | None], Any]
"""From the state and the seat alone."""


def view_of(game: Game[S], state: S, seat: str | None, name: str, version: int) -> View:
    if seat is not None and seat not in state.seats:
        if seat not in (*state.stepped_out, *state.players):
            raise state.nobody_there()
        watching = view_of(game, state, None, name, version)
        watching.prompt = "Your seat is out of play until the house rules bring it back."
        return watching
    fields = {field: make(state, seat) for field, make in view_fields(game).items()}
    verbs = game.verbs_by_name.values()
    offers = [verb.offer(state, seat) for verb in verbs if seat and verb.is_for(state, seat)]
    return game.view_type(game=game.id, name=name, version=version, offers=offers, **fields)


@cache
def view_fields(game: Game[Any]) -> Mapping[str, Field]:
    """Each is made on its own, so that a server can keep those that a move leaves alone."""
    return {
        "seat": lambda state, seat: seat,
        "prompt": partial(_prompt, game),
        "waiting_on": lambda state, _: _waited_for(game, state),
        "pending": lambda state, _: state.pending.id if state.pending else None,
        "session": lambda state, _: state.session,
        "in_session": lambda state, _: state.in_session,
        "options": lambda state, _: state.options,
        "seats": lambda state, _: [describe(state, each) for each in state.seats],
        "zones": _zones,
        "sheets": lambda state, _: state.sheets,
        "scene": game.scene,
        "story": lambda state, seat: Story.of(state.world, state.margins, seat),
        "paused": lambda state, _: state.margins.paused,
        "undo_request": lambda state, _: state.undo_request,
    }


def describe(state: State, seat: str) -> Seat:
    return Seat(
        id=seat,
        title=opening(state.titles[seat]),
        name=opening(state.name(seat)),
        player=state.players.get(seat),
        partner=state.partners[seat].kind if seat in state.partners else None,
        runs_the_game=state.runs_the_game(seat),
    )


def _prompt(game: Game[S], state: S, seat: str | None) -> str:
    return opening(_interruption(state, seat) or game.prompt(state, seat))


def _waited_for(game: Game[S], state: S) -> list[str]:
    approvers = state.undo_request.approvers if state.undo_request else []
    return list(dict.fromkeys([*game.waiting_on(state), *approvers]))


def _zones(state: State, seat: str | None) -> dict[str, dict[str, Any]]:
    return {
        zone: {"count": len(cards), "cards": cards if state.may_look(seat, zone) else None}
        for zone, cards in state.zones.items()
    }


def _interruption(state: State, seat: str | None) -> str | None:
    if state.margins.paused:
        return "The table is paused. Talk if you like, and resume when everybody is ready."
    if (request := state.undo_request) and seat in request.approvers:
        return f"{state.name(request.seat)} asks to take back a move. Will you allow it?"
    if request and seat == request.seat:
        return f"Waiting for {listed(map(state.name, request.approvers), 'or')} to allow your undo."
    return None
