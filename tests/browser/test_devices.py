"""Bad lines, sleeping phones, shared browsers and plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SIDEWAYS_PHONE, SMALL_PHONE, TABLET
from tests.browser.party import SOCKET, Player, losing_answers
from tests.browser.states.tables import trail, train
from tests.browser.steps import a_check
from tests.server.helpers import until

MOST_BYTES = 250_000


def test_a_jack_whose_reply_is_lost_draws_three_cards(party, server):
    table = trail(
        server, {"hand:slinger": "Js Jc", "deck": "2c 5h 9d 7h 6s Ad", "hand:maestro": "2h"}
    )
    slinger = party.arrive(PHONE)
    sent = losing_answers(slinger.page, lambda: len(sent) == 1)
    slinger.follow(table.link("slinger")).press("Jack of spades", "Play a jack")
    until(lambda: slinger.page.wait_for_timeout(20) or len(sent) > 1)
    assert sent == [sent[0]] * 2
    expect(slinger.hand).to_have_count(4)
    expect(slinger.top.get_by_role("alert").filter(has_text=" ")).to_have_count(0)


def test_a_double_tap_on_failure_earns_one_braid(party, server):
    table = a_check(server)
    slinger = party.seat(table, "slinger", PHONE)
    slinger.press("Accept failure")
    slinger.control("Accept failure").dblclick(delay=60)
    expect(slinger.felt).to_contain_text("A failure")
    assert table.view("slinger")["scene"]["braids"] == 7
    # Nor does the second tap land on whatever has taken the button's place.
    expect(slinger.felt).to_be_visible()
    expect(slinger.panel).to_have_count(0)


def test_a_phone_wakes_days_later_in_two_tabs(party, server):
    table = a_check(server, fished=False)
    phone = party.arrive(PHONE, watches_moments=True)
    asleep = False

    def relay(socket):
        far_end = socket.connect_to_server()
        far_end.on_message(lambda message: asleep or socket.send(message))

    phone.page.route_web_socket(SOCKET, relay)
    phone.page.clock.install()
    phone.follow(table.link("slinger"))
    expect(phone.hand).to_have_count(5)
    hand = phone.fan.aria_snapshot()

    asleep = True
    table.play("gun", "say", text="Are you still there?")
    phone.page.clock.fast_forward("48:00:00")
    # The socket still looks open. Only a ping that goes unanswered gives it away.
    phone.page.clock.fast_forward("10")
    expect(phone.page.get_by_text("Connection lost")).to_be_visible()
    expect(phone.journal).not_to_contain_text("Are you still there?")
    asleep = False
    phone.page.clock.fast_forward("01:00")
    expect(phone.moment).to_contain_text("Are you still there?")
    second = Player(phone.page.context.new_page(), party).follow(phone.page.url)

    for tab in (phone, second):
        expect(tab.journal).to_contain_text("Are you still there?")
        expect(tab.prompt).to_have_text("Go fishing. What will you ask for?")
        expect(tab.fan).to_match_aria_snapshot(hand)
    table.play("slinger", "fish", ask="gun", rank="A")
    for tab in (phone, second):
        expect(tab.prompt).to_have_text("How will you meet the cost?")


def test_a_wiped_browser_gets_its_seat_back_from_the_saved_link(party, server):
    slinger = party.seat(a_check(server), "slinger")
    slinger.press("Table menu", "Invites, seats and devices", "Move this seat to another device")
    link = slinger.link("Move this seat")
    slinger.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    slinger.page.context.clear_cookies()
    slinger.page.reload()
    slinger.shows("to ask for it back")
    slinger.follow(link)
    expect(slinger.card("Queen of hearts")).to_be_visible()
    expect(slinger.prompt).to_have_text("How will you meet the cost?")


def test_others_moves_shift_nothing_under_the_thumb(party, server):
    table = a_check(server, {"hand:slinger": "2s 4d 5s 6d 7d 8d 9c Js Jc Qh Ks", "deck": "Ah"})
    slinger = party.seat(table, "slinger", SMALL_PHONE)
    expect(slinger.hand).to_have_count(12)
    slinger.card("King of spades").tap(position={"x": 20, "y": 20})
    slinger.page.evaluate("document.fonts.ready")
    within_reach = slinger.hand.or_(slinger.control("Play a king"))
    places = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"
    before = within_reach.evaluate_all(places)

    for seat, verb, args in [
        ("gun", "say", {"text": "Hurry. " * 60}),
        ("gun", "aid", {"card": "2d", "text": "I count the ties"}),
        ("maestro", "add_enemy", {"name": "A wolf"}),
        ("gun", "withdraw_aid", {}),
    ]:
        party.catch_up(table.play(seat, verb, **args))
        assert within_reach.evaluate_all(places) == before, verb
    assert not slinger.commands
    slinger.play("Play a king", told="won the check")


def test_one_browser_passes_between_seats(party, server):
    host, _ = party.start_a_table(server, "Gun & Slinger", "Play with a Maestro", screen=PHONE)
    host.take("The Gun", "North").press(
        "Play as", "Table menu", "Invites, seats and devices", "Take another seat"
    )
    host.take("The Slinger", "South").press("Play as")
    host.press("Table menu", "Invites, seats and devices", "Hide the cards between seats", "Close")
    host.play("Deal the first session")
    host.from_the_drawer("Call a blind pay")
    host.play(host.hand.last, "Lay down")

    host.press("Switch to")
    expect(host.page.get_by_role("heading")).to_have_text("Pass it to North")
    expect(host.hand).to_have_count(0)
    host.press("Show my cards")
    expect(host.felt.get_by_role("img", name="Face-down card")).to_be_visible()
    host.play(host.hand.last, "Lay down")
    host.play("Settle on", told=" against ")


def test_plain_http_on_a_home_network(party, server, lan_host):
    table = server.table("grit", seats=["house"])
    invite = table.link(None).replace("127.0.0.1", lan_host)
    guest = party.join(invite, "A new rider", "Seat 1")
    assert not guest.page.evaluate("isSecureContext || navigator.clipboard || crypto.randomUUID")
    guest.press("Play as", "Table menu", "Invites, seats and devices", "Copy")
    expect(guest.control("Copied")).to_be_visible()
    guest.press("Close")
    guest.turn_to("Story")
    guest.composer.press("ControlOrMeta+v")
    expect(guest.composer).to_have_value(invite)
    guest.say("Howdy.")


def test_home_and_the_tab_title_mark_my_move(party, server):
    quiet, waiting = train(server), trail(server)
    player = party.seat(waiting, "slinger")
    assert "Your move" not in player.page.title()
    waiting.play("maestro", "call_check", actor="slinger")
    expect(player.page).to_have_title(f"★ Your move · {waiting.view(None)['name']} · Sixgun")

    player.follow(quiet.link("p1")).page.goto(server.url)
    expect(player.page).to_have_title("★ Your move (1) · Sixgun")
    expect(player.page.get_by_role("link", name="as Odessa Pike")).not_to_contain_text("Your move")
    player.page.get_by_role("link", name="Your move").click()
    expect(player.prompt).to_have_text("Go fishing. What will you ask for?")


@pytest.mark.parametrize("where", ["home", "table"])
def test_a_first_visit_is_light(device, server, where):
    page = device()
    page.goto(server.url if where == "home" else a_check(server).link("slinger"))
    page.get_by_role("button", name="Start a table" if where == "home" else "Pay with").wait_for()
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate(
        "Object.fromEntries(performance.getEntries().map((e) => [e.name, e.transferSize ?? 0]))"
    )
    assert any(name.endswith(".woff2") and size for name, size in sizes.items())
    assert sum(sizes.values()) < MOST_BYTES, sizes


@pytest.mark.parametrize("screen", [SIDEWAYS_PHONE, TABLET], ids=["sideways", "tablet"])
def test_a_check_needs_no_scrolling_on_a_low_screen(party, server, screen):
    slinger = party.seat(a_check(server), "slinger", screen)
    for part in (slinger.felt, slinger.control("Pay with"), slinger.control("Pause")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(slinger.journal).to_be_visible(visible=screen is TABLET)
    slinger.play("Pay with")


def test_the_journal_follows_its_end_after_a_tablet_is_turned(party, server):
    table = trail(server)
    for mile in range(40):
        table.play("gun", "say", text=f"Mile {mile}. " * 12)
    gun = party.seat(table, "gun", TABLET)
    upright, sideways = {"width": 700, "height": 1024}, TABLET["viewport"]
    for turn, tab in enumerate(["Table", "Story"]):
        gun.page.set_viewport_size(upright)
        gun.turn_to(tab)
        party.catch_up(table.play("slinger", "say", text="Further on. " * 100))
        gun.page.set_viewport_size(sideways)
        expect(gun.page.get_by_role("button", name="Table", exact=True)).to_have_count(0)
        table.play("slinger", "say", text=f"Turn {turn}.")
        expect(gun.journal.get_by_text(f"Turn {turn}.")).to_be_in_viewport()


def test_a_panel_that_found_no_server_fills_in_when_it_is_back(party, server):
    host = party.arrive()
    host.page.route("**/api/v1/games", lambda route: route.abort(), times=1)
    host.page.goto(server.url)
    host.press("Start a table")
    expect(host.control("Play with a Maestro")).to_be_visible()


def test_what_cannot_change_is_fetched_once(party, server):
    gun = party.seat(trail(server), "gun")
    asked = []
    gun.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    for _ in range(2):
        gun.press("Table menu", "Invites, seats and devices", "Move this seat to another device")
        assert gun.link("Move this seat")
        gun.press("Close", "Close", "Table menu", "House rules")
        gun.shows("Soft jacks")
        gun.press("Close")
    assert asked.count("games") == 1


def test_a_tap_beside_a_panel_closes_it_unless_it_is_being_filled_in(party, server):
    gun = party.seat(trail(server), "gun", PHONE)
    gun.press("More", "Whisper")
    gun.page.mouse.click(200, 20)
    expect(gun.panel).to_have_accessible_name("Whisper")
    gun.press("Close", "More")
    gun.page.mouse.click(200, 20)
    expect(gun.panel).to_have_count(0)
