"""Push, sounds, who is here, unread whispers, and waking up."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.notices.mock_service import MockService
from tests.notices.push_service import Device
from tests.server.helpers import POSITION, SEATS, sql, until
from tests.serving import Server

# Chromium's own would call Google.
SUBSCRIBING = """const device = { toJSON: () => (%s) };
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.serverKey = applicationServerKey;
  return device;
};
PushManager.prototype.getSubscription = async () => (localStorage.serverKey ? device : null);"""
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const event = new NotificationEvent("notificationclick", { notification });
  event.waitUntil = (work) => work.catch(() => {});
  dispatchEvent(event);
}"""
LISTENING = """window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  notes.push(this.frequency.value);
  start.call(this, when);
};"""


@pytest.fixture
def table(server):
    return server.table(seats=SEATS, position=POSITION, maestro=True)


def test_one_tap_turns_push_on_and_its_notice_opens_the_seat(party, tmp_path):
    with (
        MockService() as service,
        Server(tmp_path, env={"SIXGUN_ALLOW_NOTICES": service.origin}) as server,
    ):
        table, phone = (
            server.table(seats=SEATS, position=POSITION, name="Dry Gulch"),
            Device(service),
        )
        jo = party.arrive(PHONE, permissions=["notifications"])
        jo.page.add_init_script(SUBSCRIBING % json.dumps(phone.subscription))
        tools, workers = jo.page.context.new_cdp_session(jo.page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda it: workers.extend(it["registrations"]),
        )
        tools.send("ServiceWorker.enable")
        jo.follow(table.link("slinger")).press("Table menu", "Notices", "On this device")
        expect(jo.control("On this device")).to_be_checked()
        jo.follow(table.link("gun")).shows("You are the Gun")

        table.play("maestro", "call_check", actor="slinger", cost=6)

        service.wait_for(1)
        [notice] = phone.received(jo.page.evaluate("localStorage.serverKey"))
        to = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
        push = "ServiceWorker.deliverPushMessage", to | {"data": json.dumps(notice)}
        assert jo.notifications_after(lambda: tools.send(*push)) == [notice]
        jo.page.context.service_workers[0].evaluate(TAP)
        jo.shows("You are the Slinger")
        jo.press("Table menu", "Notices", "On this device")
        expect(jo.control("On this device")).not_to_be_checked()
        assert sql(server, "SELECT * FROM subscriptions") == []


def test_home_marks_the_maestros_turn_to_narrate(party, table):
    sam = party.seat(table, "maestro")
    table.play("maestro", "call_check", actor="slinger", cost=6)
    table.play("slinger", "fish", ask="gun", rank="6")
    table.play("slinger", "fail")
    sam.page.goto(table.server.url)
    sam.press(sam.page.get_by_role("link", name="Your move"))
    sam.say("It gets away.")
    expect(sam.page).to_have_title("Gun & Slinger · Sixgun")


def test_a_seat_shows_who_is_at_it_and_its_owner_takes_it_back_from_a_stand_in(party, table):
    sam = party.seat(table, "maestro")
    here = sam.page.locator("[data-zone='hand:gun']").get_by_role("img", name="Here now")
    expect(here).to_have_count(0)
    jo = party.seat(table, "gun", PHONE)
    expect(here).to_be_visible()

    jo.press("Table menu", "Invites, seats and devices", "Play for me while I am away", "Close")
    sam.shows("Stand-in")
    jo.press("I am back")

    expect(here).to_be_visible()
    jo.page.close()
    expect(here).to_have_count(0)


def test_a_whisper_is_unread_until_it_is_read_even_through_a_reload(party, table):
    jo, other = party.seat(table, "gun", PHONE), party.seat(table, "slinger", PHONE)
    table.play("maestro", "whisper", to="gun", text="The deacon lies")
    jo.shows("The Maestro whispered to you.")
    jo.page.reload()
    jo.press("Read it")
    jo.shows("The deacon lies")
    jo.press("Back to the table")
    jo.page.reload()
    expect(jo.prompt).to_be_visible()
    for player in (jo, other):
        expect(player.page.get_by_text("whispered to you")).to_have_count(0)

    table.play("maestro", "whisper", to="gun", text="So do I")
    jo.shows("whispered to you")
    jo.turn_to("Story")
    expect(jo.page.get_by_text("whispered to you")).to_have_count(0)


def test_a_turn_a_card_and_a_joker_each_sound_until_that_is_switched_off(party, server):
    zones = POSITION["zones"] | {"deck": "3d Jk 8s 10c 7h"}
    table, jo = server.table(seats=SEATS, position={"zones": zones}), party.arrive()
    jo.page.add_init_script(LISTENING)
    jo.follow(table.link("gun")).press("Table menu")
    heard = set()

    def sounds(seat, verb, **args):
        party.catch_up(table.play(seat, verb, **args))
        heard.add(tuple(until(lambda: jo.page.evaluate("notes.splice(0)"))))

    sounds("maestro", "flip")
    sounds("maestro", "flip")
    sounds("maestro", "call_check", actor="gun", cost=6)
    assert len(heard) == 3

    jo.press("Sounds", "Close")
    table.play("maestro", "flip")
    table.play("maestro", "say", text="Hush.")
    party.hears("Hush.")
    assert jo.page.evaluate("notes") == []


def test_a_phone_that_slept_gets_the_recap(party, table):
    jo, sleeping = party.arrive(PHONE, watches_moments=True), []

    def relay(socket):
        # Asleep, the socket looks open and nothing comes.
        line = len(sleeping)
        socket.connect_to_server().on_message(lambda it: line < len(sleeping) or socket.send(it))

    jo.page.route_web_socket("**/live", relay)
    jo.page.clock.install()
    jo.follow(table.link("gun"))
    until(lambda: jo.page.evaluate("Object.keys(localStorage).some((key) => /read/.test(key))"))
    sleeping.append(True)
    table.play("maestro", "say", text="The bridge is out.")
    jo.page.clock.set_system_time(jo.page.evaluate("Date.now()") / 1000 + 3600)

    jo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(jo.moment).to_contain_text("While you were away")
    jo.shows("The bridge is out.")
