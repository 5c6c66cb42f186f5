import pytest

from tests.server.helpers import SEATS, refused, stored, thrown_out
from tests.serving import Server, receive

HOST_ONLY = [
    ("POST", "/seats/gun/link", None),
    ("DELETE", "/seats/gun", None),
    ("POST", "/invite", None),
    ("PUT", "/closed", {"closed": True}),
    ("POST", "/export", None),
    ("DELETE", "", None),
]


@pytest.mark.parametrize(("method", "route", "body"), HOST_ONLY)
def test_only_this_tables_host_may(server, table, method, route, body):
    table.tokens["stranger"] = server.table().host_token
    before = stored(table)

    for who, status in [("gun", 403), ("maestro", 403), (None, 403), ("stranger", 401)]:
        refused(table.ask(method, who, route, body), status)

    assert stored(table) == before


def test_a_lost_seat_is_reissued_whole_and_the_old_link_dies(table):
    said = table.send("gun", "say", {"text": "Howdy"}, key="k").json()
    table.tokens["old"] = table.tokens["gun"]

    with table.live("old") as old, table.live("slinger") as other:
        receive(old), receive(other)
        new = table.ask("POST", "host", "/seats/gun/link").json()
        assert thrown_out(old) == ("bad_token", 4401)
        assert "new link for Gun" in receive(other)["entries"][0]["text"]

    table.tokens["gun"] = new["token"]
    assert new["link"] == table.link("gun")
    refused(table.get("old"), 401)
    refused(table.send("old", "say", {"text": "Howdy"}, key="k"), 401)
    assert table.view("gun")["zones"] == said["view"]["zones"]
    assert table.send("gun", "say", {"text": "Howdy"}, key="k").json()["entries"] == said["entries"]


def test_a_freed_seat_keeps_its_character_but_not_its_token_or_keys(table):
    before = table.send("gun", "say", {"text": "Howdy"}, key="1").json()["view"]

    with table.live("gun") as socket:
        receive(socket)
        assert table.ask("DELETE", "host", "/seats/gun").status_code == 204
        assert thrown_out(socket) == ("bad_token", 4401)

    refused(table.get("gun"), 401)
    refused(table.ask("DELETE", "host", "/seats/gun"), 409)
    refused(table.ask("POST", "host", "/seats/gun/link"), 409)
    refused(table.ask("DELETE", "host", "/seats/horse"), 422)
    table.join("gun", "Jo").raise_for_status()
    after = table.send("gun", "say", {"text": "New here"}, key="1").json()["view"]
    assert (after["sheets"], after["zones"]) == (before["sheets"], before["zones"])


def test_a_new_invite_revokes_the_old_and_no_seat(server):
    table = server.table(seats=["gun"])

    with table.live(None) as socket:
        receive(socket)
        invite = table.ask("POST", "host", "/invite").json()["invite"]
        assert thrown_out(socket) == ("bad_token", 4401)

    refused(table.join("slinger"), 401)
    assert "new invite" in table.journal("gun")[-1]["text"]
    table.invite = invite
    assert table.join("slinger").status_code == 201


def test_a_closed_table_is_read_but_not_played_until_it_is_reopened(server):
    table = server.table(seats=["gun"])
    for _ in range(2):
        assert table.ask("PUT", "host", "/closed", {"closed": True}).json() == {"closed": True}

    view = table.view("gun")
    assert view["closed"]
    assert {offer["enabled"] for offer in view["offers"]} == {False}
    assert [entry["kind"] for entry in table.journal("gun")] == ["join", "host"]
    refused(table.send("gun", "say", {"text": "Howdy"}), 409)
    refused(table.join("slinger"), 409)
    refused(table.ask("PUT", "host", "/seats/slinger/partner"), 409)
    assert table.get("host", "/story").is_success
    assert table.export().json()["closed"]

    table.ask("PUT", "host", "/closed", {"closed": False})
    assert not table.play("gun", "say", text="Howdy")["view"]["closed"]


def test_a_deleted_table_leaves_no_row_and_no_socket(server, table):
    other = server.table(seats=SEATS)
    table.send("gun", "say", {"text": "Howdy"}, key="k")

    with table.live("gun") as socket:
        receive(socket)
        assert table.ask("DELETE", "host").status_code == 204
        assert thrown_out(socket) == ("not_found", 4404)

    refused(table.get("host"), 404)
    assert not any(stored(table))
    assert len(other.journal("gun")) == 3


def test_what_the_host_does_on_one_server_holds_on_another(own_server, tmp_path):
    table = own_server.table(seats=SEATS)
    (tmp_path / "second").mkdir()

    def ask(method, route):
        return second.http.request(method, table.path + route, headers=table.headers("host"))

    with Server(tmp_path / "second", ("--no-browser", "--db", own_server.db)) as second:
        ask("POST", "/seats/gun/link")
        refused(table.get("gun"), 401)
        ask("POST", "/seats/slinger/link")
        refused(table.send("slinger", "say", {"text": "Howdy"}), 401)
        with table.live("maestro") as socket:
            receive(socket)
            ask("DELETE", "")
            assert thrown_out(socket) == ("not_found", 4404)
