"""A table at one moment. The library and the server both play through this and nothing else."""

from collections.abc import Mapping
from datetime import UTC, datetime
from random import Random, SystemRandom
from typing import Any, Final, NamedTuple, Self

from pydantic import ConfigDict, NonNegativeInt, SerializeAsAny, TypeAdapter, ValidationError

from sixgun.games import game_called
from sixgun.kernel.errors import IllegalMove, explain, require
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.game import Game
from sixgun.kernel.model import Model, Name, OptionalName
from sixgun.kernel.offers import Offer
from sixgun.kernel.position import lay_out
from sixgun.kernel.slots import Args
from sixgun.kernel.soundness import check_save
from sixgun.kernel.state import DECK, Partner, State
from sixgun.kernel.step import sit_down, step
from sixgun.kernel.view import Seat, View
from sixgun.kernel.viewing import describe, view_of
from sixgun.tables.journal import Record
from sixgun.tables.saves import FORMAT, read_save

_PLAYER: TypeAdapter[str] = TypeAdapter(Name)
_CLOSED: Final = "The host has closed this table."


class MovedOn(IllegalMove):
    """The command was about a procedure that has ended."""


class Move(NamedTuple):
    sitting: "Sitting"
    records: list[Record]

    def setting(self, **fields: Any) -> "Move":
        return Move(self.sitting.model_copy(update=fields), self.records)


class Sitting(Model):
    """Never changed: a move gives the next one. Its JSON is the saved state."""

    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    game: str
    name: OptionalName
    version: NonNegativeInt = 0
    """Goes up by one with every change."""
    seq: NonNegativeInt = 0
    """The number of the journal's last entry."""
    seed: int | None = None
    closed: bool = False
    partner_moves: NonNegativeInt = 0
    """How many moves in a row partners have made."""
    state: SerializeAsAny[State]

    @classmethod
    def new(
        cls,
        game: str,
        name: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        position: Mapping[str, Any] | None = None,
    ) -> Self:
        rules, chance = game_called(game), _chance(seed, 0)
        try:
            state = rules.set_up(rules.options_type.model_validate(options or {}))
        except ValidationError as error:
            raise explain(error, "Those house rules will not do") from None
        if position is None:
            chance.shuffle(state.zones[DECK])
        else:
            state = lay_out(rules, state, position, chance)
        try:
            return cls(game=game, name=(name or "").strip() or rules.title, seed=seed, state=state)
        except ValidationError as error:
            raise explain(error, "That table will not do") from None

    @classmethod
    def open(cls, save: Mapping[str, Any], *, trusted: bool = False) -> Self:
        """From what `read_save` gave. Opening a table runs no rules."""
        try:
            state = game_called(save.get("game")).state_type.model_validate(save.get("state"))
            sitting = cls.model_validate({**save, "state": state})
        except ValidationError as error:
            raise explain(error, "That save is damaged") from None
        # The first release saved some states without one, after an undo.
        sitting.rules.add_missing_hands(sitting.state)
        check_save(sitting.rules, state, sitting.version, sitting.seq, history=not trusted)
        return sitting

    @classmethod
    def resume(cls, text: str) -> Self:
        """From a server's own database, so without walking back through the undo history."""
        return cls.open(read_save(text), trusted=True)

    @property
    def rules(self) -> Game[Any]:
        return game_called(self.game)

    def view(self, seat: str | None) -> View:
        view = view_of(self.rules, self.state, seat, self.name, self.version)
        if self.closed:
            view.closed, view.prompt, view.waiting_on = True, _CLOSED, []
            view.offers = [
                Offer(verb=offer.verb, label=offer.label, enabled=False, reason=_CLOSED)
                for offer in view.offers
            ]
        return view

    def chairs(self) -> list[Seat]:
        """Every seat there is room for, taken or not."""
        return [describe(self.state, seat) for seat in self.state.chairs]

    def require_open(self) -> None:
        require(not self.closed, _CLOSED)

    def join(self, seat: str, player: str, partner: Partner | None = None) -> Move:
        """A practice partner gives its seat up to whoever asks."""
        self.require_open()
        try:
            player = _PLAYER.validate_python(player)
        except ValidationError as error:
            raise explain(error, "That name will not do") from None
        state = self._without(seat) if seat in self.state.partnered("practice") else self.state
        play = sit_down(self.rules, state, seat, player, self._chance())
        if partner:
            play.state.partners[seat] = partner
        return self._after(play.state, play.events)

    def vacate(self, seat: str, text: str, *, forget: bool = False) -> Move:
        """Frees a seat for `join`. Its character and cards stay, and its notes unless `forget`."""
        require(seat in self.state.players, "Nobody has that seat.")
        left = Event(seat=None, kind="leave", text=text, data={"seat": seat})
        state = self._without(seat)
        if forget and (notes := state.margins.private_notes.pop(seat, "")):
            # No seat is ever told them again, but an export still has them.
            left.secret = Secret(seats=[], text=text, data={"seat": seat, "notes": notes})
        return self._after(state, [left])

    def stand_in(self, seat: str, partner: Partner | None, text: str) -> Move:
        """Changes who plays a seat, but not whose it is."""
        state = self.state.reloaded()
        state.partners.pop(seat, None)
        if partner:
            state.partners[seat] = partner
        told = Event(seat=None, kind="partner", text=text, data={"seat": seat})
        return self._after(state, [told])

    def announce(self, kind: str, text: str) -> Move:
        """A notice in the journal from nobody's seat. It is no part of play."""
        return self.tell([Event(seat=None, kind=kind, text=text)])

    def tell(self, events: list[Event]) -> Move:
        return self._after(self.state, events)

    def play(self, seat: str, verb: str, args: Args, about: str | None = None) -> Move:
        self.require_open()
        pending = self.state.pending
        stale = about is not None and (pending is None or pending.id != about)
        # A pause must land whatever its sender was looking at.
        if stale and not self.rules.is_anonymous(verb):
            raise MovedOn("The table has moved on since you saw that.")
        play = step(
            self.rules, self.state, seat, verb, args, self._chance(), self.version + 1, self.seq
        )
        return self._after(play.state, play.events)

    def _without(self, seat: str) -> State:
        state = self.state.reloaded()
        del state.players[seat]
        state.partners.pop(seat, None)
        return state

    def _chance(self) -> Random:
        return _chance(self.seed, self.version + 1)

    def _after(self, state: State, events: list[Event]) -> Move:
        now = datetime.now(UTC)
        records = [
            Record(seq=seq, at=now, **vars(event)) for seq, event in enumerate(events, self.seq + 1)
        ]
        after = {"state": state, "version": self.version + 1, "seq": self.seq + len(records)}
        return Move(self.model_copy(update=after | {"partner_moves": 0}), records)


def _chance(seed: int | None, version: int) -> Random:
    # A fresh generator for each move leaves no generator state to save.
    return SystemRandom() if seed is None else Random(f"{seed}/{version}")
