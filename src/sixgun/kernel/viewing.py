"""A view is built up from what the seat may know. Nothing is made by deleting from the state."""

from collections.abc import Collection
from datetime import datetime
from functools import lru_cache
from typing import Any, Final, Generic, TypeAlias

from sixgun.kernel.forms import Forms, Gravity, shut
from sixgun.kernel.game import Game
from sixgun.kernel.model import VALUES_SHARED
from sixgun.kernel.next_step import NextStep
from sixgun.kernel.offers import Offer
from sixgun.kernel.play import S
from sixgun.kernel.state import Standing, State
from sixgun.kernel.verbs import Verb
from sixgun.kernel.view import Seat, VerbNow, View
from sixgun.kernel.words import listed, opening

CLOSED: Final = "The host has closed this table."

Description: TypeAlias = dict[str, Any]
"""The fields of a `View`, with those of `Moves` in the place of its offers."""


class Viewpoint(Generic[S]):
    """The one source of all that a seat is shown. It runs every guard, and builds no form."""

    def __init__(
        self, game: Game[S], state: S, seat: str | None, public: dict[str, Any] | None = None
    ) -> None:
        benched = seat is not None and seat not in state.seats
        if benched and seat not in (*state.stepped_out, *state.players):
            raise state.nobody_there()
        self._game, self._state = game, state
        self._public = public = public or public_fields(game, state)
        self._seat = seat = None if benched else seat
        self._verbs, closed = game.verbs_by_name, public["closed"]
        self._forms = forms = Forms()
        self._offers: dict[str, Offer] = {}
        for verb in game.verbs_for(state, seat) if seat else ():
            forms[verb.name] = shut(CLOSED) if closed else verb.form(state, seat or "")
        if closed or benched:
            out = "Your seat is out of play until the house rules bring it back."
            self._next = NextStep(prompt=CLOSED if closed else out)
        else:
            self._next = self._next_step()
        self._fields = public | {
            "seat": seat,
            "prompt": self._next.prompt,
            "zones": {
                zone: {"count": len(cards), "cards": cards if state.may_look(seat, zone) else None}
                for zone, cards in state.zones.items()
            },
            "scene": game.scene(state, seat),
            **game.own_fields(state, seat),
        }

    def view(self, *, offers: bool = True) -> View:
        made = [self.offer(verb) for verb in self._forms] if offers else []
        return self._game.view_type(**self._fields, offers=made)

    def description(self, opened: Collection[str] = ()) -> Description:
        """It shares its parts with the state, so nothing in it may be changed."""
        verbs, forms, wanted = self._verbs, self._forms, {*self._next.verbs(), *opened}
        now = {
            verb: _now(verbs[verb], it.label, it.reason, it.gravity) for verb, it in forms.items()
        }
        if terms := self._state.terms:
            for verb, it in now.items():
                now[verb] = it | {"label": terms(it["label"]), "group": terms(it["group"])}
        return self._fields | {
            "next": self._next,
            "terms": terms,
            "verbs": now,
            "forms": {verb: self.offer(verb) for verb in forms if verb in wanted},
        }

    def offer(self, verb: str) -> Offer:
        if verb not in self._offers:
            self._offers[verb] = self._verbs[verb].offer(self._forms[verb], self._state.terms)
        return self._offers[verb]

    def open_offer(self, verb: str) -> Offer | None:
        return self.offer(verb) if self._forms.can(verb) else None

    def _next_step(self) -> NextStep:
        forms, told = self._forms, self._game.next_step(self._state, self._seat, self._forms)
        if interruption := _interruption(self._state, self._seat):
            # The same stage, so that taps outlast it.
            told = interruption.model_copy(update={"stage": told.stage})
            unnamed = []
        else:
            named = told.verbs()
            loose = [v for v, form in forms.items() if form.reason is None and v not in named]
            unnamed = [verb for verb in loose if self._verbs[verb].prominence == "main"]
        step = told.step if forms.can(told.step) else None
        lead = told.lead if forms.can(told.lead) and not step else None
        if unnamed and not (step or lead) and self._seat in self._public["waiting_on"]:
            step = unnamed.pop(0)
        vars(told).update(
            prompt=opening(told.prompt),
            step=step,
            lead=lead,
            quiet=[v for v in (*told.quiet, *unnamed) if v in forms and v not in (step, lead)],
            shortcuts=[it for it in told.shortcuts if forms.can(it.verb)],
            by_card=forms.open(*told.by_card),
            labels={verb: self._state.terms(label) for verb, label in told.labels.items()},
        )
        return told


def public_fields(
    game: Game[S],
    state: S,
    name: str = "",
    version: int = 0,
    closed: bool = False,
    restored_at: datetime | None = None,
) -> dict[str, Any]:
    """Those that are the same for every seat."""
    return {
        "game": game.id,
        "name": name,
        "version": version,
        "waiting_on": [] if closed else waited_for(game, state),
        "pending": state.pending.id if state.pending else None,
        "session": state.session,
        "in_session": state.in_session,
        "options": state.options,
        "seats": [seat_of(state, each) for each in state.seats],
        "sheets": state.sheets,
        "paused": state.safety.paused,
        "closed": closed,
        "restored_at": restored_at,
        "undo_request": state.undo_request,
        **game.public_fields(state, closed),
    }


def seat_of(state: State, seat: str) -> Seat:
    partner = state.partners[seat].kind if seat in state.partners else None
    names = state.title(seat), state.name(seat), state.told_apart(seat), state.players.get(seat)
    return _seat(seat, *names, partner, state.runs_the_game(seat))


# Equal values are one object, which comparing two descriptions then passes over.
@lru_cache(VALUES_SHARED)
def _seat(
    seat: str,
    title: str,
    name: str,
    mentioned: str,
    player: str | None,
    partner: Standing | None,
    runs: bool,
) -> Seat:
    return Seat(
        id=seat,
        title=opening(title),
        name=opening(name),
        mentioned=mentioned,
        player=player,
        partner=partner,
        runs_the_game=runs,
    )


@lru_cache(VALUES_SHARED)
def _now(
    verb: Verb[Any], label: str | None, reason: str | None, gravity: Gravity | None
) -> VerbNow:
    return {
        "label": label or verb.label,
        "reason": reason,
        "sort": verb.sort,
        "group": verb.group,
        "prominence": verb.prominence,
        "gravity": gravity or verb.gravity,
        "on": verb.on,
        "hinted": verb.hinted,
    }


def waited_for(game: Game[S], state: S) -> list[str]:
    approvers = state.undo_request.approvers if state.undo_request else []
    return list(dict.fromkeys([*game.waiting_on(state), *approvers]))


def _interruption(state: State, seat: str | None) -> NextStep | None:
    """Any other move would make a request to undo lapse, so none is put forward beside it."""
    if state.safety.paused:
        paused = "The table is paused. Talk if you like, and resume when everybody is ready."
        return NextStep(prompt=paused, lead="resume")
    if (request := state.undo_request) and seat in request.approvers:
        asks = f"{state.name(request.seat)} asks to take back a move. Will you allow it?"
        return NextStep(prompt=asks, lead="approve_undo", quiet=["refuse_undo"])
    if request and seat == request.seat:
        deciders = listed(map(state.name, request.approvers), "or")
        return NextStep(prompt=f"Waiting for {deciders} to allow your undo.", quiet=["refuse_undo"])
    return None
