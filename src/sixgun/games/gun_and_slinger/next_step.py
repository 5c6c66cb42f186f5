"""Who the table is waiting for, and what each seat is told to do and given to do it with."""

from typing import Any, Final

from sixgun.games.gun_and_slinger.card_hints import add_card_hints
from sixgun.games.gun_and_slinger.power_hints import would_make_it
from sixgun.games.gun_and_slinger.rules.blind_pay import yet_to_commit
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import (
    FACES,
    MAESTRO,
    PLAYERS,
    BlindPay,
    Check,
    Play,
    State,
    of_rank,
    other_player,
)
from sixgun.kernel.forms import Forms
from sixgun.kernel.next_step import NextStep
from sixgun.kernel.words import clipped, listed

# What is asked of the seats being waited for, the verb that answers, and how the rest hear of it.
_STEPS: Final = {
    "pick": ("Pick one of the flipped cards as the cost.", "pick_cost", "pick the cost"),
    "fish": ("Go fishing. What will you ask for?", "fish", "fish"),
    "cost": ("How hard is it?", "set_cost", "say how hard it is"),
    "pay": ("How will you meet the cost?", "pay", "answer the check"),
    "consent": ("Your partner wants to shoot. Do you?", "shoot", "agree to shoot"),
    "commit": (
        f"Lay one card face down. Aim for {{cost}} to {BLACKJACK} in all.",
        "commit",
        "lay a card down",
    ),
    "settle": ("One of you may add stats. Then settle it.", "settle", "settle the blind pay"),
}
_BY_CARD: Final = [
    "play_king",
    "play_ace",
    "play_jack",
    "aid",
    "pair_queen",
    "bargain",
    "make_move",
]
_LABELS: Final = {
    "say": "Say what you do",
    "attack": "Attack",
    "fish": "Make a move",
    "add_enemy": "New enemy",
    "set_scene": "New scene",
    "draw_lore": "Turn one up",
    "scrape": "Scrape",
}
_MEDIUM: Final = 6


def waiting_on(state: State) -> list[str]:
    match state.pending:
        case None:
            return []
        case Check(step="cost") | BlindPay(step="cost"):
            return [MAESTRO]
        case Check(step="pick", actor=actor) | BlindPay(step="consent", actor=str(actor)):
            return [other_player(actor)]
        case Check(actor=actor):
            return [actor]
        case BlindPay(step="commit"):
            return yet_to_commit(state)
        case _:
            return list(PLAYERS)


def narrator(play: Play) -> str | None:
    state = play.state
    if any(event.kind == "outcome" for event in play.events):
        return MAESTRO if state.options.maestro and play.seat != MAESTRO else None
    return state.to_narrate if state.scene.outcome and state.options.maestro else None


def next_step(state: State, seat: str | None, forms: Forms) -> NextStep:
    pending = state.pending
    told = _in_play(state, pending, seat, forms) if pending else _at_rest(state, seat, forms)
    stage = pending.step if pending else f"rest/{state.scene.maestro_fished}"
    told.stage, told.by_rank, told.by_card = stage, "fish", _BY_CARD
    if seat:
        add_card_hints(told, state, seat, forms)
    return told


def _in_play(state: State, pending: Check | BlindPay, seat: str | None, forms: Forms) -> NextStep:
    asked, verb, doing = _STEPS[pending.step]
    asked, doing = state.terms(asked), state.terms(doing)
    waited = waiting_on(state)
    if seat is None or seat not in waited:
        names = listed(map(state.name, waited), "or" if verb == "settle" else "and")
        prompt = f"Waiting for {names} to {doing}."
        if isinstance(pending, Check) and not pending.aid and forms.can("aid"):
            prompt += " You may offer a card in aid."
            return NextStep(prompt=prompt, note="Tap one in your hand.")
        return NextStep(prompt=prompt)
    told = NextStep(prompt=asked.replace("{cost}", str(pending.cost)), step=verb)
    if verb == "fish":
        told.prefill = {verb: {"ask": other_player(seat)}}
        told.note = "Ask for a number that you hold, to make a pair."
    elif verb == "set_cost":
        told.prefill = {verb: {"cost": _MEDIUM}}
    elif isinstance(pending, Check) and verb == "pay":
        _paying(told, state, pending, forms)
    if verb in ("pay", "settle") and (enough := would_make_it(state, seat)):
        told.note = (
            f"{forms.reason(verb) or ''} Your {clipped(enough[0], 40)} would make it.".lstrip()
        )
    return told


