"""The verbs for aid: a card that one player offers towards the other's payment (S7, R9)."""

from sixgun.cards.card import Card, Rank, show
from sixgun.games.gun_and_slinger.rules.checks import own_check, priced_check
from sixgun.games.gun_and_slinger.rules.maestro import separation_warning
from sixgun.games.gun_and_slinger.rules.paying import pay_with, payment_slots, ways_to_pay
from sixgun.games.gun_and_slinger.state import (
    PLAYER,
    Aid,
    Check,
    Play,
    Plea,
    State,
    other_player,
    value,
)
from sixgun.games.gun_and_slinger.sums import payment
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.offers import Act, Preview
from sixgun.kernel.moves.slots import one_card, some_words
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.wording.words import adding, listed

verb = Verbs[State](cards="dealt", prominence="more")


def aid_slots(state: State, seat: str) -> SlotFactory:
    """Returns the slots for a card to aid with and how it helps. Refuses if the hand is empty."""
    require(state.hand(seat), "You have no card to aid with.")
    return lambda: [
        one_card("Which card will you add?", state.hand(seat), note=lambda c: f"Adds {value(c)}"),
        some_words("How do you help?", "I call out every sound plank"),
    ]


def can_aid(state: State, seat: str) -> Form:
    check, _ = priced_check(state)
    require(check.actor != seat, "You cannot aid your own check.")
    return Form(
        aid_slots(state, seat),
        label="Change your aid" if check.aid else None,
        warning=separation_warning(state),
        acts=[Act("Offer {card}"), Act("Choose a card")],
    )


@verb("Offer aid", by=PLAYER, when=can_aid)
def aid(play: Play, card: Card, text: str) -> None:
    offer_aid(play, play.seat, Aid(card=card, text=text))


def offer_aid(play: Play, helper: str, offer: Aid) -> None:
    """Puts a helper's card on offer, and pays at once if it makes up a plea for help."""
    state, (check, _) = play.state, priced_check(play.state)
    check.aid = offer
    offered = f"{state.name(helper)} offered {show(offer.card)} in aid"
    play.show([offer.card], "aid", adding(offered, offer.text), text=offer.text)
    if plea := check.open_plea:
        plea.answered = True
        _pay_if_enough(play, check, plea)


def pay_once_made_up(play: Play) -> None:
    """Pays with the pair that was laid out for help, if a power or a stat has made it enough."""
    check = play.state.pending
    if isinstance(check, Check) and check.open_plea:
        _pay_if_enough(play, check, check.open_plea)


def _pay_if_enough(play: Play, check: Check, plea: Plea) -> None:
    """Pays with a plea's pair and any aid, if the pair is still cached and they meet the cost."""
    held = plea.pair in play.state.cached(check.actor)
    if held and payment(play.state, check, plea.pair, plea.stat, use_aid=True).good:
        pay_with(play, plea.pair, plea.stat, use_aid=True)


def can_ask_for_help(state: State, seat: str) -> Form:
    check, _ = own_check(state, seat)
    helper = other_player(seat)
    require(helper in state.living and state.hand(helper), "Your partner cannot help just now.")
    require(not check.open_plea, "You have asked.")
    require(not check.aid, "Your partner has offered a card already.")
    require(state.pairs(seat), "You have no pair of numbers, and aid cannot pay alone.")
    short = [way for way in ways_to_pay(state, check) if not way.sum.good]
    require(short, "You can pay without help.")
    return Form(
        lambda: payment_slots(state, seat),
        warning="Your partner sees your pair, and may add a card.",
        previews=lambda: [
            Preview(
                args={"rank": way.args["rank"], "stat": way.args["stat"]},
                label=f"Ask for help: {way.sum.verdict}" if way in short else "Ask for help",
                sum=way.sum,
                allowed=way in short,
            )
            for way in sorted(ways_to_pay(state, check), key=lambda way: way not in short)
        ],
        example={"rank": short[0].args["rank"], "stat": short[0].args["stat"]},
    )


@verb("Ask for help", by=PLAYER, when=can_ask_for_help)
def ask_for_help(play: Play, rank: Rank, stat: str | None) -> None:
    """Shows a pair that falls short of the cost, and waits for the other player to add a card."""
    check, pair = priced_check(play.state)[0], play.state.pairs(play.seat)[rank]
    so_far = payment(play.state, check, pair, stat, use_aid=False)
    require(not so_far.good, "That pays without help.")
    check.plea = Plea(pair=pair, stat=stat)
    laid = listed([*map(show, pair), *filter(None, [stat])])
    play.show(pair, "plea", f"{play.who} asked for help, {so_far.verdict} with {laid}.")


def can_refuse_help(state: State, seat: str) -> Form:
    check, _ = priced_check(state)
    require(check.open_plea and check.actor != seat, "Nobody is asking you for help.")
    return Form()


@verb("Not this time", by=PLAYER, when=can_refuse_help, gravity="light")
def refuse_help(play: Play) -> None:
    check, _ = priced_check(play.state)
    assert check.plea
    check.plea.answered = True
    play.tell("plea", f"{play.who} gave no help.")


def can_withdraw_aid(state: State, seat: str) -> Form:
    check, _ = priced_check(state)
    require(check.aid and check.actor != seat, "You have offered no aid.")
    return Form()


@verb("Withdraw aid", by=PLAYER, when=can_withdraw_aid, gravity="light", prominence="main")
def withdraw_aid(play: Play) -> None:
    priced_check(play.state)[0].aid = None
    play.tell("aid", f"{play.who} withdrew their aid.")


def lapse_aid(play: Play) -> None:
    """Withdraws an offer of aid whose card has left the helper's hand."""
    check = play.state.pending
    if isinstance(check, Check) and check.aid:
        helper = other_player(check.actor)
        if check.aid.card not in play.state.hand(helper):
            check.aid = None
            play.tell("aid", f"The aid lapsed: {play.state.name(helper)} no longer held the card.")
