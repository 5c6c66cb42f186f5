"""A practice partner as the House."""

from typing import Final

from sixgun.cards.card import JOKER, RANKS, Card, rank_of, suit_of
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.state import HOUSE, Showdown
from sixgun.games.grit.view import GritView
from sixgun.partners.lessons import Lesson, teach
from sixgun.partners.scenes import SCENES, WOUNDS
from sixgun.partners.turn import Command, Turn, any_of

_CARD_OF: Final = {scene: card for card, scene in SCENES.items()}
_YOURS: Final = "The telling is yours. Say what happens, and I will go on from there."
_TELLINGS: Final = {
    "h": "The country has the last word: the weather turns, and the way back is gone.",
    "d": "For a moment it all seems settled. Then the lamps burn green, and something laughs.",
    "s": "It gets loud, and then it gets close.",
    "c": "Somebody saw the whole thing, and by supper the town has heard a worse version.",
}


def move(turn: Turn[GritView]) -> Command | None:
    if turn.standing_in:
        return _deal_for_challenge(turn)
    players = _players(turn)
    lesson, teaching = teach(turn, _LESSONS) if players else (None, False)
    if answer := lesson or _rule_on_bonus(turn) or _deal_for_challenge(turn):
        return answer
    return _story(turn, players) if players and not teaching and "deal" in turn.offers else None


def _players(turn: Turn[GritView]) -> list[str]:
    """The living characters of people who are here, whoever drew longest ago first."""
    dealt = {e.data["player"]: at for at, e in enumerate(turn.entries) if e.kind == "deal"}
    here = [s for s, it in turn.view.sheets.items() if s in turn.present and it.status == "alive"]
    return sorted(here, key=lambda seat: (dealt.get(seat, -1), seat))


def _rule_on_bonus(turn: Turn[GritView]) -> Command | None:
    for player in turn.view.scene.bonus_asks:
        return turn.do("grant_bonus", player=player, approve=True)
    return None


def _deal_for_challenge(turn: Turn[GritView]) -> Command | None:
    for asked in turn.view.scene.challenges:
        difficulty = turn.chance.choices(list(DIFFICULTIES), (5, 3, 1, 0))[0]
        return _deal(turn, asked.player, difficulty, asked.trait)
    return None


def _deal(turn: Turn[GritView], player: str, difficulty: str, trait: str | None) -> Command | None:
    """It cannot read an injury, so the latest bears on every other draw."""
    injuries = turn.view.sheets[player].injuries[-1:] if turn.chance.random() < 0.5 else []
    return turn.do("deal", player=player, difficulty=difficulty, trait=trait, injuries=injuries)


def _story(turn: Turn[GritView], players: list[str]) -> Command | None:
    lately, shown = turn.since("deal", "hurt"), turn.view.scene.showdown
    said = turn.said(lately)
    for card in (_CARD_OF[line] for line in said if line in _CARD_OF):
        traits = [trait.name for trait in turn.view.sheets[players[0]].traits]
        trait = turn.chance.choice(traits) if traits else None
        return _deal(turn, players[0], _difficulty(card), trait)

    if shown and any_of(lately, "outcome"):
        if shown.narrator in turn.present and not turn.spoken_to(turn.since("outcome")):
            return None if said else turn.say(_YOURS)
        if shown.narrator == HOUSE and (telling := _tell(turn, shown, bool(said))):
            return telling
    cues = ("session", "join", "character", "outcome", "grit", "injury", "death")
    if any_of(lately, *cues) or turn.spoken_to(lately):
        used = turn.said(turn.entries)
        return turn.say(turn.chance.choice([s for s in SCENES.values() if s not in used] or used))
    return None


def _difficulty(card: Card) -> str:
    height = RANKS.index(rank_of(card))
    return list(DIFFICULTIES)[sum(height >= RANKS.index(rank) for rank in ("7", "J", "A"))]


def _omen(shown: Showdown) -> Card:
    """The House's first card says how its telling goes: a spade hurts, and a high one shoots."""
    return next((card for card in shown.house.cards if card != JOKER), "2c")


def draws_a_gun(shown: Showdown) -> bool:
    return not rank_of(_omen(shown)).isdigit()


def _tell(turn: Turn[GritView], shown: Showdown, told: bool) -> Command | None:
    card = _omen(shown)
    if not told:
        return turn.say(_TELLINGS[suit_of(card)])
    if suit_of(card) != "s" or shown.seat not in _players(turn):
        return None
    if draws_a_gun(shown) and turn.view.sheets[shown.seat].grit:
        return turn.do("hurt", player=shown.seat, text="A shot from the dark", gunshot=True)
    return turn.do("hurt", player=shown.seat, text=turn.chance.choice(list(WOUNDS.values())))


_LESSONS: Final = (
    Lesson[GritView](
        "Welcome. I am the House, and I tell the story until you take it from me. The night mail "
        "is pulling out of Perdition with your name on a coffin in the last car. To say what "
        "happens next, challenge me, and pick the Trait that fits.",
        until=("challenge",),
    ),
    Lesson[GritView](
        "Now we play for it. You get five cards, and may toss one for each point of your Trait. "
        "Jokers are wild. The better poker hand wins the telling, which is not the same as "
        "succeeding: the winner says how it goes, for good or ill.",
        until=("outcome",),
    ),
    Lesson[GritView](
        "That is a draw, and whoever wins one tells that piece of the story. One thing more: the "
        "West bites. When I hurt you, spend a Grit to shrug it off, or write the injury down. "
        "It will cost you a card whenever it gets in the way.",
        until=("grit", "injury"),
        opens="hurt",
        act=lambda turn: turn.do(
            "hurt", player=_players(turn)[0], text="A wrist caught under the coffin lid"
        ),
    ),
    Lesson[GritView](
        "That is the whole game. Keep one Grit back, since nothing else stops a bullet, and give "
        "in to your Flaw once a session to earn another. Now let us see where this train goes.",
        until=(),
    ),
)
