"""Works out who a Grit table is waiting for, and each seat's prompt and suggested moves."""

from typing import Any, Final

from sixgun.cards.card import JOKER
from sixgun.games.grit.state import HOUSE, Draw, Hurt, Play, State
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import NextStep, Shortcut
from sixgun.kernel.wording.words import capitalised, some
from sixgun.story.adventure.next_step import step_in_the_adventure

_TELLING: Final = {"say": "Tell what happens", "go_on": "Pass the telling"}


def waiting_on(state: State) -> list[str]:
    if state.pending:
        return [state.pending.player]
    return [HOUSE] if state.scene.challenges or state.scene.bonus_asks else []


def narrator(play: Play) -> str | None:
    """Returns the seat that has yet to narrate the last draw, as of the end of this move."""
    won = any(event.kind in ("outcome", "telling") for event in play.events)
    telling = play.state.scene.narrator
    return telling if won or telling == play.state.to_narrate else None


def next_step(state: State, seat: str | None, forms: Forms) -> NextStep:
    """Returns the prompt and suggested moves for a seat, or for an onlooker if `seat` is None."""
    match state.pending:
        case Draw(player=player, may_replace=may_replace) if player != seat:
            act = "toss cards, or keep them" if may_replace else "show their hand"
            return NextStep(prompt=f"Waiting for {state.name(player)} to {act}.")
        case Draw() as draw:
            return _drawing(state, draw)
        case Hurt(player=player) if player != seat:
            return NextStep(
                prompt=state.terms(
                    "Waiting for {} to spend a Grit, or take it.", state.name(player)
                )
            )
        case Hurt() as hurt:
            return _hurt(state, hurt, forms)
    if seat is None:
        return NextStep(prompt=_telling(state, None))
    if state.winding_down and state.keeps_time(seat):
        prompt = "That makes a good session. End it here, or play on."
        return NextStep(
            prompt=prompt, lead="end_session", quiet=["go_on"], labels={"go_on": "Play on"}
        )
    if seat == HOUSE:
        guidance = _for_the_house(state, forms)
        guidance.prefill, guidance.labels = _house_prefill(state), _TELLING
    else:
        guidance = _for_a_player(state, seat, forms)
        guidance.prefill = _player_prefill(state, seat)
    guidance.note = _whose_turn(state, seat)
    return guidance


def _due_and_unasked(state: State) -> str | None:
    """Returns the seat that is next in the order of the cards, if it has not challenged yet."""
    return None if state.next_to_draw in state.challengers else state.next_to_draw


def _whose_turn(state: State, seat: str) -> str | None:
    """Returns a note that says who is next by the cards, unless they have already challenged."""
    due = _due_and_unasked(state)
    if due is None:
        return None
    if due == seat:
        return "By the cards, you go next."
    return f"By the cards, {state.name(due)} goes next."


def _drawing(state: State, draw: Draw) -> NextStep:
    """Returns the next step of the player who has been dealt in: to toss cards or stand."""
    most, hand = draw.may_replace, state.hand(draw.player)
    wild = {JOKER: "A joker is wild: it becomes whichever card helps you most."}
    notes = wild if JOKER in hand else {}
    if not most:
        stays = dict.fromkeys(hand, "You can toss no cards, so this one stays.")
        prompt = "You can toss no cards this time. Show your hand."
        return NextStep(prompt=prompt, step="redraw", card_notes=stays | notes)
    prompt = f"Toss {'up to ' if most > 1 else ''}{some(most, 'card')}, or keep your hand."
    keep = Shortcut(label=f"Keep all {len(hand)}", verb="redraw", args={"cards": []})
    return NextStep(prompt=prompt, step="redraw", shortcuts=[keep], card_notes=notes)


