"""A real server, sending to a mock service on loopback."""

import json
import re
from dataclasses import replace

import pytest

from tests.notices.mock_service import KEY, MockService
from tests.proxies import make_certificate, needs
from tests.server.helpers import POSITION, SEATS, imported, refused, settle, sql, until
from tests.serving import Server


@pytest.fixture
def mock():
    with MockService() as service:
        yield service


@pytest.fixture
def table(mock, tmp_path):
    flags = ["--no-browser", "--allow-notices", mock.origin]
    with Server(tmp_path, flags) as server:
        yield server.table(seats=SEATS, position=POSITION)
    assert "Traceback" not in server.log, server.log
    assert "hush" not in server.log


def ask(table, who, method, route="", **body):
    return table.ask(method, who, f"/notices{route}", body or None)


def subscribe(table, mock, *owners, service="Slack"):
    for who in owners:
        answer = ask(table, who, "PUT", address=mock.address(service))
        assert answer.json() == {"service": service, "stopped": None}


def backing_off(table):
    until(lambda: sql(table.server, "SELECT 1 FROM subscriptions WHERE failures > 0"))


def call_check(table):
    table.play("maestro", "call_check", actor="slinger", cost=6)


def test_a_blind_pay_tells_each_player_once_and_shows_no_card(table, mock):
    subscribe(table, mock, *SEATS)
    table.play("maestro", "call_blind_pay", cost=10)
    settle(table)
    table.play("maestro", "say", text="Well?")
    table.play("gun", "commit", card="5h")
    settle(table)
    assert sorted(post.text for post in mock.posts) == sorted(
        f"Gun &amp; Slinger is waiting on {name}.\n{table.server.url}/t/{table.id}"
        for name in ("the Gun", "the Slinger")
    )
    table.play("slinger", "commit", card="6c")
    settle(table)
    [settling] = mock.posts[2:]
    assert "on the Gun" in settling.text


def test_a_wait_that_has_ended_is_not_told_of(table, mock):
    table.play("maestro", "change_rules", changes={"talk": "aloud"})
    subscribe(table, mock, "slinger")
    mock.answer(429, {"Retry-After": "3600"})
    call_check(table)
    backing_off(table)
    table.play("maestro", "cancel")
    settle(table)
    assert len(mock.posts) == 1


def test_a_notice_outlives_the_server(table, mock):
    subscribe(table, mock, "slinger")
    mock.answer(503, {"Retry-After": "3600"})
    call_check(table)
    backing_off(table)
    table.server.kill()
    sql(table.server, "UPDATE subscriptions SET due_at = due_at - 3600")
    table.server.start()
    settle(table)
    first, second = mock.posts
    assert first.text == second.text


def test_two_servers_on_one_database_send_each_entry_once_and_in_order(table, mock):
    subscribe(table, mock, "host")
    folder = table.server.db.parent / "other"
    folder.mkdir()
    flags = ["--no-browser", "--allow-notices", mock.origin, "--db", table.server.db]
    with Server(folder, flags) as other:
        nodes = [table, replace(table, server=other)]
        for number in range(10):
            nodes[number % 2].play("gun", "say", text=str(number))
        settle(table)
    _, *lines = "\n".join(post.text for post in mock.posts).splitlines()
    assert lines == [f"The Gun: {number}" for number in range(10)]


def test_a_service_that_hangs_holds_up_no_move(table, mock):
    mock.answering.clear()
    subscribe(table, mock, "host")
    mock.wait_for(1)
    for word in ("One", "Two"):
        table.play("maestro", "say", text=word)
    assert sql(table.server, "SELECT failures FROM subscriptions WHERE lease NOT NULL") == [(0,)]
    mock.answering.set()
    settle(table)
    assert [post.text for post in mock.posts] == [
        "From here on, the public story is mirrored to Slack.",
        "The Maestro: One\nThe Maestro: Two",
    ]


