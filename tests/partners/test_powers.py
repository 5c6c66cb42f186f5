"""Practice partners use a power when it helps, and not otherwise."""

from random import Random

import pytest

from sixgun.games import GAMES
from sixgun.partners.moving import next_move
from tests.games.gun_and_slinger.steps import at_the_cost, blind_pay
from tests.games.gun_and_slinger.test_powers import ember
from tests.games.helpers import gun_and_slinger


def move(table, seat="slinger", **who):
    game = GAMES["gun-and-slinger"]
    intent = next_move(game, table.view(seat), table.journal(seat), Random(1), **who)
    if intent:
        table.play(seat, intent.verb, **intent.args)
    return intent and intent.verb


@pytest.mark.parametrize(("cost", "verb"), [(5, "pay"), (8, "use_power"), (9, "bargain")])
def test_it_adds_only_when_that_makes_the_difference(cost, verb):
    table = at_the_cost(cost, pairs="5c 5d", **ember(cost={"cards": 1}, effect={"add": 3}))
    assert move(table) == verb


@pytest.mark.parametrize(
    ("cost", "who"),
    [({"twist": 3}, {}), ({"braids": 1}, {"people": ["gun"]}), ({}, {"away": ["slinger"]})],
)
def test_it_spends_nothing_that_a_person_would_miss(cost, who):
    power = ember(cost=cost, effect={"add": 3})
    assert move(at_the_cost(8, pairs="5c 5d", scene={"braids": 5}, **power), **who) == "bargain"


def test_it_saves_a_blind_pay_and_leaves_a_person_to_settle():
    table = blind_pay(8, "10c", "9d", "5h", **ember(effect={"add": -3}))
    assert [move(table, people=["gun"]) for _ in range(2)] == ["use_power", None]


def test_it_draws_once_before_giving_up():
    table = at_the_cost(8, deck="2d 6d", **ember(effect={"draw": 1}))
    assert [move(table), move(table)] == ["use_power", "bargain"]


@pytest.mark.parametrize(("scrapes", "verb"), [(1, None), (2, "use_power")])
def test_it_heals_when_none_would_be_wasted(scrapes, verb):
    assert move(gun_and_slinger(**ember(on_sheet={"scrapes": scrapes}, effect={"heal": 2}))) == verb
