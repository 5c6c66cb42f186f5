"""Lists the numbers that the Maestro may set by hand, such as braids, scrapes and hits."""

from sixgun.games.gun_and_slinger.state import PLAYERS, SLINGER, State
from sixgun.kernel.model import MOST
from sixgun.kernel.tally import Tally
from sixgun.kernel.wording.words import clipped

_ON_A_SHEET = {
    "scrapes": ("scrapes", (SLINGER,)),
    "twist_marks": ("twist marks", PLAYERS),
    "twist_permanent": ("permanent twist marks", PLAYERS),
    "scrape_capacity": ("scrape capacity", (SLINGER,)),
    "twist_capacity": ("twist capacity", PLAYERS),
}


def counters(state: State) -> dict[str, Tally]:
    """Returns each number that the Maestro may set, by its id."""
    tallies = {"braids": Tally(state.terms("the braids"), state.scene, "braids")}
    for field, (words, seats) in _ON_A_SHEET.items():
        for seat in seats:
            label = f"{state.told_apart(seat)}'s {state.terms(words)}"
            tallies[f"{field}:{seat}"] = Tally(label, state.sheets[seat], field, seat, high=MOST)
    for seat, used in state.scene.used.items():
        for name in state.sheets[seat].powers:
            if tally := used.get(name.casefold()):
                label = f"the times that {state.told_apart(seat)} has used {clipped(name, 40)}"
                tallies[f"used:{seat}:{name}"] = Tally(label, tally, "times")
    for enemy in state.scene.enemies:
        tallies[f"hits:{enemy.name}"] = Tally(f"{enemy.name}'s hits left", enemy, "hits", low=1)
    return tallies
