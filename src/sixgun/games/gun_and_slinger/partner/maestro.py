"""A practice partner as the Maestro."""

from typing import Final, TypeAlias

from sixgun.cards.card import rank_of, suit_of
from sixgun.games.gun_and_slinger.state import PLAYERS, SLINGER
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.lessons import Lesson, teach
from sixgun.partners.scenes import FOES, SCENES, WOUNDS
from sixgun.partners.turn import Command, Turn, any_of

Mine: TypeAlias = Turn[GunAndSlingerView]

_MEDIUM: Final = (5, 8)
_ANY_CHECK: Final = (4, 12)


def move(turn: Mine) -> Command | None:
    players = [] if turn.standing_in else _players(turn)
    lesson, teaching = teach(turn, _LESSONS) if players else (None, False)
    costs = _MEDIUM if turn.view.scene.blind_pay else _ANY_CHECK
    if answer := lesson or turn.do("set_cost", cost=turn.chance.randint(*costs)):
        return answer
    if teaching or not players or "call_check" not in turn.offers:
        return None
    return consequences(turn, players) or _story(turn, players)


def consequences(turn: Mine, players: list[str]) -> Command | None:
    return _follow_up(turn, players) or _aftermath(turn, players)


def _players(turn: Mine) -> list[str]:
    """The living characters of people who are here, whoever was checked longest ago first."""
    checked = {e.data["actor"]: at for at, e in enumerate(turn.entries) if e.kind == "check"}
    here = [s for s in PLAYERS if s in turn.present and turn.view.sheets[s].status != "dead"]
    return sorted(here, key=lambda seat: checked.get(seat, -1))


def _follow_up(turn: Mine, players: list[str]) -> Command | None:
    """Says what a face card did. A jack falls on one of these players or a bystander, evenly."""
    view = turn.view
    for card in (reminder.card for reminder in view.scene.reminders):
        if rank_of(card) != "J":
            return turn.do("follow_up", card=card, how="lost" if rank_of(card) == "Q" else "raised")
        who = turn.chance.choice([*(s for s in players if view.sheets[s].status == "alive"), "npc"])
        if who != "npc" and view.options.soft_jack:
            return turn.do("follow_up", card=card, how="scrape" if SLINGER in players else "npc")
        return turn.do("follow_up", card=card, how=who, text=WOUNDS[suit_of(card)])
    return None


def _aftermath(turn: Mine, players: list[str]) -> Command | None:
    """What the last result costs or mends, if nothing has come of it yet."""
    view, after = turn.view, turn.since("outcome")
    outcome = view.scene.outcome
    if not outcome or not any_of(turn.entries, "outcome") or any_of(after, "maestro_move"):
        return None
    if view.scene.separated:
        return turn.do("reunite")
    if any_of(after, "scrape", "heal"):
        return None
    if outcome.result == "failure":
        exposed = view.scene.enemies and SLINGER in players
        if exposed and view.sheets[SLINGER].status == "alive":
            return turn.do("scrape", text=f"{view.scene.enemies[0].name} hits back")
        return None
    for seat in players:
        if view.sheets[seat].status == "dying" and view.sheets[seat].injuries:
            return turn.do("heal", who=seat, injury=view.sheets[seat].injuries[-1])
    return None


def _story(turn: Mine, players: list[str]) -> Command | None:
    """S29. Fishes, and then plays a card for its scene: a check, or for a spade an enemy."""
    scene, lately = turn.view.scene, turn.since("check", "enemy")
    for played in (e.data["card"] for e in lately if e.kind == "maestro_move"):
        if played in FOES:
            return turn.do("add_enemy", name=FOES[played][0], hits=FOES[played][1])
    # While an enemy stands, the next move is the players'.
    cued = any_of(lately, "session", "join", "outcome", "revive", "character") and not scene.enemies
    if not (cued or turn.spoken_to(lately)):
        return None
    if "fish" in turn.offers:
        rank = turn.chance.choice(turn.choices("fish", "rank"))
        return turn.do("fish", ask=turn.chance.choice(PLAYERS), rank=rank)
    if not turn.hand:
        return turn.do("call_check", actor=players[0], text=SCENES["2h"])
    card = turn.chance.choice(sorted(turn.hand))
    can_fight = all(sheet.status != "dead" for sheet in turn.view.sheets.values())
    fight = card in FOES and can_fight and not scene.enemies
    return turn.do("make_move", card=card, text=SCENES[card], actor=None if fight else players[0])


_LESSONS: Final = (
    Lesson[GunAndSlingerView](
        "Welcome. One of you is a haunted gun, and the other carries it. When you try something "
        "risky I call a check. First go fish: ask one of us for a number that you hold, since two "
        "of a kind make a pair. Then meet my cost with a pair and a stat. With no pair, play a "
        "face card, bargain, or fail and earn a braid to spend later.",
        until=("outcome",),
        opens="check",
        act=lambda turn: turn.do(
            "call_check",
            actor=_players(turn)[-1],
            cost=5,
            text="Cross the trestle at Widow's Gap before the ghost train does",
        ),
    ),
    Lesson[GunAndSlingerView](
        "That is a check. Now, something is waiting at the far end of the trestle, and it is past "
        "talking to. The Gun fires only when you both agree, so choose Shoot.",
        until=("shoot", "attack"),
        opens="enemy",
        act=lambda turn: turn.do("add_enemy", name="The Dead Brakeman"),
    ),
    Lesson[GunAndSlingerView](
        "An attack is a blind pay. I set a difficulty and flip one card, and you each lay one face "
        "down, with no conferring. The three must reach the difficulty without passing 21, so "
        "low cards are your friends. Once they turn over, add stats if they help, and settle it.",
        until=("outcome",),
    ),
    Lesson[GunAndSlingerView](
        "That is the heart of it. A king wins any check, an ace wins your own in style, a queen "
        "pairs with anything, and a jack draws three. Pray that you draw no joker. If your enemy "
        "still stands, shoot again; otherwise, let us ride on.",
        until=(),
    ),
)
