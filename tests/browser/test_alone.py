"""One person, on one screen, with the table for a game master."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE


def begin(party, server, game, how):
    alone = party.arrive(PHONE)
    alone.page.goto(server.url)
    alone.press(game, how)
    return alone


def read_out(player):
    return player.felt.get_by_role("region", name="What is read out")


def test_a_newcomer_is_led_from_a_scene_into_a_check(party, server):
    newcomer = begin(party, server, "Gun & Slinger", "Try it alone")
    newcomer.shows("Welcome.")
    expect(read_out(newcomer)).not_to_be_empty()
    newcomer.play(newcomer.top.locator(".choice", has_text="A check").first)

    newcomer.shows("First go fish")
    newcomer.play(newcomer.hand.last, "Ask the Gun for")
    newcomer.play("Accept failure", "Accept failure")
    newcomer.shows("That is a check.")
    expect(newcomer.felt).to_contain_text("A failure")
    newcomer.play("What happens next?")
    expect(newcomer.prompt).to_have_text("What do you do?")


def test_a_newcomer_is_led_from_a_scene_into_a_draw(party, server):
    newcomer = begin(party, server, "Grit", "Try it alone")
    newcomer.shows("Welcome.")
    expect(read_out(newcomer)).not_to_be_empty()
    newcomer.press_brass()

    newcomer.shows("Now we play for it.")
    newcomer.play(newcomer.hand.last, "Toss 1 and draw 1")
    newcomer.shows(re.compile("I won that draw, so I tell|You won the draw, so you tell"))


def test_what_a_lone_player_writes_can_be_tried_as_their_own_idea(party, server):
    alone = party.arrive(DESKTOP)
    alone.page.goto(server.url)
    alone.press("Grit", "Try it alone")
    expect(alone.prompt).to_have_text("What do you do?")
    alone.shows("Welcome.")
    alone.say("I slip out the back")

    alone.shows("To try what you wrote")
    alone.play("My own idea", "None fits", "Challenge the House")
    assert alone.commands[-1]["args"]["text"] == "I slip out the back"


def test_an_evening_alone(party, server):
    alone = begin(party, server, "Gun & Slinger", "Start a solo campaign")
    alone.press(("Type anything", "Clowns"), "Next")
    alone.shows("Which subject is nearest to “Clowns”?")
    alone.press("Ghosts and graves")
    alone.shows("That also leaves out: Ghosts and graves.")
    alone.press("Next", ("What ruined", "Silver"), "Next")
    alone.shows("Why is the Gun alive?")
    alone.press("Skip the rest")

    expect(alone.prompt).to_have_text("What do you do?")
    expect(alone.page.locator(".open-hand").get_by_role("img").first).to_be_visible()
    alone.press("Old Patience")
    alone.shows("You are Old Patience")
    first = alone.felt.get_by_role("heading").inner_text()
    alone.play("Skip", "Wave this scene away")
    expect(alone.felt.get_by_role("heading", name=first)).to_be_hidden()

    alone.from_the_drawer("Spark", "Stranger")
    alone.play("Keep it", told="kept")
    alone.turn_to("Story")
    alone.play(("Add to the story", "Is it dark?"), "Ask the oracle this", told="Is it dark?")
    alone.turn_to("Table")

    alone.play("More", "Wrap up the session")
    alone.play("End the session")
    alone.play("Start session 2", told="Session 2 began.")
    expect(read_out(alone)).not_to_be_empty()
    alone.page.goto(server.url)
    alone.shows("A lone ride")


def test_alone_against_the_house_one_session_ends_and_the_next_begins(party, server):
    alone = begin(party, server, "Grit", "Start a solo campaign")
    alone.press("Next", ("Where does this story", "Alkali"))
    for page in range(3, 6):
        alone.press("Next")
        alone.shows(f"{page} of 5")
    alone.play(("Looks", "All hat"), "To the table")
    expect(alone.prompt).to_have_text("What do you do?")
    alone.turn_to("Sheets")
    alone.shows("All hat")
    alone.turn_to("Table")
    alone.from_the_drawer("End the session")
    alone.play("Start session 2", told="Session 2 began.")
    expect(read_out(alone)).not_to_be_empty()
