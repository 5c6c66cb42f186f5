import pytest

from sixgun import IllegalMove, Table
from tests.games.helpers import (
    count,
    everything,
    grit,
    holds,
    of_kind,
    offer,
    outcome,
    refused,
    scene,
    who_was_told,
)

JUNK, KINGS = "2c 3d 5h 7s 9c", "Kc Kd 4h 6s 8c"
WOUNDS = ["Arm", "Leg", "Ribs", "Eye", "Hip", "Ear"]


def dealt(deck="", difficulty="normal", trait=None, injuries=(), **more):
    table = grit(deck, injuries=WOUNDS, **more)
    table.play("house", "deal", player="p1", difficulty=difficulty, trait=trait, injuries=injuries)
    return table


def stood(*args, **more):
    table = dealt(*args, **more)
    table.play("p1", "redraw", cards=[])
    return table


def may_replace(table):
    """Found by trying, on copies of the table."""
    hand = table.view("p1").zones["hand:p1"].cards
    for size in range(len(hand), 0, -1):
        try:
            Table.loads(table.dumps()).play("p1", "redraw", cards=hand[:size])
        except IllegalMove:
            continue
        return size
    return 0


def test_s5_r2_challenges_queue_and_one_draw_is_pending_at_a_time():
    table = grit()
    refused(table, "p1", "challenge", trait="Astronaut")
    table.play("p2", "challenge")
    table.play("p1", "challenge", trait="Rider", text="Jump the gorge")
    assert [each.player for each in scene(table).challenges] == ["p2", "p1"]
    refused(table, "p1", "deal", player="p1", difficulty="normal")
    table.play("house", "deal", player="p2", difficulty="normal")
    assert [each.player for each in scene(table).challenges] == ["p1"]
    refused(table, "house", "deal", player="p1", difficulty="normal")
    refused(table, "house", "hurt", player="p1", text="Kicked")
    refused(table, "p1", "redraw", cards=[])


def test_r2_a_deal_without_a_trait_means_none_whatever_was_asked():
    table = grit()
    table.play("p1", "challenge", trait="Rider")
    table.play("house", "deal", player="p1", difficulty="normal")
    assert may_replace(table) == 0
    assert [act.words for act in offer(table, "p1", "redraw").acts] == ["Show your hand"]
    assert table.view("p2").prompt == "Waiting for Ada to show their hand."


@pytest.mark.parametrize("seat", ["p1", "house"])
def test_a_challenge_is_dropped_by_its_player_or_the_house(seat):
    table = grit()
    table.play("p1", "challenge")
    refused(table, "p2", "drop_challenge", player="p1")
    table.play(seat, "drop_challenge", player="p1")
    assert scene(table).challenges == []


@pytest.mark.parametrize(
    ("difficulty", "cards"), [("normal", 5), ("tough", 6), ("harder", 7), ("grim", 8)]
)
def test_s6_the_house_takes_more_cards_as_things_get_harder(difficulty, cards):
    table = dealt(difficulty=difficulty)
    assert (count(table, "hand:p1"), count(table, "hand:house")) == (5, cards)


@pytest.mark.parametrize(("trait", "most"), [("Rider", 3), ("Hexer", 2), ("Cook", 1), (None, 0)])
def test_s7_r4_one_card_may_be_replaced_for_each_point_of_the_trait(trait, most):
    assert may_replace(dealt(trait=trait)) == most


@pytest.mark.parametrize(
    ("deck", "narrator"), [(f"{KINGS} {JUNK}", "p1"), (f"{JUNK} {KINGS}", "house")]
)
def test_s8_the_better_hand_narrates_and_nobody_succeeds_or_fails(deck, narrator):
    table = stood(deck)
    assert outcome(table, "narrator", "tie") == (narrator, False)
    for word in ("succe", "fail"):
        assert word not in everything(table, "p1").lower()


@pytest.mark.parametrize(
    ("cuts", "injuries", "cards", "most"),
    [
        ("deal", 0, 5, 3),
        ("deal", 1, 4, 3),
        ("deal", 3, 2, 2),
        ("deal", 6, 1, 1),
        ("redraw", 1, 5, 2),
        ("redraw", 4, 5, 0),
    ],
)
def test_s9_r5_each_injury_that_bears_on_the_draw_costs_a_card(cuts, injuries, cards, most):
    table = dealt(trait="Rider", injuries=WOUNDS[:injuries], options={"injury_cuts": cuts})
    assert (count(table, "hand:p1"), may_replace(table)) == (cards, most)


