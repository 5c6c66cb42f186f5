"""Works out a seat's next step in a check or a blind pay. It makes no player's choice."""

from typing import Final

from sixgun.games.gun_and_slinger.power_hints import would_make_it
from sixgun.games.gun_and_slinger.rules.blind_pay import ways_to_settle, yet_to_commit
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import (
    MAESTRO,
    PLAYERS,
    BlindPay,
    Check,
    State,
    other_player,
    value,
)
from sixgun.games.gun_and_slinger.sums import plea_sum
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.moves.offers import Preview
from sixgun.kernel.views.next_step import NextStep, Shortcut
from sixgun.kernel.wording.words import capitalised, clipped, listed, mentioned

# For each step: the prompt of the seats waited for, their verb, and how "Waiting for X to" ends.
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
    """Returns the seats that the pending check or blind pay is waiting for."""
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
    """Returns a seat's next step while a check or a blind pay is pending."""
    plea = isinstance(pending, Check) and pending.open_plea
    asked, verb, doing = _STEPS["plea" if plea else pending.step]
    waited = waiting_on(state)
    if seat is None or seat not in waited:
        names = listed(map(state.name, waited), "or" if verb == "settle" else "and")
        guidance = NextStep(prompt=f"Waiting for {names} to {state.terms(doing)}.")
        if seat and isinstance(pending, Check):
            _meanwhile(guidance, state, pending, seat, forms)
        return guidance
    guidance = NextStep(prompt=state.terms(asked).replace("{cost}", str(pending.cost)), step=verb)
    if verb == "set_cost":
        guidance.prefill = {verb: _MEDIUM}
    elif isinstance(pending, Check):
        _in_a_check(guidance, state, pending, seat, forms)
    else:
        _in_a_blind_pay(guidance, state, pending, seat)
    if verb in ("pay", "aid", "settle") and (enough := would_make_it(state, seat)):
        so_far = guidance.note if plea else forms.reason(verb)
        guidance.note = f"{so_far or ''} Your {clipped(enough[0], 40)} would make it.".lstrip()
    return guidance


def _meanwhile(guidance: NextStep, state: State, check: Check, seat: str, forms: Forms) -> None:
    """Suggests what a seat that is not being waited for can do now, to save a wait later."""
    if forms.can("seal_cost"):
        guidance.prompt += " Meanwhile, how hard is it?"
        guidance.step, guidance.prefill = "seal_cost", {"seal_cost": _MEDIUM}
    elif seat == check.actor:
        guidance.quiet = forms.open("pay", "bargain", "fail")
    elif forms.can("aid"):
        if not check.aid:
            guidance.prompt += " You may offer a card in aid."
            guidance.note = "Choose one from your hand."
    elif seat not in state.scene.standing_aid:
        guidance.quiet = forms.open("stand_by")


def _in_a_check(guidance: NextStep, state: State, check: Check, seat: str, forms: Forms) -> None:
    """Fills in the next step of the seat that a check is waiting for."""
    if guidance.step == "fish":
        guidance.prefill = {"fish": {"ask": other_player(seat)}}
        guidance.note = "Choose a number in your hand, to make a pair."
    elif guidance.step == "pick_cost" and state.is_solo:
        guidance.prompt = f"You play both. As {state.name(seat)}, pick a flipped card as the cost."
    elif so_far := plea_sum(state, check):
        short = (check.cost or 0) - so_far.total
        guidance.sum, guidance.quiet = so_far, ["refuse_help"]
        if any(value(card) >= short for card in state.hand(seat)):
            guidance.note = f"Any card worth {short} or more makes it, and is spent."
        else:
            guidance.step, guidance.lead = None, "refuse_help"
            guidance.note = f"No card of yours is worth {short}."
    elif guidance.step == "pay":
        _paying(guidance, check, forms)


