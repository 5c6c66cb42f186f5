"""The verbs that answer a check: a pair, king, ace, bargain or failure (S6, S8, S9, S12, S15)."""

from sixgun.cards.card import Card, Rank, rank_of, several, show
from sixgun.games.gun_and_slinger.rules import blind_pay
from sixgun.games.gun_and_slinger.rules.checks import own_check, priced_check
from sixgun.games.gun_and_slinger.rules.hands import a_face
from sixgun.games.gun_and_slinger.rules.outcomes import conclude
from sixgun.games.gun_and_slinger.state import (
    FACES,
    MAESTRO,
    PLAYER,
    BlindPay,
    Check,
    Outcome,
    Play,
    State,
    cache,
    of_rank,
    other_player,
)
from sixgun.games.gun_and_slinger.sums import pair_name, payment, stat_choices
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act, Preview
from sixgun.kernel.moves.slots import Choice, Flag, Pick, Slot, Words, one_card, one_rank
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.state import DISCARD, hand
from sixgun.kernel.wording.words import adding, listed

verb = Verbs[State](cards="dealt", prominence="more")

_EXTRA = Pick(
    name="effect",
    label="With which extra?",
    choices=[
        Choice(value="insight", label="Insight", note="Ask the table"),
        Choice(value="upper_hand", label="Upper hand", note="Gain or keep it"),
        Choice(value="remarkable", label="Remarkable", note="Far better"),
    ],
)
_QUESTION = Words(
    name="text", label="What do you ask?", required=False, given={"effect": ["insight"]}
)
_GAINED = {
    "insight": "a question to put to the table",
    "upper_hand": "the upper hand",
    "remarkable": "a remarkable result",
}


def ways_to_pay(state: State, check: Check) -> list[Preview]:
    """Returns a preview of every payment. The cheapest that is enough, or nearest, is first."""
    cost, pairs = check.cost or 0, state.pairs(check.actor)
    previews = [
        Preview(
            args={"rank": rank, "stat": stat, "use_aid": use_aid},
            label=f"Pay with {pair_name(rank)}",
            sum=(paid := payment(state, check, pairs[rank], stat, use_aid)),
            allowed=paid.good,
        )
        for stat in (None, *state.sheets[check.actor].stats)
        for use_aid in ((False, True) if check.aid else (False,))
        for rank in pairs
    ]
    return sorted(previews, key=lambda p: (not p.allowed, abs(p.sum.total - cost)))


def payment_slots(state: State, seat: str) -> list[Slot]:
    """Returns the slots for choosing a cached pair and a stat."""
    stats = stat_choices(state.sheets[seat].stats)
    return [
        one_rank("Which pair?", list(state.pairs(seat)), "is not a pair in your cache"),
        Pick(name="stat", label="A stat that fits", choices=stats, required=False),
    ]


def can_pay(state: State, seat: str) -> Form:
    check, _ = own_check(state, seat)
    require(state.pairs(seat), "You have no pair of numbers. A stat or aid cannot pay alone.")
    previews = ways_to_pay(state, check)
    best = previews[0]
    return Form(
        lambda: [
            *payment_slots(state, seat),
            # A payment that was chosen with no aid on offer must not spend a card offered since.
            Flag(name="use_aid", label="Use the aid", default=check.aid is not None),
        ],
        previews=previews,
        example=best.args,
        reason=None if best.allowed else f"Your best payment is {best.sum.verdict}.",
    )


@verb("Pay", by=PLAYER, when=can_pay)
def pay(play: Play, rank: Rank, stat: str | None, use_aid: bool) -> None:
    pay_with(play, play.state.pairs(play.seat)[rank], stat, use_aid)


