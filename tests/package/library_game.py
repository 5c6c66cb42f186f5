"""Run by a Python that has Sixgun installed, and none of our other tools. Prints where it is."""

import importlib
import pkgutil

import sixgun
from sixgun import Table, best_hand

# So that a dependency which only a rare path needs is missed here, not in somebody's game.
for module in pkgutil.walk_packages(sixgun.__path__, "sixgun."):
    try:
        if not module.name.endswith(("__main__", "migrations.env")):
            importlib.import_module(module.name)
    except ModuleNotFoundError as missing:
        if missing.name not in ("aiohttp", "discord", "matplotlib", "psycopg"):
            raise

zones = {"hand:slinger": "5c Kd", "hand:gun": "5h 2s", "hand:maestro": "9c"}
table = Table.new("gun-and-slinger", options={"maestro": True}, position={"zones": zones})
table.play("maestro", "call_check", actor="slinger", cost=5)
table.play("slinger", "fish", ask="gun", rank="5")
table = Table.loads(table.dumps())
table.play("slinger", "pay", rank="5")

assert table.view("slinger").pending is None
assert "5c" not in table.view("slinger").zones["hand:slinger"].cards
assert best_hand("As As Jk 7d 7c 2h").category == "full_house"
print(sixgun.__file__)
