"""A partner's card, offered towards a payment (S7, R9)."""

from sixgun.cards.card import Card, show
from sixgun.games.gun_and_slinger.rules.checks import priced_check
from sixgun.games.gun_and_slinger.rules.maestro import separation_warning
from sixgun.games.gun_and_slinger.state import PLAYER, Aid, Check, Play, State, other_player, value
from sixgun.kernel.errors import require
from sixgun.kernel.forms import Form, Later
from sixgun.kernel.offers import Act
from sixgun.kernel.slots import one_card, some_words
from sixgun.kernel.verbs import Verbs
from sixgun.kernel.words import adding

verb = Verbs[State](cards="dealt", prominence="more")


def aid_slots(state: State, seat: str) -> Later:
    require(state.hand(seat), "You have no card to aid with.")
    return lambda: [
        one_card("Which card will you add?", state.hand(seat), note=lambda c: f"Adds {value(c)}"),
        some_words("How do you help?", "I call out every sound plank", required=True),
    ]


def can_aid(state: State, seat: str) -> Form:
    check, _ = priced_check(state)
    require(check.actor != seat, "You cannot aid your own check.")
    return Form(
        aid_slots(state, seat),
        label="Change your aid" if check.aid else None,
        warning=separation_warning(state),
        acts=[Act("Offer {card}")],
    )


@verb("Offer aid", by=PLAYER, when=can_aid)
def aid(play: Play, card: Card, text: str) -> None:
    offer_aid(play, play.seat, Aid(card=card, text=text))


def offer_aid(play: Play, helper: str, offer: Aid) -> None:
    priced_check(play.state)[0].aid = offer
    offered = f"{play.state.name(helper)} offered {show(offer.card)} in aid"
    play.show(offer.card, "aid", adding(offered, offer.text), text=offer.text)


def can_withdraw_aid(state: State, seat: str) -> Form:
    check, _ = priced_check(state)
    require(check.aid and check.actor != seat, "You have offered no aid.")
    return Form()


@verb("Withdraw aid", by=PLAYER, when=can_withdraw_aid, gravity="light", prominence="main")
def withdraw_aid(play: Play) -> None:
    priced_check(play.state)[0].aid = None
    play.tell("aid", f"{play.who} withdrew their aid.")


def lapse_aid(play: Play) -> None:
    check = play.state.pending
    if isinstance(check, Check) and check.aid:
        helper = other_player(check.actor)
        if check.aid.card not in play.state.hand(helper):
            check.aid = None
            play.tell("aid", f"The aid lapsed: {play.state.name(helper)} no longer held the card.")
