"""Writes the frozen saves of today's format: `python -m tests.saves.freeze`.

Run it once for each new format. Those of a released format are never written again.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from sixgun import Table
from sixgun.files.sheets import write_sheet
from sixgun.games import GAMES
from sixgun.tables.journal import Record
from sixgun.tables.saves import FORMAT
from sixgun.tables.snapshot import Snapshot
from tests.games.suite.modes import modes_of
from tests.games.suite.walks import seats_taken, walk

HERE = Path(__file__).parent
SCHEMA = HERE / f"format-{FORMAT}" / "shape" / "schema.json"

ADVICE = {"prompt", "next", "verbs", "controls", "offers"}
"""The fields of a view that say what to do next, which any release may reword."""

HUSH = {"words": ["Hush"], "powers": {"Hush": {"uses": 1, "effect": {"add": 2}}}}
WEST = {
    "zones": {"hand:slinger": "5c Kd", "hand:gun": "5h 2s 9d", "deck": "3d 8s 7h 6c 4h 10s Ah"},
    "sheets": {"slinger": {"name": "Ione", "stats": {"Nerve": 1}, **HUSH}},
}
CHECK = [("maestro", "call_check", {"actor": "slinger"})]
FISHED = [*CHECK, ("slinger", "fish", {"ask": "gun", "rank": "5"})]
PRICED = [*FISHED, ("maestro", "set_cost", {"cost": 6})]
PLEA = ("slinger", "ask_for_help", {"rank": "5"})
ASKED = [("slinger", "shoot", {})]
AGREED = [*ASKED, ("gun", "shoot", {})]
ONE_DOWN = [*AGREED, ("maestro", "set_cost", {"cost": 8}), ("gun", "commit", {"card": "2s"})]
DEALT = [("house", "deal", {"player": "p1", "difficulty": "tough"})]
ASIDES = [
    ("house", "add_npc", {"name": "Zeke", "text": "Sells maps"}),
    ("p1", "flip", {}),
    ("p1", "undo", {}),
    ("p1", "whisper", {"to": "house", "text": "Sorry"}),
    ("p1", "write_notes", {"text": "Zeke lies"}),
    ("p1", "add_limit", {"kind": "veil", "text": "Torture"}),
    ("p1", "pause", {}),
]

MOMENTS = {
    "gun-and-slinger": {
        "at-rest": [("gun", "stand_by", {"card": "2s", "text": "I cover her"})],
        "check-pick": [("gun", "call_check", {"actor": "slinger"})],
        "check-fish": CHECK,
        "check-cost": FISHED,
        "check-pay": [*PRICED, ("gun", "aid", {"card": "2s", "text": "I cover her"})],
        "check-plea": [*FISHED, ("maestro", "set_cost", {"cost": 9}), PLEA],
        "check-with-a-power-in-a-playset": [*PRICED, ("slinger", "use_power", {"name": "Hush"})],
        "blind-pay-consent": ASKED,
        "blind-pay-cost": AGREED,
        "blind-pay-commit": ONE_DOWN,
        "blind-pay-settle": [*ONE_DOWN, ("slinger", "commit", {"card": "5c"})],
    },
    "grit": {
        "at-rest": [*DEALT, ("p1", "redraw", {"cards": []})],
        "draw": DEALT,
        "hurt": [("house", "hurt", {"player": "p1", "text": "Gutshot", "gunshot": True})],
        "paused-with-an-undo-request": ASIDES,
    },
}


def saved_schema():
    """The shape of everything that is saved, less the words that only describe it."""
    models = {"snapshot": Snapshot, "record": Record} | {g: GAMES[g].state_type for g in GAMES}
    return {name: _shape(it.model_json_schema(mode="serialization")) for name, it in models.items()}


def _shape(schema, names=False):
    if isinstance(schema, list):
        return [_shape(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _shape(part, not names and key in ("properties", "$defs"))
        for key, part in schema.items()
        if names or key not in ("title", "description")
    }


def played(game, moment):
    if game == "grit":
        table = Table.new(game, {"decks": 1}, seed=1, position={"sheets": {"p1": {"name": "Kid"}}})
    else:
        playset = "sword-and-bearer" if "playset" in moment else None
        table = Table.new(
            game, {"maestro": moment != "check-pick"}, seed=1, position=WEST, playset=playset
        )
    for seat, verb, args in MOMENTS[game][moment]:
        table.play(seat, verb, **args)
    return table


def campaign(game):
    """A table with something in most of its fields, and a full undo history."""
    mode = modes_of(game)[0]
    table, steps = Table.new(game, **mode.set_up), walk(mode)
    for seat in seats_taken(steps[0].before):
        table.join(seat, seat.title())
    for step in steps:
        table.play(step.seat, step.verb, **step.args)
    return table


def contents(table):
    """What people would miss, less the wording and the offers that later rules may change."""
    views = [table.view(seat.id) for seat in table.view().seats]
    return {
        "table": table.view().model_dump(mode="json", exclude=ADVICE),
        "lore": {v.seat: [it.model_dump(mode="json") for it in table.lore(v.seat)] for v in views},
        "cards": {v.seat: {z: it.cards for z, it in v.zones.items() if v.seat in z} for v in views},
        "notes": {view.seat: view.story.my_notes for view in views},
        "told": {v.seat: digest(e.text for e in table.journal(v.seat)) for v in views},
    }


def digest(texts):
    return sha256("\n".join(texts).encode()).hexdigest()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{text.rstrip()}\n", encoding="utf-8", newline="\n")


def main():
    folder = HERE / f"format-{FORMAT}"
    if folder.exists():
        sys.exit(f"Format {FORMAT} is frozen. Add a migration to sixgun.tables.saves first.")
    for game, moments in MOMENTS.items():
        tables = {moment: played(game, moment) for moment in moments} | {"campaign": campaign(game)}
        for name, table in tables.items():
            write(folder / f"{game}-{name}.json", table.dumps())
            write(folder / "contents" / f"{game}-{name}.json", json.dumps(contents(table)))
        *_, sheet = tables["campaign"].view().sheets.values()
        for format in ("yaml", "json"):
            write(folder / "characters" / f"{game}.{format}", write_sheet(sheet, format))
    write(SCHEMA, json.dumps(saved_schema(), indent=1))


if __name__ == "__main__":
    main()