def pay_with(play: Play, pair: list[Card], stat: str | None, use_aid: bool) -> None:
    """Spends a pair and any aid to win the pending check.

    Refuses if they fall short of the cost.
    """
    check, cost = priced_check(play.state)
    paid, cards = payment(play.state, check, pair, stat, use_aid), list(pair)
    require(paid.good, f"That comes to {paid.total} against a cost of {cost}: {paid.verdict}.")
    play.move(cards, cache(check.actor), DISCARD)
    parts = [f"a pair of {several(rank_of(pair[0]))}", *([stat] if stat else [])]
    if use_aid and check.aid:
        helper = other_player(check.actor)
        play.move([check.aid.card], hand(helper), DISCARD)
        parts.append(f"{show(check.aid.card)} from {play.state.name(helper)}")
        cards.append(check.aid.card)
    parts += dict.fromkeys(boost.name for boost in check.boosts)
    payer = play.state.name(check.actor)
    conclude(
        play,
        Outcome(result="success", text=check.text, cost=cost, cards=cards, sum=paid),
        f"{payer} succeeded, with {listed(parts)}: {paid.total} against {cost}.",
    )


def can_play_king(state: State, seat: str) -> Form:
    priced_check(state)
    return Form(a_face(state, seat, "K"))


@verb("Play a king: win the check", by=PLAYER, when=can_play_king)
def play_king(play: Play, card: Card) -> None:
    check, cost = priced_check(play.state)
    play.move([card], hand(play.seat), DISCARD)
    whose = "" if check.actor == play.seat else f" for {play.state.name(check.actor)}"
    conclude(
        play,
        Outcome(result="success", text=check.text, cost=cost, cards=[card]),
        f"{play.who} played {show(card)} and won the check{whose}.",
    )


def can_play_ace(state: State, seat: str) -> Form:
    own_check(state, seat)
    chosen = [Act("Play an ace", {"effect": effect}) for effect in _GAINED]
    return Form(a_face(state, seat, "A"), _EXTRA, _QUESTION, acts=[*chosen, Act("Choose an extra")])


@verb("Play an ace: a major success", by=PLAYER, when=can_play_ace)
def play_ace(play: Play, card: Card, effect: str, text: str) -> None:
    check, cost = priced_check(play.state)
    play.move([card], hand(play.seat), DISCARD)
    outcome = Outcome(result="major", text=check.text, cost=cost, cards=[card])
    outcome.has_a_question = effect == "insight"
    won = f"{play.who} played {show(card)} for a major success, and gained {_GAINED[effect]}"
    conclude(play, outcome, adding(won, text), effect=effect, text=text)


def can_bargain(state: State, seat: str) -> Form:
    own_check(state, seat)
    faces = of_rank(state.hand(seat), *FACES)
    if not faces:
        blind_pay.require_both_alive(state)
    return Form(
        lambda: [
            one_card(
                "Pay a face card for a plain success",
                faces,
                otherwise="is not a face card in your hand",
                required=len(state.living) < 2,
                note=lambda _: (
                    state.terms("It goes to the Maestro")
                    if state.options.maestro
                    else "It is discarded"
                ),
            )
        ],
        warning="A face card buys a plain success. Won by a blind pay, it has a complication."
        if faces
        else "A bargain with no face card is a blind pay, and any success has a complication.",
        acts=[Act("Bargain with {card}"), Act("Bargain: a blind pay")],
    )


@verb("Bargain", by=PLAYER, when=can_bargain)
def bargain(play: Play, card: Card | None) -> None:
    """Gives up a face card for a plain success, or with no card makes the check a blind pay."""
    state = play.state
    check, cost = priced_check(state)
    if card is None:
        play.tell("bargain", f"{play.who} bargained, and staked it on a blind pay.")
        blind = BlindPay(
            id=check.id,
            purpose="bargain",
            actor=play.seat,
            text=check.text,
            cost=cost,
            boosts=check.boosts,
        )
        state.begin(blind)
        blind_pay.lay_out(play, blind)
        return
    price = hand(MAESTRO) if state.options.maestro else DISCARD
    play.move(
        [card], hand(play.seat), price, "bargain", lambda it: f"{play.who} bargained {it} away."
    )
    conclude(
        play,
        Outcome(result="success", text=check.text, cost=cost),
        f"The bargain held, and {play.who} succeeded.",
    )


def can_fail(state: State, seat: str) -> Form:
    own_check(state, seat)
    return Form(warning=state.terms("It goes wrong, and the pool gains a braid."))


@verb("Accept failure", by=PLAYER, when=can_fail)
def fail(play: Play) -> None:
    check, cost = priced_check(play.state)
    outcome = Outcome(result="failure", text=check.text, cost=cost)
    conclude(play, outcome, f"{play.who} accepted failure.")
