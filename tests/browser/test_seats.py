"""Who may sit where, and a host who has lost a laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.test_getting_back_in import code_of
from tests.browser.test_hosting import for_seat, hosting
from tests.server.helpers import POSITION, SEATS, refused
from tests.server.test_hidden_prep import adventure, with_a_practice_maestro

SIGN_OUT = (
    "Table menu",
    "Invites, seats and devices",
    "Sign out my other devices",
    "Sign out my other devices",
)
HOSTING = ("Table menu", "Invites, seats and devices")


def in_the_lobby(party, link, screen=PHONE):
    guest = party.arrive(screen)
    guest.page.goto(link)
    guest.shows("Just watch")
    return guest


def test_before_play_the_lobby_says_what_a_seat_reads_and_steers_nobody_there(party, server):
    guest = in_the_lobby(party, adventure(server).link(None))
    expect(guest.control("The Maestro")).to_contain_text("Reads the hidden prep")
    expect(guest.control("Take this seat")).to_have_count(0)
    guest.take("The Maestro", "Jo")


def test_a_friend_asks_for_a_practice_maestros_seat_and_the_host_lets_them_in(party, server):
    table, _ = with_a_practice_maestro(server)
    host, guest = in_the_lobby(party, table.link("host"), DESKTOP), party.arrive(PHONE)
    guest.page.goto(table.link(None))
    guest.press("The Maestro", ("Your name", "Jo"), "Ask to be let in")

    host.shows("“Jo” asks to play the Maestro")
    host.shows(code_of(guest))
    host.press("Let them in")

    expect(guest.prompt).to_be_attached()
    assert table.view(None)["seats"][2]["player"] == "Jo"


def test_the_hosts_browser_just_sits_down(party, server):
    table, _ = with_a_practice_maestro(server)
    in_the_lobby(party, table.link("host")).take("The Maestro", "Sam")
    assert table.view(None)["seats"][2]["player"] == "Sam"


def test_the_next_person_on_the_same_phone_sees_no_whisper(party, server):
    table = server.table(seats=SEATS, position=POSITION, maestro=True)
    table.play("maestro", "whisper", to="gun", text="The third plank is rotten")
    phone, host = party.seat(table, "gun", PHONE), hosting(party, table, "maestro")
    expect(phone.journal).to_contain_text("The third plank")
    host.press(*HOSTING, for_seat(host, "Gun", "Free the seat").first, "Free the seat")
    phone.shows("The door is shut")

    phone.page.goto(table.link(None))
    phone.take("The Gun", "Newcomer")

    expect(phone.journal).to_contain_text("Somebody whispered")
    expect(phone.page.get_by_text("The third plank")).to_have_count(0)


@pytest.mark.parametrize("came_by", ["link", "claim"])
def test_a_hosts_phone_shuts_the_lost_laptop_out_and_becomes_the_host(party, server, came_by):
    laptop, invite = party.start_a_table(server, "Gun & Slinger")
    laptop.take("The Maestro", "Sam")
    phone = party.arrive(PHONE)
    if came_by == "link":
        laptop.press("Table menu", "Invites, seats and devices", "Move this seat")
        phone.follow(laptop.link("Move this seat"))
    else:
        phone.page.goto(invite)
        phone.press("That's me: Sam", "Ask to be let in")
        laptop.shows("could take over as host")
        laptop.press("Let them in")
    address = laptop.page.url
    # Its lid is closed, so it keeps every key, in storage and in its cookie.
    laptop.page.goto("about:blank")

    phone.press(*SIGN_OUT)

    phone.press(*HOSTING)
    phone.shows("As the host")
    for way_in in (address, invite):
        laptop.page.goto(way_in)
        laptop.shows("The door is shut")
    laptop.page.goto(address)
    laptop.page.get_by_role("link", name="Go to the seats").click()
    laptop.shows("The door is shut")
    phone.press("Close", "Table menu", "Invites, seats and devices")
    party.join(phone.link("Invite link"), "The Gun", "Jo")


@pytest.mark.parametrize("whose", ["My own seat", "Somebody else's seat"])
def test_a_seat_opened_by_its_link_is_the_hosts_only_if_the_host_says_so(party, server, whose):
    table = server.table(seats=SEATS, position=POSITION, maestro=True)
    laptop, phone = hosting(party, table, "gun"), party.seat(table, "gun", PHONE)
    laptop.press(whose)
    expect(laptop.control(whose)).to_have_count(0)

    phone.press(*SIGN_OUT)

    laptop.shows("The door is shut")
    assert table.get("host").status_code == (401 if whose == "My own seat" else 200)


def test_a_lost_answer_does_not_lock_the_host_out(party, server):
    table = server.table(seats=SEATS, position=POSITION, maestro=True)
    phone = hosting(party, table, "gun")
    phone.page.route("**/sign-out", lambda route: (route.fetch(), route.abort()))
    phone.press(*SIGN_OUT)
    phone.shows("waiting for its new key")
    refused(table.get("host"), 401)

    phone.page.unroute_all(behavior="wait")
    phone.page.reload()

    expect(phone.hand).to_have_count(3)
    phone.press(*HOSTING)
    phone.shows("As the host")
