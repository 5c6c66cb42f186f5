"""Chooses the moves of a practice partner in the Maestro's seat."""

from typing import Final, TypeAlias

from sixgun.cards.card import JOKER
from sixgun.games.gun_and_slinger.adventures import cost_in
from sixgun.games.gun_and_slinger.state import PLAYERS, SLINGER
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.leading import carry_on
from sixgun.partners.lessons import Lesson, teach
from sixgun.partners.turn import Intent, Turn

PartnerTurn: TypeAlias = Turn[GunAndSlingerView]

_MEDIUM: Final = (5, 8)
_ANY_CHECK: Final = (4, 12)
_SIGNS: Final = (
    "The crickets stop, all together. Something on your back trail has found the scent.",
    "There are fresh tracks on top of yours, and they are longer than they were yesterday.",
    "A shape stands on the ridge behind you, patient as a fence post. There is no fence.",
    "The wind brings your own voices from last night's camp. Something is practising them.",
    "Every dog in earshot lies down, facing the way that you came.",
    "The coals of your last camp have been raked into a neat arrow, pointing at you.",
)
"""The lines that the Maestro says when the Thing That Hunts has drawn near."""


def move(turn: PartnerTurn) -> Intent | None:
    """Returns the Maestro's next move: a lesson, a cost, a consequence or the story's next step."""
    view = turn.view
    if turn.standing_in or not turn.present:
        return _set_cost(turn)
    if answer := teach(turn, _LESSONS) or _set_cost(turn):
        return answer
    if view.pending or view.scene.closing is not None:
        return carry_on(turn) if view.pending else None
    for seat in turn.present.intersection(PLAYERS):
        if view.sheets[seat].status == "dying":
            # Whoever holds on is let live. A death is for people to decide.
            held_on = turn.spoken_to(turn.since("dying"))
            return turn.do("rule_on_fate", who=seat, fate="lives") if held_on else None
    return _follow_up(turn) or turn.do("reunite") or carry_on(turn)


def _set_cost(turn: PartnerTurn) -> Intent | None:
    """Sets an attack's difficulty as the scene's fight has it, or else a cost at random."""
    view = turn.view
    if not turn.offer("set_cost"):
        return None
    call = (view.adventure and view.adventure.call) or ""
    if view.scene.blind_pay and call.startswith("blind pay"):
        return turn.do("set_cost", cost=cost_in(call))
    costs = _MEDIUM if view.scene.blind_pay else _ANY_CHECK
    return turn.do("set_cost", cost=turn.chance.randint(*costs))


def _follow_up(turn: PartnerTurn) -> Intent | None:
    """Shows a sign of the Thing for a joker. A face that a person played is let pass."""
    if not turn.view.scene.reminders:
        return None
    card = turn.view.scene.reminders[0].card
    if card == JOKER:
        return turn.do("follow_up", card=card, how="happened", text=turn.fresh_line(*_SIGNS))
    return turn.do("follow_up", card=card, how="dismiss")


def _check_step(view: GunAndSlingerView) -> str | None:
    return view.scene.check.step if view.scene.check else None


def _rides_alone(view: GunAndSlingerView) -> bool:
    """Returns whether the Slinger is the only person at the table."""
    return [seat.id for seat in view.seats if not seat.partner] == [SLINGER]


_LESSONS: Final = (
    Lesson[GunAndSlingerView](
        "choosing",
        lambda view: view.adventure and view.adventure.stage == "open" and _rides_alone(view),
        "Welcome. I am the Maestro. You are the Slinger, and your Gun talks. Read, then choose.",
    ),
    Lesson[GunAndSlingerView](
        "choosing",
        lambda view: view.adventure and view.adventure.stage == "open",
        "Welcome. I am the Maestro. The Slinger carries the Gun, which talks. Read, then choose.",
    ),
    Lesson[GunAndSlingerView](
        "fishing",
        lambda view: _check_step(view) == "fish",
        "That calls for a check. First go fish: ask for a number that you hold, to make a pair.",
    ),
    Lesson[GunAndSlingerView](
        "paying",
        lambda view: _check_step(view) == "pay",
        "You gained a card. Now pay: a pair is worth one of its cards, plus a stat or aid. Or play "
        "a face card, bargain, or fail for a braid.",
    ),
    Lesson[GunAndSlingerView](
        "faces",
        lambda view: view.scene.outcome and not view.pending,
        "That is a check. A king wins any, an ace wins your own in style, a queen pairs with "
        "anything, and a jack draws three.",
    ),
    Lesson[GunAndSlingerView](
        "shooting",
        lambda view: view.scene.enemies and not view.pending,
        "This is past talking. The Gun can shoot only when you both agree, so choose Shoot.",
    ),
    Lesson[GunAndSlingerView](
        "blind pay",
        lambda view: view.scene.blind_pay and view.scene.blind_pay.step == "commit",
        "This is a blind pay. I flip a card, and you each lay one face down, with no conferring. "
        "With any stats, the three must reach my difficulty without passing 21.",
    ),
)
