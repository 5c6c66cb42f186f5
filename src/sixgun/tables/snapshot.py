"""A table at one moment. The library and the server both play through this and nothing else."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from random import Random, SystemRandom
from typing import Annotated, Any, Final, NamedTuple, Self, TypeAlias

from pydantic import (
    ConfigDict,
    FailFast,
    NonNegativeInt,
    SerializeAsAny,
    TypeAdapter,
    ValidationError,
    computed_field,
)

from sixgun.games import game_called
from sixgun.kernel.errors import explain, require
from sixgun.kernel.events import Event, Secret
from sixgun.kernel.model import Model, Name, OptionalName
from sixgun.kernel.moves.slots import Args
from sixgun.kernel.moves.subjects import PROCEDURE, MovedOn, require_unchanged
from sixgun.kernel.soundness import check_save
from sixgun.kernel.state import DECK, Partner, UndoStep
from sixgun.kernel.step import sit_down, step
from sixgun.kernel.views.view import Seat
from sixgun.kernel.views.viewing import CLOSED, Views, seat_of
from sixgun.story.game import StoryGame
from sixgun.story.lore.cards import LoreEntry, StoredCard, Upload
from sixgun.story.lore.collection import Lore
from sixgun.story.lore.writing import with_prepared_lore
from sixgun.story.playset import Playset
from sixgun.story.position import lay_out
from sixgun.story.state import StoryState
from sixgun.story.verbs.lore import may_remove
from sixgun.story.view import StoryView
from sixgun.tables.journal import Record
from sixgun.tables.saves import FORMAT

_PLAYER: Final[TypeAdapter[str]] = TypeAdapter(Name)
BESIDE: Final = ("history", "lore", "uploads")
"""The keys of a save that hold the parts of the state which are stored outside `state`."""
_LORE: Final = TypeAdapter[tuple[list[StoredCard], list[Upload]]](
    tuple[Annotated[list[StoredCard], FailFast()], Annotated[list[Upload], FailFast()]]
)
_HISTORY: Final = TypeAdapter[tuple[UndoStep, ...]](Annotated[tuple[UndoStep, ...], FailFast()])


About: TypeAlias = int | str | None
"""What a command's sender saw: the view's `version`, or only its `pending`."""


class Transition(NamedTuple):
    """The result of a change to a table: the next snapshot, and the journal records it adds."""

    snapshot: "Snapshot"
    records: list[Record]

    def setting(self, **fields: Any) -> "Transition":
        """Returns the transition with these fields of its snapshot replaced."""
        return Transition(self.snapshot.model_copy(update=fields), self.records)


class Snapshot(Model):
    """An immutable table at one version. Its JSON is a save, less the journal."""

    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    game: str
    name: OptionalName
    version: NonNegativeInt = 0
    """A counter that goes up by one with every change."""
    seq: NonNegativeInt = 0
    """The number of the journal's last entry."""
    seed: int | None = None
    closed: bool = False
    has_had_a_session: bool = False
    """Whether a session had begun before the last change. No undo makes it false again."""
    partner_moves: NonNegativeInt = 0
    """How many moves in a row partners have made."""
    restored_at: datetime | None = None
    """When the table last went back to a backup."""
    state: SerializeAsAny[StoryState]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def history(self) -> tuple[UndoStep, ...]:
        return self.state.history

    @computed_field  # type: ignore[prop-decorator]
    @property
    def lore(self) -> list[StoredCard]:
        return list(self.state.lore.cards.values())

    @computed_field  # type: ignore[prop-decorator]
    @property
    def uploads(self) -> list[Upload]:
        return list(self.state.lore.uploads.values())

    @classmethod
    def new(
        cls,
        game: str,
        name: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        position: Mapping[str, Any] | None = None,
        playset: Playset | None = None,
        uploads: Iterable[Upload] = (),
    ) -> Self:
        """Returns a new table, as `Table.new` does. `uploads` are the playset's pictures."""
        rules, chance = game_called(game), _chance(seed, 0)
        state = rules.set_up_with(rules.house_rules(options or {}, playset), playset)
        if position is None:
            chance.shuffle(state.zones[DECK])
        else:
            state = lay_out(rules, state, position, chance)
        state.lore = with_prepared_lore(state, uploads, chance)
        state.playset = state.playset.model_copy(update={"options": None, "lore": []})
        name = (name or "").strip() or state.playset.name or rules.title
        try:
            return cls(game=game, name=name, seed=seed, state=state)
        except ValidationError as error:
            raise explain(error, "That table will not do") from None

    @classmethod
    def open(cls, save: Mapping[str, Any], *, trusted: bool = False) -> Self:
        """Validates a save in today's format, and returns its snapshot. No rule runs.

        A `trusted` save is spared the slow check that each of its undo steps leads to a sound
        state.
        """
        try:
            state = game_called(save.get("game")).state_type.model_validate(save.get("state"))
            state.history = _HISTORY.validate_python(save.get("history"))
            if not isinstance(lore := save.get("lore", []), Lore):
                lore = Lore.of(*_LORE.validate_python((lore, save.get("uploads", []))))
            state.lore = lore
            fields = {field: value for field, value in save.items() if field not in BESIDE}
            snapshot = cls.model_validate(fields | {"state": state})
        except ValidationError as error:
            raise explain(error, "That save is damaged") from None
        # A save from the first release may lack a seat's hand, if it was made after an undo.
        snapshot.rules.add_missing_hands(snapshot.state)
        check_save(snapshot.rules, state, snapshot.version, snapshot.seq, history=not trusted)
        return snapshot

    @property
    def rules(self) -> StoryGame[Any]:
        return game_called(self.game)

    @property
    def play_has_begun(self) -> bool:
        return self.has_had_a_session or self.state.session > 0

    def view(self, seat: str | None) -> StoryView:
        return self.views().seen_from(seat).view()

    def views(self) -> Views[StoryView]:
        rules, standing = self.rules, (self.name, self.version, self.closed, self.restored_at)
        return Views(rules.view_type, rules, self.state, *standing)

    def looker(self, seat: str | None) -> str | None:
        """Returns the seat to check secrets against: this one, or `None` if it is out of play.

        Refuses a seat that the table does not have.
        """
        state = self.state
        if seat is not None and seat not in (*state.seats, *state.stepped_out, *state.players):
            raise state.nobody_there()
        return seat if seat in state.seats else None

    def lore_for(self, seat: str | None, *, removed: bool = False) -> Iterator[LoreEntry]:
        """Yields the index cards that a seat may see, or the `removed` ones that it may restore."""
        cards, seat = self.state.index_cards, self.looker(seat)
        for card in cards.seen_by(seat, removed=removed):
            if not removed or (seat and may_remove(self.state, card, seat)):
                yield cards.entry(card, seat)

    def with_lore(self, lore: Lore, events: Iterable[Event] = ()) -> Transition:
        """Replaces the table's index cards and uploads, and adds these events to the journal."""
        return self._after(self.state.model_copy(update={"lore": lore}), list(events))

    def chairs(self) -> list[Seat]:
        """Returns every seat that the table has room for, taken or not."""
        return [seat_of(self.state, seat) for seat in self.state.chairs]

    def require_open(self) -> None:
        """Refuses if the host has closed the table."""
        require(not self.closed, CLOSED)

    def join(self, seat: str, player: str, partner: Partner | None = None) -> Transition:
        """Puts a player or a partner in a seat. A practice partner gives its seat up to anybody."""
        self.require_open()
        player = player_name(player)
        state = self.state
        if seat in state.partnered("practice"):
            state = self._without(seat)
        play = sit_down(self.rules, state, seat, player, self._chance())
        if partner:
            play.state.partners[seat] = partner
        return self._after(play.state, play.events)

    def vacate(self, seat: str, text: str) -> Transition:
        """Frees a seat. Its character and cards stay, and its secrets do not."""
        require(seat in self.state.players, "Nobody has that seat.")
        left = Event(seat=None, kind="leave", text=text, data={"seat": seat})
        if notes := self.state.notes.private.get(seat):
            # No seat is ever told them again, but an export still has them.
            left.secret = Secret(seats=[], text=text, data={"seat": seat, "notes": notes})
        return self._after(self._without(seat), [left])

    def stand_in(self, seat: str, partner: Partner | None, text: str) -> Transition:
        """Sets or clears the partner that plays a seat. The seat keeps its owner."""
        state = self.state.reloaded()
        state.partners.pop(seat, None)
        if partner:
            state.partners[seat] = partner
        told = Event(seat=None, kind="partner", text=text, data={"seat": seat})
        return self._after(state, [told])

    def announce(self, kind: str, text: str) -> Transition:
        """Adds a journal entry that comes from no seat, and leaves the state alone."""
        return self.tell([Event(seat=None, kind=kind, text=text)])

    def tell(self, events: list[Event]) -> Transition:
        """Adds these events to the journal, and leaves the state alone."""
        return self._after(self.state, events)

    def play(
        self, seat: str, verb: str, args: Args, about: About = None, quoted: Record | None = None
    ) -> Transition:
        """Carries out a command. Given `about`, it refuses one that is late with `MovedOn`.

        `quoted` is the entry that the command's `seq` names, unless that has been undone.
        """
        self.require_open()
        if about is not None:
            self._require_still_so(verb, about)
        chance, version = self._chance(), self.version + 1
        play = step(self.rules, self.state, seat, verb, args, chance, version, self.seq, quoted)
        return self._after(play.state, play.events)

    def _require_still_so(self, verb: str, about: int | str) -> None:
        """Refuses a command if what it answers has changed since its sender saw it."""
        rule, pending = self.rules.verbs_by_name.get(verb), self.state.pending
        if isinstance(about, int):
            require_unchanged(self.state, rule.subject if rule else None, about)
        # A pause must land whatever its sender was looking at.
        elif not self.rules.is_anonymous(verb) and (pending is None or pending.id != about):
            raise MovedOn(PROCEDURE.refusal)

    def seat_given_up(self, after: "Snapshot") -> str | None:
        """Returns the seat whose person or practice partner has left it by the next snapshot.

        Whoever keeps the journal must then take that seat off every secret entry so far.
        """
        before, now = self.state, after.state
        left = before.players.keys() - now.players.keys()
        displaced = before.partnered("practice") - now.partnered("practice")
        return next(iter(left | displaced), None)

    def _without(self, seat: str) -> StoryState:
        """Returns the state with this seat empty, and with none of its secrets left to inherit."""
        state = self.state.reloaded()
        del state.players[seat]
        state.partners.pop(seat, None)
        # A game master has no sheet, and their prep is the campaign's.
        state.lore = state.lore.kept_from(seat, own_too=seat in state.sheets)
        if state.notes.private.get(seat):
            state.notes = state.notes.replace(private=state.notes.private | {seat: ""})
        state.unread = state.unread.with_only(seat, ())
        state.turned = state.turned.with_held(seat, None)
        if state.undo_request and state.undo_request.seat == seat:
            state.undo_request = None
        return state

    def _chance(self) -> Random:
        return _chance(self.seed, self.version + 1)

    def _after(self, state: StoryState, events: list[Event]) -> Transition:
        """Returns the transition to the next version, with this state and these events."""
        now = datetime.now(UTC)
        records = [
            Record(seq=seq, at=now, **vars(event)) for seq, event in enumerate(events, self.seq + 1)
        ]
        after = {"state": state, "version": self.version + 1, "seq": self.seq + len(records)}
        after |= {"partner_moves": 0, "has_had_a_session": self.play_has_begun}
        return Transition(self.model_copy(update=after), records)


def player_name(given: str) -> str:
    """Returns a player's name stripped, and refuses one that is empty or too long."""
    try:
        return _PLAYER.validate_python(given)
    except ValidationError as error:
        raise explain(error, "That name will not do") from None


def _chance(seed: int | None, version: int) -> Random:
    # A fresh generator for each move leaves no generator state to save.
    return SystemRandom() if seed is None else Random(f"{seed}/{version}")
