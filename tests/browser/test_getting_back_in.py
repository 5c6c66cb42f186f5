"""A seat stays its player's, whatever becomes of the address, the storage or the link."""

import os
import re
import signal
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.proxies import needs
from tests.server.helpers import POSITION, SEATS, until
from tests.sharing.stand_ins import StandIns, shared_at

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""


@pytest.fixture
def table(server):
    return server.table(seats=SEATS, position=POSITION, maestro=True)


def hand_of(player):
    expect(player.hand.first).to_be_visible()
    return player.fan.aria_snapshot()


def asks(party, table, name="Gun"):
    asker = party.arrive(PHONE)
    asker.page.goto(table.link(None))
    asker.press(f"That's me: {name}", ("Your name", "Jo"), "Ask to be let in")
    return asker


def code_of(asker):
    return asker.page.get_by_label("Your code").inner_text()


@needs("nginx", "openssl")
def test_a_distant_friend_who_opens_the_new_invite_afresh_is_let_back_in(party, tmp_path):
    with StandIns(tmp_path) as stand_ins:
        stand_ins.add_cloudflared()
        server = stand_ins.server()
        first = shared_at(server)
        host, invite = party.start_a_table(server, "Gun & Slinger")
        host.shows("It passes through Cloudflare")
        assert invite.startswith(first)
        host.take("The Maestro", "Sam")
        jo = party.arrive(PHONE, ignore_https_errors=True)
        jo.page.goto(invite)
        jo.take("The Gun", "Jo").press("Close")
        host.play("Deal")
        jo.turn_to("Story")
        jo.say("I am a long way off.")
        jo.turn_to("Table")
        hand = hand_of(jo)
        jo.press("Table menu", "Invites, seats and devices", "Add Sixgun to your home screen")
        jo.shows("this address is a tunnel's, and will change")
        jo.press("Close")

        os.kill(stand_ins.started[0], signal.SIGKILL)

        host.press("Show the invite")
        expect(host.top.get_by_label("Invite link", exact=True)).not_to_have_value(
            re.compile(first)
        )
        jo.shows("Ask the host for the new invite")
        jo.page.goto(host.link("Invite link"))
        assert jo.page.url.startswith(shared_at(server, 2))
        jo.press("That's me: Jo", "Ask to be let in")
        host.shows(code_of(jo))
        host.press("Let them in", "Close")

        assert hand_of(jo) == hand
        party.hears("The host let Jo into Jo's seat on another device.")


def test_a_seats_own_device_answers_and_can_sign_the_other_out(party, table):
    old, other = party.seat(table, "gun"), party.seat(table, "slinger")
    asker = asks(party, table)
    old.shows(code_of(asker))
    old.press("Turn them away")
    asker.press("Back to the seats", "That's me: Gun", "Ask to be let in")
    old.shows("“Jo” asks for your seat")
    asker.press("Never mind")
    expect(old.page.get_by_text("asks for")).to_have_count(0)
    asker.press("Ask to be let in")
    code = code_of(asker)
    asker.page.reload()
    old.shows(code)
    expect(other.page.get_by_text("asks for")).to_have_count(0)
    old.press("Let them in")
    assert hand_of(asker) == hand_of(old)

    asker.press(
        "Table menu",
        "Invites, seats and devices",
        "Sign out my other devices",
        "Sign out my other devices",
    )

    old.shows("this device has been signed out")
    asker.page.reload()
    expect(asker.hand).to_have_count(3)


def test_a_host_hears_of_a_claim_at_home_and_takes_their_own_seat_back(party, table):
    host = party.arrive()
    host.page.goto(table.link("host"))
    host.press("That's me: Maestro", "Open this seat")
    party.hears("The host let themselves into Maestro's seat")
    expect(host.hand).to_have_count(2)
    code = code_of(asks(party, table))

    host.page.goto(table.server.url)
    host.press(host.page.get_by_role("link", name="At the door"))

    host.shows(code)


def test_a_double_click_lets_only_one_in(party, table):
    old = party.seat(table, "gun")
    for name in "AB":
        table.ask("POST", None, "/claims", {"invite": table.invite, "seat": "gun", "name": name})
    expect(old.page.get_by_text("“B” asks")).to_be_attached()
    old.page.clock.set_fixed_time(old.page.evaluate("Date.now()") / 1000 + 1)
    old.press("Let them in")
    expect(old.page.get_by_text("“A” asks")).to_have_count(0)
    old.press("Let them in")
    old.say("Only one of you.")
    assert [claim["name"] for claim in table.get("gun", "/claims").json()["claims"]] == ["B"]


def test_the_cookie_brings_back_what_storage_has_lost(party, table):
    jo = party.seat(table, "gun", PHONE)
    until(lambda: table.token("gun") in str(jo.page.context.cookies()))
    assert jo.page.evaluate("document.cookie") == ""

    # The second is where a home screen's icon leads.
    for path in (f"/t/{table.id}", "/?resume"):
        jo.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        jo.page.goto(table.server.url + path)
        expect(jo.hand).to_have_count(3)

    table.ask("DELETE", "host", "/seats/gun").raise_for_status()
    until(lambda: jo.page.evaluate("1") and not jo.page.context.cookies())


def test_with_nothing_kept_at_all_a_link_still_plays_and_reloads(party, server):
    table, jo = server.table(position=POSITION), party.arrive(PHONE)
    jo.page.add_init_script(NO_STORAGE)
    jo.page.route("**/keyring", lambda route: route.fulfill(json={"tables": {}}))
    jo.page.goto(table.link(None))
    jo.take("The Gun", "Jo")
    expect(jo.panel).to_be_visible()
    jo.page.go_back()
    expect(jo.panel).to_have_count(0)

    jo.page.reload()

    expect(jo.hand).to_have_count(3)
    jo.shows("its address is your seat")
    jo.page.goto(server.url)
    jo.press("Try it alone")
    expect(jo.prompt).to_be_visible()


def test_a_mangled_link_opens_and_one_that_is_cut_short_says_so(party, table):
    link = table.link("gun")
    for mangled in (link.replace("#", "%23") + ").?utm_source=chat", link.replace("#", "/?a=b#")):
        jo = party.arrive().follow(mangled)
        expect(jo.page).to_have_url(link.partition("#")[0])

    jo = party.arrive()
    jo.page.goto(link[:-5])
    jo.shows("has been cut short")

    old = link.replace(table.server.url, "https://last-week.invalid")
    jo.press(("Paste an invite or an old link", old), "Open")
    expect(jo.hand).to_have_count(3)


def test_an_old_link_pasted_at_home_opens_its_seat(party, table):
    jo, old = party.arrive(PHONE), table.link("gun").replace(table.server.url, "https://a.invalid")
    jo.page.goto(table.server.url)
    jo.press(("Have an old link", "howdy"), "Open")
    jo.shows("not a table's link")
    jo.press(("Have an old link", f"https://out.invalid/?u={quote(old, safe='')}"), "Open")
    expect(jo.hand).to_have_count(3)
