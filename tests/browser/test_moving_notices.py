"""A player whose table has been imported learns, on arriving, that their notices have stopped."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.steps import a_check
from tests.notices.mock_service import MockService
from tests.server.helpers import imported, until
from tests.serving import Server


@pytest.fixture
def service():
    with MockService() as running:
        yield running


def test_a_player_is_offered_their_notices_again_or_does_without(party, service, tmp_path):
    with Server(tmp_path, env={"SIXGUN_ALLOW_NOTICES": service.origin}) as server:
        table = a_check(server)
        for seat in ("gun", "slinger"):
            table.ask("PUT", seat, "/notices", {"address": service.address()}).raise_for_status()
        copy = imported(server, table.export().content)

        slinger = party.seat(copy, "slinger", PHONE)
        slinger.shows("Your notices are off.")
        slinger.press("Turn them on", "Discord", ("Address", service.address()), "Save the address")
        slinger.shows("Notices go to Discord")

        gun = party.seat(copy, "gun")
        gun.press("Do without")
        expect(gun.control("Do without")).to_have_count(0)
        until(lambda: copy.get("gun", "/notices").json()["stopped"] is None)