def _paying(guidance: NextStep, check: Check, forms: Forms) -> None:
    """Lays out a payment, or else the ways around one. Only the player knows if a stat fits."""
    pay = forms["pay"]
    ways = pay.previews()
    enough = [way.args for way in ways if way.allowed]
    near = ways and not check.plea and (check.cost or 0) - ways[0].sum.total <= _MOST_AID
    pleas = forms.open("ask_for_help") if near else []
    guidance.quiet = ["bargain", "fail", *forms.open("pair")]
    if enough:
        # The partner's card is spent only if it has to be, or if the player says so.
        needs_aid = all(way["use_aid"] for way in enough)
        guidance.prefill = {"pay": {"use_aid": needs_aid}}
        if not any(way["stat"] is None and way["use_aid"] == needs_aid for way in enough):
            guidance.prompt = "Your pair falls short. Does a stat fit?"
            guidance.quiet = [*pleas, *guidance.quiet]
        return
    guidance.sum, guidance.note = ways[0].sum if ways else None, pay.reason  # The nearest miss.
    guidance.step = next(iter([*forms.open("pair"), *pleas]), None)
    if guidance.step == "pair":
        guidance.quiet = [*pleas, *guidance.quiet]
    elif guidance.step == "ask_for_help":
        guidance.note = None  # The button says how short it is.
    elif guidance.step is None:
        guidance.lead = next(iter(forms.open("play_king", "play_ace", "bargain")), None)
        guidance.labels = {"play_king": "Play a king"}
        if guidance.lead in ("play_king", "play_ace"):
            # The suit makes no difference, so the player is not asked which.
            form = forms[guidance.lead]
            guidance.prefill = {guidance.lead: {"card": form.example(form.slots())["card"]}}
        faces = forms.open("play_king", "play_ace", "play_jack", "pair_queen")
        first = "Play a face card, bargain" if faces else "Bargain"
        guidance.prompt = f"{first}, or accept failure."
        if guidance.lead is None:
            guidance.prompt, guidance.step = "Nothing will meet the cost.", "fail"


def _in_a_blind_pay(guidance: NextStep, state: State, blind: BlindPay, seat: str) -> None:
    """Fills in the next step of a seat that a blind pay is waiting for."""
    if guidance.step == "shoot":
        if blind.enemy:
            target = mentioned(clipped(blind.enemy, 60))
            guidance.prompt = state.terms("Your partner wants to shoot {}. Do you?", target)
        guidance.shortcuts = [Shortcut(label="Always agree", verb="stand_ready", args={"on": True})]
    elif guidance.step == "settle":
        _settling(guidance, state, blind, seat)


def _worth(way: Preview) -> tuple[bool, bool]:
    """Returns a sort key for ways to settle: exactly 21 beats a success, which beats a failure."""
    return way.sum.good, way.sum.total == BLACKJACK


def _settling(guidance: NextStep, state: State, blind: BlindPay, seat: str) -> None:
    """Says whether stats could save a blind pay, and if the other player's would do better.

    Only one player's stats count.
    """
    other = other_player(seat)
    ways = ways_to_settle(state, blind, seat)
    mine, theirs = max(ways, key=_worth), max(ways_to_settle(state, blind, other), key=_worth)
    if _worth(theirs) > _worth(mine):
        name, used = capitalised(state.told_apart(other)), listed(theirs.args["stats"])
        guidance.note = (
            f"{name} can reach {theirs.sum.total} with {used}: {theirs.sum.verdict.lower()}."
        )
    elif mine.sum.good and not ways[0].sum.good:
        guidance.note = "It falls short. Add any stats that fit."
    if theirs.sum.good and not mine.sum.good:
        guidance.prompt = f"Leave this one for {state.name(other)} to settle."
        guidance.step, guidance.quiet = None, ["settle"]
        guidance.labels = {"settle": "Settle it anyway"}
    elif not (guidance.note or mine.sum.total == BLACKJACK) and ways[0].sum.good:
        guidance.prompt = "That is enough to succeed."
    elif not mine.sum.good:
        guidance.prompt = "No stat can save it."
