"""Tables in mid-story, and the few gestures that the states need."""

from sixgun.games.grit.sheet import READY_MADE as POSSE
from sixgun.games.gun_and_slinger.sheet import READY_MADE

LONG_NAME = "Bartholomew Ezekiel Featherstonehaugh-Cholmondeley of the Far Reaches"


def trail(server, zones=None, slinger=None, scene=None, **options):
    maestro = options.get("maestro", True)
    position = {
        "zones": {
            "hand:slinger": "5s 7d 9c Js Qh",
            "hand:gun": "2d 5d 8s Kc",
            "cache:slinger": "3s 3d 10c 10h",
            "cache:gun": "6c 6h",
            "discard": "4h 4c 8c",
            "deck": "5h 4s 9d 2c 7h",
            **({"hand:maestro": "9h Jd 6s Ad 2h"} if maestro else {}),
            **(zones or {}),
        },
        "sheets": {
            "gun": READY_MADE["gun"][0].model_dump(),
            "slinger": READY_MADE["slinger"][0].model_dump()
            | {"scrapes": 2, "twist_marks": 1}
            | (slinger or {}),
        },
        "scene": {"braids": 6, "enemies": [{"name": "Tallow Man", "hits": 2}]} | (scene or {}),
    }
    if options.get("real_cards"):
        del position["zones"]
    table = server.table(position=position, seed=1, name="The Road to Perdita", **options)
    for seat, name in (("maestro", "Host"), ("gun", "North"), ("slinger", "South"))[not maestro :]:
        table.join(seat, name)
    table.play(
        "maestro" if maestro else "gun",
        "say",
        text="The trestle is alight from both ends. Behind you the Tallow Man steps onto the "
        "rails, dripping, in no hurry at all.",
    )
    table.play("slinger", "say", text="I pull my scarf up and run straight at the smoke.")
    return table


def train(server, players=4, deck="Qs Qh Kd 6c 3h 7h 8c Jk 10d Js 4d 2s Qc 5s", p1=None, **options):
    sheets = {f"p{n + 1}": POSSE[n].model_dump() for n in range(players)}
    hurts = {"p1": {"grit": 2} | (p1 or {}), "p3": {"grit": 1, "injuries": ["Cracked ribs"]}}
    hurts["p4"] = {"grit": 0, "injuries": ["Burned hand", "Shot in the hip"]}
    position = {"sheets": {seat: sheet | hurts.get(seat, {}) for seat, sheet in sheets.items()}}
    position["zones"] = {"deck": deck}
    table = server.table("grit", position=position, seed=1, name="Last Train to Alkali", **options)
    table.join("house", "Host")
    for seat in sheets:
        table.join(seat, f"Seat {seat[1]}")
    table.play("house", "say", text="The train has no engineer, and every window is lit green.")
    table.play("p1", "say", text="I stand up in the saddle, tell the mare I'm sorry, and jump.")
    return table


def sit(page, table, seat):
    page.goto(table.link(seat))
    page.locator(".room").wait_for()


def press(page, *names):
    """Presses each button, in the topmost panel if one is open."""
    for name in names:
        within = page.locator("dialog[open]").or_(page.locator("body")).last
        within.get_by_role("button", name=name).first.click()


def tarry(server, **options):
    """The marshal has come on as an enemy, the walker has been met, and the clock is running."""
    table = server.table(
        seats=["maestro", "gun", "slinger"], playset="walking-pace", seed=2, **options
    )
    table.play("maestro", "start_session")
    table.play("maestro", "reveal", lore="First Light")
    table.play("maestro", "tick", lore="First Light", by=2)
    table.play("maestro", "open_scene", lore="The Handcart")
    table.play("maestro", "reveal", lore="Marshal Okoro")
    table.play("maestro", "add_enemy", name="Marshal Okoro")
    table.play("maestro", "scrape", text="A deputy's boot")
    table.play("slinger", "say", text="Nobody is strapping her to anything.")
    return table


def lake(server, players=4, **options):
    seats = ["house", *(f"p{n + 1}" for n in range(players))]
    table = server.table("grit", seats=seats, playset="driving-the-lake", seed=2, **options)
    table.play("house", "start_session")
    table.play("house", "reveal", lore="Miles to Go")
    table.play("house", "tick", lore="Miles to Go", by=2)
    table.play("house", "open_scene", lore="The Barrel Wagons")
    table.play("house", "reveal", lore="Lucan Barlow")
    table.play("house", "hurt", player="p1", text="Cracked ribs")
    table.play("p1", "take_it")
    return table


def watch(page, table):
    page.goto(table.link(None).replace("#", "?tv#"))
    page.locator(".television").wait_for()
