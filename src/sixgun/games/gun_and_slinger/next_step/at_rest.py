"""Works out a seat's next step while no check or blind pay is pending."""

from typing import Any, Final

from sixgun.cards.card import JOKER
from sixgun.games.gun_and_slinger.state import GUN, MAESTRO, PLAYERS, SLINGER, State
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import NextStep
from sixgun.kernel.wording.words import capitalised
from sixgun.story.adventure.next_step import step_in_the_adventure

_LABELS: Final = {"say": "Say what you do"}


def at_rest(state: State, seat: str | None, forms: Forms) -> NextStep:
    """Returns a seat's next step while nothing is pending."""
    if seat in PLAYERS and seat not in state.living:
        prompt = state.terms("You are dead. The Twist can bring you back, at a price.")
        return NextStep(prompt=prompt, lead="revive", quiet=["new_character"])
    if seat and (fate := _a_fate(state, seat, forms)):
        return fate
    if not state.in_session:
        return _between_sessions(state, forms)
    if (answers := state.scene.closing) is not None:
        return NextStep(
            prompt=state.terms("Answer the closing questions together. Each yes is a braid."),
            lead="end_session",
            quiet=["play_on"],
            prefill={"end_session": {"answers": answers}},
        )
    if seat is None and state.dying:
        return NextStep(prompt=f"{capitalised(state.name(state.dying[0]))} is dying.")
    if seat is None:
        return NextStep(prompt="The story goes on.")
    if state.winding_down and state.keeps_time(seat):
        prompt = "That makes a good session. Wrap it up here, or play on."
        return NextStep(
            prompt=prompt, lead="look_back", quiet=["go_on"], labels={"go_on": "Play on"}
        )
    is_real = state.options.real_cards
    is_trying = state.scene.enemies or (is_real and state.running and state.running.chosen)
    if seat in PLAYERS and not is_trying and (step := _in_an_adventure(state, seat, forms)):
        return step
    if is_real:
        return NextStep(
            prompt="Play with your own deck, and enter the results here.",
            lead="record_result",
            quiet=forms.open("enter_blind_pay", "buy"),
        )
    if forms.can("make_move"):
        return NextStep(
            prompt="Play a card to bring in something new.",
            step="make_move",
            quiet=["call_check"],
        )
    guidance = _in_the_story(state, seat, forms)
    if state.scene.outcome and state.scene.outcome.has_a_question:
        guidance.quiet = ["add_fact"]
        guidance.labels = guidance.labels | {"add_fact": "Keep the answer"}
    return guidance


def _in_an_adventure(state: State, seat: str, forms: Forms) -> NextStep | None:
    """Returns a player's next step in an adventure that the table is running, if it is."""
    if step := step_in_the_adventure(state, forms, "call_check"):
        step.prefill = {"call_check": {"actor": seat}}
        step.quiet += forms.open("pair")
        has_a_face = any(it.card != JOKER for it in state.scene.reminders)
        if has_a_face and step.lead == "draw_lore" and not state.options.maestro:
            step.note = "Follow up the face card first, or it costs time."
    return step


def _a_fate(state: State, seat: str, forms: Forms) -> NextStep | None:
    """Returns this seat's next step if a character is dying, or else None."""
    if seat in state.dying:
        return NextStep(
            prompt="You are dying. Meet your fate, or hold on for healing.",
            lead="die",
            quiet=forms.open("heal", "go_on" if state.practising else _say(state)),
            labels={"go_on": "Hold on", "say": "Hold on, and say how"},
            prefill=_healing(state, seat),
        )
    if state.dying:
        who = state.dying[0]
        name = state.name(who)
        if not forms.can("rule_on_fate"):
            prompt = f"{name} is dying. Say what you do."
            return NextStep(prompt=prompt, lead=_say(state) or None, labels=_LABELS)
        return NextStep(
            prompt=f"{name} is dying. What is their fate?",
            lead="rule_on_fate",
            quiet=forms.open("heal", "call_check"),
            prefill={"rule_on_fate": {"who": who, "fate": "lives"}} | _healing(state, who),
        )
    return None


def _say(state: State) -> str:
    """Returns the verb for saying something, or "" at a table where that is done aloud."""
    return "" if state.is_aloud else "say"


def _healing(state: State, who: str) -> dict[str, dict[str, Any]]:
    """Returns the prefill that heals this character's latest injury."""
    return {"heal": {"who": who, "injury": next(reversed(state.sheets[who].injuries), None)}}


def _between_sessions(state: State, forms: Forms) -> NextStep:
    in_charge = forms.can("start_session")
    if state.session:
        prompt = f"Session {state.session} is over."
        if forms.can("buy"):
            prompt += state.terms(" Now is a good time to spend braids.")
        lead = "start_session" if in_charge else "buy"
        return NextStep(prompt=prompt, lead=lead, quiet=forms.open("buy"))
    real = state.options.real_cards
    if in_charge and state.is_solo:
        return NextStep(prompt="Begin when you are ready.", lead="start_session")
    if in_charge:
        prompt = f"{'Start' if real else 'Deal'} when everybody is ready."
        return NextStep(prompt=prompt, lead="start_session")
    return NextStep(prompt=f"Waiting for the {'start' if real else 'first deal'}.")


def _in_the_story(state: State, seat: str, forms: Forms) -> NextStep:
    """Returns the next step in ordinary play: to narrate, call a check or shoot."""
    enemies = state.scene.enemies
    if seat == MAESTRO:
        return _for_the_maestro(state, forms)
    guidance = NextStep(
        prompt="Tell the story. Call a check if it is risky.",
        lead="call_check",
        quiet=forms.open("draw_lore", "set_scene")[:1],
        prefill={"call_check": {"actor": seat}},
        labels=_LABELS,
    )
    if enemies and forms.can("shoot"):
        guidance.prompt = state.terms("Shoot, or find another way.")
        guidance.lead, guidance.quiet = "shoot", forms.open("choose", "call_check")[:1]
        guidance.labels = _LABELS | {"choose": "Find another way"}
    elif state.options.maestro:
        guidance.prompt = state.terms("Say what you do. The Maestro calls checks.")
        guidance.lead = _say(state) or None
        if not state.is_aloud and (state.to_narrate or state.last_word in PLAYERS):
            guidance.prompt = state.terms("The Maestro has the word. You can add more.")
    guidance.quiet += forms.open("pair")
    return guidance


def _for_the_maestro(state: State, forms: Forms) -> NextStep:
    """Returns the Maestro's next step in ordinary play. A failure may call for a scrape."""
    turn, outcome = GUN if state.scenes % 2 else SLINGER, state.scene.outcome
    has_failed = outcome is not None and outcome.result == "failure"
    guidance = NextStep(
        prompt="Tell the story. Call a check if it is risky.",
        lead="call_check",
        quiet=["fish"],
        prefill={"call_check": {"actor": turn}, "fish": {"ask": turn}},
    )
    if state.to_narrate == MAESTRO and not state.is_aloud:
        guidance.prompt, guidance.lead = "Tell them how it goes.", "say"
        guidance.quiet, guidance.labels = ["call_check"], {"say": "Tell what happens"}
    if has_failed and forms.can("scrape"):
        guidance.quiet = ["scrape"]
    return guidance
