"""The verbs of a blind pay: two hidden cards and a modifier, up to 21 (S16-S20, R15-R17)."""

from typing import Any

from sixgun.cards.card import Card, show
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK, NOTHING_TO_FLIP, a_cost
from sixgun.games.gun_and_slinger.rules.deck import flip
from sixgun.games.gun_and_slinger.rules.outcomes import conclude
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    PLAYER,
    PLAYERS,
    BlindPay,
    BlindPayStep,
    Outcome,
    Play,
    State,
    committed,
    value,
)
from sixgun.games.gun_and_slinger.sums import (
    aces,
    best_high_aces,
    blind_result,
    blind_sum,
    stat_choices,
)
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act, Preview, Term
from sixgun.kernel.moves.slots import Number, Picks, Preset, one_card, some_words
from sixgun.kernel.moves.verbs import Verbs, between_moves
from sixgun.kernel.state import TABLE, hand
from sixgun.kernel.wording.words import adding, listed

verb = Verbs[State](cards="dealt", prominence="more")

_DEEDS = {
    "shot": "The shot",
    "attack": "The attack",
    "bargain": "The bargain",
    "joint": "Their effort",
}
_ENDINGS = {
    "pure": "was a pure success",
    "success": "succeeded",
    "complication": "succeeded, with a complication",
    "failure": "fell short",
}


def require_both_alive(state: State) -> None:
    require(len(state.living) == 2, "A blind pay takes both of you, alive.")


def at_step(state: State, step: BlindPayStep, otherwise: str) -> BlindPay:
    """Returns the pending blind pay.

    Refuses if there is none, or with `otherwise` at another step.
    """
    blind = state.pending
    if not isinstance(blind, BlindPay):
        raise IllegalMove("No blind pay is under way.")
    require(blind.step == step, otherwise)
    return blind


def can_call_blind_pay(state: State, seat: str) -> Form:
    between_moves(state)
    require_both_alive(state)
    return Form(
        lambda: [a_cost("How hard is it?")] if state.options.maestro else [],
        lambda: [some_words("What do they do together?", "Hold the door as one")],
        warning=state.terms("It hits no enemy. For that, they shoot, and you say how hard it is.")
        if state.scene.enemies and state.options.maestro
        else None,
    )


@verb("Call a blind pay", by=ACTING_MAESTRO, when=can_call_blind_pay, written="blind pay {cost}")
def call_blind_pay(play: Play, text: str, cost: int | None = None) -> None:
    blind = BlindPay(purpose="joint", text=text)
    play.state.begin(blind)
    play.tell("blind_pay", adding(f"{play.who} called a blind pay", text), text=text)
    lay_out(play, blind, cost)


def lay_out(play: Play, blind: BlindPay, cost: int | None = None) -> None:
    """Sets a blind pay's difficulty, flips the modifier, and starts the laying down of cards.

    The difficulty is `cost`, or else the one that the blind pay has, or else is flipped from the
    deck.
    """
    if cost is not None:
        blind.cost = cost
        play.tell("cost", play.terms("The Maestro set the difficulty at {}.", cost), cost=cost)
    elif blind.cost is None:
        flipped = flip(play, 1, lambda card: f"The deck turned up {card}.")
        blind.cost_card = flipped[0] if flipped else None
        blind.cost = BLACKJACK - value(flipped[0]) if flipped else NOTHING_TO_FLIP
        play.tell("cost", f"That made the difficulty {blind.cost}.", cost=blind.cost)
    if modifier := flip(play, 1, lambda card: f"The modifier came up {card}."):
        blind.modifier = modifier[0]
    blind.step = "commit"


def yet_to_commit(state: State) -> list[str]:
    """Returns the players who have a card to lay face down, and have not laid one."""
    return [seat for seat in PLAYERS if state.hand(seat) and not state.zones[committed(seat)]]


def can_commit(state: State, seat: str) -> Form:
    at_step(state, "commit", "It is not the time to lay a card down.")
    require(not state.zones[committed(seat)], "Your card is down. Take it back to change it.")
    require(state.hand(seat), "You have no card to lay down.")
    return Form(
        lambda: [one_card("Which card goes face down?", state.hand(seat))],
        acts=[Act("Lay down {card}"), Act("Choose a card")],
    )


@verb("Lay it face down", by=PLAYER, when=can_commit, hinted=True)
def commit(play: Play, card: Card) -> None:
    source, target = hand(play.seat), committed(play.seat)
    play.move([card], source, target, "commit", lambda it: f"{play.who} laid {it} face down.")


def can_retract(state: State, seat: str) -> Form:
    at_step(state, "commit", "A card can be taken back only until both are down.")
    require(state.zones[committed(seat)], "You have no card down.")
    return Form()


