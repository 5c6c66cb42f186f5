"""Choosing a character, losing one, and choosing the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.states.tables import trail, train


def shot_with_no_grit(server):
    table = train(server, p1={"grit": 0})
    table.play("house", "hurt", player="p1", text="Through the door", gunshot=True)
    return table


def dying(server):
    table = trail(server, slinger={"injuries": ["A broken wrist", "Burned lungs"]})
    table.play("maestro", "injure", who="slinger", text="The fall")
    return table


ENDS = [(shot_with_no_grit, "p1", "take_it"), (dying, "slinger", "die")]


def offer_of(table, seat, verb):
    return next(offer for offer in table.view(seat)["offers"] if offer["verb"] == verb)


@pytest.mark.parametrize(("moment", "seat", "verb"), ENDS)
def test_every_way_to_a_death_asks_once_more(party, server, moment, seat, verb):
    table = moment(server)
    offer = offer_of(table, seat, verb)
    player = party.seat(table, seat, PHONE)
    for way in ([offer["label"]], ["More", offer["label"]]):
        player.press(*way)
        expect(player.panel).to_contain_text(offer["warning"])
        player.press("Not yet")
    assert table.view(seat)["sheets"][seat]["status"] != "dead"
    player.play(offer["label"], offer["label"])
    assert table.view(seat)["sheets"][seat]["status"] == "dead"


@pytest.mark.parametrize(("moment", "seat", "verb"), ENDS)
def test_a_new_character_is_chosen_at_once(party, server, moment, seat, verb):
    table = moment(server)
    table.play(seat, verb)
    label = offer_of(table, seat, "new_character")["label"]
    player = party.seat(table, seat, PHONE)
    player.play("More", label, label, opens="Who will you be?")
    handed = table.view(seat)["sheets"][seat]["name"]
    player.press("Show me another")
    expect(player.control(f"Play as {handed}")).to_have_count(0)
    player.play("Play as")
    assert table.view(seat)["sheets"][seat]["name"] != handed