def test_a_long_recap_is_split_pings_nobody_is_retried_and_then_stops(table, mock):
    table.play("gun", "edit_sheet", who="gun", changes={"name": "@everyone"})
    subscribe(table, mock, "host", service="Discord")
    settle(table)
    for answer in [(200,), (429, {}, {"retry_after": 2.5}), (200,), (404,)]:
        mock.answer(*answer)
    recap = " ".join(f"w{number:03}" for number in range(1000))
    table.play("gun", "say", text=recap)
    stopped = until(lambda: ask(table, "host", "GET").json()["stopped"])
    assert stopped.startswith("Discord answered 404")
    table.play("gun", "say", text="Anybody there?")
    settle(table)

    _, first, limited, second, third = mock.posts
    assert limited.text == second.text
    assert second.at - limited.at >= 2.5
    assert " ".join(post.text for post in (first, second, third)) == f"@\u200beveryone: {recap}"
    for post in mock.posts:
        assert len(post.text) <= 2000
        assert post.body["allowed_mentions"] == {"parse": []}
    said, told, _ = (entry["text"] for entry in table.journal(None)[-3:])
    assert said.endswith(recap)
    assert told == f"The story mirror has stopped. {stopped}"


def test_the_mirror_has_what_a_spectator_reads_and_no_more(table, mock):
    table.play("gun", "say", text="Before the mirror")
    subscribe(table, mock, "host", service="Slack")
    start = table.journal(None)[-1]["seq"]
    table.play("gun", "whisper", to="slinger", text="The deacon did it")
    table.play("gun", "pause")
    table.play("slinger", "resume")
    call_check(table)
    table.play("slinger", "fish", ask="gun", rank="6")
    public = [entry["text"] for entry in table.journal(None, after=start - 1)]
    assert public != [entry["text"] for entry in table.journal("slinger", after=start - 1)]
    table.play("maestro", "say", text=table.link("maestro"))
    settle(table)
    *mirrored, link = "\n".join(post.text for post in mock.posts).splitlines()
    assert mirrored == public
    assert link.endswith("#(secret removed)")
    assert ask(table, "host", "DELETE").status_code == 204
    assert table.journal(None)[-1]["text"] == "The story is no longer mirrored."


def test_a_seat_alone_learns_why_its_notices_stopped(table, mock):
    subscribe(table, mock, "slinger")
    mock.answer(410)
    call_check(table)
    until(lambda: ask(table, "slinger", "GET").json()["stopped"])
    assert re.match("Your notices have stopped.*410", table.journal("slinger")[-1]["text"])
    heard = table.journal("gun")[-1]
    assert (heard["seat"], heard["text"]) == (None, "Somebody's notices stopped.")
    assert sql(table.server, "SELECT address FROM subscriptions") == [("",)]
    refused(ask(table, "slinger", "POST", "/test"), 409)

    subscribe(table, mock, "slinger")
    table.play("maestro", "cancel")
    call_check(table)
    mock.wait_for(2)


def test_days_of_failure_stop_it(table, mock):
    subscribe(table, mock, "slinger")
    sql(table.server, "UPDATE subscriptions SET failures = 79")
    mock.answer(500)
    call_check(table)
    assert "for days" in until(lambda: ask(table, "slinger", "GET").json()["stopped"])


def test_an_address_that_is_no_longer_listed_is_not_called(table, mock):
    subscribe(table, mock, "slinger")
    table.server.kill()
    with Server(table.server.db.parent) as table.server:
        call_check(table)
        assert "--allow-notices" in until(lambda: ask(table, "slinger", "GET").json()["stopped"])
    assert mock.posts == []


def test_a_test_says_what_the_service_answered_and_is_limited(table, mock):
    assert "address first" in refused(ask(table, "gun", "POST", "/test"), 409)
    subscribe(table, mock, "gun", service="Telegram")
    mock.answer(403)
    assert "Telegram answered 403" in refused(ask(table, "gun", "POST", "/test"), 409)
    assert ask(table, "gun", "POST", "/test").status_code == 204
    assert "This is a test" in mock.posts[1].text
    statuses = [ask(table, "gun", "POST", "/test").status_code for _ in range(30)]
    assert 429 in statuses
    assert len(mock.posts) == 2 + statuses.count(204)


