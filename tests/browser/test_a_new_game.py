"""A game, and so verbs, that the client has never heard of."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.games.test_example_game import HIGH_CARD
from tests.serving import Server


def test_high_card_is_played_by_the_brass_button(party, tmp_path):
    with Server(tmp_path, command=HIGH_CARD) as server:
        invite = server.table("high-card").link(None)
        north, east, west = (
            party.join(invite, seat, seat, screen)
            for seat, screen in [("North", DESKTOP), ("East", PHONE), ("West", PHONE)]
        )
        expect(north.page.locator(".dock .main")).to_have_text("Deal")
        north.play("Deal")
        east.press("More")
        east.top.get_by_text("Not now, and why").click()
        east.shows("It is not your turn.")
        east.press("Close")
        for player in (north, east, west):
            expect(player.page.locator(".dock .main")).to_have_text("Lay a card")
            player.play(player.hand.last, "Lay a card")
        party.hears("took the trick")
        west.play("Pause")
        east.play("Resume play")
