"""Chooses the moves of a practice partner in the Maestro's seat."""

from typing import Final, TypeAlias

from sixgun.cards.card import JOKER, rank_of
from sixgun.games.gun_and_slinger.state import PLAYERS, SLINGER, value
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.lessons import Lesson, teach
from sixgun.partners.narrating import fresh_line, vignette_for, with_lore
from sixgun.partners.turn import Intent, Turn, has_kind, split_at_last

PartnerTurn: TypeAlias = Turn[GunAndSlingerView]

_MEDIUM: Final = (5, 8)
_ANY_CHECK: Final = (4, 12)
_HITS: Final = {7: 2, 8: 2, 9: 2, 10: 3}
"""The hits that it takes to fell a card's enemy, by the card's value. Any other takes one."""
_SIGNS: Final = (
    "The crickets stop, all together. Something on your back trail has found the scent.",
    "There are fresh tracks on top of yours, and they are longer than they were yesterday.",
    "A shape stands on the ridge behind you, patient as a fence post. There is no fence.",
    "The wind brings your own voices from last night's camp. Something is practicing them.",
)
"""The lines that the Maestro says when the Thing That Hunts has drawn near."""


def move(turn: PartnerTurn) -> Intent | None:
    """Returns the Maestro's next move: a lesson, a cost, a consequence or a new scene."""
    players = [] if turn.standing_in else _players(turn)
    lesson, teaching = teach(turn, _LESSONS) if players else (None, False)
    costs = _MEDIUM if turn.view.scene.blind_pay else _ANY_CHECK
    if answer := lesson or turn.do("set_cost", cost=turn.chance.randint(*costs)):
        return answer
    if teaching or not players or not turn.offer("call_check"):
        return None
    if told := _tell(turn) or consequences(turn, players):
        return told
    for seat in players:
        if turn.view.sheets[seat].status == "dying":
            # Whoever holds on is let live. A death is for people to decide.
            held_on = turn.spoken_to(turn.since("dying"))
            return turn.do("rule_on_fate", who=seat, fate="lives") if held_on else None
    closing = turn.view.winding_down or turn.view.scene.closing is not None
    return None if closing else _story(turn, players)


def consequences(turn: PartnerTurn, players: list[str]) -> Intent | None:
    """Returns a move that follows up a face card or the last result, if one is due."""
    return _follow_up(turn, players) or _aftermath(turn, players)


def _players(turn: PartnerTurn) -> list[str]:
    """Returns the seats of present people whose characters live, least recently checked first."""
    checked = {e.data["actor"]: at for at, e in enumerate(turn.entries) if e.kind == "check"}
    here = [s for s in PLAYERS if s in turn.present and turn.view.sheets[s].status != "dead"]
    return sorted(here, key=lambda seat: checked.get(seat, -1))


def _tell(turn: PartnerTurn) -> Intent | None:
    """Says one line after a result, on how its scene went wrong."""
    before, after = split_at_last(turn.entries, "outcome")
    outcome, scene = turn.view.scene.outcome, split_at_last(before, "outcome")[1]
    if not (before and outcome) or turn.said(after) or has_kind(after, "maestro_move"):
        return None
    for card in (entry.data["card"] for entry in scene if entry.kind == "maestro_move"):
        # A face takes effect whatever the result, and `_follow_up` narrates that.
        told = vignette_for(turn, card)
        if outcome.result not in ("success", "major") and rank_of(card).isdigit() and not told.foe:
            return turn.say(told.telling)
    return None


def _follow_up(turn: PartnerTurn, players: list[str]) -> Intent | None:
    """Follows up the oldest waiting card. A jack hurts one of `players` or a bystander."""
    view = turn.view
    if not view.scene.reminders:
        return None
    reminder = view.scene.reminders[0]
    if (card := reminder.card) == JOKER:
        return turn.do("follow_up", card=card, how="happened", text=fresh_line(turn, *_SIGNS))
    scene = vignette_for(turn, card)
    if how := reminder.how:
        return turn.do("follow_up", card=card, how=how, text=scene.telling)
    who = turn.chance.choice([*(s for s in players if view.sheets[s].status == "alive"), "npc"])
    if who != "npc" and view.options.soft_jack:
        return turn.do("follow_up", card=card, how="scrape" if SLINGER in players else "npc")
    return turn.do("follow_up", card=card, how=who, text=scene.wound)


