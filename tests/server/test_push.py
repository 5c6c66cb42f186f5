"""A real server, pushing to a stand-in service that decrypts what it gets."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from sixgun.kernel.errors import NotYours
from sixgun.notices.allowing import AllowList
from sixgun.notices.push import new_key
from sixgun.notices.push import push as send_push
from tests.notices.mock_service import MockService
from tests.notices.push_service import Device
from tests.server.helpers import POSITION, SEATS, imported, refused, settle, sql, until
from tests.serving import Server


@pytest.fixture
def service():
    with MockService() as running:
        yield running


@pytest.fixture
def table(service, tmp_path):
    with Server(tmp_path, env={"SIXGUN_ALLOW_NOTICES": service.origin}) as server:
        yield server.table(seats=SEATS, position=POSITION, name="Dry Gulch 🌵")
    assert "Traceback" not in server.log, server.log


def push(table, method, who, body=None):
    route = f"/api/internal/tables/{table.id}/push"
    return table.server.http.request(method, route, json=body, headers=table.headers(who))


def subscribed(table, service, who):
    device = Device(service)
    push(table, "PUT", who, device.subscription).raise_for_status()
    return device


def call_check(table):
    table.play("maestro", "call_check", actor="slinger", cost=6)
    settle(table)


def test_a_seat_that_had_only_push_is_reminded_after_an_import_until_it_has_again(table, service):
    subscribed(table, service, "slinger")
    copy = imported(table.server, table.export().content)
    assert "imported" in copy.get("slinger", "/notices").json()["stopped"]

    subscribed(copy, service, "slinger")

    assert copy.get("slinger", "/notices").json()["stopped"] is None


def test_each_of_a_seats_devices_is_told_after_a_restart_with_no_card_or_token(table, service):
    key = push(table, "GET", "slinger").json()["key"]
    phone, laptop, other = (
        subscribed(table, service, who) for who in ("slinger", "slinger", "gun")
    )
    version = table.view(None)["version"]
    push(table, "PUT", "slinger", phone.subscription).raise_for_status()
    assert table.view(None)["version"] == version
    table.server.restart()

    call_check(table)

    body, path = "Dry Gulch 🌵 is waiting on the Slinger.", f"/t/{table.id}?seat=slinger"
    assert phone.received(key) == laptop.received(key) == [{"body": body, "path": path}]
    assert other.received(key) == []
    assert table.get("slinger", "/notices").json()["service"] is None
    assert phone.path not in table.export().text


def test_a_service_that_throttles_with_406_is_tried_again_when_it_says(table, service):
    key, phone = push(table, "GET", "slinger").json()["key"], subscribed(table, service, "slinger")
    service.answer(406, {"Retry-After": "3"})

    table.play("maestro", "call_check", actor="slinger", cost=6)

    first, second = service.wait_for(2)
    assert second.at - first.at >= 3
    assert len(phone.received(key)) == 2
    assert len(sql(table.server, "SELECT 1 FROM subscriptions")) == 1


def test_one_token_serves_for_hours_and_is_replaced_before_it_expires(service, monkeypatch):
    allowed, key, began = AllowList([service.origin]), new_key(), time.time()
    address = json.dumps(Device(service).subscription)
    for hours in (0, 1, 5, 7, 8):
        clock = SimpleNamespace(time=lambda hours=hours: began + hours * 3600)
        monkeypatch.setattr("sixgun.notices.push.time", clock)
        sending = send_push(allowed, address, {"body": "", "path": ""}, key, "http://127.0.0.1/t/1")
        # On a thread, because Playwright may keep an event loop running on this one.
        with ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, sending).result()

    tokens = [post.headers["Authorization"] for post in service.posts]
    assert [tokens.index(token) for token in tokens] == [0, 0, 0, 3, 3]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_ended_is_forgotten_quietly(table, service, status):
    subscribed(table, service, "slinger")
    service.answer(status)
    call_check(table)
    until(lambda: not sql(table.server, "SELECT 1 FROM subscriptions"))
    assert "notices" not in {entry["kind"] for entry in table.journal("slinger")}


def test_a_device_is_not_told_once_it_is_turned_off_or_has_lost_the_seat(table, service):
    push(table, "DELETE", "gun", subscribed(table, service, "gun").subscription).raise_for_status()
    subscribed(table, service, "slinger")
    table.ask("POST", "host", "/seats/slinger/link").raise_for_status()
    assert sql(table.server, "SELECT * FROM subscriptions") == []


def test_only_a_seat_subscribes_with_real_keys_at_a_known_service(table, service):
    good = Device(service).subscription
    refused(push(table, "PUT", "host", good), 403)
    for keys in ({"p256dh": "", "auth": "a"}, good["keys"] | {"p256dh": "A" * 87}):
        refused(push(table, "PUT", "gun", good | {"keys": keys}), 422)
    with MockService() as unlisted:
        refused(push(table, "PUT", "gun", Device(unlisted).subscription), 403)


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        "wns2-par02p.notify.windows.com",
        "web.push.apple.com",
    ],
)
def test_the_browsers_services_are_known_and_their_lookalikes_are_not(host):
    """Only the text is looked at. Nothing is sent."""
    check = AllowList().check_push
    assert check(f"https://{host}/a?b=c").address.url == f"https://{host}/a?b=c"
    for origin in [f"{host}.a.example", f"{host}@a.example", f"{host}:1", f"a.example\\.{host}"]:
        with pytest.raises(NotYours):
            check(f"https://{origin}/a")
    with pytest.raises(NotYours):
        check(f"http://{host}/a")
