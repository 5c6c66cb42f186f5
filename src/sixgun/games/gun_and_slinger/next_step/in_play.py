"""The next step in a check or a blind pay. What is laid out is always ready to send."""

from typing import Any, Final

from sixgun.cards.card import rank_of
from sixgun.games.gun_and_slinger.odds.counting import NUMBERS, off_half
from sixgun.games.gun_and_slinger.power_hints import would_make_it
from sixgun.games.gun_and_slinger.rules.blind_pay import ways_to_settle, yet_to_commit
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import (
    MAESTRO,
    PLAYERS,
    BlindPay,
    Check,
    State,
    of_rank,
    other_player,
    value,
)
from sixgun.games.gun_and_slinger.sums import payment, pleaded
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.moves.offers import Preview
from sixgun.kernel.views.next_step import NextStep, Shortcut
from sixgun.kernel.wording.words import clipped, listed, mentioned, opening

# What is asked of the seats being waited for, the verb that answers, and how the rest hear of it.
_STEPS: Final = {
    "pick": ("Pick one of the flipped cards as the cost.", "pick_cost", "pick the cost"),
    "fish": ("Go fishing. What will you ask for?", "fish", "fish"),
    "cost": ("How hard is it?", "set_cost", "say how hard it is"),
    "pay": ("How will you meet the cost?", "pay", "answer the check"),
    "plea": ("Your partner asks for help. Will you add a card?", "aid", "help, or not"),
    "consent": ("Your partner wants to shoot. Do you?", "shoot", "agree to shoot"),
    "commit": (
        f"Lay one card face down. Aim for {{cost}} to {BLACKJACK} in all.",
        "commit",
        "lay a card down",
    ),
    "settle": ("One of you may add stats. Then settle it.", "settle", "settle the blind pay"),
}
_MEDIUM: Final = {"cost": 6}
_MOST_AID: Final = 11


def waiting_on(state: State) -> list[str]:
    match state.pending:
        case None:
            return []
        case Check(step="cost") | BlindPay(step="cost"):
            return [MAESTRO]
        case Check(step="pick", actor=actor) | BlindPay(step="consent", actor=str(actor)):
            return [other_player(actor)]
        case Check(actor=actor, open_plea=plea):
            return [other_player(actor) if plea else actor]
        case BlindPay(step="commit"):
            return yet_to_commit(state)
        case _:
            return list(PLAYERS)


def in_play(state: State, pending: Check | BlindPay, seat: str | None, forms: Forms) -> NextStep:
    plea = isinstance(pending, Check) and pending.open_plea
    asked, verb, doing = _STEPS["plea" if plea else pending.step]
    waited = waiting_on(state)
    if seat is None or seat not in waited:
        names = listed(map(state.name, waited), "or" if verb == "settle" else "and")
        told = NextStep(prompt=f"Waiting for {names} to {state.terms(doing)}.")
        if seat and isinstance(pending, Check):
            _meanwhile(told, state, pending, seat, forms)
        return told
    told = NextStep(prompt=state.terms(asked).replace("{cost}", str(pending.cost)), step=verb)
    if verb == "set_cost":
        told.prefill = {verb: _MEDIUM}
    elif isinstance(pending, Check):
        _in_a_check(told, state, pending, seat, forms)
    else:
        _in_a_blind_pay(told, state, pending, seat)
    if verb in ("pay", "aid", "settle") and (enough := would_make_it(state, seat)):
        so_far = told.note if plea else forms.reason(verb)
        told.note = f"{so_far or ''} Your {clipped(enough[0], 40)} would make it.".lstrip()
    return told


def _meanwhile(told: NextStep, state: State, check: Check, seat: str, forms: Forms) -> None:
    """What can be done now that would save a wait later."""
    if forms.can("seal_cost"):
        told.prompt += " Meanwhile, how hard is it?"
        told.step, told.prefill = "seal_cost", {"seal_cost": _MEDIUM}
    elif seat == check.actor:
        told.quiet = forms.open("pay", "bargain", "fail")
    elif forms.can("aid"):
        if not check.aid:
            told.prompt += " You may offer a card in aid."
            told.note = "Choose one from your hand."
    elif seat not in state.scene.standing_aid:
        told.quiet = forms.open("stand_by")


def _in_a_check(told: NextStep, state: State, check: Check, seat: str, forms: Forms) -> None:
    if told.step == "pick_cost":
        told.prefill = {"pick_cost": _first_choices(forms, "pick_cost")}
    elif told.step == "fish":
        told.prefill = {"fish": a_likely_fish(state, seat, other_player(seat))}
        told.note = "Ask for a number that you hold, to make a pair."
    elif so_far := pleaded(state, check):
        short = (check.cost or 0) - so_far.total
        enough = sorted((it for it in state.hand(seat) if value(it) >= short), key=value)
        told.sum, told.quiet = so_far, ["refuse_help"]
        if enough:
            told.prefill = {"aid": {"card": enough[0]}}
            told.note = f"Any card worth {short} or more makes it, and is spent."
        else:
            told.step, told.lead = None, "refuse_help"
            told.note = f"No card of yours is worth {short}."
    else:
        _paying(told, state, check, forms)


