"""Times a move from the click until the change is painted on every seat's screen.

Three browser contexts sit at one table on loopback, with animations on. Both ends are read inside
the pages, from a clock that they share. Run it with `python -m benchmarks.click`.
"""

import statistics
import tempfile

from tests.browser.chromium import DESKTOP, PHONE, chromium
from tests.browser.states.tables import press, sit, trail
from tests.serving import Server

WARM_UP, MOVES = 4, 100
NOT_A_SECOND_TAP_MS = 500
SEATS = {"gun": DESKTOP, "slinger": PHONE, "maestro": DESKTOP}

# A frame's callbacks run before it is painted, and a message posted from one arrives after.
STOPWATCH = """() => {
  const now = (time = performance.now()) => performance.timeOrigin + time;
  addEventListener("click", (event) => { window.clicked = now(event.timeStamp); }, true);
  window.watch = () => {
    window.painted = new Promise((done) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(now());
        requestAnimationFrame(() => port2.postMessage(0));
      });
      observer.observe(document.querySelector("[data-zone='committed:gun']"), { childList: true });
    });
  };
}"""
# A player thinks for longer than a card takes to land.
STILL = """Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
  .map((each) => each.finished))"""


def milliseconds_to_paint(pages, button):
    mover = pages[0]
    for page in pages:
        page.evaluate("watch()")
    press(mover, button)
    return max(page.evaluate("painted") for page in pages) - mover.evaluate("clicked")


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        table = trail(server)
        table.play("maestro", "call_blind_pay", cost=12)
        pages = [browser.new_context(**screen).new_page() for screen in SEATS.values()]
        for page, seat in zip(pages, SEATS, strict=True):
            sit(page, table, seat)
            page.evaluate(STOPWATCH)
        taken = []
        while len(taken) < WARM_UP + MOVES:
            press(pages[0], "Five of diamonds")
            for button in ("Lay down", "Take it back"):
                for page in pages:
                    page.evaluate(STILL)
                pages[0].wait_for_timeout(NOT_A_SECOND_TAP_MS)
                taken.append(milliseconds_to_paint(pages, button))
    taken = taken[WARM_UP:]
    median, p95 = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
    print(f"click to three screens, {len(taken)} moves: median {median:.0f} ms, p95 {p95:.0f} ms")


if __name__ == "__main__":
    main()
