from itertools import combinations, pairwise
from math import comb
from statistics import fmean

import pytest

from sixgun.cards.card import DECK
from sixgun.games.gun_and_slinger.odds.questions import blind_pay_odds, cost_odds, fish_odds
from tests.games.helpers import gun_and_slinger, outcome
from tests.odds.asking import odds_at


def hits(found):
    return {(catch.ask, catch.rank): catch.hit.value for catch in found.catches}


def test_a_fish_from_the_maestro_is_hypergeometric():
    found = hits(fish_odds("7h 7s Kd", holding=5, seen="2c 2d 2h 2s"))
    assert found["maestro", "7"] == pytest.approx(1 - comb(43, 5) / comb(45, 5))
    assert found["maestro", "2"] == found["partner", "2"] == 0


def test_a_fish_from_a_player_knows_that_they_hold_no_pair():
    pool = ["5c", "5d", "5h", "9c", "9d", "Kc", "Kd", "3s"]
    found = hits(fish_odds("", holding=3, seen=[card for card in DECK if card not in pool]))
    hands = [[card[0] for card in hand] for hand in combinations(pool, 3)]
    hands = [hand for hand in hands if hand.count("5") < 2 and hand.count("9") < 2]
    for rank in "59K3":
        assert found["partner", rank] == pytest.approx(fmean(rank in hand for hand in hands))


def test_fishing_odds_cover_what_may_be_asked_and_only_when_it_may():
    table = gun_and_slinger(slinger="3s Kd", options={"must_hold_rank": True})
    assert odds_at(table.view("slinger")).fish is None
    table.play("maestro", "call_check", actor="slinger")
    asks = {(seat, rank) for seat in ("gun", "maestro") for rank in "3K"}
    assert set(hits(odds_at(table.view("slinger")).fish)) == asks


@pytest.mark.parametrize("card", ["As", "4h", "Kd"])
def test_blind_pay_odds_are_what_the_rules_give_over_every_partners_card(card):
    def at_the_table(other):
        table = gun_and_slinger(gun=other, slinger=card, maestro="", deck="6c")
        table.play("maestro", "call_blind_pay", cost=14)
        table.play("slinger", "commit", card=card)
        table.play("gun", "commit", card=other)
        table.play("gun", "settle")
        return outcome(table, "result", "bust")

    ends = [at_the_table(other) for other in DECK if other not in (card, "6c")]
    (lay,) = blind_pay_odds(card, 14, "6c").cards
    assert lay.win.value == pytest.approx(fmean(result != "failure" for result, _ in ends))
    assert lay.bust.value == pytest.approx(fmean(bust for _, bust in ends))


def test_a_card_already_down_is_still_priced_and_either_players_stats_count():
    table = gun_and_slinger(slinger="2h 9h", deck="3c", sheets={"gun": {"stats": {"Aim": 3}}})
    table.play("maestro", "call_blind_pay", cost=17)
    table.play("slinger", "commit", card="2h")
    lays = {lay.card: lay for lay in odds_at(table.view("slinger")).blind_pay.cards}
    assert set(lays) == {"2h", "9h"}
    assert lays["2h"].win.value == 0 < lays["2h"].win_with_stats.value


def test_costs_get_harder_and_help_helps():
    costs = cost_odds(stat=2).costs
    assert [each.cost for each in costs] == list(range(1, 22))
    for easier, harder in pairwise(costs):
        assert harder.alone.value <= easier.alone.value <= easier.aided.value
        assert harder.aided.value <= easier.aided.value <= easier.with_faces.value
    # A queen with an ace, and the stat.
    assert costs[12].alone.value > 0 == costs[13].alone.value


def test_the_maestros_costs_follow_what_is_on_the_table():
    table = gun_and_slinger(gun="8s", slinger="9s", pairs="5c 5d", deck="", rest="discard")
    by_actor = {each.actor: each.costs for each in odds_at(table.view("maestro")).costs}
    slinger = by_actor["slinger"]
    assert [slinger[cost - 1].alone.value for cost in (5, 6)] == [1, 0]
    assert slinger[13 - 1].aided.value == 1
    assert slinger[14 - 1].aided.value == pytest.approx(0.5, abs=0.01)
    assert odds_at(table.view("slinger")).costs == []