def _hurt(state: State, hurt: Hurt, forms: Forms) -> NextStep:
    """Returns the next step of the player who must answer a hurt."""
    plight = "You are shot, with no Grit left." if hurt.gunshot else "You have no Grit left."
    step: str | None
    if forms.can("spend_grit"):
        step, prompt = "spend_grit", "Spend a Grit to shrug it off, or write the injury down."
        if hurt.gunshot:
            prompt = "You are shot. Spend a Grit, or die."
    elif forms.can("invoke_flaw"):
        step, prompt = "invoke_flaw", f"{plight} Invoke your Flaw to earn one."
    elif hurt.gunshot:
        # No move is put forward, so that nobody dies by a careless tap.
        step, prompt = None, f"{plight} Say your last words."
    else:
        step, prompt = "take_it", f"{plight} Write the injury down."
    return NextStep(prompt=state.terms(prompt), stage=step or "", step=step, quiet=["take_it"])


def _for_the_house(state: State, forms: Forms) -> NextStep:
    """Returns the House's next step while nothing is pending."""
    scene, real = state.scene, state.options.real_cards
    draw = "record_result" if real else "deal"
    worsen = "worsen" if state.fresh_wound else None
    if state.challengers:
        name = capitalised(state.name(state.challengers[0]))
        then = "Deal, and enter the result." if real else "How hard is it?"
        prompt = f"{name} wants the telling. {then}"
        out_of_turn = _due_and_unasked(state) is not None
        if out_of_turn:
            prompt = f"{name} wants the telling, and waits in line."
        if state.telling and state.is_aloud:
            prompt = f"{_telling(state, HOUSE)} Then {prompt}"
        if state.awaits_a_telling:
            draws = "waits in line" if out_of_turn else "draws next"
            prompt = f"{_telling(state, HOUSE)} {name} {draws}."
        if state.awaits_a_telling and state.telling == HOUSE:
            return NextStep(prompt=prompt, lead="say", quiet=["go_on", "hurt"])
        quiet = [*forms.open(worsen or "enter_showdown"), "drop_challenge"]
        if real or state.awaits_a_telling or out_of_turn:
            return NextStep(prompt=prompt, lead=draw, quiet=quiet)
        return NextStep(prompt=prompt, step=draw, stage=state.challengers[0], quiet=quiet)
    if scene.bonus_asks:
        player, trait = next(iter(scene.bonus_asks.items()))
        prompt = state.terms("Is {}'s {} worth a fourth Grit?", state.name(player), trait)
        return NextStep(prompt=prompt, lead="grant_bonus")
    if not state.in_session:
        prompt = _telling(state, HOUSE) if state.session else "Start when everybody is ready."
        return NextStep(prompt=prompt, lead="start_session", quiet=forms.open("ask_bonds"))
    prompt = "Tell the story until somebody challenges you for it."
    if state.telling:
        prompt = _your_telling(state) if state.telling == HOUSE else _telling(state, HOUSE)
    if state.is_aloud:
        return NextStep(prompt=prompt, lead=draw, quiet=[worsen or "hurt"])
    if state.telling == HOUSE:
        return NextStep(prompt=prompt, lead="say", quiet=["go_on", "hurt"])
    if state.telling in state.partnered("away"):
        prompt += " Their player is away, so you can tell it for them."
    elif state.telling:
        return NextStep(prompt=prompt, quiet=[draw])
    return NextStep(prompt=prompt, lead="say", quiet=[worsen or draw])


def _house_prefill(state: State) -> dict[str, dict[str, Any]]:
    """Returns the arguments that the House's forms start with, by verb."""
    scene = state.scene
    asked = next(iter(scene.challenges), None)
    who = {"player": asked.player} if asked else {}
    with_trait = who | {"trait": asked.trait} if asked else {}
    prefill: dict[str, dict[str, Any]] = {
        "deal": with_trait | {"difficulty": "normal"},
        "enter_showdown": with_trait,
        "who_goes_first": {"by": "card"},
        **dict.fromkeys(("record_result", "drop_challenge"), who),
    }
    if due := _due_and_unasked(state):
        prefill["deal"] = {"player": due, "difficulty": "normal"}
    if scene.showdown:
        prefill["hurt"] = {"player": scene.showdown.seat}
    if wound := state.fresh_wound:
        prefill["worsen"] = {"player": wound.player, "injury": wound.text}
    if scene.bonus_asks:
        prefill["grant_bonus"] = {"player": next(iter(scene.bonus_asks))}
    return prefill


