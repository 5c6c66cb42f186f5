import subprocess
import sys
from random import Random

import pytest

from sixgun import Table
from sixgun.cards.card import JOKER
from sixgun.games import GAMES
from sixgun.kernel.errors import NotYours
from sixgun.tables.snapshot import Snapshot
from tests.games.suite.hidden import redealt
from tests.games.suite.modes import modes_of
from tests.games.suite.walks import walk
from tests.odds.asking import odds_at

MOMENTS = [
    ("grit", "house", "deal", {"player": "p1", "difficulty": "grim", "trait": "Card Sharp"}),
    ("gun-and-slinger", "maestro", "call_check", {"actor": "gun", "cost": 9}),
    ("gun-and-slinger", "maestro", "call_blind_pay", {"cost": 9}),
]


@pytest.mark.parametrize(("game", "master", "verb", "args"), MOMENTS)
def test_odds_stay_the_same_when_hidden_cards_are_dealt_again(game, master, verb, args):
    player = "p1" if game == "grit" else "gun"
    snapshot = Snapshot.new(game, seed=3).join(player, "Ada").snapshot
    snapshot = snapshot.play(master, "start_session", {}).snapshot.play(master, verb, args).snapshot
    for seat in (master, player):
        other = redealt(snapshot, seat, Random(1), keep={JOKER})
        assert other.state.zones != snapshot.state.zones
        assert odds_at(other.view(seat)) == odds_at(snapshot.view(seat))
        assert odds_at(snapshot.view(seat)) != odds_at(snapshot.view(None))


@pytest.mark.parametrize("mode", [mode for game in GAMES for mode in modes_of(game)], ids=str)
def test_odds_can_be_asked_wherever_random_play_leads(mode):
    for step in walk(mode)[::12]:
        for seat, view in step.views.items():
            if view.options.hints and (seat != "house" or view.version % 4 == 0):
                assert odds_at(view).game == mode.game


@pytest.mark.parametrize("maestro", [True, False])
def test_without_hints_only_the_game_master_is_told(maestro):
    table = Table.new("gun-and-slinger", {"hints": False, "maestro": maestro})
    for seat in ("gun", "slinger", None):
        with pytest.raises(NotYours, match="without hints"):
            odds_at(table.view(seat))
    if maestro:
        assert odds_at(table.view("maestro")).costs


def test_numpy_waits_until_odds_are_asked_for():
    imports = "sixgun.cli, sixgun.server.app, sixgun.terminal.joining"
    code = f"import sys, {imports}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
