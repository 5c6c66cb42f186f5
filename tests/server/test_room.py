"""No limit stops play, and no long journal has to fit in memory."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.helpers import SEATS, chat, imported, refused, seqs, sql
from tests.serving import PATIENCE, Server, receive

LONG = "x" * 9_990


def fill(table):
    """Gives the refusal that ends it."""
    for number in range(99):
        table.play("house", "add_fact", text=f"{LONG}{number}")
        table.play("house", "add_npc", name=f"N{number}", text=LONG)
    injuries = [f"{LONG}{number}" for number in range(19)]
    table.play("p1", "edit_sheet", who="p1", changes={"injuries": injuries, "looks": "x" * 9_000})
    more = {"who": "p1", "changes": {"flaw": LONG}}
    return refused(table.send("p1", "edit_sheet", more), 413)


def test_a_full_table_plays_on_and_can_move_house(server):
    table = server.table("grit", ["house", "p1", "p2"])
    assert "200,000 characters" in fill(table)

    table.play("p1", "pause")
    table.play("p1", "add_limit", kind="line", text=LONG)
    table.play("p1", "resume")
    table.play("house", "start_session")
    table.play("house", "hurt", player="p1", text=LONG)
    table.play("p1", "take_it")
    table.play("house", "deal", player="p1", difficulty="grim")
    table.play("p1", "redraw", cards=[])
    table.join("p3").raise_for_status()

    assert imported(server, table.export().content).view("p1") == table.view("p1")
    table.play("house", "add_npc", name="N1", text="Shorter")


def test_a_seat_over_its_rate_can_still_pause_and_draw_a_line(tmp_path):
    with Server(tmp_path, ["--no-browser"], env={"SIXGUN_COMMAND_RATE": "2/hour"}) as server:
        table = server.table(seats=["gun"])
        chat(table, 2)
        refused(table.send("gun", "say", {"text": "More"}), 429)

        for _ in range(3):
            table.play("gun", "pause")
            table.play("gun", "resume")
        lines = [table.send("gun", "add_limit", {"kind": "line", "text": text}) for text in "abc"]
        assert [answer.status_code for answer in lines] == [200, 200, 429]


def test_a_table_at_its_size_on_disk_refuses_talk_and_not_moves(where, tmp_path):
    with Server(
        tmp_path, db=where, env={"SIXGUN_TABLE_SIZE": "100kB", "SIXGUN_PICTURE_ROOM": "3kB"}
    ) as server:
        table = server.table(seats=SEATS)
        said = [table.send("gun", "say", {"text": LONG}, key=str(n)) for n in range(5)]
        assert [answer.status_code for answer in said] == [200] * 4 + [413]
        server.restart()

        for verb, args in [("say", {}), ("whisper", {"to": "maestro"}), ("write_notes", {})]:
            assert "SIXGUN_TABLE_SIZE" in refused(
                table.send("gun", verb, args | {"text": "a"}), 413
            )
        assert table.send("gun", "say", {"text": LONG}, key="3").json() == said[3].json()
        table.play("maestro", "start_session")
        table.play("gun", "add_limit", kind="veil", text="Spiders")
        table.play("gun", "pause")
        server.table(seats=["gun"]).play("gun", "say", text="Another table has its own room.")
        upload = server.http.post("/api/v1/imports", content=b" " * 309_001)
        assert "sixgun import" in refused(upload, 413)


@pytest.fixture(scope="module")
def wordy(server):
    table = server.table(seats=["gun"])
    chat(table, 60, text="文" * 9_990)
    return table


def test_a_socket_that_resumes_gets_a_long_journal_in_small_messages(wordy):
    entries = []
    with wordy.live("gun", after=0) as socket:
        while len(entries) < 61:
            message = socket.recv(PATIENCE)
            assert len(message.partition('"entries":')[2].encode()) < 512_000
            entries += json.loads(message)["entries"]
    assert entries == wordy.journal("gun")


def test_a_first_message_has_the_latest_entries_that_fit(wordy):
    with wordy.live(None) as socket:
        message = socket.recv(PATIENCE)
    entries = json.loads(message)["entries"]

    assert 900_000 < len(message.partition('"entries":')[2].encode()) < 1_000_010
    assert entries == wordy.journal(None)[-len(entries) :]


def test_a_page_keeps_its_count_but_comes_in_pieces(wordy):
    page = wordy.get(None, "/journal")

    assert seqs(page.json()["entries"]) == list(range(1, 62))
    assert page.headers["Transfer-Encoding"] == "chunked"
    assert len(wordy.journal(None, q="文")) == 60


def test_a_whole_sheet_is_not_one_huge_entry(table):
    changes = {"trinkets": [f"{n}{'文' * 9_990}" for n in range(19)]}
    (entry,) = table.play("gun", "edit_sheet", who="gun", changes=changes)["entries"]
    assert len(json.dumps(entry)) < 200_000


def test_a_socket_on_a_table_that_goes_back_is_closed_as_for_a_restart(server):
    table = server.table(seats=["gun"])
    (then,) = sql(server, "SELECT version, state FROM tables WHERE id = ?", table.id)
    chat(table, 2)
    with table.live("gun") as socket:
        receive(socket)
        sql(server, "UPDATE tables SET version = ?, state = ? WHERE id = ?", *then, table.id)
        with pytest.raises(ConnectionClosed) as closed:
            receive(socket)
    assert closed.value.rcvd.code == 1012
