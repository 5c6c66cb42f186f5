"""The verb that settles who goes first, by high card or highest hand (S14, R13)."""

from itertools import groupby

from sixgun.cards.card import JOKER
from sixgun.cards.poker import Hand, rank_hand
from sixgun.games.grit.rules.challenges import line_up
from sixgun.games.grit.rules.deck import put_cards_back, reshuffle_if_short
from sixgun.games.grit.rules.draws import HAND
from sixgun.games.grit.state import THE_HOUSE, Place, Play, State
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Names, Pick, seat_choices
from sixgun.kernel.moves.verbs import Verbs, nothing_pending
from sixgun.kernel.state import DECK, DISCARD
from sixgun.kernel.wording.words import clipped, listed, mentioned, named

verb = Verbs[State](cards="dealt", prominence="more")

_WAYS = [Choice(value="card", label="High card"), Choice(value="hand", label="Highest hand")]


def can_settle_order(state: State, seat: str) -> Form:
    nothing_pending(state)
    return Form(
        lambda: [
            Names(
                name="names",
                label="Who is in it?",
                choices=seat_choices(state, state.living),
                most=20,
            ),
            Pick(name="by", label="Settled by", choices=_WAYS, required=False),
        ],
        example={"names": [*state.living, "The stranger"]},
        acts=[Act("Deal each a hand", {"by": "hand"}), Act("Deal each a card")],
    )


@verb("Who goes first?", by=THE_HOUSE, when=can_settle_order, on="card")
def who_goes_first(play: Play, names: list[str], by: str | None) -> None:
    state = play.state
    places = _settle(play, names, HAND if by == "hand" else 1, "To see who went first")
    order = [place.name for place in places]
    first, *rest = (_called(state, name) for name in order)
    for place in places:
        place.name = state.name(place.name) if place.name in state.seats else place.name
    state.clear_the_felt()
    state.scene.order = places
    state.scene.turns = [name for name in order if name in state.living]
    line_up(state)
    then = f", then {listed(rest)}" if rest else ""
    play.tell("order", f"{first} went first{then}.", order=order)
    put_cards_back(play)


def _called(state: State, name: str) -> str:
    """Returns how the journal names an entrant, who is either a seat or a typed name."""
    return state.name(name) if name in state.seats else mentioned(name)


def _strength(place: Place) -> tuple[bool, Hand]:
    """Returns the sort key of an entrant's cards. As a single card, a joker beats an ace."""
    return place.cards == [JOKER], rank_hand(place.cards)


def _turn_up(play: Play, name: str, size: int) -> Place:
    """Deals `size` cards for one entrant straight to the discards, and returns what they drew."""
    reshuffle_if_short(play, size)
    cards = play.state.zones[DECK][:size]
    play.move(cards, DECK, DISCARD)
    ranked = rank_hand(cards)
    return Place(name=name, cards=ranked.best, hand=ranked.name if size == HAND else "")


def _settle(play: Play, names: list[str], size: int, why: str) -> list[Place]:
    """Deals `size` cards to each name, and returns their places from first to last.

    Those who tie draw again, the highest group first. `why` opens the journal entry.
    """
    reshuffle_if_short(play, size * len(names))
    dealt = [_turn_up(play, name, size) for name in names]
    said = [f"{_called(play.state, p.name)} drew {p.hand or named(p.cards)}" for p in dealt]
    shown = [card for place in dealt for card in place.cards]
    play.tell("cut", f"{why}, {'; '.join(said)}.", cards=shown)

    order: list[Place] = []
    for _, group in groupby(sorted(dealt, key=_strength, reverse=True), key=_strength):
        tied = {place.name: place for place in group}
        if len(tied) > 1:
            again = _settle(play, list(tied), size, "To break a tie")
            for place in again:
                later = [place.hand or named(place.cards), place.then]
                tied[place.name].then = clipped(", then ".join(filter(None, later)))
                order.append(tied[place.name])
        else:
            order += tied.values()
    return order
