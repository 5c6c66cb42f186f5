"""Powers and playsets, by what the screen says."""

import re

import pytest
from playwright.sync_api import expect

from sixgun.files.playsets.reading import read_playset
from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail
from tests.games.suite.playsets import ORIGINALS, POWERS, THEIR_OWN, everything

EVERY_WORD = """() => [document.title, document.body.innerText,
  ...[...document.querySelectorAll("option, .unseen")].map((it) => it.textContent),
  ...[...document.querySelectorAll("[aria-label], [placeholder]")]
    .map((it) => `${it.ariaLabel} ${it.placeholder}`)].join("\\n")"""


def test_a_power_is_bought_built_used_and_changed(party, server):
    table = trail(server)
    maestro, slinger = party.seat(table, "maestro"), party.seat(table, "slinger")
    tile = slinger.page.get_by_role("region", name="Your powers").get_by_role(
        "button", name="Sight"
    )

    slinger.press("More", "Spend braids", slinger.top.get_by_role("button", name="A sense"))
    slinger.press("Flaw Finder", ("What is it called", "Sight"), "Uses in a session: less")
    slinger.play("Spend 3 braids", told="Adds 3 to the total, for a card, once a session.")
    slinger.press(tile)
    slinger.shows("none is under way")
    slinger.press("Close")

    table.play("maestro", "call_check", actor="slinger", cost=15)
    table.play("slinger", "fish", ask="gun", rank="7")
    slinger.shows("Your Sight would make it.")
    expect(tile).to_have_accessible_name(re.compile("could matter now.*1 of 1 left"))
    slinger.press(tile)
    slinger.shows("Meets 15")
    slinger.play("Nine of clubs", "Use Sight", told="used Sight, for 9")
    expect(tile).to_have_accessible_name(re.compile("0 of 1 left"))
    slinger.play("Wits", "Pay with 10s", told="Wits and Sight: 15 against 15")

    maestro.turn_to("Sheets")
    maestro.press("Sight", "Change it", ("What is it called", "Gaze"))
    maestro.play("Save the power", told="Gaze")
    slinger.press("Gaze")
    slinger.shows("used up until the next session")


def test_a_peek_is_shown_to_one_and_a_full_twist_track_to_all(party, server):
    table = trail(server, slinger={"abilities": list(POWERS), "powers": POWERS, "twist_marks": 2})
    gun, slinger = (
        party.seat(table, "gun", watches_moments=True),
        party.seat(table, "slinger", PHONE),
    )

    slinger.turn_to("Sheets")
    slinger.play("Look", "Use Look", told="From the top of the deck")
    slinger.turn_to("Table")
    expect(slinger.page.locator(".slips > :visible .inline-card")).to_have_count(3)
    expect(gun.journal).to_contain_text("they saw three cards")

    slinger.turn_to("Sheets")
    slinger.play("Talk", "Use Talk")
    gun.shows("The Twist reaches for Ione Varga")


def test_a_player_discards_and_hands_over(party, server):
    gun = party.seat(trail(server), "gun", PHONE)
    discard, hand_over = "Discard from your hand", "Hand over cards"
    gun.play("Two of diamonds", discard, discard, told="discarded 2")
    gun.play("King of clubs", hand_over, "Ione Varga", hand_over, told="to Ione Varga")


