"""A move does what the player meant, and the table shows what happened."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, PHONE_WITH_BARS
from tests.browser.states.tables import trail, train
from tests.browser.steps import a_check
from tests.server.test_partners import give, rest

MOST_PRESSES = 200


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("game", "seat", "partners", "guided"),
    [
        ("gun-and-slinger", "slinger", ["gun", "maestro"], True),
        ("grit", "p1", ["house"], True),
    ],
)
def test_the_brass_button_alone_plays_a_session(party, server, game, seat, partners, guided):
    table = server.table(game, seats=[seat], seed=4)
    for partner in partners:
        give(table, partner, guided=guided)
    player = party.seat(table, seat, PHONE_WITH_BARS)
    for _ in range(MOST_PRESSES):
        rest(table)
        party.catch_up({"view": table.view(seat)})
        if "Session 1 ended." in player.journal.text_content():
            break
        player.press_brass()
    else:
        pytest.fail(f"It went nowhere: {player.prompt.inner_text()}")


def test_the_target_stays_until_somebody_else_is_chosen(party, server):
    slinger = party.seat(trail(server), "slinger", PHONE)
    slinger.press("Tallow Man")
    expect(slinger.control("Tallow Man")).to_have_attribute("aria-pressed", "true")
    slinger.play("Tallow Man", "Ask to shoot", told="asked to shoot Tallow Man")
    slinger.play("Undo", slinger.panel.locator(".main"))
    slinger.play(
        "More", "Attack", "Somebody else", "Attack without", told="attacked without the gun"
    )


def test_a_pair_that_is_enough_leaves_the_aid_alone(party, server):
    table = a_check(server)
    table.play("gun", "aid", card="5d")
    party.seat(table, "slinger", PHONE).play("Pay with 10s", told="10 against 8")
    assert "5d" in table.view("gun")["zones"]["hand:gun"]["cards"]


def test_the_houses_deal_follows_a_changed_challenge(party, server):
    table = train(server)
    table.play("p1", "challenge", trait="Liar")
    house = party.seat(table, "house")
    house.press("Tough")
    party.catch_up(table.play("p1", "challenge", trait="Card Sharp"))
    house.play("Deal Odessa Pike in", told="took six cards. Odessa Pike, with Card Sharp 3")


def test_one_real_deck_has_both_its_jokers(party, server):
    player = party.seat(train(server, real_cards=True, decks=1), "p1", PHONE)
    joker = player.choice("Choose the player's cards", "Joker")
    player.press("Compare two hands", joker, joker)
    expect(player.top.get_by_role("img", name="Joker")).to_have_count(2)
    expect(joker).to_have_count(0)


def test_the_odds_page_shows_only_figures_for_its_settings(device, server):
    page = device()
    page.goto(f"{server.url}/odds")
    hands = page.locator("section").filter(has_text="what the House holds").last
    expect(hands.get_by_role("table")).to_be_visible()
    held = []
    page.route("**/odds/hands?*", lambda route: held.append(route))
    hands.get_by_role("button", name="Decks: less").click()
    expect(hands.get_by_text("Dealing a great many hands")).to_be_visible()
    expect(hands.get_by_role("table")).to_be_hidden()
    expect(hands.get_by_role("button", name="Jokers: more")).to_be_disabled()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(hands).to_contain_text("all 177,100,560 hands")


def test_the_card_that_set_the_difficulty_is_shown(party, server):
    table = trail(server, maestro=False)
    table.play("gun", "call_blind_pay")
    heading = party.seat(table, "slinger", PHONE).felt.get_by_role("heading")
    expect(heading).to_contain_text(re.compile(r"difficulty 16 = 21 . 5"))


def test_the_journal_draws_a_joker_as_a_joker(party, server):
    table = train(server, deck="As Ah Jk 7c 7d 2h 4c 6s 9d Js")
    table.play("house", "deal", player="p1", difficulty="normal")
    table.play("p1", "redraw", cards=[])
    shown = party.seat(table, "house").journal.locator(".of-moment .inline-card")
    expect(shown).to_have_count(5)
    expect(shown.filter(has_text="Joker")).to_have_count(1)


def test_boot_hill_has_every_grave(party, server):
    table = train(server)
    for seat in ("p1", "p2", "p3"):
        table.play("house", "hurt", player=seat, text=f"Shot {seat}", gunshot=True)
        table.play(seat, "take_it")
    house = party.seat(table, "house")
    house.press("Boot Hill")
    expect(house.panel.get_by_role("listitem")).to_have_text([re.compile("Shot p")] * 3)


def test_a_trait_in_play_prints_like_the_rest(device, server):
    table, page = train(server), device()
    table.play("house", "deal", player="p1", difficulty="normal", trait="Liar")
    page.goto(table.link("p1").replace("#", "?print#"))
    expect(page.get_by_role("listitem").filter(has_text="Liar").first).to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )


def test_braids_and_posters_are_buttons_beside_a_result(party, server):
    table = a_check(server)
    table.play("slinger", "pay", rank="10")
    slinger = party.seat(table, "slinger")
    slinger.shows("A success")
    for piece, panel in (("Braids", "Spend braids"), ("Tallow Man", "Shoot")):
        slinger.press(piece)
        expect(slinger.panel).to_have_accessible_name(panel)
        slinger.press("Close")


def test_a_whisper_has_room_and_goes_through_a_pause(party, server):
    gun = party.seat(trail(server), "gun", PHONE)
    gun.play("Pause")
    gun.press("Whisper", "The Maestro", ("What do you whisper?", "One\nTwo"))
    expect(gun.panel.locator("textarea")).to_have_value("One\nTwo")
    gun.play(gun.panel.locator(".main"), told="whispered to the Maestro")


def test_a_watcher_who_reloads_is_still_watching(party, server):
    watcher = party.arrive(PHONE)
    watcher.page.goto(trail(server).link(None))
    watcher.press("Just watch")
    expect(watcher.prompt).to_be_visible()
    watcher.page.reload()
    expect(watcher.prompt).to_have_text("The story goes on.")


def test_a_closed_table_offers_no_seat_and_the_television_no_dead_code(party, server):
    table, television, guest = server.table(seats=["gun"]), party.arrive(), party.arrive(PHONE)
    television.page.goto(table.link(None))
    television.shows("Pull up a chair")
    television.page.goto(table.link("host").replace("#", "?tv#"))
    code = television.page.get_by_role("img", name="QR code")
    expect(code).to_be_visible()
    table.invite = table.ask("POST", "host", "/invite").json()["invite"]
    expect(code).to_have_count(0)

    table.ask("PUT", "host", "/closed", {"closed": True}).raise_for_status()
    guest.page.goto(table.link(None))
    guest.shows("This table is closed")
    expect(guest.control("The Slinger")).to_have_count(0)
    expect(guest.control("Take this seat")).to_have_count(0)
