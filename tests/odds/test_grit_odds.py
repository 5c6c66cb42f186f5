from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

from sixgun.cards.card import pack
from sixgun.cards.poker import rank_hand
from sixgun.games.grit.odds.questions import best_discard, narration_table, win_chance
from tests.games.helpers import grit
from tests.odds.asking import odds_at

COUNTING = {"decks": 1, "shuffle_each_draw": False}
HAND, REST = "As Ks 7s 7d 2s", "9s Qh Qd 7c Jk 3s Ah 4d 9c"


def cells(table):
    return {(cell.trait, cell.difficulty, cell.injuries): cell.win for cell in table.cells}


def by_brute_force(kept, pool, house, wins_ties=False):
    """Every replacement, and every House from what that leaves."""
    wins = []
    for drawn in combinations(pool, 5 - len(kept)):
        mine = rank_hand([*kept, *drawn])
        for cards in combinations([card for card in pool if card not in drawn], house):
            wins.append(mine >= rank_hand(cards) if wins_ties else mine > rank_hand(cards))
    return fmean(wins)


def dealt(trait, deck=f"{HAND} {REST}", **options):
    table = grit(deck, options=COUNTING | options, rest="discard")
    table.play("house", "deal", player="p1", difficulty="normal", trait=trait)
    return table


def test_every_discard_is_priced_with_the_drawn_cards_out_of_the_houses_pool():
    advice = odds_at(dealt("Hexer").view("p1")).advice
    assert len(advice.discards) == 1 + 5 + 10
    for choice in advice.discards:
        kept = [card for card in HAND.split() if card not in choice.cards]
        true = by_brute_force(kept, REST.split(), 5)
        assert abs(choice.win.value - true) <= 2 * choice.win.error <= 0.01
    assert advice.best.win.value == max(choice.win.value for choice in advice.discards)
    assert advice.stand == next(choice.win for choice in advice.discards if not choice.cards)


@pytest.mark.parametrize("ties", ["house", "player"])
def test_standing_is_exact_and_follows_the_rule_for_ties(ties):
    rest = "Ah Kd 7c 7h 2d 3c 9h"
    stand = odds_at(dealt(None, f"{HAND} {rest}", ties=ties).view("p1")).advice.stand
    assert (stand.exact, stand.error) == (True, 0)
    assert stand.value == by_brute_force(HAND.split(), rest.split(), 5, ties == "player")


def test_advice_draws_to_a_straight_flush_and_stands_on_a_made_hand():
    assert best_discard("9h 10h Jh Qh 2c", 3, "grim").best.cards == ["2c"]
    assert best_discard("9h 9h 9c 4d 4s", 1, "normal").best.cards == []


def test_twins_make_one_choice_not_two():
    choices = [tuple(each.cards) for each in best_discard("As As 7d 7d Jk", 2, "tough").discards]
    assert max(Counter(choices).values()) == 1
    assert len(choices) == 1 + 3 + 5


def test_the_table_moves_the_right_way_and_agrees_with_single_questions():
    wins = cells(narration_table())
    assert len(wins) == 4 * 4 * 5
    assert all(0 < win.error <= 0.005 and not win.exact for win in wins.values())
    assert wins[0, "normal", 0].value == pytest.approx(0.5, abs=0.003)
    for injuries in range(3):
        assert wins[3, "tough", injuries].value > wins[2, "tough", injuries].value
        assert wins[2, "tough", injuries].value > wins[2, "harder", injuries].value
        assert wins[2, "tough", injuries].value > wins[2, "tough", injuries + 1].value
    assert wins[2, "grim", 1].value == pytest.approx(win_chance(2, "grim", 1).value, abs=0.002)


def test_an_injury_costs_what_the_ruling_says():
    assert round(win_chance(3, "normal", 1).value, 2) == 0.56
    assert round(win_chance(3, "normal", 1, {"injury_cuts": "redraw"}).value, 2) == 0.66


def test_the_houses_table_counts_the_discards_until_they_would_be_shuffled_in():
    deck = "As Ah Ad Ac Ks Kh 2c 3d 7h 9s"
    wins = cells(odds_at(grit(deck, options=COUNTING, rest="discard").view("house")).table)
    hands = combinations(deck.split(), 1)
    true = fmean(
        rank_hand(hand) > rank_hand(house)
        for hand in hands
        for house in combinations([card for card in deck.split() if card not in hand], 5)
    )
    assert wins[0, "normal", 4].value == pytest.approx(true, abs=0.005)
    whole = cells(narration_table(COUNTING))
    assert wins[0, "normal", 1] != whole[0, "normal", 1]
    assert wins[1, "normal", 0] == whole[1, "normal", 0]  # Eleven cards, from a deck of ten.


def test_only_the_house_gets_the_table_and_only_the_player_dealt_in_gets_advice():
    table = dealt("Cook", " ".join(pack(1, 2)))
    told = {seat: odds_at(table.view(seat)) for seat in ("house", "p1", "p2", None)}
    assert [seat for seat, odds in told.items() if odds.table] == ["house"]
    assert [seat for seat, odds in told.items() if odds.advice] == ["p1"]


def test_a_deck_that_a_ruling_emptied_is_priced_with_the_discards_back_in():
    table = dealt("Hexer")
    table.play("house", "flip", count=table.view().zones["deck"].count)
    advice = odds_at(table.view("p1")).advice
    assert len(advice.discards) == 1 + 5 + 10
    assert "less" not in advice.assumes


def test_the_house_is_priced_with_the_cards_that_a_ruling_left_it():
    table = dealt(None)
    table.play("house", "discard_cards", who="house", count=3)
    view = table.view("p1")
    seen = Counter([*HAND.split(), *view.zones["discard"].cards])
    unseen = list((Counter(pack(1, 2)) - seen).elements())
    stand = odds_at(view).advice.stand
    assert len(unseen) == 6
    assert abs(stand.value - by_brute_force(HAND.split(), unseen, 2)) <= 2 * stand.error
