"""The journal reads as a story, and the table shows the latest turn of it."""

import pytest

from tests.games.gun_and_slinger.steps import at_the_cost, blind_pay, both_commit, maestro_plays
from tests.games.helpers import gun_and_slinger, of_kind, offer, refused, scene

RUTH = {"slinger": {"name": "Ruth", "stats": {"Nerve": 2}}}


def told(table, kind, seat=None):
    return [entry.text for entry in of_kind(table.journal(seat), kind)]


def test_only_its_owner_is_told_what_a_pair_is():
    table = at_the_cost(5, slinger="9d 3s", sheets=RUTH)
    assert told(table, "pair", "slinger") == ["Ruth cached a pair: 9♦ and 9♣."]
    assert told(table, "pair", "gun") == ["Ruth cached a pair."]


def test_a_payment_names_all_that_went_into_it():
    table = at_the_cost(10, gun="2s 7d", pairs="6c 6d", sheets=RUTH)
    assert "in aid" in table.view("gun").prompt
    table.play("gun", "aid", card="2s", text="I count the ties")
    assert "in aid" not in table.view("gun").prompt
    table.play("slinger", "pay", rank="6", stat="Nerve")
    assert told(table, "outcome") == [
        "Ruth succeeded, with a pair of sixes, Nerve and 2♠ from the Gun: 10 against 10."
    ]


def test_a_pair_of_faces_is_not_written_like_a_card():
    table = at_the_cost(5, pairs="Qc Kd")
    assert offer(table, "slinger", "pay").previews[0].label == "Pay with kings"


@pytest.mark.parametrize(
    ("cost", "slinger", "ending"),
    [
        (5, "4d", "succeeded: 19 against 5."),
        (5, "6d", "was a pure success: 21 against 5."),
        (5, "7d", "went bust: 22 against 5. The pool gained a braid."),
        (20, "4d", "fell short: 19 against 20. The pool gained a braid."),
    ],
)
def test_a_blind_pay_says_how_it_went(cost, slinger, ending):
    table = blind_pay(cost, "10c", "5h", slinger)
    table.play("gun", "settle")
    assert told(table, "outcome") == [f"Their effort {ending}"]


@pytest.mark.parametrize(
    ("name", "within"),
    [("The Brakeman", "the Brakeman"), ("A wolf", "a wolf"), ("Theo", "Theo")],
)
def test_an_enemys_name_sits_in_a_sentence(name, within):
    table = gun_and_slinger("5h 2s", "4d 3s", deck="2c", sheets=RUTH)
    table.play("maestro", "add_enemy", name=name)
    table.play("slinger", "attack", enemy=name)
    assert scene(table).blind_pay.text == f"Attack {within}"
    table.play("maestro", "set_cost", cost=5)
    both_commit(table, "5h", "4d")
    table.play("gun", "settle")
    assert told(table, "enemy") + told(table, "attack") + told(table, "defeat") == [
        f"An enemy appeared: {within}.",
        f"Ruth attacked {within} without the gun.",
        f"{name} went down.",
    ]


def test_a_maestros_move_ends_in_the_maestros_words():
    table = maestro_plays("Qd", {"text": "The ticket blackens"})
    assert told(table, "maestro_move") == [
        "The Maestro played Q♦. The Twist takes a thing of value: The ticket blackens."
    ]


@pytest.mark.parametrize(
    ("seat", "verb", "args"),
    [
        ("gun", "aid", {"card": "2s"}),
        ("maestro", "scrape", {}),
        ("maestro", "injure", {"who": "gun"}),
        ("maestro", "award_braids", {}),
    ],
)
def test_a_players_words_are_marked_as_story(seat, verb, args):
    entry = at_the_cost(5).play(seat, verb, text="In my own words", **args)[0]
    assert entry.data["text"] == "In my own words"


@pytest.mark.parametrize(
    ("verb", "args", "stays"),
    [
        ("say", {"text": "The ties give way."}, True),
        ("scrape", {}, True),
        ("set_scene", {"text": "The river"}, False),
        ("add_enemy", {"name": "Gator"}, False),
        ("injure", {"who": "slinger", "text": "The third"}, False),
    ],
)
def test_a_result_stays_on_show_until_the_story_moves_on(verb, args, stays):
    table = at_the_cost(5, sheets={"slinger": {"injuries": ["One", "Two"]}})
    table.play("slinger", "fail")
    table.play("maestro", verb, **args)
    assert (scene(table).outcome is not None) == stays


@pytest.mark.parametrize(("scrapes", "warned"), [(2, False), (3, True)])
def test_the_scrape_that_will_be_an_injury_says_so_first(scrapes, warned):
    table = gun_and_slinger(sheets={"slinger": {"scrapes": scrapes}})
    assert bool(offer(table, "slinger", "scrape").warning) == warned


def test_a_price_is_refused_in_good_english():
    table = gun_and_slinger(scene={"braids": 1})
    reason = refused(table, "gun", "buy", item="rune", name="Rail")
    assert reason == "That costs two braids, and the pool has a braid."


def test_a_new_character_goes_unnamed_until_the_player_has_chosen():
    table = gun_and_slinger(sheets={"slinger": {"name": "Ruth", "status": "dead"}})
    table.play("slinger", "new_character")
    assert told(table, "character") == [
        "Ruth was laid to rest, and a new Slinger took up the trail."
    ]