@pytest.mark.parametrize("injuries", [["Pride"], ["Arm", "Arm"]])
def test_s9_only_injuries_on_the_sheet_count(injuries):
    table = grit(injuries=["Arm"])
    refused(table, "house", "deal", player="p1", difficulty="normal", injuries=injuries)


@pytest.mark.parametrize(
    ("options", "cards"),
    [({}, 108), ({"decks": 1}, 54), ({"jokers": 1}, 105), ({"decks": 1, "jokers": 0}, 52)],
)
def test_s10_the_pack_is_two_decks_with_their_jokers_unless_set_lower(options, cards):
    assert count(Table.new("grit", options), "deck") == cards


@pytest.mark.parametrize(
    "options", [{"decks": 3}, {"decks": 0}, {"decks": 1, "jokers": 3}, {"jokers": 5}]
)
def test_s10_no_other_pack_will_do(options):
    with pytest.raises(IllegalMove):
        Table.new("grit", options)


def test_r3_the_player_is_dealt_then_the_house_then_the_replacements():
    table = dealt(f"{JUNK} {KINGS} Ah As", trait="Rider")
    assert holds(table, "hand:p1", JUNK)
    table.play("p1", "redraw", cards=["2c", "9c"])
    assert sorted(outcome(table, "player")["cards"]) == ["3d", "5h", "7s", "Ah", "As"]
    assert outcome(table, "house")["cards"] == KINGS.split()
    refused(table, "p1", "redraw", cards=["3d"])


def test_r3_only_the_player_sees_their_hand_and_nobody_the_houses():
    table = dealt(f"{JUNK} {KINGS}")
    assert (who_was_told(table, "2c"), who_was_told(table, "Kc")) == ({"p1"}, set())
    assert table.view("house").zones["hand:house"].cards is None
    assert table.view("house").zones["hand:p1"].cards is None


def test_r4_the_house_plays_its_best_five():
    house = outcome(stood(f"{KINGS} 2h 9d 5h 9s Jh 7h 9c Qh", "grim"), "house")
    assert (house["category"], sorted(house["best"])) == ("flush", ["2h", "5h", "7h", "Jh", "Qh"])


def test_r6_the_last_kicker_counts():
    assert outcome(stood("Kc Kd 9h 7s 3c  Kh Ks 9d 7c 2c"), "narrator", "tie") == ("p1", False)


def test_r7_the_table_shows_what_a_joker_became():
    player = outcome(stood(f"5d 6d Jk 8d 9d {KINGS}"), "player")
    assert (player["category"], player["played_as"][2]) == ("straight_flush", "7d")


def test_r7_tossing_one_twin_keeps_the_other():
    table = dealt(f"As Ks 8s 8s 3s {KINGS} 2s", trait="Rider")
    refused(table, "p1", "redraw", cards=["As", "As"])
    table.play("p1", "redraw", cards=["8s"])
    player = outcome(table, "player")
    assert (player["category"], player["best"]) == ("flush", ["As", "Ks", "8s", "3s", "2s"])


@pytest.mark.parametrize(("options", "narrator"), [({}, "house"), ({"ties": "player"}, "p1")])
def test_r8_an_exact_tie_goes_to_the_house_unless_ruled_otherwise(options, narrator):
    table = stood(f"Kh Ks 4d 6c 8d {KINGS}", options=options)
    assert outcome(table, "narrator", "tie") == (narrator, True)


def test_r9_the_cards_are_shuffled_back_and_the_showdown_stays_on_show():
    table = stood(f"{JUNK} {KINGS}")
    assert (count(table, "deck"), table.view().pending) == (108, None)
    assert len(of_kind(table.journal(), "shuffle")) == 1
    assert scene(table).showdown.house.cards == KINGS.split()


def test_r9_with_shuffling_off_there_is_none_until_the_deck_is_short():
    table = grit(options={"decks": 1, "shuffle_each_draw": False})
    for draws in range(1, 6):
        table.play("house", "deal", player="p1", difficulty="normal")
        table.play("p1", "redraw", cards=[])
        assert count(table, "discard") == 10 * draws
    assert not of_kind(table.journal(), "shuffle")
    assert of_kind(table.play("house", "deal", player="p1", difficulty="normal"), "shuffle")
    assert (count(table, "deck"), count(table, "discard")) == (44, 0)


@pytest.mark.parametrize(("trait", "shuffles"), [("Cook", 0), ("Hexer", 1)])
def test_r9_the_replacements_count_toward_running_short(trait, shuffles):
    options = {"shuffle_each_draw": False}
    table = dealt(f"{JUNK} {KINGS} Ah", trait=trait, rest="discard", options=options)
    assert len(of_kind(table.journal(), "shuffle")) == shuffles