def _aftermath(turn: PartnerTurn, players: list[str]) -> Intent | None:
    """Reunites the players after a result, or scrapes the Slinger for a failure in a fight."""
    view, after = turn.view, turn.since("outcome")
    outcome = view.scene.outcome
    if not outcome or not has_kind(turn.entries, "outcome") or has_kind(after, "maestro_move"):
        return None
    if view.scene.separated:
        return turn.do("reunite")
    if outcome.result == "failure" and not has_kind(after, "scrape", "heal"):
        exposed = view.scene.enemies and SLINGER in players
        if exposed and view.sheets[SLINGER].status == "alive":
            return turn.do("scrape", text=f"{view.scene.enemies[0].name} hits back")
    return None


def _story(turn: PartnerTurn, players: list[str]) -> Intent | None:
    """Returns the next move in opening a scene, or None while it waits for the players (S29).

    It fishes, and then plays a card that brings a check or, for a spade, an enemy.
    """
    scene, lately = turn.view.scene, turn.since("check", "enemy")
    for played in (e.data["card"] for e in lately if e.kind == "maestro_move"):
        if foe := vignette_for(turn, played).foe:
            return turn.do("add_enemy", name=foe, hits=_HITS.get(value(played), 1))
    # While an enemy stands, the next move is the players'.
    cued = has_kind(lately, "session", "join", "outcome", "revive", "character")
    can_fight = all(sheet.status != "dead" for sheet in turn.view.sheets.values())
    if (scene.enemies and can_fight) or not (cued or turn.spoken_to(lately)):
        return None
    if turn.offer("fish"):
        rank = turn.chance.choice(turn.choices("fish", "rank"))
        return turn.do("fish", ask=turn.chance.choice(PLAYERS), rank=rank)
    if not turn.hand:
        return turn.do("call_check", actor=players[0], text=vignette_for(turn, "2h").prompt)
    card = turn.chance.choice(sorted(turn.hand))
    told = vignette_for(turn, card)
    fight = told.foe and can_fight
    text = with_lore(turn, told.prompt)
    return turn.do("make_move", card=card, text=text, actor=None if fight else players[0])


_LESSONS: Final = (
    Lesson[GunAndSlingerView](
        "Welcome. One of you is a haunted gun, and the other carries it. Racing a train over a "
        "trestle calls for a check. First go fish: ask for a number that you hold, to make a pair.",
        until=("cost",),
        opens="check",
        act=lambda turn: turn.do(
            "call_check",
            actor=_players(turn)[-1],
            cost=5,
            text=fresh_line(turn, "Cross the trestle at Widow's Gap before the ghost train does"),
        ),
        while_pending=True,
    ),
    Lesson[GunAndSlingerView](
        "Now meet my cost with a pair and a stat. With no pair, play a face card, bargain, or "
        "fail and earn a braid to spend later.",
        while_pending=True,
    ),
    Lesson[GunAndSlingerView](
        "That is a check. Now, something is waiting at the far end of the trestle, and it is past "
        "talking to. The Gun can shoot only when you both agree, so choose Shoot.",
        until=("shoot", "attack"),
        opens="enemy",
        act=lambda turn: turn.do(
            "add_enemy", name=fresh_line(turn, "The Dead Brakeman", bare="The Enemy")
        ),
    ),
    Lesson[GunAndSlingerView](
        "An attack is a blind pay. I flip a card, and you each lay one face down, with no "
        "conferring. With any stats, the three must reach my difficulty without passing 21.",
        while_pending=True,
    ),
    Lesson[GunAndSlingerView](
        "That is the heart of it. A king wins any check, an ace wins your own in style, a queen "
        "pairs with anything, and a jack draws three. Go on when you are ready."
    ),
)
