import pytest

from tests.games.helpers import (
    gun_and_slinger,
    refused,
    scene,
    sheet,
)


def pool(braids, **sheets):
    return gun_and_slinger(scene={"braids": braids}, sheets=sheets)


def test_s26_the_maestro_awards_braids_to_one_pool():
    table = pool(0)
    refused(table, "gun", "award_braids")
    table.play("maestro", "award_braids")
    table.play("maestro", "award_braids", count=3, text="A fine speech")
    assert {scene(table, seat).braids for seat in ("gun", "slinger", None)} == {4}


@pytest.mark.parametrize("yeses", range(5))
def test_s27_a_session_closes_with_a_braid_for_each_yes(yeses):
    table = pool(2)
    refused(table, "maestro", "end_session", answers=[True] * 3)
    table.play("maestro", "end_session", answers=[n < yeses for n in range(4)])
    table.play("maestro", "start_session")
    assert scene(table).braids == 2 + yeses


PRICES = [
    ("gun", "trinket", "Bell", 5, {}, {"trinkets": ["Bell"]}),
    ("slinger", "trinket", "Bell", 5, {"trinkets": ["Pin"]}, {"trinkets": ["Pin", "Bell"]}),
    ("gun", "new_stat", "Aim", 10, {}, {"stats": {"Aim": 0}}),
    ("slinger", "ability", "Vanish", 10, {}, {"abilities": ["Vanish"]}),
    ("slinger", "raise_stat", "Wits", 15, {"stats": {"Wits": 2}}, {"stats": {"Wits": 3}}),
    ("gun", "connection", None, 10, {}, {"connection": "complex"}),
    ("gun", "connection", None, 15, {"connection": "complex"}, {"connection": "substantial"}),
    ("gun", "rune", "Ash", 2, {}, {"runes": ["Ash"]}),
    ("gun", "rune", "Ash", 4, {"runes": ["Oak", "Elm"]}, {"runes": ["Oak", "Elm", "Ash"]}),
    ("slinger", "sense", "Rain", 3, {"senses": ["Lies"]}, {"senses": ["Lies", "Rain"]}),
    ("slinger", "twist_capacity", None, 6, {}, {"twist_capacity": 4}),
    ("slinger", "clear_twist", None, 2, {"twist_marks": 2}, {"twist_marks": 1}),
    ("slinger", "word", "Hush", 1, {}, {"words": ["Hush"]}),
    ("slinger", "word", "Hush", 2, {"words": ["Open"]}, {"words": ["Open", "Hush"]}),
]


@pytest.mark.parametrize(("seat", "item", "name", "price", "before", "after"), PRICES)
def test_s28_prices_and_what_they_buy(seat, item, name, price, before, after):
    refused(pool(price - 1, **{seat: before}), seat, "buy", item=item, name=name)
    table = pool(price, **{seat: before})
    table.play(seat, "buy", item=item, name=name)
    assert scene(table).braids == 0
    assert sheet(table, seat).model_dump(include=set(after)) == after


def test_s28_a_fact_is_a_truth_about_the_world():
    table = pool(6)
    table.play("gun", "buy", item="fact", name="Rivers run uphill here")
    assert (scene(table).braids, table.lore(None)[0].text) == (1, "Rivers run uphill here")


@pytest.mark.parametrize(
    ("seat", "item", "name", "fields"),
    [
        ("gun", "sense", "Rain", {}),
        ("gun", "word", "Hush", {}),
        ("gun", "twist_capacity", None, {}),
        ("gun", "clear_twist", None, {"twist_marks": 1}),
        ("slinger", "rune", "Ash", {}),
        ("slinger", "connection", None, {}),
        ("gun", "connection", None, {"connection": "substantial"}),
        ("gun", "raise_stat", "Aim", {"stats": {"Aim": 3}}),
        ("gun", "raise_stat", "Luck", {"stats": {"Aim": 1}}),
        ("gun", "new_stat", "Aim", {"stats": {"Aim": 2}}),
        ("slinger", "clear_twist", None, {"twist_permanent": 1}),
        ("slinger", "trinket", None, {}),
    ],
)
def test_s28_what_no_number_of_braids_can_buy(seat, item, name, fields):
    refused(pool(99, **{seat: fields}), seat, "buy", item=item, name=name)


def test_r21_buying_is_open_between_sessions_but_not_in_a_check():
    table = pool(5)
    table.play("maestro", "call_check", actor="gun")
    refused(table, "gun", "buy", item="trinket", name="Bell")
    table.play("maestro", "cancel")
    table.play("maestro", "end_session", answers=[False] * 4)
    table.play("gun", "buy", item="trinket", name="Bell")
    assert sheet(table, "gun").trinkets == ["Bell"]


def test_r21_when_both_spend_the_last_braids_the_second_is_told_why_not():
    table = pool(5)
    table.play("gun", "buy", item="trinket", name="Bell")
    assert "braid" in refused(table, "slinger", "buy", item="trinket", name="Pin")
