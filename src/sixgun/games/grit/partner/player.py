"""Chooses the moves of a practice partner in a player's seat."""

from typing import Final

from sixgun.games.grit.lines import SHRUGS
from sixgun.games.grit.odds.questions import advise
from sixgun.games.grit.state import HOUSE
from sixgun.games.grit.view import GritView
from sixgun.partners.turn import Intent, Turn, has_kind

_DEALS: Final = 2_000
"""How many deals to simulate: enough to find a discard within a fraction of a point of the best."""

_BONDS = (
    "We dug the same grave, from opposite ends",
    "I owe them a horse, and they know which one",
    "We were the only two who got off that train",
)
_TELLINGS = (
    "It goes my way, though not the way I would ever admit to planning.",
    "I get it done. I will be picking the splinters out for a week.",
    "I come through with my hat on, and I make sure that somebody saw.",
    "It takes three tries, and I will be telling it as one.",
    "I talk until the trouble gets bored and leaves.",
    "It works. I look round for whoever is going to make me pay for that.",
)


def move(turn: Turn[GritView]) -> Intent | None:
    """Returns the player's next move, if it has one. A stand-in only tosses cards or stands."""
    if draw := turn.view.scene.draw:
        if draw.player != turn.seat:
            return None
        advice = advise(turn.view, _DEALS) if draw.may_replace else None
        return turn.do("redraw", cards=advice.best.cards if advice else [])
    if turn.standing_in:
        return None
    if turn.view.scene.hurt:
        return _answer_hurt(turn)
    return turn.do("new_character") or _bond(turn) or _tell(turn) or _challenge(turn)


def _answer_hurt(turn: Turn[GritView]) -> Intent | None:
    """Answers this seat's hurt by spending a Grit, invoking the Flaw or taking the injury."""
    hurt, sheet = turn.view.scene.hurt, turn.view.sheets[turn.seat]
    if not hurt or hurt.player != turn.seat:
        return None
    if hurt.gunshot:
        # With no way to live it waits: a death is for people to decide.
        return turn.do("spend_grit") or turn.do("invoke_flaw")
    if sheet.grit > 1:  # The last is kept for a bullet.
        return turn.do("spend_grit", text=turn.fresh_line(*SHRUGS))
    return turn.do("take_it")


def _bond(turn: Turn[GritView]) -> Intent | None:
    """Says how this character knows the next one that it has been asked about, if any."""
    owed = turn.view.scene.bonds_owed.get(turn.seat)
    if not owed:
        return None
    return turn.do(
        "bond", player=owed[0], text=turn.fresh_line(*_BONDS, bare="We rode together once")
    )


def _tell(turn: Turn[GritView]) -> Intent | None:
    """Narrates a draw that this seat has won, unless it has done so already."""
    shown, after = turn.view.scene.showdown, turn.since("outcome")
    fresh = has_kind(turn.entries, "outcome") and not turn.said(after)
    if shown and shown.narrator == turn.seat and fresh:
        return turn.say(turn.fresh_line(*_TELLINGS, bare="It goes my way."))
    return None


def _challenge(turn: Turn[GritView]) -> Intent | None:
    """Challenges a person who is practising alone as the House, once they have spoken.

    The partners take turns at this.
    """
    view = turn.view
    alone = turn.present == {HOUSE} and not view.scene.challenges
    if not alone or not turn.spoken_to(turn.since("challenge", "deal", "hurt", "outcome")):
        return None
    partners = [s for s in view.sheets if s not in turn.people and view.sheets[s].status == "alive"]
    last = next((e.data.get("seat") for e in reversed(turn.entries) if e.kind == "outcome"), None)
    in_turn = [seat for seat in sorted(partners) if seat > (last or "")] or sorted(partners)
    if turn.seat not in in_turn[:1]:
        return None
    return turn.do("challenge", trait=any_trait(turn))


def any_trait(turn: Turn[GritView]) -> str | None:
    """Returns the name of one of this seat's Traits, chosen at random."""
    traits = turn.view.sheets[turn.seat].traits
    return turn.chance.choice(traits).name if traits else None
