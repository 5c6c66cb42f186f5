"""Who the table is waiting for, and the one line that tells each seat what to do."""

from sixgun.games.gun_and_slinger.rules.blind_pay import yet_to_commit
from sixgun.games.gun_and_slinger.state import MAESTRO, PLAYERS, BlindPay, Check, State, partner
from sixgun.kernel.words import listed

# What is asked of the seats being waited for, and how the rest hear of it.
_STEPS = {
    "pick": ("Pick one of the flipped cards as the cost.", "pick the cost"),
    "fish": ("Go fishing. What will you ask for?", "fish"),
    "cost": ("How hard is it?", "say how hard it is"),
    "pay": ("How will you meet the cost?", "answer the check"),
    "consent": ("Your partner wants to shoot. Do you?", "agree to shoot"),
    "commit": ("Lay one card face down. Aim for {cost} to 21 in all.", "lay a card down"),
    "settle": ("One of you may add stats. Then settle it.", "settle the blind pay"),
}


def waiting_on(state: State) -> list[str]:
    match state.pending:
        case None:
            return []
        case Check(step="cost") | BlindPay(step="cost"):
            return [MAESTRO]
        case Check(step="pick", actor=actor) | BlindPay(step="consent", actor=str(actor)):
            return [partner(actor)]
        case Check(actor=actor):
            return [actor]
        case BlindPay(step="commit"):
            return yet_to_commit(state)
        case _:
            return list(PLAYERS)


def prompt(state: State, seat: str | None) -> str:
    pending = state.pending
    if pending is None:
        return _at_rest(state, seat)
    asked, doing = _STEPS[pending.step]
    waited = waiting_on(state)
    if seat in waited:
        return asked.format(cost=pending.cost)
    names = listed(map(state.name, waited), "or" if pending.step == "settle" else "and")
    may_aid = isinstance(pending, Check) and pending.step == "pay" and not pending.aid
    hint = " You may offer a card in aid." if may_aid and seat in PLAYERS else ""
    return f"Waiting for {names} to {doing}.{hint}"


def _at_rest(state: State, seat: str | None) -> str:
    status = state.sheets[seat].status if seat in state.sheets else None
    if status == "dying":
        return "You are dying. Hold on for healing, or let go."
    if status == "dead":
        return "You are dead. The Twist can bring you back, at a price."
    in_charge = seat is not None and state.runs_the_game(seat)
    if not state.in_session:
        if state.session:
            shop = " Now is a good time to spend braids." if status and state.scene.braids else ""
            return f"Session {state.session} is over.{shop}"
        if state.options.real_cards:
            return "Start when everybody is ready." if in_charge else "Waiting for the start."
        return "Deal when everybody is ready." if in_charge else "Waiting for the first deal."
    if seat and state.options.real_cards:
        return "Play with your own deck, and enter the results here."
    if seat == MAESTRO and state.scene.maestro_fished:
        return "Play a card to bring in something new."
    if in_charge:
        return "Tell the story. Call a check when it could go wrong."
    return "Say what you do. The Maestro calls the checks." if seat else "The story goes on."
