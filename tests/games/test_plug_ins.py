"""A game that is broken, clashes with another or has been uninstalled harms nothing else."""

import pytest

from tests.cli.running import mistake, sixgun
from tests.plug_ins import with_games, with_high_card
from tests.serving import Server

pytestmark = pytest.mark.thorough

FLAWED = """
from pathlib import Path
from typing import Annotated, Literal
from typer import Option
from high_card import HighCard, HighCardView
from sixgun.odds.asking import Odds, WithOdds

class Unnarrowed(HighCard):
    id = "unnarrowed"

class Impostor(HighCard):
    id = "grit"

class ShakyView(HighCardView):
    game: Literal["a-shaky"]

class ShakyOdds(Odds):
    game: Literal["a-shaky"] = "a-shaky"

def unreadable(what: Odds.__class__) -> Odds.__class__: ...

def unparsed(what: Annotated[int, Option(), Option()]) -> str: ...

def double(n: int = 1) -> ShakyOdds:
    return ShakyOdds(version=2 * n)

class Shaky(HighCard, WithOdds):
    id, title, view_type, odds_type = "a-shaky", "Shaky", ShakyView, ShakyOdds
    odds_routes = {"unreadable": unreadable, "double": double}
    playsets = Path(__file__).parent

    def odds(self, view): ...

    def odds_commands(self):
        return {"unreadable": unparsed, "sure": lambda: "Certain."}

class GreedyView(HighCardView):
    game: Literal["greedy"]

class GreedyOdds(Odds):
    game: Literal["greedy"] = "greedy"

class Greedy(Shaky):
    id, title, view_type, odds_type = "greedy", "Greedy", GreedyView, GreedyOdds
    odds_routes = {"hands": double}
    playsets = None

    def odds_commands(self):
        return {}
"""
BROKEN = {
    "missing": ("nowhere:Game", "No module named 'nowhere'"),
    "quits": ("quits:Game", "SystemExit"),
    "no-game": ("builtins:dict", "not a StoryGame"),
    "misnamed": ("high_card:HighCard", "Its id is 'high-card'"),
    "unnarrowed": ("flawed:Unnarrowed", "must be Literal['unnarrowed']"),
    "grit": ("flawed:Impostor", "Another game has that id"),
}


def test_whatever_is_broken_is_left_out_and_said_once(tmp_path):
    games = {name: target for name, (target, _) in BROKEN.items()}
    games |= {"a-shaky": "flawed:Shaky", "greedy": "flawed:Greedy"}
    env = with_games(tmp_path, games, flawed=FLAWED, quits="raise SystemExit(1)")
    (tmp_path / "site" / "torn.yaml").write_text("game: a-shaky\nname: [")
    (tmp_path / "site" / "whole.yaml").write_text("game: a-shaky\nname: Whole")

    with Server(tmp_path, env=env) as server:
        for _ in range(2):
            listed = [game["id"] for game in server.http.get("/api/v1/games").json()]
            playsets = [it["playset"] for it in server.http.get("/api/internal/playsets").json()]
        assert listed == ["gun-and-slinger", "grit", "a-shaky", "greedy"]
        assert playsets == ["sword-and-bearer", "walking-pace", "driving-the-lake", "whole"]
        assert server.table("grit", ["house"]).view("house")["seats"][0]["id"] == "house"
        assert server.http.get("/api/v1/odds/double?n=4").json()["version"] == 8
        paths = server.http.get("/openapi.json").json()["paths"]
        assert paths["/api/v1/odds/hands"]["get"]["operationId"] == "read_hand_counts"

    parts = ["/odds/unreadable", "`odds unreadable`", "odds routes of Greedy", "playset 'torn'"]
    for said in [*(why for _, why in BROKEN.values()), *parts]:
        assert server.log.count(said) == 1, server.log
    assert "Traceback" not in server.log
    assert sixgun("odds", "sure", **env).stdout == "Certain.\n"


def test_a_table_waits_for_its_game_to_be_installed_again(tmp_path):
    site, aside = tmp_path / "site", tmp_path / "aside"
    with Server(tmp_path, env=with_high_card(tmp_path)) as server:
        table, other = server.table("high-card", ["north"]), server.table("grit", ["house"])
        table.play("north", "deal")
        before = table.view("north")
        site.rename(aside)
        server.restart()

        why = "'high-card', is not installed here"
        assert why in table.get("north").json()["detail"]
        assert why in mistake("export", table.id, "--db", server.db)
        other.play("house", "say", text="Still here")
        listing = sixgun("tables", "--db", server.db).stdout
        assert why in listing
        assert "Grit (House)" in listing
        copy = tmp_path / "copy.db"
        assert sixgun("backup", copy, "--db", server.db).returncode == 0

        aside.rename(site)
        server.restart()
        assert table.view("north") == before
    assert "Traceback" not in server.log
    assert "High Card (North)" in sixgun("tables", "--db", copy, PYTHONPATH=str(site)).stdout
