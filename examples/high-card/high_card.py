"""A whole game in one file. Three seats play a card in turn and draw; the highest wins the trick.

`pip install ./examples/high-card` adds it to the Sixgun that is installed there.
"""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from sixgun.cards.card import RANKS, Card, pack, rank_of
from sixgun.kernel.common import safety
from sixgun.kernel.common.undo import undo_verbs
from sixgun.kernel.errors import require
from sixgun.kernel.model import Model
from sixgun.kernel.moves.slots import one_card
from sixgun.kernel.moves.verbs import ANYONE, Form, Verb, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.state import DECK, DISCARD, TABLE, Procedure, hand
from sixgun.kernel.wording.words import some
from sixgun.story.game import StoryGame
from sixgun.story.state import StoryOptions, StoryState
from sixgun.story.verbs import limits, talk
from sixgun.story.view import StoryView

SEATS = ("north", "east", "west")
HAND_SIZE = 5


class Score(Model):
    tricks: dict[str, int] = dict.fromkeys(SEATS, 0)


class HighCardState(StoryState):
    titles: ClassVar[Mapping[str, str]] = {seat: seat.title() for seat in SEATS}
    scene: Score

    def runs_the_game(self, seat: str) -> bool:
        return False

    @property
    def turn(self) -> str:
        """The seat that lays the next card."""
        return SEATS[len(self.zones[TABLE])]


class HighCardView(StoryView):
    game: Literal["high-card"]
    options: StoryOptions
    scene: Score


verb = Verbs[HighCardState]()


def draw(play: Play[HighCardState], seat: str) -> None:
    """Moves the top card to a seat's hand, first reshuffling the discards if the deck is empty."""
    zones, name = play.state.zones, play.state.name(seat)
    if not zones[DECK]:
        play.sweep(DISCARD, DECK)
        play.shuffle("The discards were shuffled into a new deck.")
    play.move(zones[DECK][:1], DECK, hand(seat), "draw", lambda it: f"{name} drew {it}.")


def can_deal(state: HighCardState, seat: str) -> Form:
    require(not state.hand(seat), "The cards are dealt.")
    return Form()


@verb("Deal", by=ANYONE, when=can_deal)
def deal(play: Play[HighCardState]) -> None:
    play.state.in_session = True
    for seat in SEATS * HAND_SIZE:
        draw(play, seat)


def can_lay(state: HighCardState, seat: str) -> Form:
    require(state.hand(seat), "Deal first.")
    require(state.turn == seat, "It is not your turn.")
    return Form(one_card("Which card?", state.hand(seat)))


@verb("Lay a card", by=ANYONE, when=can_lay)
def lay(play: Play[HighCardState], card: Card) -> None:
    """Plays a card and draws another. The third card settles the trick."""
    state = play.state
    state.pending = state.pending or Procedure()
    play.move([card], hand(play.seat), TABLE, "lay", lambda it: f"{play.who} laid {it}.")
    draw(play, play.seat)
    ranks = [RANKS.index(rank_of(card)) for card in state.zones[TABLE]]
    if len(ranks) == len(SEATS):
        winner = SEATS[ranks.index(max(ranks))]
        state.scene.tricks[winner] += 1
        state.pending = None
        play.sweep(TABLE, DISCARD)
        score = some(state.scene.tricks[winner], "trick")
        play.tell("trick", f"{state.name(winner)} took the trick, and has {score}.")


class HighCard(StoryGame[HighCardState]):
    id = "high-card"
    title = "High Card"
    options_type = StoryOptions
    state_type = HighCardState
    view_type = HighCardView

    def set_up(self, options: StoryOptions) -> HighCardState:
        state = HighCardState(options=options, zones={}, sheets={}, scene=Score())
        state.zones = {zone: [] for zone in self.zones(state)} | {DECK: self.pack(options)}
        return state

    def pack(self, options: StoryOptions) -> list[Card]:
        return pack(decks=1, jokers=0)

    def zones(self, state: HighCardState) -> list[str]:
        return [DECK, DISCARD, TABLE, *map(hand, SEATS)]

    def verbs(self) -> Sequence[Verb[HighCardState]]:
        return [*verb, *talk.verb, *undo_verbs(self), *safety.verb, *limits.verb]

    def scene(self, state: HighCardState, seat: str | None) -> Score:
        return Score(tricks=state.scene.tricks)

    def prompt(self, state: HighCardState, seat: str | None) -> str:
        return f"{state.name(state.turn)} to play."

    def waiting_on(self, state: HighCardState) -> list[str]:
        return [state.turn]
