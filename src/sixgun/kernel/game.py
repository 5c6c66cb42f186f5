"""The contract that a game fulfils, and the step and the view that the kernel makes from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any, Generic

from pydantic import ValidationError

from sixgun.cards.card import Card
from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, explain
from sixgun.kernel.history import remember
from sixgun.kernel.model import MOST, Model
from sixgun.kernel.play import Play, S
from sixgun.kernel.slots import Args
from sixgun.kernel.state import Sheet, State
from sixgun.kernel.story import Story
from sixgun.kernel.tally import Tally
from sixgun.kernel.verbs import Verb
from sixgun.kernel.view import Seat, View
from sixgun.kernel.words import listed, opening


class Game(ABC, Generic[S]):
    id: str
    title: str
    options_type: type[Model]
    state_type: type[S]
    view_type: type[View]

    @abstractmethod
    def set_up(self, options: Any) -> S:
        """A table before its first session, with the whole pack in the deck."""

    @abstractmethod
    def pack(self, options: Any) -> list[Card]: ...

    @abstractmethod
    def zones(self, state: S) -> list[str]:
        """The zones that a table with these seats has."""

    @abstractmethod
    def verbs(self) -> Sequence[Verb[S]]: ...

    @abstractmethod
    def scene(self, state: S, seat: str | None) -> Model:
        """What this seat knows beyond the cards and the sheets."""

    @abstractmethod
    def prompt(self, state: S, seat: str | None) -> str: ...

    @abstractmethod
    def waiting_on(self, state: S) -> list[str]:
        """Must not depend on anything hidden, or the wait itself would give it away."""

    def drop_pending(self, play: Play[S]) -> None:
        """Clears the pending procedure away, with no result."""
        play.state.pending = None

    def blank_sheet(self, state: S, seat: str) -> Sheet | None:
        """The sheet that a position starts from, or `None` for a seat with no character."""
        return None

    def counters(self, state: S) -> dict[str, Tally]:
        """The numbers that the game master may set."""
        return {}

    def check_saved(self, state: S) -> None:
        """Refuses a pending step or a scene that does not fit the rest, in half a sentence."""

    def room(self, state: S, seat: str) -> int:
        """How many cards a ruling may add to this hand."""
        return MOST

    def spare(self, state: S, seat: str) -> int:
        """How many cards a ruling may take from this hand."""
        return len(state.hand(seat))

    def may_hold(self, card: Card) -> bool:
        """Whether this card can ever be in a hand."""
        return True

    def seat(self, state: S, seat: str) -> None:
        """Brings a seat into play, if it is not there from the start."""

    def ready_made(self, seat: str) -> Sequence[Sheet]:
        """Characters that a player in this seat can take as they are."""
        return ()

    def check_edit(self, play: Play[S], who: str, changed: set[str]) -> None:
        """Refuses or follows up a change just made to a sheet."""

    def check_position(self, state: S) -> None:
        """Refuses a position that play could not carry on from."""

    def upkeep(self, play: Play[S]) -> None:
        """Rules that run after every command."""

    @cached_property
    def verb_list(self) -> Sequence[Verb[S]]:
        return self.verbs()

    @cached_property
    def _verbs(self) -> dict[str, Verb[S]]:
        return {verb.name: verb for verb in self.verb_list}

    def is_anonymous(self, verb: str) -> bool:
        """Whether nothing may be kept that says which seat sent this verb."""
        return verb in self._verbs and self._verbs[verb].sort == "safety"

    def step(
        self, state: S, seat: str, verb: str, args: Args, chance: Random, version: int, seq: int
    ) -> Play[S]:
        """Carries out one command on a copy of the state. `seq` is the journal's last so far."""
        if seat not in state.seats:
            raise NotYours(f"Nobody is in that seat. The seats are {listed(state.seats)}.")
        if verb not in self._verbs:
            raise Malformed(f"{self.title} has no move called {verb[:40]!r}.")
        was = state.as_data()
        play = Play(state, state.reloaded(was), seat, chance)
        rule = self._verbs[verb]
        rule.carry_out(play, args)
        if rule.sort == "safety":
            for event in play.events:
                event.seat = None
        elif rule.sort == "play" or (rule.sort == "talk" and not state.history):
            # Talk finds upkeep to do only in a position, before any move.
            self.upkeep(play)
        if play.state.pending and not play.state.pending.id:
            play.state.pending.id = str(version)
        try:
            play.state, changed = play.state.settled(state, was)
        except ValidationError as error:
            raise explain(error, "The table has no room for that") from None
        if rule.sort == "play":
            remember(play, {field: was[field] for field in changed}, rule.label, seq)
        return play

    def join(self, state: S, seat: str, player: str, chance: Random) -> Play[S]:
        if seat not in state.chairs:
            raise Malformed(f"There is no seat {seat[:40]!r}. Choose {listed(state.chairs, 'or')}.")
        if seat in state.players:
            raise IllegalMove(f"{state.players[seat]} already has that seat.")
        play = Play(state, state.reloaded(), seat, chance)
        play.state.players[seat] = player
        self.seat(play.state, seat)
        play.tell("join", f"{player} sat down as {state.titles[seat]}.")
        return play

    def view(self, state: S, seat: str | None, name: str, version: int) -> View:
        """Built up from what the seat may know; nothing is made by deleting from the state."""
        if seat is not None and seat not in state.seats:
            if seat not in (*state.stepped_out, *state.players):
                raise NotYours(f"Nobody is in that seat. The seats are {listed(state.seats)}.")
            watching = self.view(state, None, name, version)
            watching.prompt = "Your seat is out of play until the house rules bring it back."
            return watching
        fields = {field: make(state, seat) for field, make in self.view_fields}
        offers = [v.offer(state, seat) for v in self.verb_list if seat and v.is_for(state, seat)]
        return self.view_type(game=self.id, name=name, version=version, offers=offers, **fields)

    @cached_property
    def view_fields(self) -> Sequence[tuple[str, Callable[[S, str | None], Any]]]:
        """Each is made on its own, so that a server can keep those that a move leaves alone."""
        return [
            ("seat", lambda state, seat: seat),
            ("prompt", lambda s, seat: opening(_interruption(s, seat) or self.prompt(s, seat))),
            ("waiting_on", lambda state, _: self._waited_for(state)),
            ("pending", lambda state, _: state.pending.id if state.pending else None),
            ("session", lambda state, _: state.session),
            ("in_session", lambda state, _: state.in_session),
            ("options", lambda state, _: state.options),
            ("seats", lambda state, _: [self.describe(state, each) for each in state.seats]),
            ("zones", _zones),
            ("sheets", lambda state, _: state.sheets),
            ("scene", self.scene),
            ("story", lambda state, seat: Story.of(state.world, state.margins, seat)),
            ("paused", lambda state, _: state.margins.paused),
            ("undo_request", lambda state, _: state.undo_request),
        ]

    def _waited_for(self, state: S) -> list[str]:
        approvers = state.undo_request.approvers if state.undo_request else []
        return list(dict.fromkeys([*self.waiting_on(state), *approvers]))

    def describe(self, state: S, seat: str) -> Seat:
        return Seat(
            id=seat,
            title=opening(state.titles[seat]),
            name=opening(state.name(seat)),
            player=state.players.get(seat),
            partner=state.partners[seat].kind if seat in state.partners else None,
            runs_the_game=state.runs_the_game(seat),
        )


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
