"""A seat's secrets stay with the person who had it."""

import pytest

from sixgun import Table
from tests.server.helpers import POSITION, SEATS, imported, refused
from tests.serving import RemoteTable, Server, receive


def confide(table):
    table.play("gun", "write_notes", text="SECRET notes")
    table.play("gun", "whisper", to="slinger", text="SECRET sent")
    table.play("maestro", "whisper", to="gun", text="SECRET heard")


def everything(table, seat):
    with table.live(seat) as first, table.live(seat, after=0) as resumed:
        sockets = f"{receive(first)}{receive(resumed)}"
    last = table.journal(seat, before=10**6, limit=3)
    pages = [table.get(seat, route).text for route in ("", "/journal", "/story")]
    return f"{sockets}{last}{pages}{table.journal(seat, q='secret')}"


def test_the_next_person_gets_the_character_and_the_cards_alone(where, tmp_path):
    with Server(tmp_path, db=where) as server, Server(tmp_path / "other", db=where) as other:
        table = server.table(seats=SEATS)
        elsewhere = RemoteTable(other, table.id, table.invite, table.host_token, table.tokens)
        table.play("maestro", "start_session")
        elsewhere.view("gun")
        confide(table)
        before = elsewhere.view("gun")

        assert table.ask("DELETE", "host", "/seats/gun").status_code == 204
        table.join("gun", "Newcomer")

        for way in (table, elsewhere, imported(server, table.export().content)):
            assert "SECRET" not in everything(way, "gun")
            assert [way.view("gun")[f] for f in ("zones", "sheets")] == [
                before["zones"],
                before["sheets"],
            ]
            assert "SECRET sent" in everything(way, "slinger")
            assert len(way.journal("maestro", q="SECRET heard")) == 1
        assert "SECRET notes" in table.export().text
        table.play("slinger", "whisper", to="gun", text="SECRET welcome")
        assert [it["kind"] for it in table.journal("gun", q="secret")] == ["leave", "whisper"]


def test_no_query_keeps_them_with_the_seat(table):
    confide(table)
    table.ask("DELETE", "host", "/seats/gun?forget=false").raise_for_status()
    table.join("gun", "Newcomer").raise_for_status()
    assert "SECRET" not in everything(table, "gun")


@pytest.mark.parametrize("is_sent_away", [False, True])
def test_what_a_practice_partner_was_told_goes_with_it(server, is_sent_away):
    table = server.table(seats=["slinger", "maestro"], position=POSITION, maestro=True)
    table.ask("PUT", "host", "/seats/gun/partner").raise_for_status()
    table.play("slinger", "whisper", to="gun", text="SECRET heard")
    table.play("maestro", "add_lore", kind="place", name="SECRET mine", hidden=True)
    table.play("maestro", "reveal", lore="SECRET mine", to=["gun"])

    if is_sent_away:
        table.ask("DELETE", "slinger", "/seats/gun/partner").raise_for_status()
    table.join("gun", "Newcomer").raise_for_status()

    assert "SECRET" not in everything(table, "gun") + table.get("gun", "/lore").text
    assert "SECRET heard" in everything(table, "slinger")


def test_the_library_forgets_a_practice_partner_too(server):
    hosted = server.table(seats=["slinger", "maestro"], position=POSITION, maestro=True)
    hosted.ask("PUT", "host", "/seats/gun/partner").raise_for_status()
    hosted.play("slinger", "whisper", to="gun", text="SECRET heard")
    table = Table.loads(hosted.export().content)
    assert "SECRET" in str(table.journal("gun"))

    table.join("gun", "Newcomer")

    assert "SECRET" not in str(table.journal("gun"))
    assert "SECRET" in str(table.journal("slinger"))


def test_an_owner_who_comes_back_from_a_stand_in_forgets_nothing(table):
    confide(table)
    for method in ("PUT", "DELETE"):
        table.ask(method, "gun", "/seats/gun/partner").raise_for_status()
    assert all(f"SECRET {word}" in everything(table, "gun") for word in ("notes", "sent", "heard"))


def test_a_request_to_undo_leaves_with_whoever_made_it(server):
    table = server.table(seats=SEATS, maestro=True)
    table.play("maestro", "start_session")
    assert table.play("maestro", "undo")["view"]["undo_request"]

    table.ask("DELETE", "host", "/seats/maestro").raise_for_status()

    assert table.view("gun")["undo_request"] is None
    refused(table.send("gun", "approve_undo"), 409)
