"""Taps and words on a network that delivers late: none is dropped, and none lands elsewhere."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import PHONE_WITH_BARS
from tests.browser.party import SOCKET, losing_answers
from tests.browser.states.tables import trail, train
from tests.faults.restoring import back_to_now
from tests.server.helpers import until


class SlowLine:
    """Holds back a page's commands until `deliver` is called."""

    def __init__(self, party, table, seat):
        self.player, self._held = party.arrive(PHONE_WITH_BARS), []
        self.player.page.route_web_socket(SOCKET, self._relay)
        self.player.follow(table.link(seat))

    def _relay(self, socket):
        server = socket.connect_to_server()

        def up(text):
            if self._held is not None and "verb" in json.loads(text):
                self._held.append((server, text))
            else:
                server.send(text)

        socket.on_message(up)

    def deliver(self, commands=1):
        until(lambda: self.player.page.wait_for_timeout(10) or len(self._held) >= commands)
        held, self._held = self._held, None
        for server, text in held:
            server.send(text)


def field(player, name):
    return player.top.get_by_role("textbox", name=name).first


def test_a_late_resume_leaves_a_new_pause_alone(party, server):
    table = trail(server)
    table.play("gun", "pause")
    line = SlowLine(party, table, "gun")
    line.player.press("Resume play")
    table.play("maestro", "resume")
    table.play("slinger", "pause")
    line.deliver()
    line.player.shows("has asked for a pause since")
    assert table.view("gun")["paused"]
    line.player.play("Resume play", told="Play resumed.")


def test_a_late_allow_it_leaves_another_request_alone(party, server):
    table = trail(server)
    table.play("gun", "flip")
    table.play("gun", "undo")
    line = SlowLine(party, table, "maestro")
    line.player.press("Allow it")
    table.play("slinger", "flip")
    table.play("slinger", "undo")
    line.deliver()
    line.player.shows("has been settled, or has lapsed")
    assert table.view("gun")["undo_request"]["seat"] == "slinger"


def test_each_line_typed_before_the_last_is_answered_is_said_once(party, server):
    table = trail(server)
    line = SlowLine(party, table, "gun")
    line.player.turn_to("Story")
    for words in ("Ha.", "Ha.", "Draw."):
        line.player.composer.press_sequentially(f"{words}\n")
    line.player.shows("Sending: Draw.")
    line.deliver(3)
    expect(line.player.page.get_by_text("Sending:")).to_have_count(0)
    assert [entry["data"]["text"] for entry in table.journal("gun")[-3:]] == ["Ha.", "Ha.", "Draw."]


def test_each_tap_on_a_card_counts(party, server):
    table = train(server)
    table.play("house", "add_lore", kind="clock", name="High noon", size=6, pinned=True)
    line = SlowLine(party, table, "p1")
    line.player.press(
        "Open the scene", line.player.page.get_by_role("button", name="High noon").first
    )
    line.player.press(*["Segments filled: more"] * 3, "Unpin")
    expect(line.player.top.get_by_role("status", name="Segments filled")).to_have_text("3")
    line.deliver(4)
    expect(line.player.control("Pin to the table")).to_be_visible()
    assert table.get("p1", "/lore").json()["lore"][0]["filled"] == 3


def test_notes_typed_after_a_lost_answer_are_saved_once(party, server):
    table = trail(server)
    gun, cut = party.arrive(), True
    losing_answers(gun.page, lambda: cut)
    gun.follow(table.link("gun"))
    gun.open_the_notepad()
    gun.press(("Shared notes", "Buy"), "Save shared notes")
    gun.shows("is not confirmed yet")
    gun.press(("Shared notes", "Buy rope"))
    cut = False
    gun.page.reload()
    gun.press("Save shared notes")
    expect(gun.control("Save shared notes")).to_have_count(0)
    assert table.view("gun")["story"]["notes"] == "Buy rope"


def test_a_paste_that_is_too_long_is_kept_whole_and_pointed_out(party, server):
    house = party.seat(train(server), "house")
    house.turn_to("Lore")
    house.press("New card", ("Name", "The deed"), field(house, "The front"))
    house.page.keyboard.insert_text("x" * 100_805)
    house.shows("That is 805 characters too long. The most is 100,000.")
    house.press("Keep it hidden")
    house.shows("That is 100,805 characters")
    expect(field(house, "The front")).to_have_value("x" * 100_805)


def test_a_draft_that_is_saved_after_a_restore_keeps_every_line(party, own_server):
    table = trail(own_server)
    go_back = back_to_now(own_server)
    table.play("gun", "write_notes", text="Rope", shared=True)
    gun = party.arrive()
    gun.follow(table.link("gun"))
    gun.open_the_notepad()
    gun.press(("Shared notes", "Rope\nLamp"))
    go_back()
    gun.page.reload()
    gun.press("Save shared notes")
    expect(gun.control("Save shared notes")).to_have_count(0)
    assert table.view("gun")["story"]["notes"] == "Rope\nLamp"


def test_a_real_draw_that_both_sides_fill_in_is_recorded_once(party, server):
    table = server.table("grit", ["house", "p1"], real_cards=True)
    table.play("house", "start_session")
    house = party.arrive(PHONE_WITH_BARS)
    house.follow(table.link("house"))
    house.press("Record a result", "The House", ("What was at stake?", "Cheat the marshal"))
    table.play("p1", "record_result", player="p1", result="house")
    house.shows("which won the telling")
    house.press("Record a result")
    house.shows("Somebody has entered a draw since you began")
    assert [entry["kind"] for entry in table.journal("p1")].count("telling") == 1
    house.press("Close", "More", "Record a result")
    house.shows("Enter this only if it is not the one just entered")
    expect(field(house, "What was at stake?")).to_have_value("")