def _for_a_player(state: State, seat: str, forms: Forms) -> NextStep:
    """Returns a player's next step while nothing is pending."""
    if seat not in state.living:
        prompt = state.terms("You are on Boot Hill. Ride again when you are ready.")
        return NextStep(prompt=prompt, lead="new_character")
    if state.telling == seat and state.is_aloud and state.practising:
        # A partner cannot hear when the telling is over.
        labels = {"go_on": "What happens next?"}
        return NextStep(prompt=_your_telling(state), lead="go_on", labels=labels)
    if state.telling == seat and state.awaits_a_telling:
        prompt = _your_telling(state)
        return NextStep(prompt=prompt, lead="say", quiet=["go_on"], labels=_TELLING)
    if seat in state.challengers and state.options.real_cards:
        prompt = state.terms("Draw against the House, and enter the result.")
        quiet = ["enter_showdown", "drop_challenge"]
        return NextStep(prompt=prompt, lead="record_result", quiet=quiet)
    if seat in state.challengers:
        prompt = state.terms("Waiting for the House to deal.")
        return NextStep(prompt=prompt, quiet=["challenge", "drop_challenge"])
    if forms.can("start_session"):
        return NextStep(prompt="Ride on when you are ready.", lead="start_session")
    if state.running and state.in_session and (state.telling or state.scene.challenges):
        return NextStep(prompt=_telling(state, seat), quiet=["challenge"])
    return step_in_the_adventure(state, forms, "challenge") or _between_draws(state, seat, forms)


def _between_draws(state: State, seat: str, forms: Forms) -> NextStep:
    """Returns the next step of a player who has nothing to answer, and may challenge."""
    playing, owed = state.in_session, state.bonds_owed.get(seat)
    guidance = NextStep(
        prompt=_your_telling(state) if state.telling == seat else _telling(state, seat),
        lead="challenge",
        quiet=forms.open("enter_showdown" if playing else "ask_bonus"),
    )
    if state.telling == seat and state.is_aloud:
        guidance.note = "Tell it aloud. There is nothing to press."
    if playing and not state.awaits_a_telling:
        guidance.shortcuts = [
            Shortcut(
                label=it.name, note=f"Toss {it.rating}", verb="challenge", args={"trait": it.name}
            )
            for it in state.sheets[seat].traits
        ]
    if owed and not state.is_aloud:
        question = f"How do you know {state.name(owed[0])}?"
        guidance.prompt = f"{guidance.prompt} {question}" if playing else question
        guidance.lead = "bond"
    elif playing and not state.telling:
        if state.last_word in (HOUSE, None) and not state.is_aloud:
            guidance.lead, guidance.labels = "say", {"say": "Say what you do"}
        guidance.prompt += state.terms(" To tell it your way, challenge with a Trait.")
    elif not (playing or state.is_aloud):
        guidance.quiet = forms.open("bond", *guidance.quiet)
    return guidance


def _player_prefill(state: State, seat: str) -> dict[str, dict[str, Any]]:
    """Returns the arguments that a player's forms start with, by verb."""
    prefill: dict[str, dict[str, Any]] = {}
    for asked in state.scene.challenges:
        if asked.player == seat:
            prefill["challenge"] = {"trait": asked.trait, "text": asked.text}
            prefill["enter_showdown"] = {"trait": asked.trait}
    if owed := state.bonds_owed.get(seat):
        prefill["bond"] = {"player": owed[0]}
    return prefill


def _telling(state: State, seat: str | None) -> str:
    """Returns a sentence that says who is narrating, or that no session is under way."""
    if not state.session:
        return state.terms("Waiting for the House to start.")
    if not state.in_session:
        return f"Resting after session {state.session}."
    if (narrator := state.telling) is None:
        return state.terms("The House narrates.")
    return (
        "The telling is yours." if narrator == seat else f"{state.name(narrator)} has the telling."
    )


def _your_telling(state: State) -> str:
    """Returns the prompt for a draw's winner, who says how any Weird Trait worked (S4)."""
    shown = state.scene.showdown
    if shown and any(t.weird and t.name == shown.trait for t in state.sheets[shown.seat].traits):
        return f"The telling is yours. How does {shown.trait} work this time?"
    return "The telling is yours. How does it go?"
