"""The socket with changes, commands and fewer offers, as the browser uses it."""

import pytest

from sixgun.kernel.diffs import apply_changes
from tests.server.helpers import chat, metric, seqs, thrown_out
from tests.server.lean import lean
from tests.serving import Server, receive

NOTHING_NEW = {"changes": [], "entries": []}


def test_a_command_is_answered_with_its_changes_and_the_others_get_theirs(table):
    with lean(table, "maestro") as maestro, lean(table, "gun") as gun:
        message = maestro.send({"verb": "call_check", "args": {"actor": "gun"}, "key": "k"})

        assert (message["answer"], gun.hear().keys()) == ({"status": 200}, {"changes", "entries"})
        assert gun.held["next"]["step"] == "fish"
        for seat, client in [("maestro", maestro), ("gun", gun)]:
            assert client.holds(table.view(seat))
            assert client.entries == table.journal(seat)


def test_a_program_that_asks_only_for_changes_holds_the_whole_view(table):
    with table.live("gun", changes=True) as socket:
        first = receive(socket)
        view = first["view"]
        assert first == {"view": table.view("gun"), "entries": table.journal("gun")}
        for seat, verb, args in [("maestro", "call_check", {"actor": "gun"}), ("gun", "flip", {})]:
            table.play(seat, verb, **args)
            message = receive(socket)
            apply_changes(view, message["changes"])
            assert (message.keys(), view) == ({"changes", "entries"}, table.view("gun"))


def test_a_key_is_applied_once_by_either_way_in(table):
    command = {"verb": "flip", "args": {}, "key": "once"}
    with lean(table, "gun") as gun:
        gun.send(command)
    with lean(table, "gun") as gun:
        assert gun.send(command) == NOTHING_NEW | {"answer": {"status": 200}}
    assert table.send("gun", **command).is_success
    assert table.view("gun")["zones"]["discard"]["count"] == 1


@pytest.mark.parametrize(
    ("seat", "command"),
    [
        ("gun", '{"verb": "pay"}'),
        ("gun", '{"verb": "call_check"}'),
        ("gun", '{"verb": "say", "args": {"text": "\\ud800"}}'),
        ("gun", '{"verb": "say", "args": {"text": "\\u0000"}}'),
        ("gun", '{"verb": "say", "args": {"text": "%s"}}' % ("x" * 10_001)),
        ("gun", '{"verb": "flip", "about": "99"}'),
        ("gun", '{"verb": 7}'),
        ("gun", '{"verb": "flip", '),
        ("gun", b'{"verb": "\xff"}'),
        (None, '{"verb": "pause"}'),
    ],
    ids=lambda part: str(part)[:40],
)
def test_a_refusal_is_as_by_http_and_the_socket_carries_on(table, seat, command):
    headers = table.headers(seat) | {"Content-Type": "application/json"}
    by_http = table.server.http.post(f"{table.path}/commands", content=command, headers=headers)
    with lean(table, seat) as client:
        answer = {"status": by_http.status_code, **by_http.json()}
        assert client.send(command) == NOTHING_NEW | {"answer": answer}
        assert client.send({"ping": True}) == {"pong": True}


def test_an_offer_is_sent_once_it_is_asked_for_and_is_kept_up_to_date(table):
    with lean(table, "maestro") as maestro:
        assert {"call_check", "give_card"} & set(maestro.offers) == {"call_check"}

        maestro.send({"offers": ["give_card", "no such verb"]})
        table.play("gun", "flip")
        maestro.hear()

        offers = {offer["verb"]: offer for offer in table.view("maestro")["offers"]}
        assert maestro.offers["give_card"] == offers["give_card"]
        maestro.send({"offers": None})
        assert maestro.offers == offers


def test_a_long_story_is_not_sent_again(table):
    for number in range(30):
        table.play("gun", "add_fact", text=f"{number} {'long ' * 400}")
    with lean(table, "maestro") as maestro:
        table.play("gun", "say", text="Howdy.")
        maestro.hear()
        assert maestro.size < 1000
        table.play("gun", "add_fact", text="One more")
        maestro.hear()
        assert maestro.size < 1000
        assert maestro.holds(table.view("maestro"))


def test_a_long_journal_comes_in_pages_that_say_more_is_coming(table):
    chat(table, 60, text="x" * 9_000)
    with lean(table, None, after=0) as client:
        while client.hear().get("more"):
            assert client.size < 512 * 1024
        assert seqs(client.entries) == list(range(1, 64))


def test_a_revoked_link_is_thrown_out(table):
    with lean(table, "gun") as gun:
        table.ask("DELETE", "host", "/seats/gun").raise_for_status()
        assert thrown_out(gun.socket) == ("bad_token", 4401)
    with table.live("gun") as socket:
        assert receive(socket)["code"] == "bad_token"


def test_it_shares_the_rate_and_the_metrics_of_the_route(tmp_path):
    env = {"SIXGUN_COMMAND_RATE": "2/hour", "SIXGUN_METRICS": "1"}
    with Server(tmp_path, ["--no-browser"], env=env) as server:
        table = server.table(seats=["gun"])
        table.play("gun", "say", text="One")
        with lean(table, "gun") as gun:
            said = [gun.send({"verb": "say", "args": {"text": "More"}}) for _ in range(2)]
            said.append(gun.send({"verb": "pause"}))

        assert [message["answer"]["status"] for message in said] == [200, 429, 200]
        assert (
            metric(server, 'sixgun_request_duration_seconds_count{route="play",status="200"}') == 3
        )