@verb("Take it back", by=PLAYER, when=can_retract, gravity="light", prominence="main")
def retract(play: Play) -> None:
    source, target = committed(play.seat), hand(play.seat)
    cards = play.state.zones[source]
    play.move(cards, source, target, "retract", lambda it: f"{play.who} took {it} back.")


def reveal(play: Play) -> bool:
    """Turns the cards over once nobody is left to commit, and returns whether it did."""
    state, blind = play.state, play.state.pending
    if not isinstance(blind, BlindPay) or blind.step != "commit" or yet_to_commit(state):
        return False
    blind.step = "settle"
    blind.revealed = {seat: card for seat in PLAYERS for card in state.zones[committed(seat)]}
    for seat in PLAYERS:
        play.sweep(committed(seat), TABLE)
    laid = {seat: show(card) for seat, card in blind.revealed.items()}
    shown = [f"{laid.get(seat, 'no card')} from {state.name(seat)}" for seat in PLAYERS]
    turned, cards = f"The cards turned over: {listed(shown)}.", [*blind.revealed.values()]
    play.tell("reveal", turned, cards=cards, **laid_out(blind))
    return True


def laid_out(blind: BlindPay) -> dict[str, Any]:
    """Returns the data from which a screen can stage the turning over of a blind pay's cards."""
    return {
        "laid": blind.revealed,
        "modifier": blind.modifier,
        "cost": blind.cost,
        "stake": blind.text,
    }


def _turned_over(state: State) -> BlindPay:
    """Returns the pending blind pay, or refuses if its cards have not been turned over."""
    return at_step(state, "settle", "Both cards must be down first.")


def _high_aces(count: int) -> Number:
    """Returns the slot for how many of `count` aces are worth 11."""
    names = (
        ["Ace as 1", "Ace as 11"]
        if count == 1
        else [f"{n or 'None'} as 11" for n in range(count + 1)]
    )
    presets = [Preset(label=name, low=n, high=n) for n, name in enumerate(names) if count]
    return Number(
        name="high_aces",
        label="Aces that count 11",
        low=0,
        high=count,
        presets=presets,
        required=False,
    )


def ways_to_settle(state: State, blind: BlindPay, seat: str) -> list[Preview]:
    """Returns a preview for each total of this seat's stats, with each way to count the aces."""
    # One way to reach each bonus is enough, and there may be too many ways to list.
    reach: dict[int, list[str]] = {0: []}
    for name, rating in state.sheets[seat].stats.items():
        reach = {bonus + rating: [*used, name] for bonus, used in reach.items()} | reach
    act = state.terms("Fire") if blind.purpose == "shot" else "Settle"
    previews = []
    for bonus, used in sorted(reach.items()):
        best = best_high_aces(blind, bonus)
        added = [Term(label="Stats", value=bonus)] if bonus else []
        for high in sorted(range(aces(blind) + 1), key=lambda high: high != best):
            total = blind_sum(state, blind, high, *added)
            args = {"stats": used, "high_aces": high}
            previews.append(Preview(args=args, label=f"{act} on {total.total}", sum=total))
    return previews


def can_settle(state: State, seat: str) -> Form:
    blind, stats = _turned_over(state), state.sheets[seat].stats
    return Form(
        lambda: [
            _high_aces(aces(blind)),
            Picks(
                name="stats", label="Stats that fit", choices=stat_choices(stats), required=False
            ),
        ],
        previews=lambda: ways_to_settle(state, blind, seat),
    )


@verb("Settle", by=PLAYER, when=can_settle, cards="either")
def settle(play: Play, high_aces: int | None, stats: list[str]) -> None:
    """Ends a blind pay by adding these stats. With `high_aces` None, aces count as is best."""
    state, blind = play.state, _turned_over(play.state)
    assert blind.cost is not None
    added = [Term(label=name, value=state.sheets[play.seat].stats[name]) for name in stats]
    if high_aces is None:
        high_aces = best_high_aces(blind, sum(term.value for term in added))
    paid = blind_sum(state, blind, high_aces, *added)
    outcome = Outcome(
        result=blind_result(blind, paid.total),
        text=blind.text,
        cost=blind.cost,
        cards=[card for term in paid.terms for card in term.cards],
        sum=paid,
        blind=True,
    )
    went = "went bust" if paid.total > BLACKJACK else _ENDINGS[outcome.result]
    ending = f"{play.terms(_DEEDS[blind.purpose])} {went}"
    helped = f", with {listed(stats)} from {play.who}" if stats else ""
    conclude(play, outcome, f"{ending}: {paid.total} against {blind.cost}{helped}.", blind)