def test_two_players_open_a_file_turn_up_its_lore_and_take_the_table_away(party, server, tmp_path):
    file = tmp_path / "mine.yaml"
    host = party.arrive(PHONE)
    host.page.goto(server.url)
    host.press("Start a table", host.page.get_by_text("Start with an adventure"))
    for typed, told in [("game: grit\nname: A", "is for Grit"), ("game: grit\nnmae: A", "Line 2")]:
        file.write_text(typed)
        host.upload("Open a playset file", file)
        host.shows(told)
    file.write_text(
        "game: gun-and-slinger\nname: Señor <b>\noptions: {maestro: no}\n"
        "lore:\n- {kind: place, name: The Pit, secret: It is warm, hidden: yes}",
        encoding="utf-16",
    )
    host.upload("Open a playset file", file)
    expect(host.control("Play with a Maestro")).not_to_be_checked()
    host.press("Open the table")
    host.take("The Gun", "North")
    host.press("Play as")

    def taken_away():
        saved = host.download("Table menu", "Download and print", "As a playset")
        host.press("Close")
        return read_playset(saved.path().read_bytes())

    assert (taken_away().name, taken_away().lore) == ("Señor <b>", [])
    host.play("More", "Turn up a card", "Turn up a card")
    host.turn_to("Lore")
    host.press("The Pit", "It has a secret")
    host.play("Show the back to everybody")
    host.shows("It is warm")


@pytest.mark.parametrize(
    ("game", "master", "player"),
    [("gun-and-slinger", "maestro", "slinger"), ("grit", "house", "p1")],
)
def test_with_every_term_replaced_no_screen_shows_an_original(party, server, game, master, player):
    table, heard = server.table(game, playset=everything(game), seed=1), []
    table.join(player, "South")
    visitor = party.arrive()

    def listen():
        visitor.page.wait_for_load_state("networkidle")
        for summary in visitor.top.locator("summary:visible").all():
            summary.click()
        heard.append(visitor.page.evaluate(EVERY_WORD))

    def look_in(*steps):
        visitor.press(*steps)
        expect(visitor.panel).to_be_visible()
        listen()
        visitor.page.keyboard.press("Escape")

    visitor.page.goto(table.link(None))
    visitor.shows("Pull up a chair")
    listen()
    table.join(master, "North")
    table.play(master, "start_session")
    for seat in (master, player):
        visitor.follow(table.link(seat))
        look_in("More")
        look_in("Table menu", "House rules")
        visitor.turn_to("Lore")
        visitor.shows("Ada 0")
        listen()
        visitor.turn_to("Sheets")
        listen()
        look_in("Edit")
    if game == "grit":
        table.play(player, "challenge")
        visitor.shows("challenges")
        listen()
        table.play(master, "deal", player=player, difficulty="normal")
        visitor.shows("Your draw")
        listen()
        table.play(player, "redraw", cards=[])
        table.play(master, "hurt", player=player, text="Bang", gunshot=True)
        table.play(player, "take_it")
        visitor.shows("Ride again")
    else:
        table.play(master, "award_braids", count=9)
        look_in("More", "Spend oxen4")
        look_in("Make a power", "Write your own")
        for seat in (player, "gun"):
            table.join(seat, "West")
            table.play(seat, "shoot")
        table.play(master, "set_cost", cost=5)
        visitor.shows("Modifier")
    listen()
    visitor.page.goto(f"{server.url}/t/{table.id}?rules")
    visitor.shows("From the source")
    listen()

    # The game is still credited by its own name.
    said = re.sub(r'GUN&SLINGER|"Grit" is our label|House rules', "", "\n".join(heard))
    lines = said.replace(THEIR_OWN, "").splitlines()
    assert [line for line in lines if ORIGINALS[game].search(line)] == []


def test_the_panel_of_a_power_that_adds_warns_that_it_cannot_pay_without_a_pair(party, server):
    powers = {"Ember": {"effect": {"add": 3}}, "Look": {"effect": {"peek": 1}}}
    table = trail(server, {"cache:slinger": ""}, {"abilities": list(powers), "powers": powers})
    table.play("maestro", "call_check", actor="slinger", cost=3)
    table.play("slinger", "fish", ask="gun", rank="K")
    slinger = party.seat(table, "slinger")
    slinger.press("Ember")
    expect(slinger.panel).to_contain_text("With no pair, what a power adds cannot pay.")
    slinger.press("Close", "Look")
    expect(slinger.control("Use Look")).to_be_enabled()
    expect(slinger.panel).not_to_contain_text("With no pair")
