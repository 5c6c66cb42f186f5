"""With real cards, by post, and with the odds."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail, train
from tests.browser.steps import a_blind_pay, a_check, a_draw

A_CHANCE = re.compile(r"\d%")


def taps(player, group, *cards):
    """Any card of the pack takes two taps: its suit, and then its rank."""
    names = [name for card in cards for name in (card.partition(" of ")[2], card) if name]
    return [player.choice(group, name) for name in names]


def test_real_cards_are_added_up_for_a_blind_pay(party, server):
    table = trail(server, real_cards=True)
    maestro, slinger = party.seat(table, "maestro"), party.seat(table, "slinger", PHONE)
    expect(slinger.hand).to_have_count(0)
    slinger.play("Record a result", "A failure", "Record a result", told="gained a braid")
    cards = taps(slinger, "Choose the modifier", "Four of clubs", "Five of hearts", "Ace of spades")
    slinger.play("Add up a blind pay", "Medium", *cards, "Tallow Man", "Add up a blind pay")
    slinger.play("Nerve", "Fire on 21", told="Tallow Man took the hit")
    expect(maestro.felt).to_contain_text("A pure success")


def test_real_cards_are_ranked_for_a_showdown(party, server):
    table = train(server, real_cards=True)
    house, player = party.seat(table, "house"), party.seat(table, "p1", PHONE)
    mine = taps(player, "player", "Nine of clubs", "Nine of clubs", "Joker")
    theirs = taps(player, "House", *[f"{rank} of spades" for rank in ("Ace", "Ace", "Two", "Six")])
    theirs += taps(player, "House", "Ten of hearts")
    player.press("Compare two hands", "None fits", *mine, *theirs[:-2])
    expect(player.control("Compare two hands")).to_be_disabled()
    player.play(*theirs[-2:], "Compare two hands")
    expect(house.felt).to_contain_text("Three")
    expect(player.felt.get_by_role("heading")).to_have_text("You narrate")
    house.play(
        "Record a result",
        house.panel.get_by_role("button", name="Deacon Roe"),
        "The House",
        "Record a result",
    )
    expect(player.prompt).to_have_text("The House has the telling.")


def test_standing_offers_save_the_hand_offs(party, server):
    table = trail(server)
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun", PHONE)
    helping = "How do you help?", "I count"
    gun.play("Eight of spades", "Stand by with aid", helping, "Stand by with the eight")
    gun.turn_to("Sheets")
    gun.play("Stand ready to shoot", "Stand ready to shoot")
    maestro.from_the_drawer("Set a difficulty in advance", "Medium")
    maestro.play(
        "Call a check",
        maestro.choice("Who makes the check?", "Ione Varga"),
        "Any",
        "10",
        "Call a check on",
    )

    slinger = party.seat(table, "slinger", PHONE)
    slinger.play("Ask for another rank", "Ace", "Ask the Gun for an ace")
    slinger.play("3s", "Aid", "Pay with 3s", told="11 against 10")
    slinger.play("Shoot")
    expect(slinger.prompt).to_contain_text("Aim for 6 to 21")
    gun.play("Stop standing ready", "Stop standing ready")


def test_a_partner_plays_while_i_am_away(party, server):
    table = trail(server)
    gun = party.seat(table, "gun", PHONE)
    gun.press("Table menu", "Invites, seats and devices", "Play for me while I am away")
    gun.shows("away, with a partner standing in")
    slinger = party.seat(table, "slinger")
    party.catch_up(table.play("maestro", "call_blind_pay", cost=12))
    expect(slinger.felt.get_by_role("img", name="Face-down card")).to_be_visible()

    gun.press("I am back")
    expect(gun.control("Play for me")).to_be_visible()
    gun.press("Close")
    gun.play("Take it back")
    expect(gun.prompt).to_contain_text("Lay one card face down.")


def test_a_player_has_the_odds_on_asking(party, server):
    player = party.seat(a_draw(server), "p1", PHONE)
    expect(player.hand).to_have_count(5)
    expect(player.page.get_by_text(A_CHANCE)).to_have_count(0)
    player.press("Advice")
    player.shows("Your best chance is to toss the three of hearts and the six of clubs")
    player.press("Three of hearts")
    player.shows("Best: toss the three of hearts and the six of clubs")

    player.follow(a_blind_pay(server).link("slinger")).press("Advice", "Nine of clubs")
    player.shows("% with the nine of clubs")
    player.follow(a_check(server, fished=False).link("slinger")).press("Advice")
    expect(player.control("Seven, in your hand")).to_contain_text(A_CHANCE)


def test_a_table_without_hints_keeps_them_for_the_house(party, server):
    table = train(server, hints=False)
    house, player = party.seat(table, "house"), party.seat(table, "p1")
    house.press("Deal a draw", house.choice("Who draws?", "Odessa Pike"), "Liar", "Tough")
    house.shows(re.compile(r"They win \d+%"))
    house.play("Deal Odessa Pike in")
    expect(player.control("Keep all 5")).to_be_visible()
    expect(player.control("Advice")).to_have_count(0)
