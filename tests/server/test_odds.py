import subprocess
import sys
from math import comb

import pytest

from sixgun import Table
from tests.odds.asking import odds_at
from tests.server.helpers import SEATS, refused


def test_a_seats_odds_are_those_of_its_view(table):
    view = table.play("maestro", "call_check", actor="gun", cost=6)["view"]
    odds = {seat: table.get(seat, "/odds").json() for seat in (*SEATS, None)}

    copy = Table.loads(table.export().text)

    assert odds["gun"]["fish"]["catches"]
    for seat, given in odds.items():
        assert given.pop("version") == view["version"]
        assert given == odds_at(copy.view(seat)).model_dump(mode="json", exclude={"version"})


def test_with_hints_off_only_the_house_has_odds(server):
    table = server.table("grit", ["house", "p1"], hints=False)

    refused(table.get("p1", "/odds"), 403)
    assert len(table.get("house", "/odds").json()["table"]["cells"]) == 80


def test_the_general_odds_need_no_token_and_follow_the_question(server):
    def ask(route, **question):
        return server.http.get(f"/api/v1/odds/{route}", params=question).raise_for_status().json()

    hands, grit = ask("hands", decks=1, jokers=0), ask("grit", injuries=7)
    weak, strong = (ask("gun-and-slinger", stat=stat)["costs"][8]["alone"] for stat in (0, 3))

    assert (hands["total"], hands["counts"]["full_house"]) == (comb(52, 5), 13 * 4 * 12 * 6)
    assert [cell["injuries"] for cell in grit["cells"]] == [4] * 16
    assert weak["value"] < strong["value"]


@pytest.mark.parametrize(
    "question",
    [
        "hands?cards=9",
        "hands?decks=x",
        "grit?decks=1&jokers=4",
        "grit?injuries=-1",
        "grit?ties=me",
        "gun-and-slinger?stat=9",
    ],
)
def test_an_impossible_question_is_refused(server, question):
    refused(server.http.get(f"/api/v1/odds/{question}"), 422)


def test_the_server_starts_without_numpy():
    check = "import sys, sixgun.cli, sixgun.server.running; sys.exit('numpy' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
