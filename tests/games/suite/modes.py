"""The tables that the suite plays. A new game is played with its defaults until it is listed."""

from typing import NamedTuple

import pytest

from sixgun.games import GAMES
from tests.games.suite.playsets import everything
from tests.plug_ins import HighCard

PLAYED = [*GAMES, HighCard.id]

HOUSE_RULES = {
    "gun-and-slinger": {
        "maestro": {},
        "real-cards": {"real_cards": True},
        "no-maestro": {"maestro": False},
        "by-hand": {"auto_pair": False, "must_hold_rank": True, "hand_size": 7, "soft_jack": True},
        "no-maestro-gentle": {
            "maestro": False,
            "ace_forces": False,
            "attack_braid": False,
            "joker_returns": False,
            "hand_size": 3,
        },
    },
    "grit": {
        "two-decks": {},
        "real-cards": {"real_cards": True},
        "counting-cards": {"decks": 1, "shuffle_each_draw": False, "injury_cuts": "redraw"},
        "plain": {"decks": 1, "jokers": 0, "ties": "player", "refresh_grit": False},
    },
}


class Mode(NamedTuple):
    game: str
    rules: str
    empty_deck: bool = False
    """Starts in mid-session with the whole pack in the discards."""

    def __str__(self):
        return f"{self.game}-{self.rules}{'-empty-deck' if self.empty_deck else ''}"

    @property
    def has_playset(self):
        """All but a game's first do."""
        return self.rules in [*HOUSE_RULES.get(self.game, ())][1:]

    def player(self, seat):
        """Under a playset, a name that is none of the game's terms."""
        return seat[::-1].title() if self.has_playset else seat.title()

    @property
    def set_up(self):
        return {
            "playset": everything(self.game) if self.has_playset else None,
            "options": HOUSE_RULES.get(self.game, {}).get(self.rules, {}),
            "seed": sum(str(self).encode()),
            "position": {"rest": "discard"} if self.empty_deck else None,
        }


def modes_of(game):
    *others, last = HOUSE_RULES.get(game, ["defaults", "again"])
    return [*(Mode(game, rules) for rules in others), Mode(game, last, empty_deck=True)]


every_mode = pytest.mark.parametrize(
    "mode",
    [
        pytest.param(mode, marks=[pytest.mark.thorough] if place else [])
        for game in PLAYED
        for place, mode in enumerate(modes_of(game))
    ],
    ids=str,
)
