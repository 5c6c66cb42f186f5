"""Two servers on one PostgreSQL, with requests going to either."""

import json
from dataclasses import replace
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from tests.notices.mock_service import MockService
from tests.server.helpers import (
    POSITION,
    SEATS,
    chat,
    entries_through,
    imported,
    refused,
    seqs,
    sql,
    thrown_out,
    together,
    until,
)
from tests.server.lean import lean
from tests.serving import Server, receive


@pytest.fixture(scope="module")
def mock():
    with MockService() as service:
        yield service


@pytest.fixture(scope="module")
def nodes(postgres, mock, tmp_path_factory):
    """They start together, on an empty database."""
    url, env = postgres.new_database(), {"SIXGUN_ALLOW_NOTICES": mock.origin}
    nodes = [Server(tmp_path_factory.mktemp("node"), db=url, env=env) for _ in range(2)]
    try:
        together(*(node.start for node in nodes))
        yield nodes
    finally:
        for node in nodes:
            node.__exit__()
    for node in nodes:
        assert "Traceback" not in node.log, node.log
        assert postgres.password not in node.log


def on_both(nodes, *args, **how):
    here = nodes[0].table(*args, **how)
    there = replace(here, server=nodes[1])
    # So that the second node has a copy which can fall behind.
    there.view(None)
    return here, there


@pytest.fixture
def tables(nodes):
    return on_both(nodes, seats=SEATS, position=POSITION, maestro=True)


def test_what_one_node_has_acknowledged_the_other_honours_at_once(nodes):
    here, there = on_both(nodes, maestro=True)
    for seat in SEATS:
        here.join(seat)
        said = there.play(seat, "say", text="Howdy")
        assert here.view(seat) == said["view"]
    here.play("maestro", "start_session")
    there.play("maestro", "call_check", actor="gun", cost=6)

    here.ask("POST", "host", "/seats/gun/link").raise_for_status()
    refused(there.send("gun", "say", {"text": "Still here?"}), 401)
    copy = imported(nodes[0], there.export().content)
    assert replace(copy, server=nodes[1]).view("slinger") == here.view("slinger")
    here.ask("DELETE", "host").raise_for_status()
    refused(there.get("slinger"), 404)


def test_a_socket_is_woken_by_the_other_nodes_moves_and_its_hosts_decisions(tables):
    here, there = tables
    with there.live("gun") as gun, there.live("slinger") as slinger:
        receive(gun)
        # Each sooner than the look that it takes every five seconds anyway.
        for _ in range(3):
            said = here.play("gun", "say", text="Howdy")
            assert json.loads(gun.recv(4)) == said

        here.ask("DELETE", "host", "/seats/gun")
        assert thrown_out(gun) == ("bad_token", 4401)
        here.ask("DELETE", "host")
        assert thrown_out(slinger) == ("not_found", 4404)


def test_a_node_catches_up_with_a_change_that_woke_nobody(tables):
    _, there = tables
    with there.live("gun") as socket:
        receive(socket)
        sql(there.server, "DELETE FROM tables WHERE id = ?", there.id)

        assert thrown_out(socket) == ("not_found", 4404)


def test_a_node_that_was_not_listening_catches_up_and_listens_again(tables):
    here, there = tables
    listeners = (
        "FROM pg_stat_activity WHERE query = 'LISTEN sixgun' AND datname = current_database()"
    )
    with there.live("gun") as socket:
        receive(socket)
        assert sql(here.server, f"SELECT pg_terminate_backend(pid) {listeners}") == [(True,)] * 2

        assert here.play("gun", "say", text="Howdy") == receive(socket)
        until(lambda: sql(here.server, f"SELECT count(*) {listeners}") == [(2,)])


def test_racing_commands_are_applied_one_after_the_other(tables):
    here, there = tables
    with here.live("gun") as near, there.live("gun") as far:
        together(*(partial(chat, table, 10, seat) for table in tables for seat in SEATS))

        assert entries_through(near, 63) == entries_through(far, 63) == here.journal("gun")
    assert seqs(there.journal("gun")) == list(range(1, 64))


