"""Who goes first (S14, R13)."""

from itertools import groupby

from sixgun.cards.card import JOKER, Card
from sixgun.cards.poker import Hand, rank_hand
from sixgun.games.grit.rules.deck import have_enough, put_cards_back
from sixgun.games.grit.rules.draws import HAND
from sixgun.games.grit.state import THE_HOUSE, Place, Play, State
from sixgun.kernel.slots import Choice, Names, Pick, seat_choices
from sixgun.kernel.state import DECK, DISCARD
from sixgun.kernel.verbs import Form, Verbs, nothing_pending
from sixgun.kernel.words import listed, named

verb = Verbs[State](cards="dealt")

_WAYS = [Choice(value="card", label="High card"), Choice(value="hand", label="Highest hand")]


def can_settle_order(state: State, seat: str) -> Form:
    nothing_pending(state)
    return Form(
        Names(
            name="names", label="Who is in it?", choices=seat_choices(state, state.living), most=20
        ),
        Pick(name="by", label="Settled by", choices=_WAYS, required=False),
        example={"names": [*state.living, "The stranger"]},
    )


@verb("Who goes first?", by=THE_HOUSE, when=can_settle_order)
def who_goes_first(play: Play, names: list[str], by: str | None) -> None:
    state = play.state
    places = _settle(play, names, HAND if by == "hand" else 1)
    state.clear_the_felt()
    state.scene.order = [Place(name=_called(state, p.name), cards=p.cards) for p in places]
    order = listed((place.name for place in state.scene.order), "and then")
    play.tell("order", f"The order: {order}.", order=[place.name for place in places])
    put_cards_back(play)


def _called(state: State, name: str) -> str:
    return state.name(name) if name in state.seats else name


def _strength(cards: list[Card]) -> tuple[bool, Hand]:
    """In a cut, a joker beats an ace."""
    return cards == [JOKER], rank_hand(cards)


def _settle(play: Play, names: list[str], size: int) -> list[Place]:
    """Deals to each name in turn. Those who tie draw again for their places, highest first."""
    have_enough(play, size * len(names))
    dealt, said = dict[str, list[Card]](), []
    for name in names:
        have_enough(play, size)
        dealt[name] = cards = play.state.zones[DECK][:size]
        play.move(cards, DECK, DISCARD)
        said.append(f"{_called(play.state, name)} drew {named(cards)}")
    shown = [card for cards in dealt.values() for card in cards]
    play.tell("cut", f"{'; '.join(said)}.", cards=shown)

    order: list[str] = []
    ranked = sorted(names, key=lambda name: _strength(dealt[name]), reverse=True)
    for _, group in groupby(ranked, key=lambda name: _strength(dealt[name])):
        tied = list(group)
        order += tied if len(tied) == 1 else [place.name for place in _settle(play, tied, size)]
    return [Place(name=name, cards=dealt[name]) for name in order]
