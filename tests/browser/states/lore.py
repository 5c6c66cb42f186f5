"""The story's screens: cards, pictures, sparks, and how an evening starts and ends."""

from tests.browser.states.tables import LONG_NAME, press, sit, trail, train
from tests.folders.helpers import bring, zipped
from tests.pictures import landscape, upload

VAULT = {
    "NPCs/Deacon Rusk.md": """---
aliases: [The Butcher]
Pronouns: he/him
---
![[hills.jpg]]
He has preached at [[Chapel|a quiet place]] since the flood, and nobody who
heard the first sermon has been seen to blink. Miller\u2019s Ford pays him in salt.

## What he carries
| d6 | In his coat |
|---|---|
| 1 | 2d6*10 dollars |
| 2 | A hymnal with the names cut out |

> [!quote] If he is asked
> The river keeps its own books.

- [x] Met the posse
- [ ] Named his price

He drowned the last preacher.

## Secrets
He is the flood.
""",
    "Places/Chapel.md": "White, and wet.\n\n```dataview\nLIST\n```",
    "Places/Miller's Ford.md": "Knee deep.",
    f"Session Notes/{LONG_NAME}.md": "Who pays in teeth?",
    "Templates/NPC.md": "",
    "assets/hills.jpg": landscape(),
}


def _write(table, seat, kind, name, **more):
    table.play(seat, "add_lore", kind=kind, name=name, **more)
    return table.get(seat, "/lore").json()["lore"][-1]["id"]


def _prepared(table, master="maestro"):
    """Gives the cards' ids, by kind."""
    hills = {"picture": upload(table, master, landscape()).json()["id"], "alt": "Hills at dusk"}
    cards = {
        "person": {
            "name": "Ma Dunmore",
            "text": "Runs the ferry below **Perdita**, and owes *everybody*.\n\n- A limp\n- A mule",
            "secret": "She drowned last spring.",
            "hits": 3,
            "pinned": True,
        },
        "place": {"name": "Perdita", "text": "One street, nine saloons.", **hills},
        "clock": {"name": "The river rises", "size": 6, "pinned": True},
        "thread": {"name": LONG_NAME, "text": "Who is he, and why does he pay in teeth?"},
        "scene": {"name": "The last ferry", "text": "The rope hums.", "hidden": True, **hills},
        "handout": {"name": "A postcard", "text": "Wish you were here.", "hidden": True, **hills},
    }
    ids = {kind: _write(table, master, kind, **card) for kind, card in cards.items()}
    pins = [{"lore": ids["person"], "x": 0.3, "y": 0.7}, {"lore": ids["scene"], "x": 0.9, "y": 0.4}]
    table.play(master, "edit_lore", lore=ids["place"], changes={"pins": pins})
    table.play(master, "tick", lore=ids["clock"], by=2)
    return ids


def _turn_to(page, tab):
    page.get_by_role("navigation", name="Parts of the table").get_by_role(
        "button", name=tab
    ).click()


def _open(page, name):
    page.get_by_role("region", name="Lore").get_by_role("button", name=name).first.click()


def none_yet(page, server):
    sit(page, train(server), "p1")
    _turn_to(page, "Lore")
    page.get_by_text("A card can stay hidden").wait_for()


def collection(page, server):
    _prepared(table := trail(server))
    sit(page, table, "maestro")
    _turn_to(page, "Lore")
    page.get_by_text("Wish you were here").wait_for()


def card(page, server):
    collection(page, server)
    _open(page, "Ma Dunmore")
    page.locator(".card-face li").first.wait_for()


def new_card(page, server):
    collection(page, server)
    press(page, "New card")
    page.get_by_label("The front").wait_for()


def revealing(page, server):
    collection(page, server)
    _open(page, "A postcard")
    press(page, "Reveal", "Old Patience")


def bringing(page, server):
    sit(page, trail(server), "maestro")
    _turn_to(page, "Lore")
    press(page, "Bring notes")
    page.get_by_text("Choose a folder").wait_for()


