"""Mistakes, rulings, safety and the story."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail, train
from tests.browser.steps import a_check, a_draw


def test_a_spend_is_undone_at_once_and_a_redraw_only_by_consent(party, server):
    table = train(server)
    table.play("house", "hurt", player="p1", text="A kick from the mule")
    house, player = party.seat(table, "house"), party.seat(table, "p1", PHONE)
    player.play("Spend a Grit")
    player.play("Undo", "Undo", told="took back a move")
    expect(player.page.locator(".own").get_by_role("img", name="2 Grit")).to_be_visible()
    expect(house.journal.locator("s")).to_contain_text(["spent a Grit"])

    player.play("Spend a Grit")
    house.play("Deal a draw", house.choice("Who draws?", "Odessa Pike"), "Liar", "Deal Odessa Pike")
    player.play("Six of clubs", "Toss 1 and draw 1")
    player.play("Undo", "Ask to undo")
    expect(player.control("Allow it")).to_have_count(0)
    house.shows("Already seen:")
    expect(house.page.locator(".main")).to_have_text(["Allow it"])
    house.play("Let the move stand", told="the move stands")
    player.play("Undo", "Ask to undo")
    house.play("Allow it", told="reshuffled")
    expect(player.card("Six of clubs")).to_be_visible()
    expect(house.journal.locator("s")).to_contain_text(["spent a Grit", "showed"])


def test_anybody_pauses_and_nobody_learns_who(party, server):
    table = a_check(server)
    maestro, slinger = party.seat(table, "maestro"), party.seat(table, "slinger", PHONE)
    slinger.turn_to("Lore")
    slinger.play("Pause")
    for player in party.players:
        expect(player.page.get_by_role("heading", name="The table is paused")).to_be_visible()
    slinger.press("Lines and veils", "A veil", ("Type anything", "Harm to horses"))
    slinger.play("Add it", opens="Lines and veils")
    slinger.press("Close")
    maestro.turn_to("Story")
    expect(maestro.journal.get_by_role("listitem").nth(-2)).to_have_text("The table is paused.")
    last = maestro.journal.get_by_role("listitem").last
    expect(last).to_have_text("A veil was added: Harm to horses.")
    maestro.play("Resume play")
    slinger.play("Pay with")

    maestro.press("Table menu", "Lines and veils")
    maestro.shows("Veil: Harm to horses")
    maestro.play("Remove: Harm to horses", "Remove a line or a veil", told="A veil was removed")


def test_the_maestro_has_the_last_word(party, server):
    table = a_check(server)
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun", PHONE)
    rule, by_hand = maestro.from_the_drawer, maestro.from_the_deck
    rule("Settle it by decree", "A major success", told="decreed a major success")
    maestro.play(
        "Call a check", maestro.choice("Who makes the check?", "Old Patience"), "Call a check on"
    )
    rule("Call it off", told="called it off")
    gun.from_the_deck("Flip the top card", told="Old Patience flipped")
    by_hand("Deal extra cards", "Old Patience")
    expect(gun.card("Nine of diamonds")).to_be_visible()
    to_the_gun = maestro.choice("To whom?", "Old Patience")
    by_hand("Give a card", "The Maestro", to_the_gun, "Jack of diamonds")
    expect(gun.card("Jack of diamonds")).to_be_visible()
    by_hand("Discard cards", "Old Patience", "Or how many, at random?: more", told="discards")
    expect(gun.hand).to_have_count(4)
    by_hand("Reshuffle", told="shuffled the discards into the deck")
    maestro.shows("Discard 0")
    maestro.turn_to("Sheets")
    maestro.play("Set a counter", "The braids", "Set it to: more", maestro.panel.locator(".main"))
    assert table.view("gun")["scene"]["braids"] == 7


def test_house_rules_change_and_the_maestro_leaves_between_sessions(party, server):
    table = trail(server)
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun", PHONE)
    maestro.play("Table menu", "House rules", "Soft jacks", "Change the rules", told="Soft jacks")
    maestro.press("Table menu", "House rules", "Play with a Maestro", "Change the rules")
    expect(maestro.top.get_by_role("alert")).to_contain_text("between sessions")
    maestro.press("Close")
    maestro.play("More", "Wrap up the session")
    maestro.play("End the session")
    maestro.play("Table menu", "House rules", "Play with a Maestro", "Change the rules")
    gun.play("Start session 2", told="Session 2 began.")
    expect(gun.control("Call a check")).to_be_visible()
    maestro.shows("Watching")


def test_a_whisper_reaches_one_seat(party, server):
    table = train(server)
    house, told, other = (party.seat(table, seat) for seat in ("house", "p1", "p2"))
    words = ("What do you whisper?", "The deacon lies")
    house.from_the_drawer("Whisper", "Odessa Pike", words, told="whispered")
    expect(told.journal).to_contain_text("The deacon lies")
    assert "The deacon lies" not in other.page.content()


def test_notes_are_private_or_shared_and_never_silently_overwritten(party, server):
    table = trail(server)
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun", PHONE)
    for player in party.players:
        player.open_the_notepad()
    gun.play(("Your private notes", "I mean to jam"), "Save your private notes")
    gun.press(("Shared notes", "We owe the ferryman"))
    maestro.play(("Shared notes", "The bridge is out"), "Save shared notes")
    gun.shows("Saving keeps both your edit and this: The bridge is out")
    gun.play("Save shared notes")
    both = "The bridge is out\nWe owe the ferryman"
    expect(maestro.page.get_by_label("Shared notes")).to_have_value(both)
    assert "I mean to jam" not in maestro.page.content()

    gun.page.reload()
    expect(gun.page.get_by_label("Your private notes")).to_have_value("I mean to jam")


def test_the_story_stands_out_from_the_bookkeeping(party, server):
    table = a_check(server)
    table.play("slinger", "fail")
    table.play("gun", "add_fact", text="The 5♥ is <b>cursed</b>")
    journal = party.seat(table, "gun").journal

    def size(words):
        found = journal.get_by_text(words).last
        return found.evaluate("(text) => Number.parseFloat(getComputedStyle(text).fontSize)")

    story = ["The trestle is alight", "The 5♥ is <b>cursed</b>", "gained a braid"]
    assert min(map(size, story)) > size("drew")


def test_a_long_journal_is_paged_and_searched(party, server):
    table = trail(server)
    for mile in range(1, 231):
        table.play("gun", "say", text=f"Mile {mile}.")
    gun = party.seat(table, "gun")
    expect(gun.journal.get_by_text("Mile 230.")).to_be_in_viewport()
    gun.press("Earlier pages")
    expect(gun.journal).to_contain_text("Mile 100.")
    expect(gun.journal.get_by_text("Mile 151.")).to_be_in_viewport()
    gun.press("Earlier pages")
    expect(gun.journal).to_contain_text("The trestle is alight")
    expect(gun.control("Earlier pages")).to_have_count(0)

    gun.press("Search the journal", ("Words to find", "mile"), "Find", "Older matches")
    expect(gun.panel.get_by_text("Mile ")).to_have_count(100)
    gun.press(("Words to find", "100%"), "Find")
    gun.shows("Nothing in the journal says that.")


def test_coming_back_brings_a_recap(party, server):
    table = a_draw(server)
    player = party.seat(table, "p2", PHONE, watches_moments=True)
    player.page.wait_for_function("() => Object.keys(localStorage).join().includes('read.')")
    player.page.goto("about:blank")
    table.play("p1", "redraw", cards=[])
    player.page.clock.install()
    player.page.clock.fast_forward("48:00:00")
    player.follow(table.link("p2"))
    expect(player.moment).to_contain_text("While you were away")
    expect(player.moment).to_contain_text("won the telling")
    expect(player.moment).not_to_contain_text("The train has no engineer")
    player.page.reload()
    player.shows("The House has the telling.")
    expect(player.moment).to_have_count(0)
