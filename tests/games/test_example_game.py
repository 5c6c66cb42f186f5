"""High Card, really installed, plays through a server, the terminal and `RemoteTable`."""

import subprocess
import sys

import pytest

from sixgun import RemoteTable
from sixgun.remote.links import BadLink
from tests.plug_ins import HIGH_CARD, high_card
from tests.serving import PATIENCE, SIXGUN, Server, environment

pytestmark = pytest.mark.thorough

# The game is imported before Sixgun is, as it would be in its author's own tests.
REMOTE = """
import sys, high_card
from sixgun import RemoteTable
with RemoteTable(sys.argv[1]) as table:
    table.play("lay", card=table.view().zones["hand:east"].cards[0])
    print(table.view().scene.tricks)
"""


def test_a_trick_is_played_across_a_restart_by_three_kinds_of_client(tmp_path):
    site = tmp_path / "site"
    install = ["pip", "install", "--offline", "--no-build-isolation", "--target", site, HIGH_CARD]
    subprocess.run([sys.executable, "-m", "uv", *install, "--python", sys.executable], check=True)
    env = {"PYTHONPATH": str(site), "NO_PROXY": "127.0.0.1"}

    def run(*command, typed=""):
        how = {"capture_output": True, "env": environment(**env), "timeout": PATIENCE}
        done = subprocess.run(command, input=typed.encode(), **how)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout

    with Server(tmp_path, env=env) as server:
        games = [game["id"] for game in server.http.get("/api/v1/games").json()]
        assert games == ["gun-and-slinger", "grit", "high-card"]
        table = server.table("high-card", high_card.SEATS)
        table.play("north", "deal")
        cards = {
            seat: table.view(seat)["zones"][f"hand:{seat}"]["cards"][0] for seat in high_card.SEATS
        }
        assert table.view("north")["zones"]["hand:east"] == {"count": 5, "cards": None}
        table.play("north", "lay", card=cards["north"])
        server.restart()

        assert b"'north': 0" in run(sys.executable, "-c", REMOTE, table.link("east"))
        shown = run(*SIXGUN, "play", table.link("west"), typed=f"lay {cards['west']}\nlook\n")

        assert b"took the trick" in shown
        assert b"Deck 34, discards 3" in shown
        assert sum(table.view(None)["scene"]["tricks"].values()) == 1
        assert table.get("north", "/story").status_code == 200
        # This process has not installed the game.
        with pytest.raises(BadLink, match="its game"), RemoteTable(table.link("north")) as without:
            without.view()
    assert "Traceback" not in server.log