def test_each_token_has_its_own_address_and_nobody_is_shown_it(table, mock):
    nothing = {"service": None, "stopped": None}
    subscribe(table, mock, "gun", service="ntfy")
    assert ask(table, "slinger", "GET").json() == ask(table, "host", "GET").json() == nothing
    for method, route in [("GET", ""), ("PUT", ""), ("DELETE", ""), ("POST", "/test")]:
        refused(ask(table, None, method, route, address=mock.address()), 403)
    assert "webhook" in refused(ask(table, "gun", "PUT", address=f"{KEY} {KEY}"), 422)
    with MockService() as unlisted:
        assert KEY not in refused(ask(table, "gun", "PUT", address=unlisted.address()), 403)

    table.server.restart()
    assert ask(table, "gun", "GET").json() == {"service": "ntfy", "stopped": None}
    subscribe(table, mock, "host")
    shown = [table.view("gun"), table.journal("gun"), sql(table.server, "SELECT * FROM tables")]
    assert "hush" not in str(shown)
    assert ask(table, "gun", "DELETE").status_code == 204
    assert ask(table, "gun", "GET").json() == nothing
    assert "hush" not in table.export().text


@pytest.mark.parametrize(
    ("method", "route"),
    [("DELETE", "/seats/slinger"), ("POST", "/seats/slinger/link"), ("DELETE", "")],
)
def test_an_address_goes_with_its_token(table, mock, method, route):
    subscribe(table, mock, "slinger")
    mock.answer(429, {"Retry-After": "3600"})
    call_check(table)
    backing_off(table)
    table.ask(method, "host", route).raise_for_status()
    assert sql(table.server, "SELECT * FROM subscriptions") == []


def test_a_seat_that_a_partner_plays_is_told_nothing(mock, tmp_path):
    env = {"SIXGUN_ALLOW_NOTICES": f"pover://, {mock.origin}", "SIXGUN_PARTNER_PAUSE": "60"}
    with Server(tmp_path, env=env) as server:
        table = server.table(seats=SEATS, position=POSITION)
        subscribe(table, mock, "slinger")
        table.ask("PUT", "slinger", "/seats/slinger/partner").raise_for_status()
        call_check(table)
        settle(table)
        assert mock.posts == []
        table.ask("DELETE", "slinger", "/seats/slinger/partner").raise_for_status()
        mock.wait_for(1)


def test_an_undo_request_is_a_wait(table, mock):
    call_check(table)
    table.play("slinger", "fish", ask="gun", rank="6")
    subscribe(table, mock, *SEATS)
    approvers = table.play("slinger", "undo")["view"]["undo_request"]["approvers"]
    settle(table)
    assert len(mock.posts) == len(approvers) > 0


def test_a_refused_message_loses_only_its_own_entry_and_the_mirror_goes_on(table, mock):
    mock.answering.clear()
    subscribe(table, mock, "host", service="Discord")
    mock.wait_for(1)
    for word in ("Rude", "Kind"):
        table.play("gun", "say", text=word)
    for _ in range(2):
        mock.answer(400, body={"code": 200000})
    mock.answering.set()

    assert "AutoMod" in until(lambda: ask(table, "host", "GET").json().get("failing"))

    settle(table)
    said = [post.text.replace("The Gun: ", "") for post in mock.posts[1:]]
    assert said == ["Rude\nKind", "Rude", "Kind"]
    assert ask(table, "host", "GET").json() == {"service": "Discord", "stopped": None}


def test_a_failing_address_says_so_until_a_test_gets_through(table, mock):
    subscribe(table, mock, "slinger")
    mock.answer(503, {"Retry-After": "3600"})
    call_check(table)
    backing_off(table)
    assert ask(table, "slinger", "GET").json()["failing"].startswith("Slack answered 503")

    ask(table, "slinger", "POST", "/test").raise_for_status()

    assert "waiting on" in mock.wait_for(3)[2].text
    assert "failing" not in ask(table, "slinger", "GET").json()


