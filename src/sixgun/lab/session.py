"""One simulated session, played by the real rules with a partner in every seat."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from sixgun.kernel.events import Event
from sixgun.kernel.state import DECK
from sixgun.kernel.step import sit_down, step
from sixgun.kernel.views.viewing import Views
from sixgun.partners.moving import RECENT, WithPartner
from sixgun.partners.turn import Intent, Turn
from sixgun.story.game import StoryGame
from sixgun.story.lore.writing import with_prepared_lore
from sixgun.story.playset import Playset
from sixgun.story.state import S, StoryOptions


class Measure(NamedTuple):
    """The name of something that the lab counts, and its group and position in the report."""

    group: str
    name: str
    order: int = 0


Counts: TypeAlias = dict[Measure, tuple[int, int]]
"""For each measure, how often it happened and out of how many chances."""

A_SESSION = "In a session"
"""The name of the one group whose figures are counts in a session, rather than shares."""


class Session(Generic[S]):
    """A seeded table in memory, which keeps its events and a tally of measures."""

    def __init__(
        self, game: StoryGame[S], options: StoryOptions, seed: int, playset: Playset | None = None
    ) -> None:
        self.game, self.state = game, game.set_up_with(options, playset)
        self.tries_a_playset = playset is not None
        self.chance, self._shuffler = Random(f"{seed}/partners"), Random(seed)
        self._shuffler.shuffle(self.state.zones[DECK])
        self.state.lore = with_prepared_lore(self.state, (), self._shuffler)
        self._version = 0
        self.events: list[Event] = []
        self.kinds = Counter[str]()
        self.tally: Counts = {}

    def join(self, seat: str) -> None:
        self.state = sit_down(self.game, self.state, seat, "Partner", self._shuffler).state

    def play(self, seat: str, verb: str, /, **args: Any) -> None:
        """Makes a move for a seat, and keeps its events."""
        self._version += 1
        play = step(
            self.game, self.state, seat, verb, args, self._shuffler, self._version, len(self.events)
        )
        self.state = play.state
        self.events += play.events
        self.kinds.update(event.kind for event in play.events)

    def turn(self, seat: str, people: Collection[str] = ()) -> Turn[Any]:
        """Returns what a partner in this seat knows, treating `people` as present people's seats.

        Offers are most of a view's cost, so each is built only if the partner asks for it.
        """
        seen = Views(self.game.view_type, self.game, self.state).seen_from(seat)
        view, offer = seen.view(offers=()), seen.open_offer
        # An event's public wording is all that a partner reads.
        entries, here = self.events[-RECENT:], frozenset(people)
        return Turn(view, offer, seat, entries, self.chance, here, here)

    def ask(self, seat: str, people: Collection[str] = ()) -> Intent | None:
        """Returns the move that a partner in this seat would make, without making it."""
        assert isinstance(self.game, WithPartner)
        return self.game.partner(self.turn(seat, people))

    def play_partner(self, seat: str, people: Collection[str] = ()) -> bool:
        """Makes the move of the partner in this seat, and returns whether it had one."""
        if command := self.ask(seat, people):
            self.play(seat, command.verb, **command.args)
        return command is not None

    def note(self, measure: Measure, happened: int, out_of: int = 1) -> None:
        """Adds to a measure's tally: it `happened` so many times in `out_of` more chances."""
        times, chances = self.tally.get(measure, (0, 0))
        self.tally[measure] = times + happened, chances + out_of

    def count(self, counts: Mapping[str, int]) -> None:
        """Records this session's totals, by name, in the group `A_SESSION`."""
        for order, (name, count) in enumerate(counts.items()):
            self.note(Measure(A_SESSION, name, order), count)


class WithLab(WithPartner):
    """A mixin for a game that the lab can play."""

    @abstractmethod
    def rehearse(self, session: Session[Any], scenes: int) -> None:
        """Plays a session of so many scenes, and records its figures in the session's tally."""
