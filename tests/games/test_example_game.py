"""A game that the server and the terminal have never heard of plays through both."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import PATIENCE, Server, environment

HIGH_CARD = (sys.executable, Path(__file__).parents[2] / "examples" / "high_card.py")
SEATS = ("north", "east", "west")


@pytest.mark.thorough
def test_a_trick_is_played_across_a_restart_with_one_seat_in_the_terminal(tmp_path):
    with Server(tmp_path, command=HIGH_CARD) as server:
        table = server.table("high-card", SEATS)
        table.play("north", "deal")
        cards = {seat: table.view(seat)["zones"][f"hand:{seat}"]["cards"][0] for seat in SEATS}
        assert table.view("north")["zones"]["hand:east"] == {"count": 5, "cards": None}
        table.play("north", "lay", card=cards["north"])
        server.restart()
        table.play("east", "lay", card=cards["east"])

        terminal = subprocess.run(
            [*HIGH_CARD, "play", table.link("west")],
            input=f"lay {cards['west']}\n".encode(),
            capture_output=True,
            env=environment(NO_PROXY="127.0.0.1"),
            timeout=PATIENCE,
        )

        assert b"took the trick" in terminal.stdout, terminal.stderr
        assert sum(table.view(None)["scene"]["tricks"].values()) == 1
        assert table.get("north", "/story").status_code == 200
    assert "Traceback" not in server.log
