"""Chooses the moves of a practice partner in the House's seat."""

from typing import Final

from sixgun.games.grit.adventures import difficulty_in
from sixgun.games.grit.partner.injuries import bears_on
from sixgun.games.grit.state import HOUSE
from sixgun.games.grit.view import GritView
from sixgun.partners.leading import carry_on
from sixgun.partners.lessons import Lesson, teach
from sixgun.partners.turn import Intent, Turn


def move(turn: Turn[GritView]) -> Intent | None:
    """Returns the House's next move: a lesson, a ruling, a deal or the story's next step."""
    if turn.standing_in:
        return _deal_for_challenge(turn)
    return (
        teach(turn, _LESSONS) or _rule_on_bonus(turn) or _deal_for_challenge(turn) or carry_on(turn)
    )


def _rule_on_bonus(turn: Turn[GritView]) -> Intent | None:
    """Grants the oldest request for a fourth Grit, if there is one."""
    asks = turn.view.scene.bonus_asks
    return turn.do("grant_bonus", player=next(iter(asks)), approve=True) if asks else None


def _deal_for_challenge(turn: Turn[GritView]) -> Intent | None:
    """Deals for the first challenge in line, at the difficulty that the scene calls for."""
    view = turn.view
    if not view.scene.challenges:
        return None
    asked = view.scene.challenges[0]
    call = (view.adventure and view.adventure.call) or ""
    injuries = [it for it in view.sheets[asked.player].injuries if bears_on(it, asked.trait)]
    return turn.do(
        "deal",
        player=asked.player,
        difficulty=difficulty_in(call),
        trait=asked.trait,
        injuries=injuries,
    )


def _stage(view: GritView) -> str | None:
    return view.adventure.stage if view.adventure else None


_LESSONS: Final = (
    Lesson[GritView](
        "choosing",
        lambda view: _stage(view) == "open",
        "Welcome. I am the House. Read the scene, then choose what you do, and a Trait that fits.",
    ),
    Lesson[GritView](
        "drawing",
        lambda view: view.scene.challenges,
        "Now we play for it. You get five cards, and may toss one for each point of your Trait. "
        "Jokers are wild. The better poker hand wins the telling.",
    ),
    Lesson[GritView](
        "winning",
        lambda view: _stage(view) == "won" and view.to_narrate,
        "You won the draw, so you tell how it goes. If you would rather not, I will.",
    ),
    Lesson[GritView](
        "losing",
        lambda view: view.scene.showdown and view.scene.showdown.narrator == HOUSE,
        "I won that draw, so I tell how it goes. It costs you time, but the story goes on.",
    ),
    Lesson[GritView](
        "hurting",
        lambda view: view.scene.hurt,
        "The West bites. Spend a Grit to shrug it off, or write the injury down, and lose a card "
        "whenever it hinders your Trait. Keep one Grit back: nothing else stops a bullet.",
    ),
)
