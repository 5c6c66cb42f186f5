"""Signing one's other devices out, as a player and as the host."""

import secrets

from tests.notices.mock_service import MockService
from tests.server.helpers import SEATS, refused, sql, stored, thrown_out
from tests.server.test_claims import answer, ask, claim
from tests.server.test_hidden_prep import sit_as_host
from tests.server.test_operator_commands import sixgun
from tests.serving import Server


def internal(table, method, who, route, body=None):
    path = f"/api/internal/tables/{table.id}{route}"
    headers = table.headers(who) if who != "nobody" else {}
    return table.server.http.request(method, path, json=body, headers=headers)


def sign_out(table, who, **body):
    return internal(table, "POST", who, "/sign-out", {"key": secrets.token_hex(16)} | body)


def own(table, seat):
    internal(table, "PUT", "host", "/host-seat", {"seat": seat}).raise_for_status()


def role_of(table, token):
    table.tokens["tried"] = token
    return table.get("tried", "/seats").json().get("role")


def test_a_seat_signs_its_other_devices_out(table):
    own(table, "maestro")
    answer(table, "host", claim(table, known_as="phone"))
    refused(sign_out(table, None), 403)
    with table.live("gun") as lost:
        new = sign_out(table, "phone", host=table.invite).json()
        assert thrown_out(lost) == ("bad_token", 4401)

    refused(table.get("phone"), 401)
    table.tokens["new"] = new["token"]
    assert table.view("new")["seat"] == "gun"
    assert table.journal("slinger")[-1]["text"] == "Gun signed their other devices out."
    assert (new["host"], new["invite"]) == (None, None)
    assert [role_of(table, it) for it in (table.host_token, table.invite)] == ["host", "invite"]


def test_the_hosts_seat_token_alone_revokes_all_that_the_laptop_holds(table):
    own(table, "maestro")
    answer(table, "host", claim(table, "maestro", "phone"))
    answer(table, "host", claim(table, "gun", "opened"))
    held = {"tokens": [table.token("maestro"), table.token("opened")]}
    internal(table, "POST", "host", "/held-tokens", held).raise_for_status()
    waiting = claim(table, "slinger", "waiting")

    new = sign_out(table, "phone").json()

    for who in ("host", None, "maestro", "opened", "phone"):
        refused(table.get(who), 401)
        refused(ask(table, "maestro", who=who), 401)
    assert [role_of(table, new[it]) for it in new] == ["seat", "host", "invite"]
    assert [table.view(seat)["seat"] for seat in ("gun", "slinger")] == ["gun", "slinger"]
    table.host_token, table.tokens["phone"] = new["host"], new["token"]
    refused(answer(table, "host", waiting), 404)
    assert sign_out(table, "phone").json()["host"], "It is still the host's own seat."


def test_the_host_token_signs_out_the_hosts_own_seat_and_can_open_it_again(table):
    own(table, "maestro")
    new = sign_out(table, "host").json()

    for who in ("host", None, "maestro"):
        refused(table.get(who), 401)
    table.host_token, table.invite = new["token"], new["invite"]
    answer(table, "host", claim(table, "maestro")).raise_for_status()
    assert table.view("asker")["seat"] == "maestro"


def test_a_device_with_both_tokens_replaces_both_at_once(table):
    new = sign_out(table, "gun", host=table.host_token).json()
    assert [role_of(table, new[it]) for it in new] == ["seat", "host", "invite"]
    refused(table.get("host"), 401)


def test_a_lost_answer_is_given_again_for_its_key_alone(table):
    own(table, "maestro")
    key = secrets.token_hex(16)
    refused(sign_out(table, "nobody", key=key), 401)
    first, after = sign_out(table, "maestro", key=key).json(), stored(table)

    assert [sign_out(table, who, key=key).json() for who in ("maestro", "nobody")] == [first] * 2
    assert stored(table) == after


def test_no_player_makes_their_seat_the_hosts_or_learns_which_is(table):
    own(table, "maestro")
    for who in ("gun", "maestro", None):
        refused(internal(table, "PUT", who, "/host-seat", {"seat": "gun"}), 403)
        refused(internal(table, "POST", who, "/held-tokens", {"tokens": []}), 403)
    told = [internal(table, "GET", it, "/host-seat").json()["seat"] for it in ("gun", "maestro")]
    assert told == [None, "maestro"]


def test_a_seat_that_the_host_took_or_opened_for_a_friend_cannot_take_over(server):
    table = server.table()
    sit_as_host(table, "gun")
    held = {"tokens": [table.token("gun")]}
    internal(table, "POST", "host", "/held-tokens", held).raise_for_status()

    assert sign_out(table, "gun").json()["host"] is None
    assert role_of(table, table.host_token) == "host"


def test_the_hosts_own_seat_is_an_ordinary_one_once_it_is_handed_on(table):
    own(table, "slinger")
    own(table, "gun")
    assert sign_out(table, "slinger").json()["host"] is None

    table.tokens["gun"] = table.ask("POST", "host", "/seats/gun/link").json()["token"]
    assert sign_out(table, "gun").json()["host"] is None

    own(table, "maestro")
    table.ask("DELETE", "host", "/seats/maestro").raise_for_status()
    table.join("maestro").raise_for_status()
    assert sign_out(table, "maestro").json()["host"] is None


def test_a_recovered_host_link_cannot_be_taken_back_from_the_old_seat(server, table):
    own(table, "maestro")
    link = sixgun("recover", table.id, "--db", server.db).stdout

    assert sign_out(table, "maestro").json()["host"] is None
    assert role_of(table, link.strip().partition("#")[2]) == "host"


def test_the_hosts_notices_and_the_mirror_stop_and_a_players_go_on(tmp_path):
    with (
        MockService() as mock,
        Server(tmp_path, ["--no-browser", "--allow-notices", mock.origin]) as server,
    ):
        table = server.table(seats=SEATS)
        own(table, "maestro")
        for who in ("host", "maestro", "gun"):
            table.ask("PUT", who, "/notices", {"address": mock.address("Slack")}).raise_for_status()

        sign_out(table, "maestro").raise_for_status()

        assert sql(server, "SELECT kind, seat FROM subscriptions") == [("seat", "gun")]
        assert table.journal("gun")[-1]["text"] == "The story is no longer mirrored."
