import re
from pathlib import Path

import pytest

from sixgun import Table
from tests.server.helpers import POSITION, SEATS, chat, refused, seqs, together


@pytest.mark.parametrize(
    ("game", "seats"), [("gun-and-slinger", ["gun", "slinger"]), ("grit", ["house", "p1"])]
)
def test_a_new_table_can_start_as_soon_as_its_seats_are_taken(server, game, seats):
    table = server.table(game, seats, **({} if game == "grit" else {"maestro": False}))

    answer = table.play(seats[0], "start_session")

    assert answer["view"]["in_session"]
    assert answer["view"] == table.view(seats[0])
    assert answer["entries"] == table.journal(seats[0])[-len(answer["entries"]) :]


def test_the_server_sends_what_the_library_gives(server):
    remote = server.table(seats=SEATS, position=POSITION, seed=3, maestro=True)
    local = Table.new("gun-and-slinger", {"maestro": True}, position=POSITION, seed=3)
    for seat in SEATS:
        local.join(seat, seat.title())

    for each in (remote, local):
        each.play("gun", "play_jack", card="Jd")

    for seat in (*SEATS, None):
        assert remote.view(seat) == local.view(seat).model_dump(mode="json")


def test_a_seats_link_is_absolute_with_its_token_after_the_hash(server):
    table = server.table()
    answer = table.join("gun")

    assert answer.status_code == 201
    assert answer.json()["link"] == f"{server.url}/t/{table.id}#{answer.json()['token']}"


def test_the_host_token_can_take_a_seat_and_a_seats_token_cannot(server):
    table = server.table(seats=["gun"])

    def join(token):
        body = {"invite": token, "seat": "slinger", "name": "Jo"}
        return server.http.post(f"{table.path}/seats", json=body)

    refused(join(table.tokens["gun"]), 403)
    refused(join(server.table().invite), 401)
    assert join(table.host_token).status_code == 201


def test_one_of_many_who_race_for_a_seat_gets_it(server):
    table = server.table()

    answers = together(*[lambda: table.join("gun")] * 6)

    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 5
    assert table.view("gun")["seat"] == "gun"


def test_the_seating_lists_free_seats_and_says_what_the_token_is(server):
    table = server.table("grit", ["p2"])
    table.tokens["host"] = table.host_token

    seatings = [table.get(who, "/seats").json() for who in ("host", None, "p2")]

    assert [seating["role"] for seating in seatings] == ["host", "invite", "seat"]
    assert len(seatings[0]["seats"]) == 9
    assert [seat["id"] for seat in seatings[0]["seats"] if seat["player"]] == ["p2"]
    assert (seatings[0]["origin"], seatings[0]["reachable"]) == (server.url, False)


def test_behind_a_proxy_links_use_the_public_name(server):
    table = server.table()
    proxied = table.headers(None) | {"Host": "cards.example", "X-Forwarded-Proto": "https"}

    seating = server.http.get(f"{table.path}/seats", headers=proxied).json()

    assert (seating["origin"], seating["reachable"]) == ("https://cards.example", True)


def test_every_listed_house_rule_and_character_is_accepted(server):
    games = server.http.get("/api/v1/games").json()

    assert [game["id"] for game in games] == ["gun-and-slinger", "grit"]
    for game, seat in zip(games, ("slinger", "p1"), strict=True):
        rules = game["options_schema"]["properties"]
        defaults = {name: rule["default"] for name, rule in rules.items()}
        table = server.table(game["id"], [seat], **defaults)
        assert table.view(seat)["options"] == defaults
        assert game["ready_made"][seat]
        for sheet in game["ready_made"][seat]:
            assert sheet.keys() == table.view(seat)["sheets"][seat].keys()
            table.play(seat, "edit_sheet", who=seat, changes=sheet)


def test_the_journal_pages_both_ways(table):
    chat(table, 47)

    assert seqs(table.journal(None)) == list(range(1, 51))
    assert seqs(table.journal(None, after=3, limit=2)) == [4, 5]
    assert seqs(table.journal(None, after=48, limit=10**9)) == [49, 50]
    assert seqs(table.journal(None, before=10, limit=3)) == [7, 8, 9]
    assert seqs(table.journal(None, before=3)) == [1, 2]
    assert seqs(table.journal(None, before=999, limit=2)) == [49, 50]
    assert seqs(table.journal(None, after=7, before=10)) == [8, 9]
    assert table.journal(None, after=50) == table.journal(None, before=0) == []


def test_players_text_comes_back_as_it_was_written(table):
    text = '<b>\'); DROP TABLE journal;--</b> \\u0000 "🤠" \u2028 %s {0}'

    table.play("gun", "say", text=text)
    chat(table, 40)

    assert table.journal("slinger", after=3, limit=1)[0]["data"]["text"] == text


def test_openapi_types_every_answer_and_the_manual_lists_every_route(server):
    document = server.http.get("/openapi.json").json()
    operations = [each for path in document["paths"].values() for each in path.values()]

    manual = (Path(__file__).parents[2] / "docs" / "http-api.md").read_text("utf-8")
    assert set(re.findall(r"`(GET|POST|PUT|DELETE) (/[^`]+)`", manual)) == {
        (method.upper(), path.removeprefix("/api/v1").replace("table_id", "id"))
        for path, methods in document["paths"].items()
        for method in methods
    }
    for operation in operations:
        assert operation["description"]
        for status, response in operation["responses"].items():
            if status >= "400":
                assert response["content"]["application/json"]["schema"]["$ref"].endswith("Problem")
            elif status != "204":
                assert all(kind["schema"] for kind in response["content"].values())
    views = document["components"]["schemas"]["Update"]["properties"]["view"]
    assert views["discriminator"]["mapping"].keys() == {"gun-and-slinger", "grit"}
    refused(server.http.get("/docs"), 404)
