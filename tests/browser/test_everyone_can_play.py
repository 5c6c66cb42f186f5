"""By keyboard, by ear, without colour and without motion."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.states.tables import trail
from tests.browser.steps import a_blind_pay, a_check, a_draw

MOST_TABS = 60

LISTEN = """() => {
  window.announced = [];
  const live = "[aria-live], [role=status], [role=alert], output";
  new MutationObserver((changes) => {
    const regions = changes.map(({ target }) => (target.closest ? target : target.parentElement));
    for (const region of new Set(regions.map((each) => each?.closest(live))))
      if (region) announced.push(region.textContent);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

WATCH = """() => {
  window.animations = [];
  for (const start of ["animationstart", "transitionrun"])
    addEventListener(start, (event) => animations.push(event.animationName ?? event.propertyName));
}"""


def keys(player, *names):
    """Tabs to each control, and presses Enter on it."""
    for name in names:
        control = player.control(name)
        expect(control).to_be_visible()
        for _ in range(MOST_TABS):
            if control.evaluate("(control) => control === document.activeElement"):
                break
            player.page.keyboard.press("Tab")
        expect(control).to_be_focused()
        player.page.keyboard.press("Enter")


def test_a_check_by_keyboard_while_somebody_chats(party, server):
    table = a_check(server, fished=False)
    slinger = party.seat(table, "slinger")
    slinger.page.evaluate(LISTEN)

    def survives_talk(control):
        party.catch_up(table.play("gun", "say", text="Any day now."))
        expect(control).to_be_focused()
        expect(control).to_have_attribute("aria-pressed", "true")

    keys(slinger, "Seven of diamonds")
    survives_talk(slinger.card("Seven of diamonds"))
    keys(slinger, "Ask the Gun for a 7", "Wits")
    survives_talk(slinger.control("Wits"))
    keys(slinger, "Pay with")
    expect(slinger.felt).to_contain_text("A success")

    party.catch_up(table.play("gun", "say", text="Well done."))
    slinger.page.wait_for_function("() => announced.at(-1).includes('Well done.')")
    [result] = [words for words in slinger.page.evaluate("announced") if "succeeded" in words]
    assert "a pair of tens" in result
    assert "drew Five of hearts" in " ".join(slinger.page.evaluate("announced"))
    assert slinger.page.evaluate("document.activeElement !== document.body")


def test_a_blind_pay_by_keyboard(party, server):
    table = a_blind_pay(server)
    slinger = party.seat(table, "slinger")
    keys(slinger, "Nine of clubs", "Lay down the nine")
    table.play("gun", "commit", card="5d")
    keys(slinger, "Wits", "Settle on 21")
    expect(slinger.felt).to_contain_text("A pure success")


def test_a_draw_by_keyboard(party, server):
    table = a_draw(server)
    player = party.seat(table, "p1")
    keys(player, "Three of hearts", "Six of clubs", "Toss 2 and draw 2")
    expect(player.felt).to_contain_text("narrate")
    keys(player, "More")
    expect(player.panel).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.control("More")).to_be_focused()


def test_suit_selection_and_winner_need_no_colour(party, server):
    player = party.seat(a_draw(server, deck="7s 7h 7d 7c 2s 3h 4d 9c Js Kd"), "p1", PHONE)
    expect(player.hand).to_have_count(5)
    outlines = "(card) => [...card.querySelectorAll('path')].map((path) => path.getAttribute('d'))"
    suits = ("spades", "hearts", "diamonds", "clubs")
    assert len({str(player.card(f"Seven of {suit}").evaluate(outlines)) for suit in suits}) == 4

    two = player.card("Two of spades")
    expect(two).not_to_contain_text("Toss")
    player.press(two)
    expect(two.get_by_text("Toss")).to_be_visible()
    player.play("Toss 1 and draw 1")
    expect(player.felt.get_by_text("Wins")).to_be_visible()
    expect(player.felt.get_by_role("heading")).to_have_text("You narrate")


def test_the_four_colour_deck_is_remembered(party, server):
    player = party.seat(a_draw(server, deck="7s 7h 7d 7c 2s"), "p1")

    def colours():
        expect(player.hand).to_have_count(5)
        inks = """(card) => [...card.querySelectorAll("path")]
          .map((path) => getComputedStyle(path).fill).filter((ink) => ink !== "none").at(-1)"""
        return len({card.evaluate(inks) for card in player.hand.all()})

    assert colours() == 2
    player.press("Table menu", "Four-colour deck", "Close")
    assert colours() == 4
    player.page.reload()
    assert colours() == 4


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_only_for_those_who_want_it(party, server, screen, motion):
    table = trail(server, {"deck": "Jk 4s 9d 2c 7h"})
    slinger = party.seat(table, "slinger", screen, reduced_motion=motion, watches_moments=True)
    slinger.page.evaluate(WATCH)
    slinger.play("Jack of spades", "Play a jack")
    expect(slinger.moment).to_contain_text("The Thing That Hunts")
    party.catch_up(table.play("maestro", "call_blind_pay", cost=12))
    table.play("gun", "commit", card="5d")
    slinger.play("Queen of hearts", "Lay down")
    slinger.play("Settle on")
    slinger.press("More")
    animations = slinger.page.evaluate("animations")
    assert bool(animations) == (motion == "no-preference"), animations