def _first_choices(forms: Forms, verb: str) -> dict[str, Any]:
    return forms[verb].example(forms[verb].slots())


def a_likely_fish(state: State, seat: str, ask: str) -> dict[str, Any]:
    held = state.hand(seat)
    best = max(of_rank(held, *NUMBERS) or held, key=value, default=None)
    return {"ask": ask, "rank": rank_of(best) if best else NUMBERS[-1]}


def _paying(told: NextStep, state: State, check: Check, forms: Forms) -> None:
    pay, held = forms["pay"], state.hand(check.actor)
    ways = pay.previews()
    told.quiet = ["bargain", "fail", *forms.open("pair")]
    if pay.reason is None:
        # The partner's card is spent only if it has to be, and a stat claimed only if needed.
        best = min(ways, key=lambda it: (not it.allowed, it.args["use_aid"], bool(it.args["stat"])))
        told.prefill = {"pay": {"stat": best.args["stat"], "use_aid": best.args["use_aid"]}}
        return
    told.sum, told.note = ways[0].sum if ways else None, pay.reason  # The nearest miss.
    stat = max(stats := state.sheets[check.actor].stats, key=stats.__getitem__, default=None)
    queens, cost = of_rank(held, "Q"), check.cost or 0
    if queens and not ways:
        told.note = "You have no pair yet. Choose a queen to make one."
    wed = [
        {"queen": queen, "card": card}
        for queen in queens[:1]
        for card in sorted(of_rank(held, *NUMBERS), key=value)
        if payment(state, check, [card, queen], stat, use_aid=True).good
    ]
    near = ways and not check.plea and cost - ways[0].sum.total <= _MOST_AID
    likeliest: dict[str, dict[str, Any]] = {
        **({"pair": _first_choices(forms, "pair")} if forms.can("pair") else {}),
        **({"ask_for_help": {"stat": ways[0].args["stat"]}} if near else {}),
        **({"pair_queen": wed[0]} if wed else {}),
        "play_king": {"card": next(iter(of_rank(held, "K")), None)},
        "play_ace": {"card": next(iter(of_rank(held, "A")), None), "effect": "upper_hand"},
        "play_jack": {"card": next(iter(of_rank(held, "J")), None)},
        "bargain": {},
        "fail": {},
    }
    told.step = step = next(iter(forms.open(*likeliest)), "fail")  # A pause shuts them all.
    pleas = forms.open("ask_for_help") if near else []
    told.prefill = {verb: likeliest[verb] for verb in (step, *pleas)}
    told.quiet += [verb for verb in pleas if verb != step]
    if step == "ask_for_help":
        told.note = None  # The button says how short it is.


def _in_a_blind_pay(told: NextStep, state: State, blind: BlindPay, seat: str) -> None:
    if told.step == "shoot":
        if blind.enemy:
            target = mentioned(clipped(blind.enemy, 60))
            told.prompt = state.terms("Your partner wants to shoot {}. Do you?", target)
        told.shortcuts = [Shortcut(label="Always agree", verb="stand_ready", args={"on": True})]
    elif told.step == "commit" and state.options.hints:
        flipped = [blind.modifier] if blind.modifier else []
        card = min(sorted(state.hand(seat)), key=lambda it: off_half(it, flipped, blind.cost or 0))
        told.prefill = {"commit": {"card": card}}
    elif told.step == "settle":
        _settling(told, state, blind, seat)


def _worth(way: Preview) -> tuple[bool, bool]:
    return way.sum.good, way.sum.total == BLACKJACK


def _settling(told: NextStep, state: State, blind: BlindPay, seat: str) -> None:
    """Only one player's stats count, so each is shown what the other's would come to."""
    other = other_player(seat)
    mine, theirs = (max(ways_to_settle(state, blind, it), key=_worth) for it in (seat, other))
    plainest = max(ways_to_settle(state, blind, seat), key=lambda way: way.sum.good)
    told.prefill = {"settle": {"stats": plainest.args["stats"]}}
    if _worth(theirs) > _worth(mine):
        name, used = opening(state.told_apart(other)), listed(theirs.args["stats"])
        told.note = (
            f"{name} can reach {theirs.sum.total} with {used}: {theirs.sum.verdict.lower()}."
        )
    if theirs.sum.good and not mine.sum.good:
        told.prompt = f"Leave this one for {state.name(other)} to settle."
        told.step, told.quiet, told.labels = None, ["settle"], {"settle": "Settle it anyway"}
