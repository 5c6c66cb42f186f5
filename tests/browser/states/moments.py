"""Each moment, stopped at its last frame."""

from functools import partial

from tests.browser.states.brinks import BRINKS
from tests.browser.states.tables import sit

_STOPPABLE = """const later = setTimeout;
window.setTimeout = (then, wait) => later(() => (window.stopped && wait >= 300) || then(), wait);"""


def _stopped_at(reach, page, server):
    table, seat, move, words = reach(server)
    page.add_init_script(_STOPPABLE)
    sit(page, table, seat)
    move()
    page.locator(".moment").get_by_text(words).first.wait_for()
    page.evaluate("window.stopped = true")


STATES = {f"moment-{name}": partial(_stopped_at, reach) for name, reach in BRINKS.items()}