def _paying(told: NextStep, state: State, check: Check, forms: Forms) -> None:
    pay = forms["pay"]
    told.quiet = ["bargain", "fail", *forms.open("pair")]
    if pay.reason is None:
        return
    ways = pay.previews()
    told.sum = ways[0].sum if ways else None  # The nearest miss.
    if of_rank(state.hand(check.actor), *FACES):
        # Were bargaining laid out as the step, a tap on a king or an ace would bargain it away.
        told.note = f"{pay.reason} Tap a face card to use it."
    else:
        told.step = "bargain" if forms.can("bargain") else "fail"
        told.note = pay.reason + " Your partner may aid you." * bool(ways and not check.aid)


def _at_rest(state: State, seat: str | None, forms: Forms) -> NextStep:
    status = state.sheets[seat].status if seat in state.sheets else None
    in_charge = seat is not None and state.runs_the_game(seat)
    if status == "dead":
        prompt = state.terms("You are dead. The Twist can bring you back, at a price.")
        return NextStep(prompt=prompt, lead="revive", quiet=["new_character"])
    if status == "dying":
        return NextStep(
            prompt="You are dying. Hold on for healing, or let go.",
            quiet=[*forms.open("heal", "shoot"), "die"],
            prefill=_prefill(state, seat),
        )
    if not state.in_session:
        return _between_sessions(state, in_charge, forms)
    if (answers := state.scene.closing) is not None:
        return NextStep(
            prompt=state.terms("Answer the closing questions together. Each yes is a braid."),
            lead="end_session",
            quiet=["play_on"],
            prefill={"end_session": {"answers": answers}},
        )
    if seat is None:
        return NextStep(prompt="The story goes on.")
    if state.options.real_cards:
        return NextStep(
            prompt="Play with your own deck, and enter the results here.",
            lead="record_result",
            quiet=forms.open("enter_blind_pay", "buy"),
        )
    if forms.can("make_move"):
        prompt = "Play a card to bring in something new."
        return NextStep(prompt=prompt, step="make_move", quiet=["call_check"])

    prompt, lead = state.terms("Say what you do. The Maestro calls the checks."), "say"
    if in_charge:
        prompt, lead = "Tell the story. Call a check when it could go wrong.", "call_check"
    # Whoever runs the world is shown what the story is likeliest to need next.
    scene = "draw_lore" if forms.can("draw_lore") else "set_scene"
    world = ["scrape" if state.scene.enemies else scene, "add_enemy"]
    likely = forms.open(*["heal"] if _dying(state) else world, "pair")
    return NextStep(
        prompt=prompt,
        lead=lead,
        quiet=[*(["fish"] if seat == MAESTRO else ["shoot", "attack"]), *likely],
        prefill=_prefill(state, seat),
        labels=_LABELS,
    )


def _between_sessions(state: State, in_charge: bool, forms: Forms) -> NextStep:
    if state.session:
        prompt = f"Session {state.session} is over."
        prompt += state.terms(" Now is a good time to spend braids.") * forms.can("buy")
        return NextStep(prompt=prompt, lead="start_session" if in_charge else "buy", quiet=["buy"])
    real = state.options.real_cards
    if in_charge:
        prompt = f"{'Start' if real else 'Deal'} when everybody is ready."
        return NextStep(prompt=prompt, lead="start_session")
    return NextStep(prompt=f"Waiting for the {'start' if real else 'first deal'}.")


def _dying(state: State) -> list[str]:
    return [seat for seat, sheet in state.sheets.items() if sheet.status == "dying"]


def _prefill(state: State, seat: str | None) -> dict[str, dict[str, Any]]:
    prefill: dict[str, dict[str, Any]] = {"call_check": {"actor": seat}} if seat in PLAYERS else {}
    for enemy in state.scene.enemies[:1]:
        prefill["shoot"] = prefill["attack"] = {"enemy": enemy.name}
    for who in _dying(state)[:1]:
        prefill["heal"] = {"who": who, "injury": next(reversed(state.sheets[who].injuries), None)}
    return prefill
