"""What a screen shows to somebody who may not see a card, and what it does with their words."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.states.tables import trail, train
from tests.browser.steps import a_blind_pay, a_draw

MARKUP = "<img src=x onerror=alert(1)><b id=planted>&amp;"
A_CARD = re.compile(r"^\w+ of (spades|hearts|diamonds|clubs)$")


@pytest.mark.parametrize(
    ("seat", "screen"), [("maestro", DESKTOP), ("slinger", PHONE)], ids=["maestro", "partner"]
)
def test_a_committed_card_leaves_no_trace_in_another_page(party, server, seat, screen):
    other = party.arrive(screen)

    def page_after_committing(card):
        table = a_blind_pay(server)
        other.follow(table.link(seat))
        party.catch_up(table.play("gun", "commit", card=card))
        expect(other.felt.get_by_role("img", name="Face-down card")).to_be_visible()
        expect(other.page.locator("[data-announcer]")).to_contain_text("face down")
        page = re.sub(r'title="[^"]*\d:\d\d[^"]*"', "at some time", other.page.content())
        return page.split("><")

    assert page_after_committing("2d") == page_after_committing("Kc")


def test_the_invite_shows_counts_and_gives_away_no_taken_seat(party, server):
    table = trail(server)
    stranger = party.arrive()
    stranger.page.goto(table.link(None))
    stranger.shows("Every seat is taken")
    taken = stranger.control("Ione Varga")
    expect(taken).to_be_disabled()
    taken.click(force=True)
    expect(stranger.page.get_by_label("Your name")).to_have_count(0)

    stranger.press("Just watch")
    stranger.shows("5 cards, 2 pairs")
    expect(stranger.hand).to_have_count(0)
    # The top discard is public.
    assert names_of_cards(stranger.page) == {"Eight of clubs"}


def names_of_cards(page):
    return set(page.get_by_label(A_CARD).evaluate_all("all => all.map((card) => card.ariaLabel)"))


def test_the_television_has_the_draw_and_no_hand(party, server):
    table = a_draw(server)
    player = party.arrive()
    player.page.goto(table.link(None))
    player.shows("Pull up a chair")
    player.follow(table.link("p1"))
    assert len(names_of_cards(player.page)) == 5
    player.press("Table menu", "Invites, seats and devices", "Show the table on a television")

    # Even in the browser that holds the seat.
    player.page.goto(player.link("Show the table on a television"))
    expect(player.felt).to_contain_text("A draw for Odessa Pike")
    assert not names_of_cards(player.page)


def stays_text(player, times=1):
    shown = player.top.get_by_text(MARKUP).filter(visible=True)
    expect(shown.nth(times - 1)).to_be_visible()
    expect(player.page.locator("#planted, img[src=x]")).to_have_count(0)


def test_markup_stays_text_around_the_table(party, server):
    host, invite = party.start_a_table(server, "Grit", ("Name the campaign", MARKUP))
    stays_text(host)
    host.take("The House", MARKUP)
    expect(host.page).to_have_title(f"{MARKUP} · Sixgun")
    host.press("Table menu", "Invites, seats and devices")
    guest = party.arrive(PHONE)
    guest.page.goto(invite)
    stays_text(guest, 2)
    host.page.goto(server.url)
    stays_text(host)


def test_markup_stays_text_in_gun_and_slinger(party, server):
    sheet = {"name": MARKUP, "stats": {MARKUP: 1}, "injuries": [MARKUP], "words": [MARKUP]}
    table = trail(server, slinger=sheet, scene={"enemies": [{"name": MARKUP, "hits": 2}]})
    for verb in ("say", "set_scene", "add_fact", "describe_thing", "write_notes"):
        table.play("maestro", verb, text=MARKUP)
    table.play("maestro", "add_npc", name=MARKUP, text=MARKUP)
    table.play("maestro", "add_limit", kind="veil", text=MARKUP)
    table.play("maestro", "whisper", to="slinger", text=MARKUP)
    table.play("maestro", "call_check", actor="slinger", cost=4, text=MARKUP)
    table.play("slinger", "fish", ask="gun", rank="A")
    table.play("gun", "aid", card="2d", text=MARKUP)
    table.play("gun", "undo")

    player = party.seat(table, "slinger")
    expect(player.felt.get_by_text(MARKUP)).to_have_count(3)
    stays_text(player, 12)
    player.press("Search the journal", ("Words to find", "onerror"), "Find")
    stays_text(player, 5)
    player.press("Close")
    player.turn_to("Sheets")
    stays_text(player, 8)
    player.turn_to("Lore")
    stays_text(player, 4)
    player.press("Table menu", "Lines and veils")
    stays_text(player)
    player.page.goto(table.link("slinger").replace("#", "?print#"))
    stays_text(player, 5)


def test_markup_stays_text_in_grit(party, server):
    table = train(server, p1={"name": MARKUP, "flaw": MARKUP, "injuries": [MARKUP], "grit": 0})
    house = party.seat(table, "house")
    for seat, verb, args in [
        ("p1", "challenge", {"text": MARKUP}),
        ("house", "who_goes_first", {"names": ["p2", MARKUP]}),
        ("house", "hurt", {"player": "p1", "text": MARKUP, "gunshot": True}),
    ]:
        party.catch_up(table.play(seat, verb, **args))
        expect(house.felt).to_contain_text(MARKUP)
    party.catch_up(table.play("p1", "take_it"))
    expect(house.control("Boot Hill")).to_contain_text(MARKUP)
    stays_text(house, 5)
