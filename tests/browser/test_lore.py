"""The story at the table: prep in secret, pictures, and cards that are edited."""

import base64

from playwright.sync_api import expect

from sixgun import Table
from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail, train
from tests.pictures import landscape, picture, upload
from tests.server.helpers import imported

GIVE_A_FILE = """([kind, bytes]) => {
  const given = new DataTransfer();
  given.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], "a.png"));
  document.dispatchEvent(kind === "paste"
    ? new ClipboardEvent(kind, { clipboardData: given })
    : new DragEvent(kind, { dataTransfer: given }));
}"""


def cards(player):
    return player.page.get_by_role("region", name="Lore").get_by_role("listitem")


def card(player, name):
    return cards(player).get_by_role("button", name=name).first


def write(player, kind, name, *steps, act="Keep it hidden"):
    player.turn_to("Lore")
    player.play("New card", ("Name", name), kind, *steps, act)


def test_a_session_is_prepared_in_secret_and_run_on_three_screens(party, server, tmp_path):
    table = trail(server)
    maestro = party.seat(table, "maestro")
    gun, slinger = (party.seat(table, seat, PHONE) for seat in ("gun", "slinger"))
    (hills := tmp_path / "hills.jpg").write_bytes(landscape())
    maestro.turn_to("Lore")
    maestro.press("New card", ("Name", "The last ferry"), "Scene")
    maestro.upload("Add a picture", hills)
    maestro.play(("What does it show", "Hills at dusk"), "Keep it hidden")
    write(maestro, "Person", "Ma Dunmore", ("The back", "She drowned"), "Hits: more")
    write(maestro, "Handout", "A postcard", ("The front", "Wish you were here"))
    gun.turn_to("Lore")
    gun.shows("A card can stay hidden")
    gun.turn_to("Table")

    maestro.play(card(maestro, "The last ferry"), "Open this scene", told="The last ferry")
    for player in party.players:
        expect(player.page.locator(".backdrop img")).to_have_attribute("alt", "Hills at dusk")
    maestro.turn_to("Lore")
    maestro.play(
        card(maestro, "A postcard"),
        "Reveal",
        maestro.page.locator(".choice", has_text="Old Patience"),
        "Show Old Patience",
    )
    gun.play("Read it")
    expect(gun.index_card).to_contain_text("Wish you were here")
    gun.press("Put the card back")
    expect(slinger.journal).to_contain_text("Somebody was shown something.")
    maestro.play("Put the card back", card(maestro, "Ma Dunmore"), "Reveal", "Show everybody")
    maestro.play("Bring on as an enemy", "Bring on an enemy")
    enemy = table.view("gun")["scene"]["enemies"][-1]
    assert (enemy["name"], enemy["hits"], bool(enemy["lore"])) == ("Ma Dunmore", 2, True)
    table.play("maestro", "remove_enemy", enemy="Ma Dunmore")
    maestro.from_the_drawer(
        "Bring on an enemy", "Ma Dunmore 2 hits left", told="would take two hits"
    )
    assert table.view("gun")["scene"]["enemies"][-1] == enemy
    table.play("maestro", "remove_enemy", enemy="Ma Dunmore")
    more = ("Ma Dunmore 2 hits left", "Hits to fell it: more")
    maestro.from_the_drawer("Bring on an enemy", *more, told="would take three hits")
    slinger.turn_to("Lore")
    expect(cards(slinger)).to_have_count(2)
    assert "postcard" not in slinger.page.content()
    assert "She drowned" not in gun.page.content()


def test_a_clock_is_pinned_filled_removed_and_brought_back(party, server):
    table = train(server)
    house, player = party.seat(table, "house"), party.seat(table, "p1", PHONE)
    write(house, "Clock", "High noon", "Hidden until", "Pin it", act="Show everybody")
    expect(player.felt).to_contain_text("High noon")
    clock = player.page.get_by_role("button", name="High noon").first
    player.play("Open the scene", clock, "Segments filled: more", told="stands at 1 of 4")
    house.play(card(house, "High noon"), "Remove")
    player.shows("That card is no longer here.")
    house.top.get_by_label("Show", exact=True).select_option("Removed")
    house.play("Bring back")
    player.shows("High noon")


def test_a_map_is_pasted_or_dropped_and_its_pins_lead_to_cards(party, server, tmp_path):
    table = train(server)
    table.play("house", "add_lore", kind="person", name="Mose", text="Sells rain")
    house, player = party.seat(table, "house"), party.seat(table, "p1", PHONE)
    house.turn_to("Lore")
    house.press("New card", ("Name", "Alkali"), "Place", "Hidden until")
    (notes := tmp_path / "notes.png").write_text("Not a picture")
    house.upload("Add a picture", notes)
    expect(house.top.get_by_role("alert")).to_contain_text("JPEG, PNG, WebP")
    for way in ("paste", "drop"):
        house.page.evaluate(GIVE_A_FILE, [way, base64.b64encode(picture(size=(600, 400))).decode()])
        house.press("No picture" if way == "paste" else ("What does it show", "A map"))
    house.play("Show everybody")
    house.press(
        card(house, "Alkali"),
        house.top.get_by_text("Open the map").or_(house.top.get_by_text("Look closer")),
    )
    house.play("Pins", "Mose", "Put the pin for Mose here", opens="Alkali")

    player.turn_to("Lore")
    player.press(card(player, "Alkali"), player.top.get_by_text("Open the map"))
    drawn = player.panel.get_by_role("img", name="A map")
    fitted = drawn.bounding_box()["width"]
    player.press("Zoom in")
    assert drawn.bounding_box()["width"] > 1.4 * fitted
    player.press("Mose")
    player.shows("Sells rain")


