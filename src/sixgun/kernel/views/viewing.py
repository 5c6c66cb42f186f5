"""Builds each seat's view up from what it may know. Nothing is made by deleting from the state."""

from collections.abc import Collection
from datetime import datetime
from functools import lru_cache
from typing import Any, Final, Generic, NamedTuple, TypeVar

from sixgun.cards.card import Card
from sixgun.kernel.game import Game
from sixgun.kernel.model import VALUES_SHARED
from sixgun.kernel.moves.forms import Form, Forms, shut
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.verbs import DeckMode, Role, Verb, wrong_deck_mode
from sixgun.kernel.play import S
from sixgun.kernel.state import PartnerKind, State
from sixgun.kernel.views.next_step import NextStep
from sixgun.kernel.views.view import Seat, VerbInfo, View, Zone
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import capitalised, listed

CLOSED: Final = "The host has closed this table."
_OUT_OF_PLAY: Final = "Your seat is out of play until the house rules bring it back."

V = TypeVar("V", bound=View)


class Views(Generic[V]):
    """The views of one state. What is the same for every seat is built once, and shared.

    Views also share parts with the state, so nothing in them may be changed.
    """

    def __init__(
        self,
        view_type: type[V],
        game: Game[S],
        state: S,
        name: str = "",
        version: int = 0,
        closed: bool = False,
        restored_at: datetime | None = None,
    ) -> None:
        self.game: Game[Any] = game
        self.state: State = state
        self.public: dict[str, Any] = {
            "game": game.id,
            "name": name,
            "version": version,
            "waiting_on": [] if closed else waited_for(game, state),
            "pending": state.pending.id if state.pending else None,
            "session": state.session,
            "in_session": state.in_session,
            "options": state.options,
            "terms": state.terms,
            "seats": [seat_of(state, each) for each in state.seats],
            "sheets": state.sheets,
            "paused": state.safety.paused,
            "closed": closed,
            "restored_at": restored_at,
            "undo_request": state.undo_request,
            **game.public_fields(state, closed),
        }
        """The fields that are the same for every seat."""
        # Validating would copy the lists, and comparing two views skips only what they share.
        self.template: V = view_type.model_construct(**self.public)  # type: ignore[assignment]
        """A view with only the public fields, which each seat's view is copied from."""

    def seen_from(self, seat: str | None) -> "Viewpoint[V]":
        return Viewpoint(self, seat)


class Viewpoint(Generic[V]):
    """Builds one seat's next step, offers and view. It runs a guard only when it has to."""

    def __init__(self, views: Views[V], seat: str | None) -> None:
        game, state, closed = views.game, views.state, views.template.closed
        benched = seat is not None and seat not in state.seats
        if benched and seat not in (*state.stepped_out, *state.players):
            raise state.nobody_there()
        self._views = views
        self._seat = seat = None if benched else seat
        roles = game.roles_of(state, seat) if seat else ()
        self._menu = menu = _menu(game, roles, wrong_deck_mode(state), tuple(state.terms.items()))

        def guard(verb: str) -> Form:
            return shut(CLOSED) if closed else menu.verbs[verb].form(state, seat or "")

        self._forms = Forms(menu.verbs, guard)
        self._offers: dict[str, Offer] = {}
        if closed or benched:
            self.next = NextStep(prompt=CLOSED if closed else _OUT_OF_PLAY)
        else:
            self.next = self._next_step()

    def view(self, offers: Collection[str] | None = None) -> V:
        """Returns the seat's view, with the offers of these verbs, or else of all its verbs."""
        game, state, seat = self._views.game, self._views.state, self._seat
        verbs = [verb for verb in self._menu.verbs if offers is None or verb in offers]
        zones = {
            zone: _open_zone(*cards) if state.may_look(seat, zone) else _hidden_zone(len(cards))
            for zone, cards in state.zones.items()
        }
        own = {
            "seat": seat,
            "prompt": self.next.prompt,
            "next": self.next,
            "zones": zones,
            "scene": game.scene(state, seat),
            **game.own_fields(state, seat),
            "verbs": self._menu.info,
            "controls": self._forms.open(*self._menu.with_controls),
            "offers": [self.offer(verb) for verb in verbs],
        }
        return self._views.template.model_copy(update=own)

    def can(self, verb: str | None) -> bool:
        """Returns whether the seat has this verb and it is open."""
        return self._forms.can(verb)

    def offer(self, verb: str) -> Offer:
        if verb not in self._offers:
            terms = self._views.state.terms
            self._offers[verb] = self._menu.verbs[verb].offer(self._forms[verb], terms)
        return self._offers[verb]

    def open_offer(self, verb: str) -> Offer | None:
        return self.offer(verb) if self.can(verb) else None

    def _next_step(self) -> NextStep:
        """Returns the game's next step, with open main verbs added and shut verbs taken out."""
        state, seat, forms = self._views.state, self._seat, self._forms
        told = self._views.game.next_step(state, seat, forms)
        if interruption := _interruption(state, seat):
            # Keep the stage, so that a player's taps survive the interruption.
            interruption.stage = told.stage
            told, unnamed = interruption, []
        else:
            named = told.verbs()
            unnamed = [verb for verb in self._menu.main if verb not in named and forms.can(verb)]
        step = told.step if forms.can(told.step) else None
        lead = told.lead if forms.can(told.lead) and not step else None
        if unnamed and not (step or lead) and seat in self._views.template.waiting_on:
            step = unnamed.pop(0)
        told.prompt, told.step, told.lead = capitalised(told.prompt), step, lead
        told.quiet = [v for v in (*told.quiet, *unnamed) if v in forms and v not in (step, lead)]
        told.shortcuts = [it for it in told.shortcuts if forms.can(it.verb)]
        told.advice = told.advice if told.advice and forms.can(told.advice.verb) else None
        told.by_card = forms.open(*told.by_card)
        told.labels = {verb: state.terms(label) for verb, label in told.labels.items()}
        return told


