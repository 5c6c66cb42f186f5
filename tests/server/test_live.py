import json
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.server.helpers import SEATS, chat, entries_through, seqs, together
from tests.serving import PATIENCE, receive


def test_a_socket_hears_at_once_and_on_every_change(server):
    table = server.table(seats=["gun"])
    with table.live("gun") as socket:
        assert receive(socket) == {"view": table.view("gun"), "entries": table.journal("gun")}

        table.join("slinger")
        assert [entry["kind"] for entry in receive(socket)["entries"]] == ["join"]

        assert table.play("gun", "say", text="Howdy") == receive(socket)


def test_a_change_with_no_entry_is_still_sent(table):
    with table.live("slinger") as socket:
        version = receive(socket)["view"]["version"]

        table.play("gun", "edit_sheet", who="gun", changes={})

        update = receive(socket)
        assert (update["view"]["version"], update["entries"]) == (version + 1, [])


def test_a_phone_that_slept_through_a_check_returns_in_two_tabs(table):
    table.play("maestro", "call_check", actor="gun", cost=6)
    with table.live("gun") as phone:
        seen = receive(phone)["entries"][-1]["seq"]
    table.play("slinger", "say", text="Still there?")

    with table.live("gun", after=seen) as one, table.live("gun", after=seen) as two:
        missed = {"view": table.view("gun"), "entries": table.journal("gun", after=seen)}
        assert receive(one) == receive(two) == missed
        assert (len(missed["entries"]), missed["view"]["waiting_on"]) == (1, ["gun"])

        assert table.play("gun", "fish", ask="slinger", rank="6") == receive(one) == receive(two)


def test_a_long_journal_comes_as_its_tail_or_in_pages(table):
    chat(table, 517)

    with table.live(None) as socket:
        assert seqs(receive(socket)["entries"]) == list(range(21, 521))
    with table.live(None, after=0) as socket:
        assert seqs(receive(socket)["entries"]) == list(range(1, 501))
        assert seqs(receive(socket)["entries"]) == list(range(501, 521))


def test_a_client_that_is_ahead_of_a_restored_database_still_hears(table):
    with table.live("gun", after=999) as socket:
        assert receive(socket)["entries"] == []
        assert table.play("gun", "say", text="Howdy") == receive(socket)


def test_sockets_that_open_during_play_miss_and_repeat_nothing(table):
    def listening(seat, once_at):
        with table.live(seat) as clock:
            entries_through(clock, once_at)
        with table.live(seat, after=0) as socket:
            return entries_through(socket, 123)

    heard = together(
        *(partial(listening, "gun", once_at) for once_at in (1, 20, 50, 80)),
        *(partial(chat, table, 40, seat) for seat in SEATS),
    )

    assert heard[:4] == [table.journal("gun")] * 4
    assert seqs(heard[0]) == list(range(1, 124))


def test_a_socket_that_stops_reading_holds_nobody_up_and_loses_nothing(table):
    with table.connect(max_queue=1) as stalled, table.live("slinger") as keen:
        stalled.send(json.dumps({"token": table.invite, "after": 0}))

        # Some 20 MB, which is more than the buffers between the two ends hold.
        chat(table, 250, text="🤠" * 9_990)

        assert seqs(entries_through(keen, 253)) == list(range(1, 254))
        assert seqs(entries_through(stalled, 253)) == list(range(1, 254))


def test_a_ping_gets_a_pong_and_nothing_is_deflated(table):
    with table.live(None) as socket:
        receive(socket)
        socket.send('{"ping": true}')

        assert receive(socket) == {"pong": True}
        assert "Sec-WebSocket-Extensions" in socket.request.headers
        assert "Sec-WebSocket-Extensions" not in socket.response.headers


def refusal_on(socket):
    assert receive(socket).keys() == {"code", "detail"}
    with pytest.raises(ConnectionClosedError) as closed:
        socket.recv(PATIENCE)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ("{}", 4401),
        ('{"token": "nonsense"}', 4401),
        ("", 4422),
        ("howdy", 4422),
        ("[]", 4422),
        (b"\xff", 4422),
        ('{"token": 7}', 4422),
        ('{"token": "\\ud800"}', 4422),
        ('{"token": "TOKEN", "after": -1}', 4422),
        ('{"token": "TOKEN", "after": 1e99}', 4422),
    ],
)
def test_a_bad_first_message_is_explained_and_the_socket_closed(table, hello, code):
    with table.connect() as socket:
        socket.send(hello.replace("TOKEN", table.invite) if isinstance(hello, str) else hello)

        assert refusal_on(socket) == code


def test_a_socket_to_no_table_is_closed(table):
    table.id = "0123456789ab"
    with table.live("gun") as socket:
        assert refusal_on(socket) == 4404


@pytest.mark.parametrize("message", ["howdy", "[]", b"\xff", '{"ping": 1}', '{"telling": true}'])
def test_a_later_message_that_is_no_command_or_ping_closes_the_socket(table, message):
    with table.live("gun") as socket:
        receive(socket)
        socket.send(message)

        assert refusal_on(socket) == 4422


def test_only_a_command_may_be_long(table):
    with table.live("gun") as socket:
        receive(socket)
        socket.send(json.dumps({"verb": "say", "args": {"text": "🤠" * 9_000}}))
        assert receive(socket)["answer"] == {"status": 200}

        socket.send(json.dumps({"ping": "x" * 70_000}))
        with pytest.raises(ConnectionClosedError) as closed:
            receive(socket)
    assert closed.value.rcvd.code == 1009


def test_commands_are_answered_in_order_each_with_a_whole_view(table):
    with table.live("gun") as socket:
        for verb in ("flip", "call_check", "pause"):
            socket.send(json.dumps({"verb": verb}))
        first, *answered = [receive(socket) for _ in range(4)]

    assert first.keys() == {"view", "entries"}
    assert [message["answer"]["status"] for message in answered] == [200, 403, 200]
    assert [len(message["entries"]) for message in answered] == [1, 0, 1]
    assert [message["view"]["paused"] for message in answered] == [False, False, True]


def test_it_is_not_told_who_comes_and_goes(table):
    with table.live("gun") as socket:
        receive(socket)
        with table.live("slinger") as other:
            receive(other)

        assert table.play("gun", "say", text="Howdy") == receive(socket)
