"""The notices panel, against a stand-in for the chat service on loopback."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail
from tests.notices.mock_service import KEY, MockService
from tests.server.helpers import until
from tests.serving import Server


@pytest.fixture
def service():
    with MockService() as running:
        yield running


@pytest.fixture
def table(tmp_path, service):
    flags = ("--no-browser", "--no-rate-limit", "--allow-notices", service.origin)
    with Server(tmp_path, flags) as server:
        yield trail(server)


def test_a_seat_is_told_of_its_move_until_the_address_dies(party, table, service):
    slinger = party.seat(table, "slinger", PHONE)
    slinger.press("Table menu", "Notices", "Discord", ("Address", "my channel"), "Save the address")
    expect(slinger.panel.get_by_role("alert").last).not_to_be_empty()
    slinger.press(("Address", service.address()), "Save the address", "Send a test")
    slinger.shows("The test was sent.")
    assert KEY not in slinger.page.content()

    table.play("maestro", "call_check", actor="slinger")
    assert "waiting on Ione Varga" in service.wait_for(2)[1].text

    service.answer(404)
    slinger.press("Send a test")
    expect(slinger.panel.get_by_role("alert").last).not_to_be_empty()
    slinger.press("Remove the address")
    expect(slinger.control("Save the address")).to_be_visible()


def test_the_host_mirrors_the_story_to_a_channel(party, table, service):
    host = party.seat(table, "maestro")
    host.page.goto(f"{table.server.url}/t/{table.id}#{table.host_token}")
    host.page.wait_for_url(f"**/t/{table.id}")
    host.press("Table menu", "Notices", "Mirror the story", ("Address", service.address()))
    host.press("Save the address")
    host.shows("Saved.")
    table.play("gun", "say", text="The river is rising.")
    heard = 1
    while "The river is rising." not in service.wait_for(heard)[-1].text:
        heard += 1


def test_an_address_that_fails_says_so_and_a_dead_one_can_be_replaced(party, table, service):
    table.ask("PUT", "slinger", "/notices", {"address": service.address()}).raise_for_status()
    service.answer(503, {"Retry-After": "3600"})
    table.play("maestro", "call_check", actor="slinger")
    until(lambda: "failing" in table.get("slinger", "/notices").json())
    slinger = party.seat(table, "slinger", PHONE)
    slinger.press("Table menu", "Notices")
    slinger.shows("are not getting through")

    for status in (200, 404):
        service.answer(status)
    slinger.press("Send a test")
    until(lambda: table.get("slinger", "/notices").json()["stopped"])
    slinger.press("Close", "Table menu", "Notices")
    slinger.shows("Discord answered 404")
    slinger.press("Telegram", ("Address", "-1001234"), "Save the address")
    slinger.shows("looks like a chat's id")
    slinger.press(("Address", service.address("Telegram")), "Save the address")
    slinger.shows("Notices go to Telegram")


# Headless Chromium never hides a tab. On Android, making a notification in a page throws.
IN_THE_BACKGROUND = """() => {
  window.Notification = new Proxy(Notification, { construct() { throw new TypeError() } });
  Object.defineProperty(document, "hidden", { value: true });
}"""


def test_a_tab_in_the_background_gives_a_notification_for_a_wait(party, server):
    table = trail(server)
    slinger = party.seat(table, "slinger", permissions=["notifications"])
    slinger.page.evaluate(IN_THE_BACKGROUND)
    slinger.press("Table menu", "Notices", "In this browser")
    expect(slinger.control("In this browser")).to_be_checked()
    slinger.press("Close")
    shown = slinger.notifications_after(
        lambda: table.play("maestro", "call_check", actor="slinger")
    )
    assert shown == [
        {"body": "Your move: The Road to Perdita", "path": f"/t/{table.id}?seat=slinger"}
    ]
