"""Reloads, Back, dead lines and restored backups, in the middle of writing or moving."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.party import SOCKET, losing_answers
from tests.browser.states.tables import trail, train
from tests.browser.steps import a_check
from tests.faults.restoring import back_to_now


def box(player, name):
    return player.top.get_by_role("textbox", name=name, exact=False).first


def texts(table, seat, kind):
    return [entry["text"] for entry in table.journal(seat) if entry["kind"] == kind]


def test_every_draft_outlives_a_reload(party, server):
    table = a_check(server)
    gun = party.seat(table, "gun", PHONE)
    gun.press(gun.card("Two of diamonds"), ("How do you help", "I count the ties"))
    gun.open_the_notepad()
    gun.press(("Shared notes", "Rope"), ("Your private notes", "She lies"))
    gun.page.reload()
    expect(box(gun, "Shared notes")).to_have_value("Rope")
    expect(box(gun, "Your private notes")).to_have_value("She lies")

    gun.turn_to("Sheets")
    gun.press("Edit", ("Stat 4", "Luck"))
    gun.page.reload()
    expect(box(gun, "Stat 4")).to_have_value("Luck")
    gun.press("Close")

    gun.turn_to("Table")
    gun.press("More", "Whisper", "Ione Varga", ("What do you whisper", "Run"))
    gun.page.reload()
    gun.play("Whisper")
    assert texts(table, "slinger", "whisper") == ["Old Patience whispered to Ione Varga: Run"]
    gun.press("More", "Whisper")
    expect(box(gun, "What do you whisper")).to_have_value("")
    gun.press("Close", gun.card("Two of diamonds"))
    expect(box(gun, "How do you help")).to_have_value("I count the ties")


def test_back_closes_what_is_open_and_only_then_leaves(party, server):
    table = trail(server)
    gun = party.arrive(PHONE)
    gun.page.goto(f"{server.url}/odds")
    gun.follow(table.link("gun"))
    gun.press("More", "Whisper", ("What do you whisper", "Run"))
    gun.page.go_back()
    expect(gun.panel).to_have_count(0)
    gun.turn_to("Lore")
    gun.page.go_back()
    gun.press("More", "Whisper")
    expect(box(gun, "What do you whisper")).to_have_value("Run")
    gun.press("Close")
    gun.page.evaluate("history.back()")
    expect(gun.page).to_have_url(f"{server.url}/odds")


def test_every_name_typed_goes_into_the_order(party, server):
    table = train(server, players=1)
    house = party.seat(table, "house")
    bandit = ("Somebody else", "Bandit")
    house.press("More")
    house.play(
        "Who goes first", bandit, "Add", bandit, "Add", ("Somebody else", "Dog"), "Deal each"
    )
    order = table.view("house")["scene"]["order"]
    assert {"Bandit", "Bandit 2", "Dog"} < {place["name"] for place in order}


def test_the_enter_that_confirms_a_word_in_safari_sends_nothing(party, server):
    table = trail(server)
    gun = party.seat(table, "gun")
    gun.composer.fill("にほん")
    gun.composer.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "isComposing": False})
    gun.say("日本語")
    assert texts(table, "gun", "say")[2:] == ["Old Patience: 日本語"]


@pytest.mark.parametrize("then", ["wait", "reload", "come back next day"])
def test_a_move_whose_answer_never_comes_is_made_once(party, server, then):
    table = trail(server)
    maestro = party.arrive()
    maestro.page.clock.install()
    cut = True
    sent = losing_answers(maestro.page, lambda: cut)
    maestro.follow(table.link("maestro"))
    maestro.press("More", "Award braids", ("What for", "Daring"), "Award braids")
    for _ in range(40):  # Well short of the five minutes after which it is not sent unasked.
        if len(sent) < 8:
            maestro.page.clock.fast_forward("05")
            maestro.page.wait_for_timeout(100)
    assert len(sent) >= 8
    maestro.shows("is not confirmed yet")
    if then == "come back next day":
        maestro.page.clock.fast_forward("24:00:00")
    if then != "wait":
        maestro.page.reload()
    if then == "come back next day":
        maestro.shows("was never confirmed")
    maestro.shows("confirmed")
    cut = False
    if then == "come back next day":
        maestro.press("Try again")
    else:
        maestro.page.clock.fast_forward("05")

    expect(maestro.page.get_by_text("confirmed")).to_have_count(0)
    expect(maestro.panel).to_have_count(0)
    assert (
        len({command["key"] for command in sent}),
        table.view("maestro")["scene"]["braids"],
    ) == (1, 7)
    maestro.press("More", "Award braids")
    expect(box(maestro, "What for")).to_have_value("")


@pytest.mark.parametrize("played_on", [0, 5])
def test_a_page_follows_a_restored_backup(party, own_server, played_on):
    table = trail(own_server)
    restore = back_to_now(own_server)
    gun = party.arrive()
    away = False
    gun.page.route_web_socket(SOCKET, lambda ws: ws.close() if away else ws.connect_to_server())
    gun.follow(table.link("gun"))
    for word in ("One", "Two", "Forgotten"):
        table.play("slinger", "say", text=word)
    expect(gun.journal).to_contain_text("Forgotten")
    gun.composer.fill("Half a li")

    away = True
    restore()
    for number in range(played_on):
        table.play("slinger", "say", text=f"Since {number}")
    table.play("slinger", "pause")
    away = False

    gun.shows("restored from a backup")
    expect(gun.control("Resume play")).to_be_visible()
    expect(gun.journal).not_to_contain_text("Forgotten")
    expect(gun.journal.get_by_text("Since")).to_have_count(played_on)
    expect(gun.composer).to_have_value("Half a li")


def test_a_seat_freed_in_the_browser_keeps_its_secrets_from_the_next(party, server):
    table = trail(server)
    table.play("gun", "write_notes", text="She lies")
    host = party.arrive()
    host.page.goto(table.link("host"))
    host.press("Hand out the taken seats", "Free the seat", "Free the seat")
    host.shows("Empty")
    table.join("gun", "Newcomer")
    assert table.view("gun")["story"]["my_notes"] == ""
