"""The verbs that move cards by hand. A card that the game master cannot see is taken at random."""

from collections.abc import Callable
from typing import TypeAlias

from sixgun.cards.card import Card, show
from sixgun.kernel.errors import require
from sixgun.kernel.game import Game
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import (
    Choice,
    Flag,
    Number,
    Pick,
    Picks,
    Slot,
    one_seat,
    seat_choices,
)
from sixgun.kernel.moves.verbs import ANYONE, GAME_MASTER, Verbs, in_session
from sixgun.kernel.play import Play, S
from sixgun.kernel.state import DECK, DISCARD, hand
from sixgun.kernel.wording.words import capitalised, some

Draw: TypeAlias = Callable[[Play[S], str, int], None]
"""A game's function that draws a number of cards into a seat's hand."""
Flip: TypeAlias = Callable[[Play[S], int, Callable[[str], str]], None]
"""A game's function that shows a number of cards off the deck to everybody, and discards them."""

_UNSEEN = "is not a card that you can see there"


def _how_many(label: str = "How many?") -> Number:
    return Number(name="count", label=label, default=1, required=False)


def _zone(source: str) -> str:
    return source if source == DISCARD else hand(source)


def card_verbs(game: Game[S], draw: Draw[S], turn_up: Flip[S]) -> Verbs[S]:
    verb = Verbs[S](cards="dealt", group="By hand", prominence="more")

    def with_room(state: S) -> list[str]:
        seats = [seat for seat in state.seats if game.room(state, seat) > 0]
        require(seats, "No hand has room for another card.")
        return seats

    def with_spare(state: S) -> list[str]:
        return [seat for seat in state.seats if game.spare(state, seat) > 0]

    def in_sight(state: S, seat: str, slot: str, sources: list[str]) -> list[Choice]:
        """Returns a choice for each card that `seat` can see, given its source in `slot`."""
        return [
            Choice(value=card, label=show(card), given={slot: [source]})
            for source in sources
            if state.may_look(seat, _zone(source))
            for card in state.zones[_zone(source)]
            if game.may_hold(card)
        ]

    def can_flip(state: S, seat: str) -> Form:
        in_session(state)
        return Form(lambda: [_how_many()], warning="Everybody sees it, and then it is discarded.")

    @verb("Flip the top card", by=ANYONE, when=can_flip, prominence="own", on="deck")
    def flip(play: Play[S], count: int) -> None:
        turn_up(play, count, lambda cards: f"{play.who} flipped {cards}.")

    def can_deal_cards(state: S, seat: str) -> Form:
        in_session(state)
        takers = with_room(state)
        return Form(lambda: [one_seat("to", "To whom?", state, takers), _how_many()])

    @verb("Deal extra cards", by=GAME_MASTER, when=can_deal_cards, prominence="own", on="deck")
    def deal_cards(play: Play[S], to: str, count: int) -> None:
        room, name = game.room(play.state, to), play.state.name(to)
        require(count <= room, f"That hand has room for only {some(room, 'card')} more.")
        play.tell("ruling", f"{play.who} ruled that {name} draws {some(count, 'card')}.")
        draw(play, to, count)

    def can_give_card(state: S, seat: str) -> Form:
        in_session(state)
        holders, takers = with_spare(state), with_room(state)
        givers = [each for each in holders if takers != [each]]
        discards = any(map(game.may_hold, state.zones[DISCARD]))
        require(givers or discards, "There is no card to give.")

        def slots() -> list[Slot]:
            sources = seat_choices(state, givers)
            if discards:
                sources.append(Choice(value=DISCARD, label="The discards"))
            to = one_seat("to", "To whom?", state, takers)
            for at, taker in enumerate(to.choices):
                others = [source.value for source in sources if source.value != taker.value]
                to.choices[at] = taker.model_copy(update={"given": {"source": others}})
            card = Pick(
                name="card",
                label="Which card? Choose none for one at random.",
                of="card",
                choices=in_sight(state, seat, "source", [*holders, DISCARD]),
                required=False,
                otherwise=_UNSEEN,
            )
            return [Pick(name="source", label="From where?", choices=sources), to, card]

        return Form(slots)

    @verb("Give a card", by=GAME_MASTER, when=can_give_card, prominence="own", on="deck")
    def give_card(play: Play[S], source: str, to: str, card: Card | None) -> None:
        state, zone = play.state, _zone(source)
        card = card or play.chance.choice([c for c in state.zones[zone] if game.may_hold(c)])
        way = (
            f"from {'the discards' if zone == DISCARD else state.name(source)} to {state.name(to)}"
        )
        play.move([card], zone, hand(to), "ruling", lambda it: f"{play.who} moved {it} {way}.")

    def can_discard_cards(state: S, seat: str) -> Form:
        in_session(state)
        holders = with_spare(state)
        require(holders, "Nobody has a card to discard.")
        return Form(
            lambda: [
                one_seat("who", "From whose hand?", state, holders),
                Picks(
                    name="cards",
                    label="Which cards?",
                    of="card",
                    choices=in_sight(state, seat, "who", holders),
                    required=False,
                    otherwise=_UNSEEN,
                ),
                _how_many("Or how many, at random?"),
            ],
            warning="Everybody sees the discards.",
        )

    @verb("Discard cards", by=GAME_MASTER, when=can_discard_cards, prominence="own", on="deck")
    def discard_cards(play: Play[S], who: str, cards: list[Card], count: int) -> None:
        name, spare = play.state.name(who), game.spare(play.state, who)
        too_many = f"{capitalised(name)} can spare only {some(spare, 'card')}."
        require((len(cards) or count) <= spare, too_many)
        cards = cards or play.chance.sample(play.state.hand(who), count)
        ruled = f"{play.who} ruled that {name} discards"
        play.move(cards, hand(who), DISCARD, "ruling", lambda them: f"{ruled} {them}.")

    def can_reshuffle(state: S, seat: str) -> Form:
        in_session(state)
        return Form(
            lambda: [Flag(name="discards", label="Shuffle the discards in too", default=True)]
        )

    @verb("Reshuffle", by=GAME_MASTER, when=can_reshuffle, prominence="own", on="deck")
    def reshuffle(play: Play[S], discards: bool) -> None:
        if discards:
            play.sweep(DISCARD, DECK)
        play.shuffle(f"{play.who} shuffled {'the discards into ' if discards else ''}the deck.")

    return verb
