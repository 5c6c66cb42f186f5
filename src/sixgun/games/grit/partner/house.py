"""Chooses the moves of a practice partner in the House's seat."""

from itertools import takewhile
from typing import Final

from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.state import HOUSE, Showdown
from sixgun.games.grit.view import GritView
from sixgun.partners.lessons import Lesson, teach
from sixgun.partners.narrating import (
    fresh_line,
    last_vignette,
    open_next_vignette,
    trouble,
    vignette_for,
)
from sixgun.partners.turn import Intent, SeenEntry, Turn, has_kind, split_at_last

_CUES: Final = ("session", "join", "character", "outcome", "grit", "injury", "death")
"""The kinds of entry after which the House opens a new scene."""
_TELLINGS: Final = (
    "It very nearly works. Then the weather turns, and the way back is gone.",
    "For a moment it all seems settled. Then the lamps burn green, and something laughs.",
    "Somebody saw the whole thing, and by supper the town has heard a worse version.",
    "It works, and that is the trouble: now somebody important wants it done again.",
    "Somebody else had the same idea, and an hour's start.",
    "It takes until dark, and dark is a poor time to be out here.",
    "The noise carries. A long way off, something lifts its head.",
    "It comes off, at a price, and the bill is in a hand that you know.",
)
"""What the House says on winning a challenge that a player made up, and that it cannot read."""


def move(turn: Turn[GritView]) -> Intent | None:
    """Returns the House's next move: a lesson, a ruling, a deal or a piece of the story."""
    if turn.standing_in:
        return _deal_for_challenge(turn)
    players = _players(turn)
    lesson, teaching = teach(turn, _LESSONS) if players else (None, False)
    if answer := lesson or _rule_on_bonus(turn) or _deal_for_challenge(turn):
        return answer
    return _story(turn, players) if players and not teaching and turn.offer("deal") else None


def _players(turn: Turn[GritView]) -> list[str]:
    """Returns the seats of present people whose characters live, least recently dealt in first."""
    dealt = {e.data["player"]: at for at, e in enumerate(turn.entries) if e.kind == "deal"}
    here = [s for s, it in turn.view.sheets.items() if s in turn.present and it.status == "alive"]
    return sorted(here, key=lambda seat: (dealt.get(seat, -1), seat))


def _rule_on_bonus(turn: Turn[GritView]) -> Intent | None:
    """Grants the oldest request for a fourth Grit, if there is one."""
    asks = turn.view.scene.bonus_asks
    return turn.do("grant_bonus", player=next(iter(asks)), approve=True) if asks else None


def _deal_for_challenge(turn: Turn[GritView]) -> Intent | None:
    """Deals for the first challenge in line, at its scene's difficulty or else a random one."""
    if not turn.view.scene.challenges:
        return None
    asked = turn.view.scene.challenges[0]
    card = last_vignette(turn, turn.since("deal"))
    level = trouble(card) if card else turn.chance.choices(range(3), (5, 3, 1))[0]
    return _deal(turn, asked.player, level, asked.trait)


def _deal(turn: Turn[GritView], player: str, level: int, trait: str | None) -> Intent | None:
    """Deals a draw at difficulty `level`, from 0 to 3.

    A partner cannot read an injury, so it counts the latest one half of the time.
    """
    injuries = turn.view.sheets[player].injuries[-1:] if turn.chance.random() < 0.5 else []
    difficulty = list(DIFFICULTIES)[level]
    return turn.do("deal", player=player, difficulty=difficulty, trait=trait, injuries=injuries)


def _story(turn: Turn[GritView], players: list[str]) -> Intent | None:
    """Returns the House's next move in the story, or None while it waits for a person.

    It sets a scene, waits for a challenge, and tells how that ends if the House wins.
    """
    lately, scene = turn.since("deal", "hurt"), turn.view.scene
    if last_vignette(turn, lately):
        return None
    if (shown := scene.showdown) and has_kind(lately, "outcome"):
        if shown.narrator in turn.present and not turn.spoken_to(turn.since("outcome")):
            return None
        if shown.narrator == HOUSE:
            told = turn.said(turn.since("outcome"))
            if told and scene.narrator and not turn.spoken_to(_since_its_line(turn)):
                return None
            if telling := _tell(turn, shown, players):
                return telling
    cued = has_kind(lately, *_CUES) or turn.spoken_to(lately)
    return open_next_vignette(turn) if cued and not turn.view.winding_down else None


def _since_its_line(turn: Turn[GritView]) -> list[SeenEntry]:
    """Returns the entries since this seat's last one, newest first."""
    return list(takewhile(lambda it: it.seat != turn.seat, reversed(turn.entries)))


def any_trait(turn: Turn[GritView], seat: str) -> str | None:
    """Returns the name of one of this seat's Traits, chosen at random."""
    traits = turn.view.sheets[seat].traits
    return turn.chance.choice(traits).name if traits else None


def _tell(turn: Turn[GritView], shown: Showdown, players: list[str]) -> Intent | None:
    """Narrates a draw that the House won, or once that is done, inflicts the scene's wound."""
    before_the_draw = split_at_last(turn.entries, "deal")[0]
    card = last_vignette(turn, split_at_last(before_the_draw, "deal")[1])
    scene = vignette_for(turn, card) if card else None
    if not turn.said(turn.since("outcome")):
        bare = "It does not go as planned."
        return turn.say(scene.telling if scene else fresh_line(turn, *_TELLINGS, bare=bare))
    if not (scene and scene.wound and shown.seat in players):
        return None
    # With no Grit a gunshot kills, and a death is for people to decide.
    gunshot = scene.gunshot and turn.view.sheets[shown.seat].grit > 0
    return turn.do("hurt", player=shown.seat, text=scene.wound, gunshot=gunshot)


def _first_telling(turn: Turn[GritView]) -> str:
    """Returns the lesson's line about the first draw, which depends on who won it."""
    if turn.view.scene.narrator == HOUSE:
        return (
            "That is a draw, and I won it, so I tell how it goes. You reach the last car, and the "
            "coffin is empty, and just your size."
        )
    return (
        "That is a draw, and you won it. The winner tells how it goes, for good or ill, so say "
        "what is in the coffin."
    )


_LESSONS: Final = (
    Lesson[GritView](
        "Welcome. I am the House. The night mail is leaving Perdition with your name on a coffin "
        "in the last car. To say what happens next, challenge me with a Trait that fits.",
        until=("challenge",),
    ),
    Lesson[GritView](
        "Now we play for it. You get five cards, and may toss one for each point of your Trait. "
        "Tap those to toss. Jokers are wild. The better poker hand wins the telling.",
        until=("outcome",),
    ),
    Lesson[GritView](
        _first_telling,
        until=("say", "go_on", "challenge"),
    ),
    Lesson[GritView](
        "And the West bites. When I hurt you, spend a Grit to shrug it off, or write the "
        "injury down. It will cost you a card whenever it gets in the way.",
        opens="hurt",
        act=lambda turn: turn.do(
            "hurt",
            player=_players(turn)[0],
            text=fresh_line(turn, "A wrist caught under the coffin lid", bare="A wound"),
        ),
        while_pending=True,
    ),
    Lesson[GritView](
        "That is the whole game. Keep one Grit back, since nothing else stops a bullet, and give "
        "in to your Flaw to earn another. Answer each scene with a challenge."
    ),
)
