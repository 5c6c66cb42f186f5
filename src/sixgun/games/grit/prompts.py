"""Who the table is waiting for, and the one line that tells each seat what to do."""

from sixgun.games.grit.state import HOUSE, Draw, Hurt, State
from sixgun.kernel.words import opening, some


def waiting_on(state: State) -> list[str]:
    if state.pending:
        return [state.pending.player]
    return [HOUSE] if state.scene.challenges or state.scene.bonus_asks else []


def prompt(state: State, seat: str | None) -> str:
    match state.pending:
        case Draw(player=player) if player != seat:
            return f"Waiting for {state.name(player)} to toss or stand."
        case Draw(may_replace=0):
            return "You can toss no cards this time. Show your hand."
        case Draw(may_replace=most):
            return f"Toss {'up to ' if most > 1 else ''}{some(most, 'card')}, or keep your hand."
        case Hurt(player=player) if player != seat:
            return f"Waiting for {state.name(player)} to spend a Grit, or take it."
        case Hurt() as hurt:
            return _hurt(state, hurt)
    if seat == HOUSE:
        return _for_the_house(state)
    return _for_a_player(state, seat) if seat else _telling(state, None)


def _hurt(state: State, hurt: Hurt) -> str:
    sheet = state.sheets[hurt.player]
    if sheet.grit:
        if hurt.gunshot:
            return "You are shot. Spend a Grit, or die."
        return "Spend a Grit to shrug it off, or write the injury down."
    plight = "You are shot, with no Grit left." if hurt.gunshot else "You have no Grit left."
    if not sheet.flaw_used:
        return f"{plight} Invoke your Flaw to earn one."
    return f"{plight} {'Say your last words' if hurt.gunshot else 'Write the injury down'}."


def _for_the_house(state: State) -> str:
    scene = state.scene
    if state.challengers:
        name = state.name(state.challengers[0])
        if scene.narrator:
            return f"{_telling(state, HOUSE)} {opening(name)} draws next."
        then = "Deal, and enter the result." if state.options.real_cards else "How hard is it?"
        return f"{name} wants the telling. {then}"
    for player, trait in scene.bonus_asks.items():
        return f"Is {state.name(player)}'s {trait} worth a fourth Grit?"
    if not state.session:
        return "Start when everybody is ready."
    if scene.narrator == HOUSE:
        return _your_telling(state)
    if state.in_session and not scene.narrator:
        return "Tell the story until somebody challenges you for it."
    return _telling(state, HOUSE)


def _for_a_player(state: State, seat: str) -> str:
    if seat not in state.living:
        return "You are on Boot Hill. Ride again when you are ready."
    if state.scene.narrator == seat:
        return _your_telling(state)
    if seat in state.challengers:
        return "Waiting for the House to deal."
    if owed := state.bonds_owed.get(seat):
        question = f"How do you know {state.name(owed[0])}?"
        return f"{_telling(state, seat)} {question}" if state.in_session else question
    if state.in_session and not state.scene.narrator:
        return "The House narrates. Challenge it to tell things your way."
    return _telling(state, seat)


def _telling(state: State, seat: str | None) -> str:
    """Whose story it is just now, if anybody's."""
    if not state.session:
        return "Waiting for the House to start."
    if not state.in_session:
        return f"Resting after session {state.session}."
    if (narrator := state.scene.narrator) is None:
        return "The House narrates."
    return (
        "The telling is yours." if narrator == seat else f"{state.name(narrator)} has the telling."
    )


def _your_telling(state: State) -> str:
    """S4. Whoever wins a Weird draw says how the power works."""
    shown = state.scene.showdown
    if shown and any(t.weird and t.name == shown.trait for t in state.sheets[shown.seat].traits):
        return f"The telling is yours. How does {shown.trait} work this time?"
    return "The telling is yours. How does it go?"
