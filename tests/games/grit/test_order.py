import pytest

from sixgun import Table
from tests.games.helpers import (
    count,
    grit,
    of_kind,
    offer,
    refused,
    scene,
)


def order(table, names, **by):
    return of_kind(table.play("house", "who_goes_first", names=names, **by), "order")[0].data[
        "order"
    ]


def test_s14_high_card_goes_first_npcs_included():
    assert order(grit("5c Kd 9h"), ["p1", "Sheriff", "p2"]) == ["Sheriff", "p2", "p1"]


def test_s14_or_the_highest_hand():
    table = grit("Ac Kd 9h 7s 5c  2c 2d 3h 4s 6c")
    assert order(table, ["p1", "p2"], by="hand") == ["p2", "p1"]


def test_r13_a_joker_is_highest_and_then_an_ace():
    assert order(grit("Kc Ad Jk 2c"), list("abcd")) == list("cbad")


def test_r13_ties_draw_again_for_their_own_places_the_highest_group_first():
    table = grit("5s Kc 5c Ks 9h  2c 3c  Ac Ad  8c 4c")
    assert order(table, list("abcde")) == list("dbeac")


@pytest.mark.parametrize(("shuffle", "discards"), [(True, 0), (False, 2)])
def test_r13_the_cards_go_back_as_after_a_draw(shuffle, discards):
    table = grit("5c Kd", options={"shuffle_each_draw": shuffle})
    order(table, ["p1", "p2"])
    assert (count(table, "deck"), count(table, "discard")) == (108 - discards, discards)


@pytest.mark.parametrize("by", ["card", "hand"])
def test_r13_twenty_names_are_settled_even_from_one_deck(by):
    table, names = grit(options={"decks": 1}), [f"Rider {n}" for n in range(21)]
    refused(table, "house", "who_goes_first", names=names, by=by)
    assert sorted(order(table, names[:20], by=by)) == sorted(names[:20])
    assert count(table, "deck") == 54


def test_a_stranger_keeps_their_name_in_the_order_and_reads_well_in_the_sentence():
    entries = grit("Kd 5c").play("house", "who_goes_first", names=["p1", "The stranger"])
    (told,) = of_kind(entries, "order")
    assert told.text == "Ada went first, then the stranger."
    assert told.data["order"] == ["p1", "The stranger"]


def test_r13_the_table_shows_how_a_tie_was_broken():
    table = Table.new("grit", position={"sheets": {"p1": {}}, "zones": {"deck": "Ks Kh 4d 9c Jd"}})
    table.play("house", "who_goes_first", names=["A", "B", "C"])
    captions = table.view().scene.order_captions
    assert captions == ["Tied, then drew J♦", "Tied, then drew 9♣", ""]


def posse_of_three():
    """The cards put them in the order p3, p2, p1."""
    position = {"sheets": {"p1": {}, "p2": {}, "p3": {}}, "zones": {"deck": "2c 9d Ks Ah"}}
    return Table.new("grit", seed=1, position=position)


def cut(table):
    assert order(table, ["p1", "p2", "p3", "Sheriff"]) == ["Sheriff", "p3", "p2", "p1"]


def challenge(table, *seats):
    for seat in seats:
        table.play(seat, "challenge")


def in_line(table):
    return [asked.player for asked in scene(table).challenges]


def draw(table, seat=None):
    """Plays a draw for this seat, or else for the one that the House is offered."""
    seat = seat or offer(table, "house", "deal").example["player"]
    table.play("house", "deal", player=seat, difficulty="normal")
    table.play(seat, "redraw", cards=[])
    return seat


@pytest.mark.parametrize("before_the_cut", range(4))
def test_s14_challenges_are_taken_in_the_order_of_the_cards(before_the_cut):
    table, taps = posse_of_three(), ["p1", "p2", "p3"]
    challenge(table, *taps[:before_the_cut])
    cut(table)
    challenge(table, *taps[before_the_cut:])
    assert [draw(table) for _ in taps] == ["p3", "p2", "p1"]


def test_s14_with_no_challenge_the_house_is_offered_each_in_turn():
    table = posse_of_three()
    cut(table)
    assert [draw(table) for _ in range(3)] == ["p3", "p2", "p1"]


def test_s14_a_quick_challenge_does_not_take_the_turn_of_one_who_goes_first():
    table = posse_of_three()
    cut(table)
    challenge(table, "p1")
    assert table.view("house").prompt == "Player 1 wants the telling, and waits in line."
    assert draw(table) == "p3"


def test_r13_a_late_challenge_keeps_its_place_and_a_second_one_goes_last():
    table = posse_of_three()
    cut(table)
    challenge(table, "p1", "p3")
    assert draw(table) == "p3"
    challenge(table, "p3", "p2")
    assert in_line(table) == ["p2", "p1", "p3"]


def test_r13_whoever_is_passed_over_keeps_their_turn_only_if_they_have_challenged():
    table = posse_of_three()
    cut(table)
    challenge(table, "p2")
    draw(table, "p1")
    challenge(table, "p1", "p3")
    assert in_line(table) == ["p2", "p1", "p3"]


def test_r13_an_order_ends_with_the_session():
    table = posse_of_three()
    cut(table)
    table.play("house", "end_session")
    table.play("house", "start_session")
    challenge(table, "p1", "p3")
    assert in_line(table) == ["p1", "p3"]
