"""A whole game by real clicks, which sends every verb in the rules."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.states.tables import train
from tests.browser.verbs import verbs_of


def make_a_character(player, name, *traits):
    player.press("Make my own", ("What do folks call you?", name), "Next", "Next")
    expect(player.top.get_by_role("alert")).to_have_text("Name all three Traits.")
    player.press(*[(f"Trait at {3 - at}", trait) for at, trait in enumerate(traits)], "Next")
    player.play(("What do you do", "Can't leave a bet alone"), "Next", "Save the sheet")


def test_a_tall_sheet_covers_no_button_on_a_desktop(party, server):
    long = "Cannot walk past a locked door without trying it twice"
    traits = [{"name": f"Famous Horse Thief {n}", "rating": n} for n in (3, 2, 1)]
    sheet = {"name": "Ada", "flaw": long, "injuries": [long], "traits": traits}
    table = server.table("grit", ["house", "p1"], position={"sheets": {"p1": sheet}})
    player = party.seat(table, "p1", DESKTOP)

    corner = player.page.get_by_role("region", name="Your character").bounding_box()
    more = player.control("More").bounding_box()
    assert more["y"] + more["height"] <= corner["y"]


def test_an_evening_with_a_posse(party, server):
    house, invite = party.start_a_table(server, "Grit", "Decks: less", "Player")
    house.take("The House", "Host")
    ruth = party.join(invite, "A new rider", "Seat 1")
    make_a_character(ruth, "Ruth Calder", "Trick Rider", "Liar", "Cook")
    cal = party.join(invite, "A new rider", "Seat 2", screen=DESKTOP)
    make_a_character(cal, "Cal Dunmore", "Gunfighter", "Tracker", "Singer")
    third = party.join(invite, "A new rider", "Seat 3")
    third.press("Play as")
    expect(house.page.get_by_role("main")).to_contain_text("Cal Dunmore")

    ruth.play("Say how you know them", "Cal Dunmore", ("How do you know", "Jail"), "Say how")
    ruth.play("Ask for a fourth Grit", "Trick Rider", "Ask for a fourth Grit")
    house.play("Rule on a fourth Grit", "Grant the fourth Grit", told="The House granted")
    house.play("Start the first session", told="Session 1 began.")
    expect(house.control("Deck 54")).to_be_visible()

    cal.play("Tracker", "Challenge the House")
    house.play("No draw needed", told="needed no draw")
    ruth.press("Trick Rider", ("What do you want to tell?", "The jump"))
    ruth.play("Challenge the House")
    house.play("Tough", "Deal Ruth Calder in")
    expect(ruth.hand).to_have_count(5)
    expect(third.prompt).to_have_text("Waiting for Ruth Calder to toss cards, or keep them.")
    expect(cal.hand).to_have_count(0)
    ruth.play(ruth.hand.nth(0), ruth.hand.nth(4), "Toss 2 and draw 2", told="won the telling")
    for player in party.players:
        expect(player.felt).to_contain_text("narrate")

    def on_sheet(name, act):
        sheet = house.page.get_by_role("article").filter(
            has=house.page.locator("h2", has_text=name)
        )
        return sheet.get_by_role("button", name=act)

    def shoot_cal():
        house.play(
            on_sheet("Cal Dunmore", "Give an injury"),
            ("How?", "A rifle"),
            "It is a gunshot",
            "Shoot them",
        )

    house.turn_to("Sheets")
    house.play(on_sheet("Ruth", "Give an injury"), ("How?", "Cracked ribs"), "Give an injury")
    ruth.play("Write it down", "Write it down", told="took an injury: Cracked ribs")
    house.play("Heal an injury", "Heal an injury")
    ruth.from_the_drawer("Invoke your Flaw")
    expect(house.page.get_by_role("img", name="5 Grit").first).to_be_visible()
    shoot_cal()
    cal.play(("Describe the wound", "In the hip"), "Spend a Grit and live")
    expect(third.felt).to_contain_text("Cal Dunmore is shot, but alive")
    house.play("Not bad enough", ("What is it really?", "Shattered"), "Not bad", told="Shattered")
    shoot_cal()
    cal.play("Take the bullet", "Take the bullet", told="Cal Dunmore died")
    expect(house.control("Boot Hill")).to_contain_text("Cal Dunmore")
    cal.play("Ride again as somebody new", told="rode in", opens="Who will you be?")
    cal.press("Play as")

    house.play(
        "More", "Who goes first?", ("Somebody else", "The conductor"), "Add", "Deal each a card"
    )
    expect(third.felt.get_by_role("listitem")).to_have_count(4)
    house.from_the_drawer("End the session", told="Session 1 ended.")
    assert party.verbs >= verbs_of("grit")


def test_a_challenge_taken_out_of_turn_keeps_its_own_trait_and_stake(party, server):
    table = train(server)
    table.play("p1", "challenge", trait="Horse Thief", text="Jump for the mail car")
    table.play("p3", "challenge", trait="Gunfighter", text="Shoot the coupling")
    house = party.seat(table, "house", PHONE)
    house.play("Somebody else", house.choice("Who draws?", "Tuck Marlowe"), "Deal Tuck Marlowe in")
    expect(house.felt.get_by_role("heading")).to_have_text("A draw for Tuck Marlowe · Gunfighter")
    expect(house.felt).to_contain_text("Shoot the coupling")


def test_the_house_tells_what_it_won_before_the_next_challenge(party, server):
    table = train(server)
    table.play("p3", "challenge")
    table.play("house", "deal", player="p1", difficulty="harder")
    table.play("p1", "redraw", cards=[])
    house = party.seat(table, "house", PHONE)
    house.press("Tell what happens")
    expect(house.composer).to_be_focused()


def test_real_hands_are_not_compared_until_the_house_has_five_cards(party, server):
    player = party.seat(train(server, real_cards=True), "p1", PHONE)
    player.press(
        "Compare two hands", "None fits", player.choice("Choose the player's cards", "Joker")
    )
    compare = player.control("Compare two hands")
    for rank in ("Two", "Three", "Four", "Five", "Nine"):
        expect(compare).to_be_disabled()
        player.press(player.choice("Choose the House's", "clubs"), f"{rank} of clubs")
    player.play(compare, told="against the House's flush")


def test_a_showdown_names_the_winner_and_what_each_joker_became(party, server):
    table = train(server, deck="As Ah Jk 7c 7d 2h 4c 6s 9d Js")
    house, player = party.seat(table, "house"), party.seat(table, "p1", PHONE)
    house.play(
        "Deal a draw",
        house.choice("Who draws?", "Odessa Pike"),
        "Card Sharp",
        "Deal Odessa Pike in",
    )
    expect(house.page.get_by_label("Ace of spades")).to_have_count(0)
    player.play("Keep all 5")
    expect(player.felt.get_by_role("heading")).to_have_text("You narrate")
    expect(house.felt.get_by_role("heading")).to_have_text("Odessa Pike narrates")
    expect(house.felt.get_by_role("img", name="Joker as Ace")).to_be_visible()
    expect(house.felt).to_contain_text("Full house")


def test_the_house_deals_in_the_order_of_the_cards(party, server):
    table = train(server, deck="2c Ks")
    house = party.seat(table, "house", PHONE)
    table.play("house", "who_goes_first", names=["p1", "p3"])
    table.play("p1", "challenge")
    house.shows("By the cards, Tuck Marlowe goes next.")
    house.press("Deal a draw", "None fits")
    expect(house.control("Deal Tuck Marlowe in")).to_be_enabled()
    house.press("Back")
    table.play("p3", "challenge", trait="Gunfighter")
    house.play("Deal Tuck Marlowe in", told="with Gunfighter")


def test_none_fits_is_kept_when_real_hands_are_compared(party, server):
    table = train(server, real_cards=True)
    table.play("p1", "challenge", trait="Horse Thief")
    player = party.seat(table, "p1", PHONE)
    player.press("Compare two hands", player.choice("Choose the player's cards", "Joker"))
    for rank in ("Two", "Three", "Four", "Five", "Nine"):
        player.press(player.choice("Choose the House's", "clubs"), f"{rank} of clubs")
    player.play("None fits", "Compare two hands")
    assert table.view("p1")["scene"]["showdown"]["trait"] is None
