"""A folder of notes, brought, checked, revealed and taken away in the browser."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE_WITH_BARS
from tests.browser.states.lore import VAULT
from tests.browser.states.tables import train
from tests.browser.test_lore import card, cards
from tests.folders.helpers import bring, edit, lore, sides, unzipped
from tests.folders.test_playset_folders import FOLDER
from tests.pictures import picture


def on_disk(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def drop(page, path):
    """Drops a real file or folder, as no script in the page can."""
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})


def test_a_folder_is_dropped_checked_revealed_in_part_and_taken_away(party, server, tmp_path):
    table = train(server)
    house, player = (
        party.seat(table, "house"),
        party.seat(table, "p1", PHONE_WITH_BARS, watches_moments=True),
    )
    vault = on_disk(tmp_path / "Vault", VAULT | {".obsidian/app.json": "{}", "Rules.pdf": "%PDF"})

    drop(house.page, vault)
    house.shows("4 new cards. Nothing is saved yet.")
    house.shows("Vault/Rules.pdf")
    house.top.get_by_label("Bring the folder Session Notes").uncheck()
    assert lore(table) == []
    house.press("Bring 3 cards", "See the cards")
    expect(cards(house)).to_have_count(3)

    house.press(card(house, "Deacon Rusk"), "Reveal", "To the back with He drowned")
    front = house.top.get_by_role("article", name="What they will get")
    expect(front).not_to_contain_text("He drowned")
    house.press("To the back with What he carries")
    expect(front).not_to_contain_text("hymnal")
    house.press("Put it on the front again")
    expect(front).to_contain_text("2d6*10 dollars")
    house.press("Put it on the front again", "Keep back all but the first paragraph")
    expect(front.locator(".part .words")).to_have_count(1)
    house.press("Put it on the front again", "To the back with He drowned")
    expect(front).not_to_contain_text("He drowned")
    house.play("Show everybody")

    player.press("Open the card")
    expect(player.top.get_by_role("cell", name="2d6*10 dollars")).to_be_visible()
    expect(player.index_card.get_by_role("link")).to_have_count(0)
    assert not any(
        it in player.page.content() for it in ("drowned", "Chapel", "Butcher", "flood.<")
    )
    assert sides(table, "Deacon Rusk")[1].startswith("He is the flood.\n\nHe drowned")

    table.play("house", "reveal", lore="Chapel")
    player.index_card.get_by_role("link", name="a quiet place").click()
    expect(player.index_card.get_by_role("heading")).to_have_text("Chapel")

    saved = house.download("Table menu", "Download and print", "As a folder of notes").path()
    assert unzipped(saved.read_bytes())["Places/Chapel.md"] == VAULT["Places/Chapel.md"]


def test_notes_are_picked_on_a_phone_and_picking_them_again_updates_them(party, server, tmp_path):
    table = train(server)
    house = party.seat(table, "house", PHONE_WITH_BARS)
    files = on_disk(tmp_path, {"Ada.md": "Tall.", "Ada.png": picture()})
    house.turn_to("Lore")

    for text, said in (("Tall.", "1 new card."), ("Short.", "1 card updated.")):
        (files / "Ada.md").write_text(text)
        house.press("Bring notes")
        house.upload("Choose a zip, or notes", [files / "Ada.md", files / "Ada.png"])
        house.shows(said)
        house.press("Bring 1 card", "See the cards")

    house.press(card(house, "Ada"), "Edit", "Person", ("Other names", "The Saw\n"))
    house.play("Save the card")
    (it,) = lore(table)
    assert (it["text"], it["kind"], it["aliases"]) == ("Short.", "person", ["The Saw"])
    assert it["picture"]


def test_a_table_starts_from_a_playsets_folder_with_its_cover_and_crest(party, server, tmp_path):
    host = party.arrive()
    host.page.goto(server.url)
    host.press("Gun & Slinger", "Start a table")
    host.top.get_by_text("Start with an adventure").click()

    host.upload("Open a playset folder", on_disk(tmp_path / "Salt", FOLDER))
    host.shows("Playset: Salt")
    host.press("Open the table")

    expect(host.page.get_by_role("heading", name="Salt")).to_be_visible()
    expect(host.page.locator(".lobby header img")).to_have_js_property("naturalWidth", 9)
    expect(host.page.locator(".crest mask")).to_have_count(1)


def test_a_strip_can_be_read_and_a_pin_in_any_corner_can_be_seen(party, server):
    table = train(server)
    bring(table, {"Scroll.png": picture(size=(800, 10_000)), "Places/Map.png": picture()})
    ids = {it["name"]: it["id"] for it in lore(table)}
    corners = [{"x": x, "y": y, "lore": ids["Scroll"]} for x in (0, 1) for y in (0, 1)]
    edit(table, "Map", pins=corners)
    house = party.seat(table, "house", PHONE_WITH_BARS)
    house.turn_to("Lore")

    house.press(card(house, "Map"), house.top.get_by_role("button", name="Open the map"))
    expect(house.page.locator(".pin")).to_have_count(4)
    for pin in house.page.locator(".pin .icon").all():
        expect(pin).to_be_in_viewport(ratio=1)

    house.press(
        house.page.locator(".pin").first, house.top.get_by_role("button", name="Look closer")
    )
    house.page.wait_for_function("() => document.querySelector('.viewer img')?.width > 300")
