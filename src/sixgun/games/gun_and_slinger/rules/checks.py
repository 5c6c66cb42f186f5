"""The verbs for calling a check and setting its cost (S4, S10, R7, R11)."""

from sixgun.cards.card import Card, show
from sixgun.games.gun_and_slinger.rules import blind_pay
from sixgun.games.gun_and_slinger.rules.costs import NOTHING_TO_FLIP, a_cost
from sixgun.games.gun_and_slinger.rules.deck import discard_face_up, flip
from sixgun.games.gun_and_slinger.rules.maestro import apply_maestro_card, meaning
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    FACES,
    THE_MAESTRO,
    BlindPay,
    Check,
    Play,
    State,
    of_rank,
    other_player,
    value,
)
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Flag, Pick, one_seat, some_words
from sixgun.kernel.moves.verbs import Role, Verbs, between_moves
from sixgun.kernel.wording.words import adding

verb = Verbs[State](cards="dealt", prominence="more")


def priced_check(state: State) -> tuple[Check, int]:
    """Returns the pending check and its cost. Refuses until it is fished for and has a cost."""
    check = state.pending
    if not isinstance(check, Check):
        raise IllegalMove("No check is under way.")
    require(check.step in ("cost", "pay"), "The fishing comes first.")
    if check.cost is None:
        raise IllegalMove(state.terms("The Maestro has yet to set the cost."))
    return check, check.cost


def own_check(state: State, seat: str) -> tuple[Check, int]:
    """Returns the pending check and its cost, and refuses unless it is this seat's to answer."""
    check, cost = priced_check(state)
    require(check.actor == seat, f"This check is for {state.name(check.actor)} to answer.")
    return check, cost


def can_call_check(state: State, seat: str) -> Form:
    between_moves(state)
    require(state.living, "Nobody is left alive to make a check.")
    return Form(
        lambda: [
            one_seat(
                "actor",
                "Who makes the check?",
                state,
                state.living,
                otherwise="is not a living player",
            )
        ],
        lambda: [a_cost("Seal the cost now", required=False)] if state.options.maestro else [],
        lambda: [some_words("What are they trying?", "Cross the burning trestle")],
        acts=[Act("Call a check on {actor}")],
    )


@verb("Call a check", by=ACTING_MAESTRO, when=can_call_check, written="check {cost}")
def call_check(play: Play, actor: str, text: str, cost: int | None = None) -> None:
    state = play.state
    check = Check(step="fish", actor=actor, text=text, cost=cost)
    state.begin(check)
    called = "took on a check" if actor == play.seat else f"called a check on {state.name(actor)}"
    play.tell("check", adding(f"{play.who} {called}", text), actor=actor, text=text)
    if state.options.maestro:
        return
    check.flipped = flip(play, 3, lambda cards: f"{state.name(actor)} flipped {cards}.")
    if check.flipped:
        check.step = "pick"
    else:
        check.cost = NOTHING_TO_FLIP
        play.tell("cost", f"With nothing to flip, the cost was {check.cost}.", cost=check.cost)


def _forcing(state: State, cards: list[Card]) -> list[Card]:
    """Returns the flipped cards that force the pick: the faces, with aces if the rules say so."""
    return of_rank(cards, *(FACES if state.options.ace_forces else FACES[:-1]))


def can_pick_cost(state: State, seat: str) -> Form:
    check = state.pending
    if not isinstance(check, Check) or check.step != "pick":
        raise IllegalMove("No cards are waiting to be picked.")
    require(seat == other_player(check.actor), "Your partner picks the cost of your check.")
    faces = _forcing(state, check.flipped)

    def choice(card: Card) -> Choice:
        note = f"Costs {value(card)}" + (f". {meaning(state, card)}" if card in faces else "")
        barred = faces and card not in faces
        reason = "A face is showing, so a face must be picked." if barred else None
        return Choice(value=card, label=show(card), note=note, reason=reason)

    return Form(
        Pick(
            name="card",
            label="Which card is the cost?",
            of="card",
            choices=[choice(card) for card in check.flipped],
            otherwise="was not flipped",
        ),
        warning="A face must be picked, and it makes trouble." if faces else None,
        acts=[Act("Pick {card}"), Act("Choose a card")],
    )


WITH_NO_MAESTRO = Role[State](
    lambda state, seat: not state.options.maestro, "At this table the Maestro sets the cost."
)


@verb("Pick the cost", by=WITH_NO_MAESTRO, when=can_pick_cost)
def pick_cost(play: Play, card: Card) -> None:
    """Makes one of the flipped cards the check's cost. A face also acts as the Maestro's move."""
    check = play.state.pending
    assert isinstance(check, Check)
    check.step, check.cost, check.flipped = "fish", value(card), []
    picked = f"{play.who} picked {show(card)}, for a cost of {check.cost}."
    play.tell("cost", picked, cost=check.cost, cards=[card])
    discard_face_up(play)
    if _forcing(play.state, [card]):
        apply_maestro_card(play, card, f"{show(card)} made trouble")


def can_set_cost(state: State, seat: str) -> Form:
    pending = state.pending
    require(not pending or pending.step != "fish", "The fishing comes first, and then the cost.")
    require(pending and pending.step == "cost", "Nothing is waiting for a cost.")
    label, question = "Set the cost", "What does it cost?"
    if isinstance(pending, BlindPay):
        label, question = "Set the difficulty", "How hard is it? Most attacks are medium."
    attack = isinstance(pending, BlindPay) and pending.is_attack
    return Form(
        lambda: [a_cost(question)],
        lambda: [Flag(name="always", label="The same for later attacks")] if attack else [],
        label=label,
        acts=[Act(f"{label} at {{cost}}")],
    )


@verb("Set the cost", by=THE_MAESTRO, when=can_set_cost)
def set_cost(play: Play, cost: int, always: bool = False) -> None:
    """Sets the pending cost or difficulty. With `always`, later attacks use it too."""
    pending = play.state.pending
    if always:
        play.state.scene.preset_difficulty = cost
    if isinstance(pending, Check):
        pending.step, pending.cost = "pay", cost
        play.tell("cost", play.terms("The Maestro set the cost at {}.", cost), cost=cost)
    elif pending:
        blind_pay.lay_out(play, pending, cost)
