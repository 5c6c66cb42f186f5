"""A screen stages what matters, gives nothing away early, and holds nobody up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE_WITH_BARS
from tests.browser.layout import HIDDEN_OR_CUT
from tests.browser.states import brinks
from tests.browser.states.tables import trail, train
from tests.server.helpers import until

REACTION_MS = 350

# Notes, at every change to the page, all its words and how many of a moment's cards are face down.
FILM = """() => {
  window.frames_seen = [];
  const note = () => frames_seen.push({
    words: `${document.title} ${document.body.textContent}`,
    down: document.querySelectorAll(".moment [aria-label='Face-down card']").length,
    staged: Boolean(document.querySelector(".moment")),
  });
  new MutationObserver(note)
    .observe(document, { subtree: true, childList: true, characterData: true });
}"""
ANNOUNCEMENTS = """() => {
  window.announced = [];
  const region = document.querySelector("[data-announcer]");
  new MutationObserver(() => announced.push(region.textContent))
    .observe(region, { subtree: true, childList: true, characterData: true });
}"""
SCREENS = {"phone": PHONE_WITH_BARS, "desktop": DESKTOP}


def watching(party, table, seat, screen=PHONE_WITH_BARS, **options):
    return party.seat(table, seat, screen, watches_moments=True, **options)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    ("reach", "verdict", "face_down"),
    [
        (brinks.showdown, r"won the telling|has the telling|traight|hear from the House", 9),
        (brinks.blind_pay, r"Success|Fire on|total \d|cards turned over", 2),
    ],
)
def test_no_verdict_shows_anywhere_before_its_cards(
    party, server, screen, reach, verdict, face_down
):
    table, seat, move, _ = reach(server)
    player = watching(party, table, seat, SCREENS[screen], reduced_motion="no-preference")
    player.page.evaluate(FILM)

    move()
    expect(player.page.locator("body")).to_contain_text(re.compile(verdict))

    frames = player.page.evaluate("frames_seen")
    told_at = next(at for at, it in enumerate(frames) if re.search(verdict, it["words"]))
    before = [it["down"] for it in frames[:told_at] if it["staged"]]
    assert list(dict.fromkeys(before)) == list(range(face_down, -1, -1))


def test_a_tap_skips_a_moment_and_does_not_land_on_the_move_beneath(party, server):
    table, seat, move, _ = brinks.blind_pay(server)
    player = watching(party, table, seat)
    brass = player.page.locator(".dock .more").bounding_box()
    spot = 100, brass["y"] + brass["height"] / 2
    move()
    player.moment.wait_for()
    player.page.wait_for_timeout(REACTION_MS)

    player.page.mouse.dblclick(*spot)

    expect(player.moment).to_have_count(0)
    assert player.commands == []
    player.page.mouse.click(*spot)
    until(lambda: [it["verb"] for it in player.commands] == ["settle"])


def test_enter_skips_a_moment_and_does_not_press_the_button_beneath(party, server):
    table = train(server)
    player = watching(party, table, "p1", DESKTOP)
    player.control("Card Sharp").focus()
    table.play("house", "hurt", player="p2", text="A fall")
    table.play("p2", "spend_grit")
    expect(player.moment).to_contain_text("Shrugged off")
    player.page.wait_for_timeout(REACTION_MS)

    player.page.keyboard.press("Enter")

    expect(player.moment).to_have_count(0)
    assert player.commands == []


def test_whoever_must_move_can_do_so_beneath_a_moment_and_it_is_the_move_they_meant(party, server):
    table = trail(server, {"deck": "Jk 4s 9d 2c"})
    table.play("maestro", "call_check", actor="slinger", cost=6)
    player = watching(party, table, "slinger")
    table.play("slinger", "fish", ask="gun", rank="A")
    expect(player.moment).to_contain_text("The Thing That Hunts")
    assert player.page.evaluate(HIDDEN_OR_CUT, ".dock .main, .dock .choice, .pause") == []
    label = player.page.locator(".dock .main").inner_text()

    player.play(label)

    assert (label, player.commands[-1]["args"]["rank"]) == ("Pay with 10s", "10")
    expect(player.moment).to_have_count(0)


def test_a_moment_holds_up_nobody_and_a_pause_or_an_undo_ends_it(party, server):
    table, seat, die, _ = brinks.death(server)
    player = watching(party, table, seat)
    for end in (lambda: table.play("p2", "undo"), lambda: player.press("Pause")):
        die()
        expect(player.moment).to_contain_text("Somebody else say grace.")
        end()
        expect(player.moment).to_have_count(0, timeout=2000)
    assert table.view(None)["paused"]


def test_whoever_is_hurt_knows_at_once_without_losing_what_they_are_typing(party, server):
    table = trail(server)
    player = watching(party, table, "slinger")
    player.turn_to("Story")
    player.composer.fill("I was just")
    table.play("maestro", "injure", who="slinger", text="A broken wrist")
    expect(player.page.locator(".slips")).to_contain_text("took a major injury: A broken wrist")
    expect(player.composer).to_be_focused()

    player.press("Table menu")
    table.play("maestro", "scrape", text="A graze")
    expect(player.panel).to_contain_text("took a scrape: A graze")


def test_a_screen_reader_hears_of_a_moment_once(party, server):
    table, seat, move, _ = brinks.injury(server)
    player = watching(party, table, seat)
    player.page.evaluate(ANNOUNCEMENTS)
    move()
    player.moment.wait_for()
    assert player.page.locator(".moment :is([role=alert], [aria-live])").count() == 0
    expect(player.moment).to_have_count(0)
    heard = player.page.evaluate("announced")
    assert sum("A broken wrist" in words for words in heard) == 1


def test_somebody_who_comes_back_gets_a_summary_and_not_a_replay(party, server):
    table = train(server)
    player = watching(party, table, "p3")
    player.page.wait_for_function(
        "() => Object.keys(localStorage).some((it) => /read\\./.test(it))"
    )
    player.page.goto("about:blank")
    table.play("house", "say", text="A rifle glints on the ridge.")
    table.play("house", "hurt", player="p2", text="A ricochet", gunshot=True)
    table.play("p2", "take_it", text="So long")
    for verb in ("pause", "resume", "pause", "resume"):
        table.play("p1", verb)

    player.follow(table.link("p3"))

    told = re.compile("While you were away.*A rifle glints.*Last words: So long")
    expect(player.moment).to_contain_text(told)
    expect(player.moment).not_to_contain_text("paused")
    player.page.wait_for_timeout(REACTION_MS)
    player.press("Tap to go on")
    expect(player.moment).to_have_count(0, timeout=2000)


def test_the_longest_recap_is_read_whole_on_a_phone_and_then_leaves_the_felt(party, server):
    table = trail(server, slinger={"injuries": ["A burn"]})
    for number in range(8):
        table.play("maestro", "set_scene", text=f"Mile {number} of the salt road")
        table.play(
            "gun", "remember", text=f"Somebody has walked this way before us, {number} times"
        )
    table.play("maestro", "end_session", answers=[False] * 4)
    player = watching(party, table, "gun")
    table.play("maestro", "start_session")

    expect(player.moment).to_contain_text("Tallow Man still stands against you.")
    assert len(player.moment.inner_text()) > 450
    assert player.page.evaluate(HIDDEN_OR_CUT, ".page, .page .recap > *") == []
    player.page.wait_for_timeout(REACTION_MS)
    player.press("Tap to go on")
    expect(player.page.locator(".stage")).not_to_contain_text("Previously")


def test_only_one_thing_asks_for_attention_and_it_covers_nothing(party, server):
    table = trail(server, scene={"separated": True})
    table.play("maestro", "whisper", to="gun", text="The third plank is rotten.")
    table.play("maestro", "spark")
    table.play("maestro", "show_spark")
    player = party.seat(table, "gun", PHONE_WITH_BARS)
    slips = player.page.locator(".slips > *").filter(visible=True)

    for words, answer in [
        ("whispered to you", ["Read it", "Back to the table"]),
        ("Keep it", ["Wave it away"]),
        ("are separated", []),
    ]:
        expect(slips).to_contain_text([words])
        expect(slips).to_have_count(1)
        assert player.page.evaluate(HIDDEN_OR_CUT, ".pause, .plate, .poster, .dock .main") == []
        player.press(*answer)


def test_a_whisper_stays_unread_past_many_entries_and_on_a_new_device_until_it_is_read(
    party, server
):
    table = trail(server)
    table.play("maestro", "whisper", to="gun", text="The third plank is rotten.")
    for _ in range(90):
        table.play("gun", "say", text="Giddy up.")
    phone, tablet = (party.seat(table, "gun", PHONE_WITH_BARS) for _ in range(2))
    tablet.shows("private message")

    phone.press("Read it")
    phone.shows("The third plank is rotten.")
    phone.play("Back to the table")

    expect(tablet.page.get_by_text("private message")).to_have_count(0)


def test_the_journal_folds_the_card_play_and_one_tap_marks_an_entry(party, server):
    table, seat, move, _ = brinks.showdown(server)
    move()
    player = party.seat(table, seat)
    shuffled = player.journal.get_by_text("The cards were shuffled back.")
    expect(shuffled).to_be_hidden()
    player.journal.get_by_text("Card play").click()
    expect(shuffled).to_be_visible()

    mark = player.journal.get_by_role("button", name="Remember this")
    player.play(mark.first)
    expect(mark.first).to_have_attribute("aria-pressed", "true")
    player.play(mark.nth(1))
    player.play(mark.nth(1))
    player.play(("Add to the story", "Trust no conductor"), "Remember these words")

    *_, epilogue = table.play("house", "end_session")["entries"]
    kept = [it in epilogue["text"] for it in ("has no engineer", "saddle", "Trust no conductor")]
    assert kept == [True, False, True]


def test_aloud_no_box_opens_and_a_line_is_one_tap(party, server):
    house, invite = party.start_a_table(server, "Grit", "Aloud")
    house.take("The House", "Host")
    player = party.join(invite, "A new rider", "Guest")
    player.press("Close")
    house.play("Start the first session")
    boxes = player.top.get_by_role("textbox").filter(visible=True)

    player.press("Challenge the House")
    player.shows("What do you want to tell?")
    expect(boxes).to_have_count(0)
    player.press("Close")
    house.play("Give an injury", "Give an injury")
    line = player.page.locator(".to-tap .choice").first
    said = line.inner_text().strip("“”")
    expect(boxes).to_have_count(0)
    player.play(line, "Spend a Grit", told=said)