def test_words_take_markdown_and_names_open_cards_but_html_stays_text(party, server):
    table = trail(server)
    table.play("maestro", "add_lore", kind="person", name="Mose", text="Sells rain")
    table.play("maestro", "add_lore", kind="place", name="Perdita", hidden=True)
    words = "**Run** to Mose in Perdita <b>now</b> ![x](https://example.com/x.png)"
    table.play("slinger", "say", text=words)
    gun = party.seat(table, "gun")
    said = gun.journal.get_by_role("listitem").last
    expect(said.locator("strong")).to_have_text("Run")
    expect(said).to_contain_text("<b>now</b>")
    expect(said.locator("img")).to_have_count(0)
    expect(said.locator("a.named")).to_have_text(["Mose"])
    gun.press(said.locator("a.named"))
    expect(gun.index_card).to_contain_text("Sells rain")


def test_facts_and_the_cast_are_in_the_same_collection_and_a_fact_costs_braids(party, server):
    table = trail(server)
    table.play("maestro", "add_npc", name="Mose", text="Sells rain")
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun", PHONE)
    for player in party.players:
        player.turn_to("Lore")
    gun.play("Buy a fact with braids", ("What is it", "No river runs west"), "Spend 5 braids")
    gun.play("Describe the Thing", ("What hunts you?", "Antlers"), "Describe the Thing")
    expect(cards(maestro)).to_have_count(3)
    maestro.play(card(maestro, "Mose"), "Remove", told="removed Mose")
    gun.press(("Find a card", "west river"))
    expect(cards(gun)).to_contain_text(["No river runs west"])
    expect(cards(gun)).to_have_count(1)


def test_words_typed_on_a_card_outlast_its_removal(party, server):
    table = train(server)
    table.play("house", "add_lore", kind="person", name="Mose")
    player = party.seat(table, "p1", PHONE)
    player.turn_to("Lore")
    player.press(card(player, "Mose"), "Edit", ("The front", "Sells rain"))
    table.play("house", "remove_lore", lore=table.get("house", "/lore").json()["lore"][0]["id"])
    player.shows("Somebody has removed it")
    player.play("Save the card", told="Mose: Sells rain")


def test_a_thousand_cards_add_little_to_the_first_load(party, server):
    made = Table.new("grit")
    made.join("p1", "South")
    for number in range(1000):
        made.play("house", "add_lore", kind="person", name=f"Drover {number}", text="Dusty. " * 30)
    player, sizes = party.arrive(PHONE), []
    player.page.on("requestfinished", lambda it: sizes.append(it.sizes()["responseBodySize"]))
    player.page.on(
        "websocket", lambda it: it.on("framereceived", lambda text: sizes.append(len(text)))
    )
    player.follow(imported(server, made.dumps()).link("p1"))
    player.page.wait_for_load_state("networkidle")
    assert 100_000 < sum(sizes) < 250_000, sizes

    player.turn_to("Lore")
    player.top.get_by_text("People").click()
    player.shows("Show more of 1,000")
    player.press(("Find a card", "417 drover"))
    expect(cards(player)).to_have_count(1)


def test_a_picture_that_a_player_took_off_a_map_is_put_back(party, server):
    table = trail(server)
    hills = upload(table, "maestro", landscape()).json()["id"]
    table.play("maestro", "add_lore", kind="place", name="Perdita", picture=hills, alt="Hills")
    maestro, gun = party.seat(table, "maestro"), party.seat(table, "gun", PHONE)
    gun.turn_to("Lore")
    steps = card(gun, "Perdita"), "Edit", "No picture", "Save the card"
    gun.play(*steps, told="took the picture off Perdita")
    maestro.turn_to("Lore")
    steps = card(maestro, "Perdita"), "Earlier versions", "Restore this front"
    maestro.play(*steps, told="took Perdita back to an earlier version")
    expect(gun.top.get_by_role("img", name="Hills")).to_be_visible()


def test_an_enemy_has_its_cards_portrait_until_the_card_is_hidden_again(party, server):
    table = trail(server)
    face = upload(table, "maestro", picture()).json()["id"]
    table.play("maestro", "add_lore", kind="person", name="Lucan", picture=face, alt="A thin man")
    table.play("maestro", "add_enemy", name="Lucan")
    gun, maestro = party.seat(table, "gun", PHONE), party.seat(table, "maestro")
    portrait = gun.page.get_by_role("main").get_by_role("img", name="A thin man")
    expect(portrait).to_be_visible()
    maestro.turn_to("Lore")
    card(maestro, "Lucan").click()
    expect(maestro.control("Bring on as an enemy")).to_have_count(0)
    maestro.press("Hide it again")
    expect(portrait).to_have_count(0)
