"""A game, and so verbs, that the client has never heard of."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.plug_ins import with_high_card
from tests.serving import Server


def test_high_card_is_started_from_the_home_page_and_played_by_the_brass_button(party, tmp_path):
    with Server(tmp_path, env=with_high_card(tmp_path)) as server:
        host, invite = party.start_a_table(server, "High Card", screen=PHONE)
        host.page.goto(server.url)
        expect(host.page.locator(".ticket small")).to_have_text("High Card")
        host.press("High Card")
        expect(host.page.get_by_text("Try it alone")).to_have_count(0)
        host.page.goto(f"{server.url}/rules/high-card")
        host.shows("This game has no page of rules here.")
        party.players.remove(host)
        north, east, west = (
            party.join(invite, seat, seat, screen)
            for seat, screen in [("North", DESKTOP), ("East", PHONE), ("West", PHONE)]
        )
        expect(north.page.locator(".dock .main")).to_have_text("Deal")
        north.play("Deal")
        expect(east.control("Lay a card")).to_have_count(0)
        for player in (north, east, west):
            expect(player.page.locator(".dock .main")).to_have_text("Lay a card")
            player.play(player.hand.last, "Lay a card")
        party.hears("took the trick")
        west.play("Pause")
        east.play("Resume play")

        (tmp_path / "site").rename(tmp_path / "uninstalled")
        server.restart()
        north.page.reload()
        north.shows("'high-card', is not installed here")