def test_only_one_node_wins_a_seat_or_a_key(nodes):
    tables = on_both(nodes, seats=["gun"])

    joins = together(*(partial(table.join, "slinger") for table in tables))
    assert sorted(answer.status_code for answer in joins) == [201, 409]
    for key in "abcde":
        one, two = together(
            *(partial(table.send, "gun", "say", {"text": key}, key=key) for table in tables)
        )
        assert one.json() == two.json()
    assert len(tables[0].journal("gun")) == 7


def test_a_partner_that_both_nodes_wake_moves_once(nodes):
    here, there = on_both(nodes, "grit", ["house", "p1"])
    here.play("house", "start_session")
    here.ask("PUT", "p1", "/seats/p1/partner").raise_for_status()
    with here.live(None), there.live(None) as socket:
        receive(socket)
        here.play("house", "deal", player="p1", difficulty="normal")
        until(lambda: not sql(here.server, "SELECT 1 FROM tables WHERE restless"))

    assert [entry["kind"] for entry in there.journal(None)].count("outcome") == 1


def test_a_notice_and_each_line_of_the_story_go_out_once(tables, mock):
    here, there = tables
    for who in ("slinger", "host"):
        here.ask("PUT", who, "/notices", {"address": mock.address("Slack")}).raise_for_status()

    there.play("maestro", "call_check", actor="slinger", cost=6)
    for number in range(6):
        tables[number % 2].play("gun", "say", text=str(number))
    owed = "SELECT 1 FROM subscriptions WHERE queued > sent OR lease IS NOT NULL"
    until(lambda: not sql(here.server, owed))

    lines = "\n".join(post.text for post in mock.posts).splitlines()
    assert sum("is waiting on" in line for line in lines) == 1
    assert [line[-1] for line in lines if line.startswith("The Gun: ")] == list("012345")


def test_a_node_dying_in_mid_check_costs_only_a_reconnect(nodes):
    position = {"zones": {"hand:slinger": "6c", "hand:gun": "6h"}}
    here, there = on_both(nodes, seats=SEATS, position=position, maestro=True)
    here.play("maestro", "call_check", actor="slinger", cost=6)
    fish = {"ask": "gun", "rank": "6"}
    fished = here.send("slinger", "fish", fish, key="k").json()
    with here.live("slinger") as socket:
        seen = receive(socket)["entries"][-1]["seq"]
        here.server.kill()
        with pytest.raises(ConnectionClosed):
            receive(socket)

    try:
        with there.live("slinger", after=seen) as socket:
            assert receive(socket) == {"view": fished["view"], "entries": []}
            assert there.send("slinger", "fish", fish, key="k").json() == fished
            paid = there.play("slinger", "pay", rank="6")
            assert (receive(socket), paid["view"]["pending"]) == (paid, None)
    finally:
        here.server.start()
    assert here.view("slinger") == paid["view"]


def test_each_node_shows_who_is_at_the_other_and_no_version_changes(tables):
    here, there = tables
    version = here.view(None)["version"]
    with lean(here, "gun") as gun, here.live(None) as public:
        receive(public)
        with lean(there, None) as watcher:
            watcher.hear_around("here", ["gun"].__eq__)
            with there.live("maestro"):
                gun.hear_around("here", ["gun", "maestro"].__eq__)
            gun.hear_around("here", ["gun"].__eq__)
        public.send(json.dumps({"ping": True}))
        assert receive(public) == {"pong": True}
    assert there.view(None)["version"] == version


def test_a_claim_made_at_one_node_is_heard_and_answered_at_the_other(tables):
    here, there = tables
    with lean(there, "host") as host:
        body = {"invite": here.invite, "seat": "gun", "name": "Jo"}
        made = here.ask("POST", None, "/claims", body).json()
        [claim] = host.hear_around("claims", bool)
    there.ask("PUT", "host", f"/claims/{claim['id']}", {"approved": True}).raise_for_status()
    here.tokens["gun"] = made["token"]
    here.play("gun", "say", text="Back again.")