def checking_notes(page, server):
    bringing(page, server)
    zip = {"name": "Vault.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}
    page.get_by_label("Choose a zip").set_input_files(zip)
    page.get_by_text("Nothing is saved yet").wait_for()


def note(page, server):
    bring(table := trail(server), VAULT, "maestro")
    sit(page, table, "maestro")
    _turn_to(page, "Lore")
    _open(page, "Deacon Rusk")
    page.locator(".card-face table").wait_for()


def revealing_a_note(page, server):
    note(page, server)
    press(page, "Reveal", "To the back with the picture")
    page.get_by_text("Moved to the back").wait_for()
    page.locator(".front-preview > .part > img").wait_for(state="detached")


def reskinned(page, server):
    table = server.table(seats=["maestro", "gun", "slinger"], playset="sword-and-bearer")
    table.play("maestro", "start_session")
    table.play("maestro", "open_scene", lore="The Muster")
    table.play("gun", "say", text="I was sharper than this, once.")
    sit(page, table, "slinger")
    page.locator(".backdrop img").wait_for()
    page.locator("mask image").first.wait_for(state="attached")


def revealed(page, server):
    ids = _prepared(table := trail(server))
    sit(page, table, "gun")
    table.play("maestro", "reveal", lore=ids["handout"], to=["gun"])
    page.get_by_text("shown something in secret").wait_for()


def a_map(page, server):
    collection(page, server)
    _open(page, "One street")
    press(page, "Open the map", "Pins")


def earlier_versions(page, server):
    ids = _prepared(table := trail(server))
    table.play("gun", "edit_lore", lore=ids["place"], changes={"picture": None, "text": "Mud."})
    table.play("maestro", "edit_lore", lore=ids["place"], changes={"text": "One street of mud."})
    sit(page, table, "maestro")
    _turn_to(page, "Lore")
    _open(page, "One street")
    press(page, "Earlier versions")
    page.get_by_text("With 1 pin").wait_for()


def scene_in_a_check(page, server):
    ids = _prepared(table := trail(server))
    table.play("maestro", "open_scene", lore=ids["scene"])
    table.play("maestro", "call_check", actor="slinger")
    sit(page, table, "slinger")
    page.locator(".backdrop img").wait_for()


def scene_in_grit(page, server):
    ids = _prepared(table := train(server), "house")
    table.play("house", "open_scene", lore=ids["scene"])
    table.play("p1", "set_picture", of="p1", picture=upload(table, "p1", landscape()).json()["id"])
    sit(page, table, "p1")
    page.locator(".backdrop img").wait_for()


def spark(page, server):
    table = trail(server, maestro=False)
    table.play("gun", "ask_oracle", text="Is anybody still in the depot?")
    table.play("gun", "spark", about="stranger")
    table.play("gun", "show_spark")
    sit(page, table, "slinger")
    page.get_by_text("Wave it away").wait_for()


def lines_and_veils(page, server):
    page.goto(server.url)
    press(page, "Start a solo campaign")
    page.get_by_label("Type anything").wait_for()


def nearest_subject(page, server):
    lines_and_veils(page, server)
    page.get_by_label("Type anything").fill("Clowns")
    press(page, "Next")
    page.get_by_text("Which subject is nearest to “Clowns”").wait_for()


def a_dealt_scene(page, server):
    lines_and_veils(page, server)
    press(page, "Skip the rest")
    page.get_by_text("What do you do?").wait_for()


def first_question(page, server):
    lines_and_veils(page, server)
    press(page, "Next")
    page.get_by_text("It becomes a card under Lore").wait_for()


def closing(page, server):
    _prepared(table := trail(server))
    table.play("maestro", "look_back")
    table.play("gun", "look_back", question=1, yes=True)
    sit(page, table, "slinger")
    page.locator(".closing").wait_for()


def characters(page, server):
    lines_and_veils(page, server)
    for number in range(2, 7):
        press(page, "Next")
        page.get_by_text(f"{number} of 6").wait_for()
