"""The verbs for entering results at a table that plays with a real deck."""

from sixgun.cards.card import DECK, Card
from sixgun.games.gun_and_slinger.rules.blind_pay import laid_out, require_both_alive
from sixgun.games.gun_and_slinger.rules.costs import a_cost
from sixgun.games.gun_and_slinger.rules.decree import A_RESULT, RESULTS
from sixgun.games.gun_and_slinger.rules.enemies import a_target, aimed_at
from sixgun.games.gun_and_slinger.rules.outcomes import conclude
from sixgun.games.gun_and_slinger.state import (
    GUN,
    SLINGER,
    BlindPay,
    Outcome,
    Play,
    Purpose,
    Result,
    State,
)
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import Choice, Pick, Picks, card_choices, one_seat, some_words
from sixgun.kernel.moves.subjects import entered_once, just_entered
from sixgun.kernel.moves.verbs import ANYONE, Verbs, between_moves
from sixgun.kernel.wording.words import adding, named

_ENTERED = entered_once("real result", "Somebody has entered a result")
verb = Verbs[State](cards="real", prominence="more", gravity="ruling", answers=_ENTERED)

_PURPOSE = Pick(
    name="purpose",
    label="What was it?",
    required=False,
    choices=[
        Choice(value="shot", label="A shot"),
        Choice(value="attack", label="An attack without the gun"),
        Choice(value="joint", label="Something done together"),
        Choice(value="bargain", label="A bargain"),
    ],
)
_THREE_CARDS = Picks(
    name="cards",
    label="Choose the modifier, then the Gun's card, then the Slinger's",
    of="card",
    choices=card_choices(DECK),
    most=3,
    otherwise="has no value: flip the next card instead",
)


def _if_an_attack(state: State) -> Pick:
    """Returns a slot for the target, which is left empty for anything but an attack."""
    slot = a_target(state)
    *enemies, somebody_else = slot.choices
    in_an_attack = somebody_else.model_copy(update={"given": {"purpose": ["shot", "attack"]}})
    slot.choices, slot.required, slot.default = [*enemies, in_an_attack], False, None
    return slot


def _blind_pay(play: Play, purpose: Purpose | None, enemy: str | None, text: str) -> BlindPay:
    """Builds the blind pay for an entered result. Refuses an enemy unless it is an attack."""
    blind = BlindPay(purpose=purpose or ("shot" if enemy else "joint"), text=text)
    if blind.is_attack:
        blind.enemy = aimed_at(play.state, enemy)
    else:
        require(not enemy, play.terms("Only a shot or an attack is aimed at an enemy."))
    return blind


def can_record_result(state: State, seat: str) -> Form:
    between_moves(state)
    return Form(
        lambda: [
            A_RESULT,
            one_seat("actor", "Whose check was it?", state, state.living, required=False),
            a_cost("What did it cost?", required=False),
            _PURPOSE.in_terms(state.terms),
            _if_an_attack(state),
            some_words("What were they trying?", "Cross the burning trestle"),
        ],
        warning=just_entered(state, _ENTERED),
    )


@verb("Record a result", by=ANYONE, when=can_record_result)
def record_result(
    play: Play,
    result: Result,
    actor: str | None,
    cost: int | None,
    purpose: Purpose | None,
    enemy: str | None,
    text: str,
) -> None:
    whose = f" for {play.state.name(actor)}" if actor else ""
    sentence = adding(f"{play.who} recorded {RESULTS[result]}{whose}", text)
    outcome = Outcome(result=result, text=text, cost=cost)
    conclude(play, outcome, sentence, _blind_pay(play, purpose, enemy, text), actor=actor)


def can_enter_blind_pay(state: State, seat: str) -> Form:
    between_moves(state)
    require_both_alive(state)
    return Form(
        lambda: [
            a_cost("How hard is it?"),
            _THREE_CARDS.in_terms(state.terms),
            _PURPOSE.in_terms(state.terms),
            _if_an_attack(state),
            some_words("What are they trying?", "Hold the door as one"),
        ],
        warning=just_entered(state, _ENTERED),
        example={"cards": ["4c", "7d", "As"]},
    )


@verb("Add up a blind pay", by=ANYONE, when=can_enter_blind_pay)
def enter_blind_pay(
    play: Play, cost: int, cards: list[Card], purpose: Purpose | None, enemy: str | None, text: str
) -> None:
    """Starts a blind pay from three real cards, ready for a player to settle."""
    require(
        len(cards) == 3,
        play.terms("That takes three cards: the modifier, the Gun's and the Slinger's."),
    )
    blind = _blind_pay(play, purpose, enemy, text)
    blind.step, blind.cost = "settle", cost
    blind.modifier, blind.revealed = cards[0], {GUN: cards[1], SLINGER: cards[2]}
    play.state.begin(blind)
    entered = f"{play.who} entered a blind pay of {named(cards)} against {cost}"
    play.tell("reveal", adding(entered, text), cards=cards, text=text, **laid_out(blind))