class _Menu(NamedTuple):
    """A seat's verbs. They change only with its roles, the house rules or the table's terms."""

    verbs: dict[str, Verb[Any]]
    info: dict[str, VerbInfo]
    main: list[str]
    with_controls: list[str]


@lru_cache(256)
def _menu(
    game: Game[Any],
    roles: tuple[Role[Any], ...],
    wrong_cards: DeckMode,
    words: tuple[tuple[str, str], ...],
) -> _Menu:
    terms = Terms(words)
    verbs = [it for it in game.verbs_by_name.values() if it.by in roles and it.cards != wrong_cards]
    return _Menu(
        verbs={verb.name: verb for verb in verbs},
        info={verb.name: _info(verb, terms) for verb in verbs},
        main=[verb.name for verb in verbs if verb.prominence == "main"],
        with_controls=[verb.name for verb in verbs if verb.on],
    )


def _info(verb: Verb[Any], terms: Terms) -> VerbInfo:
    return {
        "label": terms(verb.label),
        "category": verb.category,
        "group": terms(verb.group),
        "prominence": verb.prominence,
        "on": verb.on,
        "hinted": verb.hinted,
        "written": verb.written,
    }


def seat_of(state: State, seat: str) -> Seat:
    partner = state.partners[seat].kind if seat in state.partners else None
    names = state.title(seat), state.name(seat), state.told_apart(seat), state.players.get(seat)
    return _seat(seat, *names, partner, state.runs_the_game(seat))


# These three are cached so that equal values are one object, which comparing two views skips.
@lru_cache(VALUES_SHARED)
def _open_zone(*cards: Card) -> Zone:
    return Zone(count=len(cards), cards=list(cards))


@lru_cache(VALUES_SHARED)
def _hidden_zone(count: int) -> Zone:
    return Zone(count=count, cards=None)


@lru_cache(VALUES_SHARED)
def _seat(
    seat: str,
    title: str,
    name: str,
    mentioned: str,
    player: str | None,
    partner: PartnerKind | None,
    runs: bool,
) -> Seat:
    return Seat(
        id=seat,
        title=capitalised(title),
        name=capitalised(name),
        mentioned=mentioned,
        player=player,
        partner=partner,
        runs_the_game=runs,
    )


def waited_for(game: Game[S], state: S) -> list[str]:
    """Returns the seats that the game is waiting on, and any that must answer a request to undo."""
    approvers = state.undo_request.approvers if state.undo_request else []
    return list(dict.fromkeys([*game.waiting_on(state), *approvers]))


def _interruption(state: State, seat: str | None) -> NextStep | None:
    """Returns the next step during a pause or a request to undo, and otherwise `None`.

    Any other move would make a request to undo lapse, so none is put forward beside it.
    """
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
