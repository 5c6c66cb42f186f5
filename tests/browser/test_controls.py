"""How many controls a screen has, what a shut one says, and what a second tap does."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE_WITH_BARS
from tests.browser.layout import CONTROLS
from tests.browser.states.tables import lake, tarry, trail, train
from tests.browser.steps import a_blind_pay, a_check, a_draw

MOST_FOR_A_GAME_MASTER = 28
MOST_ON_A_PHONE = 14
MOST_IN_THE_MENU = 9
MOST_UNDER_MORE = {"maestro": 12, "house": 12, "slinger": 8, "gun": 8, "p1": 8}
ADVENTURES = [(tarry, "maestro", "slinger"), (lake, "house", "p1")]


def controls_of(player):
    return player.page.evaluate(CONTROLS)


@pytest.mark.parametrize(("start", "master", "_"), ADVENTURES)
def test_a_game_master_has_few_in_every_scene_of_an_adventure(party, server, start, master, _):
    table = start(server)
    player = party.seat(table, master)
    cards = table.get(master, "/lore").json()["lore"]
    scenes = [card["name"] for card in cards if card["kind"] in ("scene", "place")]
    assert len(scenes) == 7
    expect(player.control("New scene")).to_be_attached()
    assert len(found := controls_of(player)) <= MOST_FOR_A_GAME_MASTER, found
    if master == "maestro":
        table.play(master, "remove_enemy", enemy="Marshal Okoro")
    for name in scenes:
        table.play(master, "open_scene", lore=name)
        expect(player.page.locator(".scene-page h2")).to_have_text(name)
        expect(player.control("New scene")).to_be_attached()
        assert len(found := controls_of(player)) <= MOST_FOR_A_GAME_MASTER, f"{name}: {found}"


@pytest.mark.parametrize(("start", "master", "seat"), ADVENTURES)
def test_a_phone_has_few_at_rest_and_with_a_reveal_showing(party, server, start, master, seat):
    table = start(server)
    player = party.seat(table, seat, PHONE_WITH_BARS, watches_moments=True)
    assert 9 < len(found := controls_of(player)) <= MOST_ON_A_PHONE, found
    table.play(master, "reveal", lore="How to run it")
    expect(player.moment).to_contain_text("How to run it")
    assert len(found := controls_of(player)) <= MOST_ON_A_PHONE, found


def test_the_menu_is_short(party, server):
    player = party.seat(trail(server), "maestro")
    player.press("Table menu")
    expect(player.control("Sounds")).to_be_visible()
    assert len(controls_of(player)) <= MOST_IN_THE_MENU


@pytest.mark.parametrize(
    ("start", "seats"),
    [
        (trail, ["maestro", "slinger"]),
        (a_check, ["maestro", "slinger", "gun"]),
        (train, ["house", "p1"]),
    ],
)
def test_more_is_short_and_has_nothing_shut(party, server, start, seats):
    table = start(server)
    for seat in seats:
        (player := party.seat(table, seat)).press("More")
        expect(player.control("The deck and discards")).to_be_visible()
        assert len(found := controls_of(player)) <= MOST_UNDER_MORE[seat], found
        expect(player.panel.locator("[aria-disabled]")).to_have_count(0)


def test_pause_is_on_every_panel_and_the_lines_and_veils_are_a_tap_from_it(party, server):
    table = trail(server)
    table.play("gun", "add_limit", kind="line", text="Spiders")
    player = party.seat(table, "slinger", PHONE_WITH_BARS)
    player.play("More", "Whisper", "Pause")
    player.press("Lines and veils")
    player.shows("Spiders")


def test_a_shut_control_says_why(party, server):
    player = party.seat(a_check(server), "slinger", PHONE_WITH_BARS)
    player.control("Aid").click(force=True)
    expect(player.page.get_by_role("alert").last).to_have_text(
        "Your partner has offered no card yet."
    )


@pytest.mark.parametrize(
    ("start", "seat", "unchosen", "advised"),
    [
        (
            lambda server: a_check(server, fished=False),
            "slinger",
            "Choose what to ask for",
            "Ask the Gun for a 9",
        ),
        (a_blind_pay, "slinger", "Choose a card", "Lay down the five"),
        (a_draw, "p1", "Choose cards to toss", "Toss 2"),
    ],
)
def test_a_choice_is_the_players_and_advice_is_one_tap(
    party, server, start, seat, unchosen, advised
):
    player = party.seat(start(server), seat, PHONE_WITH_BARS)
    player.control(unchosen).click(force=True)
    expect(player.page.locator(".dock").get_by_role("alert")).to_contain_text("?")
    assert player.commands == []
    player.play("Advice", advised)


def test_a_second_tap_does_not_land_on_the_next_step(party, server):
    player = party.seat(a_check(server, fished=False), "slinger", PHONE_WITH_BARS, in_a_hurry=True)
    player.press("Advice")
    expect(brass := player.control("Ask the Gun")).to_be_visible()
    # The second comes the instant that the next step is drawn, however long the server took.
    player.page.evaluate("""() => {
      addEventListener("click", (event) => (window.first ??= event), true);
      new MutationObserver((_, observer) => {
        const main = document.querySelector(".main");
        if (!main.textContent.startsWith("Pay")) return;
        observer.disconnect();
        const { clientX, clientY } = first;
        const again = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
        window.wasHeard = main.dispatchEvent(new MouseEvent("click", again));
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    brass.click()
    player.page.wait_for_function("window.wasHeard === false")
    assert [command["verb"] for command in player.commands] == ["fish"]
    player.control("Pay with").press("Enter")
    player.shows("A success")
