"""Friends keep their seats when a tunnel's address changes in the middle of a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.test_getting_back_in import NO_STORAGE, hand_of
from tests.proxies import needs
from tests.server.helpers import POSITION, SEATS, refused, until
from tests.sharing.stand_ins import StandIns, shared_at

pytestmark = needs("nginx", "openssl", "ssh", "sshd")
PARCEL = "/api/internal/moving/parcel"


@pytest.fixture
def stand_ins(tmp_path):
    with StandIns(tmp_path) as them:
        them.add_ssh()
        them.add_edge()
        yield them


@pytest.fixture
def table(stand_ins):
    return stand_ins.server().table(seats=SEATS, position=POSITION, maestro=True)


def link_at(address, table, seat):
    return table.link(seat).replace(table.server.url, address)


def from_afar(party, table, seat, script=""):
    friend = party.arrive(PHONE, ignore_https_errors=True)
    friend.page.add_init_script(script)
    with friend.page.expect_response("**/moving/seal"):
        return friend.follow(link_at(shared_at(table.server), table, seat))


def test_open_pages_follow_it_with_their_seats_and_drafts(party, stand_ins, table):
    jo, sam = from_afar(party, table, "gun"), from_afar(party, table, "slinger", NO_STORAGE)
    host = party.seat(table, "maestro")
    hands = hand_of(jo), hand_of(sam)
    jo.turn_to("Story")
    jo.composer.fill("Señor, I was about to")

    second = stand_ins.rotate()

    expect(jo.page).to_have_url(f"{second}/t/{table.id}")
    expect(sam.page).to_have_url(link_at(second, table, "slinger"))
    expect(jo.composer).to_have_value("Señor, I was about to")
    jo.play("Write it in the journal", told="Señor, I was about to")
    jo.turn_to("Table")
    assert (hand_of(jo), hand_of(sam)) == hands
    assert host.page.url.startswith(table.server.url)

    third = stand_ins.rotate()

    expect(jo.page).to_have_url(f"{third}/t/{table.id}")
    assert hand_of(jo) == hands[0]


def test_a_page_that_was_cut_off_follows_a_pasted_invite_and_an_impostor_gains_nothing(
    party, stand_ins, table
):
    jo, first = from_afar(party, table, "gun"), shared_at(table.server)
    hand = hand_of(jo)

    second = stand_ins.rotate(cutting_sockets=True)

    assert shared_at(table.server, 2) == second
    expect(jo.page.get_by_label("The new invite")).to_be_visible(timeout=30_000)
    jo.press(("The new invite", link_at(first, table, None)), "Go there")
    jo.shows("That is the old invite")

    # The navigation is noted and cancelled, so that the page stays to try the true invite.
    jo.page.evaluate("""navigation.addEventListener("navigate", (event) => {
      window.sentTo = event.destination.url;
      event.preventDefault();
    }, { once: true })""")
    jo.press(("The new invite", link_at("https://127.0.0.29:1", table, None)), "Go there")
    stolen = until(lambda: jo.page.evaluate("window.sentTo"))
    assert table.token("gun") not in stolen
    parcel = re.search("&parcel=(.+)", stolen)[1]
    refused(stand_ins.visitor(second).post(PARCEL, json={"parcel": parcel}), 403)

    jo.press(("The new invite", f"Here you go: {link_at(second, table, None)}."), "Go there")

    expect(jo.page).to_have_url(f"{second}/t/{table.id}")
    assert hand_of(jo) == hand


def test_a_parcel_in_somebody_elses_link_replaces_nothing(party, stand_ins, table):
    jo, address = from_afar(party, table, "gun"), shared_at(table.server)
    hand, draft = hand_of(jo), f"draft.{table.id}.planted"
    parcel = stand_ins.parcel(
        address,
        tables=[{"id": table.id, "seats": {"gun": "0" * 32}}],
        stored={"localStorage": {draft: "I give up."}, "sessionStorage": {}},
    )

    for sent in (parcel, "cut.short"):
        jo.page.goto("about:blank")
        jo.page.goto(f"{address}/t/{table.id}#&parcel={sent}")
        expect(jo.page).to_have_url(f"{address}/t/{table.id}")
        assert hand_of(jo) == hand
    assert "I give up." not in jo.page.evaluate("JSON.stringify(localStorage)")
