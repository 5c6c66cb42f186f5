"""A question about the world gets one card, however many people answer it at once."""

import pytest

from tests.campaign.tables import saloon, west

CLOCK = {"kind": "clock", "name": "The Thing draws near", "size": 6, "hunts": True}


def test_two_answers_to_one_question_share_a_card():
    table = saloon()
    for seat, text in [("p1", "Perdition"), ("p2", "On the salt"), ("house", "Perdition")]:
        table.play(seat, "add_lore", kind="place", name="Where we ride", text=text)
    [card] = table.lore(None)
    assert sorted(card.text.splitlines()) == ["On the salt", "Perdition"]


def test_two_people_who_describe_the_thing_get_one_clock():
    table = west()
    table.play("gun", "add_lore", **CLOCK)
    table.play("slinger", "add_lore", **CLOCK)
    assert [card.name for card in table.lore(None)] == [CLOCK["name"]]


@pytest.mark.parametrize("more", [{"hidden": True}, {"secret": "It is a lie"}])
def test_a_secret_is_never_merged_into_an_answer(more):
    table = saloon()
    answer = {"kind": "place", "name": "Where we ride"}
    table.play("p1", "add_lore", **answer, text="Perdition")
    table.play("house", "add_lore", **answer, text="Hell", **more)
    assert [card.text for card in table.lore("house")] == ["Perdition", "Hell"]


def test_other_cards_of_one_name_stay_apart():
    table = saloon()
    for seat in ("p1", "p2"):
        table.play(seat, "add_lore", kind="person", name="Deputy")
    assert len(table.lore(None)) == 2