def test_an_upgraded_telegram_group_is_followed_for_good(table, mock):
    mock.answer(400, body={"ok": False, "parameters": {"migrate_to_chat_id": -100777}})
    subscribe(table, mock, "host", service="Telegram")
    settle(table)
    table.play("gun", "say", text="Still there?")
    assert [post.body["chat_id"] for post in mock.wait_for(3)] == ["-100", "-100777", "-100777"]


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ({"address": "-1001234567"}, "BOT_TOKEN"),
        ({"address": "1234567", "service": "ntfy"}, "BOT_TOKEN"),
        ({"address": "our-group", "service": "Discord"}, "webhook"),
    ],
)
def test_a_slip_does_not_become_a_public_topic(server, body, hint):
    table = server.table(seats=["gun"])
    assert hint in refused(ask(table, "gun", "PUT", **body), 422)


def test_a_reissued_seat_alone_is_told_that_its_notices_stopped(table, mock):
    subscribe(table, mock, "slinger")
    for seat in ("gun", "slinger"):
        table.tokens[seat] = table.ask("POST", "host", f"/seats/{seat}/link").json()["token"]
    told = {seat: "notices have stopped" in str(table.journal(seat)) for seat in SEATS}
    assert told == {"gun": False, "slinger": True, "maestro": False}


def test_an_imported_table_says_once_that_it_has_no_mirror(table, mock):
    subscribe(table, mock, "host")
    copy = imported(table.server, table.export().content)
    assert copy.journal(None)[-1]["text"].endswith("its story is not mirrored.")
    assert imported(table.server, copy.export().content).journal(None)[-1]["kind"] == "export"


def test_an_import_tells_each_seat_whose_notices_it_ends(table, mock):
    subscribe(table, mock, "slinger")
    file = table.export().text
    assert not any(secret in file for secret in (KEY, mock.origin, "Slack"))
    assert table.journal("host")[-1]["data"] == {}

    copy = imported(table.server, file)

    assert copy.journal("slinger")[-1]["text"].startswith("Your notices have stopped.")
    assert copy.journal("gun")[-1] == copy.journal("host")[-1]
    assert ask(copy, "gun", "GET").json() == {"service": None, "stopped": None}
    # This is how a host who imported in a browser lets the players in.
    link = copy.ask("POST", "host", "/seats/slinger/link").json()["link"]
    copy.tokens["slinger"] = link.partition("#")[2]
    reminder = ask(copy, "slinger", "GET").json()
    assert (reminder["service"], "imported" in reminder["stopped"]) == (None, True)
    subscribe(copy, mock, "slinger")
    call_check(copy)
    assert mock.wait_for(1)[0].text.endswith(f"/t/{copy.id}")


def test_an_export_that_does_not_say_who_had_notices_has_everybody_told(table):
    save = table.export().json()
    save["journal"][-1]["secret"] = None

    copy = imported(table.server, json.dumps(save))

    assert all("turn them on again" in copy.journal(seat)[-1]["text"] for seat in SEATS)
    assert all(ask(copy, seat, "GET").json()["stopped"] for seat in SEATS)


def test_the_public_url_governs_every_link_even_in_notices_set_up_before_it(table, mock):
    subscribe(table, mock, "slinger", service="ntfy")
    table.server.kill()
    flags = ["--no-browser", "--allow-notices", mock.origin, "--public-url", "Cards.example.org/"]
    with Server(table.server.db.parent, flags) as table.server:
        call_check(table)
        link, [post] = f"https://cards.example.org/t/{table.id}", mock.wait_for(1)
        assert post.text.splitlines()[1] == post.body["click"] == link
        assert table.ask("POST", "host", "/seats/gun/link").json()["link"].startswith(f"{link}#")


@needs("openssl")
def test_a_service_with_its_own_authority_is_trusted_if_that_is_named(tmp_path):
    certificate = make_certificate(tmp_path)
    with MockService(tmp_path) as mock:
        for trusted, status in [({}, 409), ({"SSL_CERT_FILE": str(certificate)}, 204)]:
            with Server(tmp_path, env={"SIXGUN_ALLOW_NOTICES": mock.origin} | trusted) as server:
                table = server.table(seats=["gun"])
                subscribe(table, mock, "gun", service="ntfy")
                assert ask(table, "gun", "POST", "/test").status_code == status
