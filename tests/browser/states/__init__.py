"""Every designed state of the screen, each reached on a real server.

`make screenshots` takes a picture of each, and `test_every_state.py` inspects each.
"""

from tests.browser.states import (
    around,
    crowded,
    grit,
    gun_and_slinger,
    lore,
    moments,
    powers,
    scenes,
)

STATES = {
    f"{prefix}-{name.replace('_', '-')}": reach
    for prefix, module in (
        ("all", around),
        ("gun", gun_and_slinger),
        ("grit", grit),
        ("crowded", crowded),
        ("lore", lore),
        ("scene", scenes),
        ("power", powers),
    )
    for name, reach in vars(module).items()
    if getattr(reach, "__module__", None) == module.__name__ and not name.startswith("_")
} | moments.STATES
