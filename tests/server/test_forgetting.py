"""A seat's secrets stay with the person who had it."""

from tests.server.helpers import SEATS, imported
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

        assert table.ask("DELETE", "host", "/seats/gun?forget=true").status_code == 204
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


def test_without_forget_they_go_with_the_seat(table):
    confide(table)
    table.ask("DELETE", "host", "/seats/gun")
    table.join("gun", "Newcomer")
    assert all(f"SECRET {word}" in everything(table, "gun") for word in ("notes", "sent", "heard"))
