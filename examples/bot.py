"""A Grit player who keeps pairs and jokers, and spends Grit while it lasts.

python examples/bot.py 'http://127.0.0.1:8000/t/ID#TOKEN'

Given an invite, it takes the last free seat. It leaves when a session ends.
"""

import sys
from collections import Counter

from sixgun import IllegalMove, RemoteTable


def choose(view):
    """Returns the verb and arguments of this seat's next move, or None if it has none to make."""
    offers = {offer.verb: offer for offer in view.offers if offer.enabled}
    if "redraw" in offers:
        hand = view.zones[f"hand:{view.seat}"].cards
        ranks = Counter(card[:-1] for card in hand)
        odd_ones = [card for card in hand if ranks[card[:-1]] == 1 and card != "Jk"]
        return "redraw", {"cards": odd_ones[: offers["redraw"].slots[0].most]}
    for verb in ("spend_grit", "take_it", "new_character"):
        if verb in offers:
            return verb, offers[verb].example
    return None


def play(table):
    """Prints the journal and makes this seat's moves, until a session ends."""
    playing = False
    for update in table.follow():
        view = update.view
        for entry in update.entries:
            # The repr keeps other people's text from sending codes to this terminal.
            print(repr(entry.text), flush=True)
        if playing and not view.in_session:
            return
        playing = view.in_session
        if move := choose(view):
            try:
                table.play(move[0], about=view.pending, **move[1])
            except IllegalMove as refusal:
                print(f"Refused: {str(refusal)!r}")


sys.stdout.reconfigure(errors="replace")  # Not every console has the suit signs.
with RemoteTable(sys.argv[1]) as opened:
    if opened.view().seat:
        play(opened)
    else:
        free = [seat.id for seat in opened.seats() if not seat.player and not seat.runs_the_game]
        with opened.join(free[-1], "Bot") as seated:
            print(f"To seat me again: {seated.link}", flush=True)
            play(seated)
