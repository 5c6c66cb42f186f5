"""Adds games to one process's Sixgun, by putting what an installer would write on its path."""

import shutil
from importlib import import_module
from pathlib import Path

HIGH_CARD = Path(__file__).parents[1] / "examples" / "high-card"
high_card = import_module("examples.high-card.high_card")
HighCard = high_card.HighCard


def with_games(folder, games, **modules):
    """Returns the environment that has these entry points, these modules and `high_card`."""
    site = Path(folder) / "site"
    about = site / "plug_ins-1.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text("Name: plug-ins\nVersion: 1\n")
    points = [f"{name} = {target}" for name, target in games.items()]
    (about / "entry_points.txt").write_text("\n".join(["[sixgun.games]", *points]))
    shutil.copy(HIGH_CARD / "high_card.py", site)
    for name, source in modules.items():
        (site / f"{name}.py").write_text(source)
    return {"PYTHONPATH": str(site)}


def with_high_card(folder):
    return with_games(folder, {"high-card": "high_card:HighCard"})
