"""Seats over time, and everything that can be taken away from the table."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sixgun import Table
from tests.browser.chromium import PHONE
from tests.browser.states.tables import press, trail, train
from tests.browser.steps import a_blind_pay, a_check
from tests.serving import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
SEATS = ("Table menu", "Invites, seats and devices")


def hosting(party, table, seat):
    host = party.arrive()
    host.page.goto(table.link("host"))
    host.shows("Invite your friends")
    return host.follow(table.link(seat))


def for_seat(host, name, deed):
    return host.panel.locator("section", has_text=name).get_by_role("button", name=deed)


def test_a_lost_seat_is_reissued_and_a_seat_freed(party, server):
    table = a_check(server)
    host, old = hosting(party, table, "maestro"), party.seat(table, "slinger", PHONE)
    host.press(*SEATS, for_seat(host, "Ione Varga", "Make a new link"), "Make a new link")
    new = party.arrive(PHONE).follow(host.link("The link"))
    old.shows("The door is shut")
    expect(new.card("Queen of hearts")).to_be_visible()
    expect(new.prompt).to_have_text("How will you meet the cost?")

    host.press("Close", for_seat(host, "Ione Varga", "Free the seat"), "Free the seat")
    new.shows("The door is shut")
    host.press("Replace the invite", "Replace the invite")
    invite = host.link("The link")
    old.page.goto(table.link(None))
    old.shows("This link has been replaced")
    old.page.goto(invite)
    old.take("The Slinger", "West").press("Play as Ione Varga")
    expect(old.card("Queen of hearts")).to_be_visible()


def test_a_seat_lost_while_away_does_not_shut_out_the_host(party, server):
    table = a_check(server)
    host = hosting(party, table, "slinger")
    host.page.goto("about:blank")
    table.ask("POST", "host", "/seats/slinger/link").raise_for_status()
    host.page.goto(server.url)
    host.shows(table.view("host")["prompt"])
    host.page.get_by_role("link", name="The Road to Perdita").click()
    host.page.get_by_role("link", name="Go to the seats").click()
    host.press("Hand out the taken seats", for_seat(host, "Ione Varga", "Make a new link"))
    host.press("Make a new link", host.page.get_by_role("link", name="It is my seat"))
    expect(host.card("Queen of hearts")).to_be_visible()


def test_a_table_is_closed_opened_and_deleted(party, server):
    table = train(server)
    host, player = hosting(party, table, "house"), party.seat(table, "p1", PHONE)
    host.press(*SEATS, "Close the table", "Close the table")
    player.shows("This table is closed")
    host.press("Open the table again", "Open the table again")
    expect(player.page.get_by_text("This table is closed")).to_be_hidden()
    saved = host.download("Delete the table", "Export it first").path()
    assert Table.loads(saved.read_text("utf-8")).view().name == table.view("host")["name"]
    host.press("Delete the table")
    host.shows("None yet.")
    player.shows("The host has deleted this table.")
    expect(player.page.get_by_text("kept on the server")).to_have_count(0)
    player.page.get_by_role("link", name="Back to your tables").click()
    player.press("Take it down")
    player.shows("None yet.")


def test_a_table_moves_to_another_server_in_mid_action(party, server, own_server, tmp_path):
    table = a_blind_pay(server)
    table.play("gun", "commit", card="5d")
    host = hosting(party, table, "maestro")
    saved = host.download(*SEATS, "Export the whole table", "Export the whole table").path()
    expect(host.journal).to_contain_text("export")

    host.page.goto(own_server.url)
    cut = tmp_path / "cut.json"
    cut.write_bytes(saved.read_bytes()[:500])
    host.upload("Import a table from a file", cut)
    host.shows("cut short")
    host.upload("Import a table from a file", saved)
    host.press("Hand out the taken seats", for_seat(host, "Ione Varga", "Make a new link"))
    host.press("Make a new link")
    slinger = party.arrive(PHONE).follow(host.link("The link"))
    slinger.play("Nine of clubs", "Lay down")
    slinger.play("Settle on 19")
    assert slinger.page.url.startswith(own_server.url)


@pytest.mark.parametrize(("choice", "suffix"), [("As a web page", ".html"), ("As Markdown", ".md")])
def test_the_story_downloads_with_this_seats_whispers_only_if_it_asks(
    party, server, choice, suffix
):
    table = trail(server)
    table.play("maestro", "whisper", to="gun", text="The third plank is rotten")
    table.play("maestro", "whisper", to="slinger", text="The gun is lying")
    gun = party.seat(table, "gun")
    to_pass_round = gun.download("Table menu", "Download and print", choice)
    assert "rotten" not in to_pass_round.path().read_text("utf-8")
    story = gun.download("With my whispers", choice)
    assert story.suggested_filename.endswith(suffix)
    text = story.path().read_text("utf-8")
    assert "The third plank is rotten" in text
    assert "The gun is lying" not in text


def test_a_character_travels_by_file(party, server, tmp_path):
    player = party.join(server.table("grit").link(None), "A new rider", "Seat 1")
    broken = tmp_path / "broken.yaml"
    broken.write_text("name: Nobody\ntraits: [")
    player.upload("Open a character file", broken)
    expect(player.top.get_by_role("alert")).to_contain_text(re.compile("line", re.IGNORECASE))
    player.upload("Open a character file", EXAMPLES / "grit.yaml")
    player.play("Play as Inés Barlow")
    file = player.download("Table menu", "Download and print", "As YAML")
    assert file.suggested_filename == "Inés Barlow.yaml"

    player.page.goto(server.table("grit").link(None))
    player.take("A new rider", "Seat 1").upload("Open a character file", file.path())
    player.play("Play as Inés Barlow")
    player.turn_to("Sheets")
    player.shows("I owe the café in Alkali 40 dollars")


def sheets_of_paper(page, paper):
    page.evaluate("document.fonts.ready")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("game", ["gun-and-slinger", "grit"])
def test_the_rules_print_on_one_page(device, server, game):
    page = device()
    page.goto(f"{server.url}/rules/{game}")
    expect(page.get_by_text("R13", exact=True)).to_be_visible()
    assert [sheets_of_paper(page, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_index_cards_and_name_stands_print(party, server):
    player = party.seat(train(server), "p1")
    player.press("Table menu", "Download and print")
    player.page.get_by_role("link", name="Index cards and name stands").click()
    expect(player.page.get_by_role("article")).to_have_count(4)
    player.page.emulate_media(media="print")
    expect(player.page.get_by_role("button")).to_have_count(0)
    # Once on the card, and on each side of the stand.
    expect(player.page.get_by_text("Deacon Roe", exact=True)).to_have_count(3)
    assert sheets_of_paper(player.page, "Letter") <= 4


def test_a_server_with_a_password_asks_for_it_before_starting_a_table(device, tmp_path):
    with Server(tmp_path, ("--no-browser", "--password", "señor 100%")) as server:
        page = device()
        page.goto(server.url)
        press(page, "Start a table", "Open the table")
        page.get_by_label("Password for starting tables").fill("guess")
        press(page, "Carry on")
        expect(page.get_by_text("not this server's password")).to_be_visible()
        page.get_by_label("Password for starting tables").fill("señor 100%")
        press(page, "Carry on")
        expect(page.get_by_role("button", name="Take this seat")).to_be_visible()
