"""How many taps and hand-offs the commonest things take, on phones, with nothing typed."""

from itertools import groupby

import pytest

from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail, train

_COUNT = "window.taps = 0; addEventListener('click', () => taps++, true)"


class Counted:
    def __init__(self, party, table, *seats):
        # They sit through every moment, so that any tap that one needed would be missed.
        self.players = {it: party.seat(table, it, PHONE, watches_moments=True) for it in seats}
        self.movers = []
        for player in self.players.values():
            player.page.evaluate(_COUNT)

    def play(self, seat, *taps, told=None):
        self.players[seat].play(*taps, told=told)
        self.movers.append(seat)

    @property
    def taps(self):
        return sum(player.page.evaluate("taps") for player in self.players.values())

    @property
    def hand_offs(self):
        return len(list(groupby(self.movers))) - 1


@pytest.fixture
def west(party, server):
    return Counted(party, trail(server, {"deck": "Ah 4s 3h 2c"}), "maestro", "gun", "slinger")


def test_an_aided_check(west):
    west.play("maestro", "Call a check", "Dire", "Call a check on Ione Varga")
    west.play("slinger", "Nine of clubs", "Ask the Gun for a 9")
    west.play("slinger", "Wits", "Ask for help: 3 short")
    west.play("gun", "Five of diamonds", "Offer the five", told="17 against 15")
    assert (west.taps, west.hand_offs) == (9, 2)


def shot(west, agree, difficulty):
    west.play("slinger", "Shoot")
    if agree:
        west.play("gun", *agree)
    if difficulty:
        west.play("maestro", *difficulty)
    for seat in ("slinger", "gun"):
        west.play(seat, "Advice", "Lay down")
    west.play("gun", "Fire on", told="The shot")


def test_a_shot(west):
    shot(west, ["Agree to shoot"], ["Set the difficulty at 6"])
    assert west.taps == 8


def test_a_shot_once_the_standing_answers_have_been_taken_up(west):
    shot(west, ["Always agree"], ["The same for later attacks", "Set the difficulty at 6"])
    before, west.movers = west.taps, []
    shot(west, None, None)
    assert (west.taps - before, west.hand_offs) == (6, 1)


def test_a_draw(party, server):
    posse = Counted(party, train(server, talk="aloud"), "house", "p1")
    posse.play("p1", "Horse Thief")
    posse.play("house", "Tough", "Deal Odessa Pike in")
    posse.play("p1", "Six of clubs", "Three of hearts", "Toss 2", told="won the telling")
    assert (posse.taps, posse.hand_offs) == (6, 2)
