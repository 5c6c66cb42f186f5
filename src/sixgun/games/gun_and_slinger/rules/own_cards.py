"""The verbs by which a player discards or hands over cards when the story calls for it (R26)."""

from sixgun.cards.card import Card
from sixgun.games.gun_and_slinger.state import PLAYER, Play, State
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.slots import Picks, card_choices, one_seat, some_words
from sixgun.kernel.moves.verbs import Verbs, in_session
from sixgun.kernel.state import DISCARD, hand
from sixgun.kernel.wording.words import adding

verb = Verbs[State](cards="dealt", group="By hand", prominence="more")


def _own_cards(state: State, seat: str) -> SlotFactory:
    """Returns the slots for cards from this seat's hand and a reason. Refuses an empty hand."""
    in_session(state)
    require(state.hand(seat), "You have no card in hand.")
    return lambda: [
        Picks(
            name="cards",
            label="Which cards?",
            of="card",
            choices=card_choices(state.hand(seat)),
            least=1,
            otherwise="is not in your hand",
        ),
        some_words("What for?"),
    ]


def can_discard(state: State, seat: str) -> Form:
    return Form(_own_cards(state, seat), warning="Everybody sees the discards.")


@verb("Discard from your hand", by=PLAYER, when=can_discard, prominence="own", on="hand")
def discard(play: Play, cards: list[Card], text: str) -> None:
    def words(them: str) -> str:
        return adding(f"{play.who} discarded {them}", text)

    play.move(cards, hand(play.seat), DISCARD, "discard", words, text=text)


def can_hand_over(state: State, seat: str) -> Form:
    return Form(
        lambda: [one_seat("to", "To whom?", state, state.others(seat))],
        _own_cards(state, seat),
        warning="Only the two of you see which.",
    )


@verb("Hand over cards", by=PLAYER, when=can_hand_over, prominence="own", on="hand")
def hand_over(play: Play, to: str, cards: list[Card], text: str) -> None:
    def words(them: str) -> str:
        return adding(f"{play.who} handed {them} to {play.state.name(to)}", text)

    play.move(cards, hand(play.seat), hand(to), "hand_over", words, text=text)
