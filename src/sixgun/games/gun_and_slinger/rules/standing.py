"""The verbs for answering in advance, so that play by post does not wait for the answers."""

from sixgun.cards.card import Card, show
from sixgun.games.gun_and_slinger.rules.aid import aid_slots, offer_aid
from sixgun.games.gun_and_slinger.rules.checks import set_cost
from sixgun.games.gun_and_slinger.rules.combat import agree
from sixgun.games.gun_and_slinger.rules.costs import a_cost
from sixgun.games.gun_and_slinger.state import (
    PLAYER,
    THE_MAESTRO,
    Aid,
    BlindPay,
    Check,
    Play,
    State,
    other_player,
)
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Flag
from sixgun.kernel.moves.verbs import Verbs, in_session
from sixgun.kernel.wording.words import adding

verb = Verbs[State](cards="dealt", group="Ahead of time", prominence="more")


def _require_company(state: State) -> None:
    require(not state.is_solo, "You play both, so nobody is ever waiting for you.")


def can_stand_by(state: State, seat: str) -> Form:
    _require_company(state)
    in_session(state)
    return Form(
        aid_slots(state, seat),
        label="Change your standing aid" if seat in state.scene.standing_aid else None,
        warning="It is offered, face up, in each of your partner's checks while you hold it.",
        acts=[Act("Stand by with {card}"), Act("Choose a card")],
    )


@verb("Stand by with aid", by=PLAYER, when=can_stand_by, prominence="own", on="hand")
def stand_by(play: Play, card: Card, text: str) -> None:
    """Sets aside a card to be offered as aid in each of the other player's checks."""
    play.state.scene.standing_aid[play.seat] = Aid(card=card, text=text)
    stood = f"{play.who} stood by to aid"
    play.confide("standing", f"{stood}.", adding(f"{stood} with {show(card)}", text), cards=[card])


def can_stand_down(state: State, seat: str) -> Form:
    require(seat in state.scene.standing_aid, "You have no standing offer of aid.")
    return Form()


@verb("Stand down", by=PLAYER, when=can_stand_down, prominence="own", on="own_sheet")
def stand_down(play: Play) -> None:
    """Cancels this seat's standing offer of aid."""
    del play.state.scene.standing_aid[play.seat]
    play.tell("standing", f"{play.who} no longer stood by to aid.")


def offer_standing_aid(play: Play) -> bool:
    """Offers the partner's standing aid when it is due, and returns whether that spent the card."""
    state, check, earlier = play.state, play.state.pending, play.before.pending
    # It lapses with no entry, which would tell the table which card had left the hand.
    standing = state.scene.standing_aid = {
        seat: aid for seat, aid in state.scene.standing_aid.items() if aid.card in state.hand(seat)
    }
    if not isinstance(check, Check) or check.step != "pay":
        return False
    helper = other_player(check.actor)
    aid = standing.get(helper)
    # Only once in a check, or it could never be withdrawn.
    just_priced = not earlier or earlier.step != "pay"
    if aid and (just_priced or aid != play.before.scene.standing_aid.get(helper)):
        offer_aid(play, helper, aid)
    return state.pending is None


def can_stand_ready(state: State, seat: str) -> Form:
    _require_company(state)
    ready = seat in state.scene.ready_to_shoot
    return Form(
        lambda: [
            Flag(
                name="on",
                label=state.terms("Agree whenever my partner asks to shoot"),
                default=True,
            )
        ],
        label="Stop standing ready" if ready else None,
        example={"on": not ready},
    )


@verb("Stand ready to shoot", by=PLAYER, when=can_stand_ready, prominence="own", on="own_sheet")
def stand_ready(play: Play, on: bool) -> None:
    """Sets whether this seat agrees automatically when the other player asks to shoot."""
    scene, shot = play.state.scene, play.state.pending
    others = [seat for seat in scene.ready_to_shoot if seat != play.seat]
    scene.ready_to_shoot = [*others, play.seat] if on else others
    stands = (
        play.terms("stood ready to shoot")
        if on
        else play.terms("asked to be consulted before any shot")
    )
    play.tell("standing", f"{play.who} {stands}.", on=on)
    if on and isinstance(shot, BlindPay) and shot.step == "consent" and shot.actor != play.seat:
        agree(play, shot, play.seat)


def can_seal_cost(state: State, seat: str) -> Form:
    check = state.pending
    require(isinstance(check, Check) and check.cost is None, "No check is waiting for a cost.")
    return Form(lambda: [a_cost("What does it cost?")], acts=[Act("Seal the cost at {cost}")])


@verb("Seal the cost", by=THE_MAESTRO, when=can_seal_cost)
def seal_cost(play: Play, cost: int) -> None:
    """Sets the pending check's cost in secret, or openly if the fishing is already over."""
    check = play.state.pending
    assert check
    if check.step == "cost":  # The fishing was quicker.
        set_cost(play, cost)
        return
    check.cost, sealed = cost, play.terms("The Maestro sealed the cost")
    play.confide("standing", f"{sealed}.", f"{sealed} at {cost}.", cost=cost)


def can_preset_difficulty(state: State, seat: str) -> Form:
    return Form(
        lambda: [
            a_cost("How hard are attacks? Leave it out to be asked each time.", required=False)
        ],
        warning="The players learn it when they attack. It stands until you change it.",
    )


@verb("Set a difficulty in advance", by=THE_MAESTRO, when=can_preset_difficulty)
def preset_difficulty(play: Play, cost: int | None) -> None:
    """Secretly sets the difficulty of later attacks. With None, the Maestro is asked each time."""
    play.state.scene.preset_difficulty = cost
    if cost is None:
        play.tell(
            "standing",
            play.terms("The Maestro will set the difficulty of each attack as it comes."),
        )
    else:
        preset = play.terms("The Maestro set the difficulty of attacks in advance")
        play.confide("standing", f"{preset}.", f"{preset}: {cost}.", cost=cost)
