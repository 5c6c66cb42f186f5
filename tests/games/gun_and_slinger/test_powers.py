"""R23-R26: powers, and a player's own cards."""

import pytest

from sixgun import Table
from sixgun.games import GAMES
from sixgun.odds.asking import odds_for
from tests.games.gun_and_slinger.steps import at_the_cost, blind_pay, both_commit
from tests.games.helpers import (
    count,
    gun_and_slinger,
    holds,
    of_kind,
    offer,
    outcome,
    refused,
    scene,
    sheet,
    who_was_told,
)

REAL = {"real_cards": True}


def ember(seat="slinger", on_sheet=None, **power):
    fields = {"abilities": ["Ember: it warms"], "powers": {"Ember": power}, **(on_sheet or {})}
    return {"sheets": {seat: fields}}


def use(table, seat="slinger", **args):
    return table.play(seat, "use_power", **{"name": "Ember"} | args)


def now(table, seat="slinger", looker="slinger"):
    return scene(table, looker).powers[seat][0]


def edit(table, **changes):
    return table.play("slinger", "edit_sheet", who="slinger", changes=changes)


def test_one_with_only_text_is_announced_and_counted():
    table = gun_and_slinger(**ember(text="The barrel remembers"))
    [entry] = use(table, name="ember")
    assert (entry.kind, entry.text) == ("power", "The Slinger used Ember: The barrel remembers.")
    assert now(table, looker=None).used == 1


def test_what_it_adds_shows_before_and_after_and_lapses_with_the_check():
    table = at_the_cost(
        8, pairs="5c 5d", slinger="3s 7h", **ember(cost={"cards": 1}, effect={"add": 3})
    )
    [before] = offer(table, "slinger", "use_power").previews
    assert [(term.label, term.value) for term in before.sum.terms] == [("Pair", 5), ("Ember", 3)]
    assert (now(table).lit, now(table, looker="gun").lit) == (True, False)
    assert not offer(table, "slinger", "pay").enabled

    use(table, cards=["7h"])
    assert offer(table, "slinger", "pay").previews[0].sum == before.sum
    assert not now(table).lit
    table.play("slinger", "pay", rank="5")

    assert outcome(table, "result", "total") == ("success", 8)
    assert holds(table, "hand:slinger", "3s 9c")
    table.play("maestro", "call_check", actor="slinger")
    assert scene(table).check.boosts == []


def test_a_partner_may_add_and_a_bargain_keeps_it():
    table = at_the_cost(8, deck="4d", **ember("gun", effect={"add": 2}))
    use(table, "gun")
    table.play("slinger", "bargain")
    both_commit(table, "2s", "3s")
    table.play("slinger", "settle")
    assert outcome(table, "total") == 4 + 2 + 3 + 2


def test_a_negative_one_saves_a_bust():
    table = blind_pay(8, "10c", "9d", "5h", **ember(effect={"add": -3}))
    assert now(table).lit
    use(table)
    table.play("gun", "settle")
    assert outcome(table, "result", "total") == ("pure", 21)


def test_a_flipped_ace_counts_either_way_in_a_blind_pay():
    table = blind_pay(20, "10c Ad", "4d", "5h", **ember(effect={"add": "flip"}))
    assert use(table)[0].data["cards"] == ["Ad"]
    assert [it.sum.total for it in offer(table, "gun", "settle").previews] == [20, 30]
    assert holds(table, "discard", "Ad")


def test_the_odds_count_it_before_and_after():
    table = gun_and_slinger("9d", "10h", deck="2c", **ember(effect={"add": 4}))
    table.play("maestro", "call_blind_pay", cost=21)

    def lay():
        return odds_for(GAMES["gun-and-slinger"], table.view("slinger")).blind_pay.cards[0]

    # Of 50 unseen cards, the nines make 21 from 12, and the fives from 16.
    assert (lay().win.value, lay().win_with_powers.value) == (4 / 50, 8 / 50)
    use(table)
    # Used again it would make 20, and then an ace wins too.
    assert (lay().win.value, lay().win_with_powers.value) == (4 / 50, 8 / 50)
    assert lay().bust.value == pytest.approx(31 / 50)


def test_a_peek_is_secret_needs_consent_to_undo_and_is_then_shuffled_away():
    table = gun_and_slinger(deck="7d Jk 8d 6c", **ember(effect={"peek": 3}))
    [entry] = use(table)
    assert entry.data["cards"] == ["7d", "Jk", "8d"]
    assert who_was_told(table, "7d") == {"slinger"}
    assert "cards" not in table.journal("maestro")[-1].data

    table.play("slinger", "undo")
    assert now(table).used == 1
    table.play("maestro", "approve_undo")
    assert now(table).used == 0
    assert use(table)[0].data["cards"] != entry.data["cards"]


@pytest.mark.parametrize(("card", "told"), [("7h", "7♥: Rain."), ("7c", "nothing came of it.")])
def test_a_flip_reads_out_its_suit(card, told):
    table = gun_and_slinger(deck=f"Jk {card}", **ember(effect={"flip": {"hearts": "Rain"}}))
    entries = use(table)
    assert entries[0].text.endswith(told)
    assert of_kind(entries, "hunt")


def test_drawing_giving_and_healing():
    table = gun_and_slinger(deck="7d 8d", **ember(effect={"draw": 2}))
    use(table)
    assert holds(table, "hand:slinger", "3s 7d 8d")

    edit(table, powers={"Ember": {"cost": {"cards": 1}, "effect": {"give": 1}}})
    assert "both" in refused(table, "slinger", "use_power", name="Ember", cards=["7d"], give=["7d"])
    use(table, cards=["3s"], give=["7d"])
    assert holds(table, "hand:gun", "2s 7d")
    assert of_kind(table.journal("maestro"), "hand_over")[0].text.endswith("a card to the Gun.")

    edit(table, scrapes=3, powers={"Ember": {"effect": {"heal": 2}}})
    use(table)
    assert use(table)[0].text.endswith("It cleared a scrape.")
    assert "no scrape" in refused(table, "slinger", "use_power", name="Ember")


def test_every_cost_is_paid_and_a_full_twist_track_is_told():
    cost = {"twist": 3, "braids": 2, "scrapes": 1}
    table = gun_and_slinger(scene={"braids": 2}, **ember("gun", cost=cost))
    assert [entry.kind for entry in use(table, "gun")] == ["power", "twist"]
    paid = sheet(table, "gun").twist_marks, scene(table).braids, sheet(table, "slinger").scrapes
    assert paid == (3, 0, 1)


@pytest.mark.parametrize(
    ("power", "reason"),
    [
        ({"cost": {"cards": 2}}, "two cards, and you hold 1"),
        ({"cost": {"cards": 1}, "effect": {"give": 1}}, "two cards, and you hold 1"),
        ({"cost": {"braids": 1}}, "the pool has none"),
        ({"cost": {"twist": 4}}, "no room for four marks"),
        ({"cost": {"scrapes": 4}}, "no room for four scrapes"),
        ({"effect": {"add": 1}}, "none is under way"),
    ],
)
def test_one_that_cannot_be_used_says_why(power, reason):
    table = gun_and_slinger(**ember(**power))
    assert reason in refused(table, "slinger", "use_power", name="Ember")
    assert reason in offer(table, "slinger", "use_power").reason


def test_uses_return_with_the_next_session_or_by_a_ruling():
    table = gun_and_slinger(**ember(uses=1))
    use(table)
    assert "next session" in refused(table, "slinger", "use_power", name="Ember")
    table.play("maestro", "set_counter", counter="used:slinger:Ember", value=0)
    use(table)
    table.play("maestro", "end_session", answers=[False] * 4)
    table.play("maestro", "start_session")
    assert offer(table, "slinger", "use_power").enabled


ONCE = {"uses": 1}


@pytest.mark.parametrize(
    "edits",
    [
        [{"powers": {"Ember": ONCE | {"text": "New"}}}],
        [{"abilities": ["Cinder: it warms"]}],
        [{"abilities": ["Embers"]}],
        [{"abilities": ["Ash"], "powers": {"Ash": ONCE | {"text": "New"}}}],
        [{"powers": {}}, {"powers": {"EMBER": ONCE}}],
        [{"abilities": []}, {"runes": ["Ash"], "powers": {"Ash": ONCE}}],
    ],
)
def test_no_edit_restores_a_use(edits):
    table = gun_and_slinger(**ember(**ONCE))
    use(table)
    for changes in edits:
        edit(table, **changes)
    [name] = sheet(table, "slinger").powers
    assert "next session" in refused(table, "slinger", "use_power", name=name)


def test_renaming_two_at_once_keeps_each_count_with_its_own():
    table = gun_and_slinger(**ember(**ONCE))
    edit(table, words=["Hush"], powers={"Hush": {}, "Ember": ONCE})
    use(table)
    edit(table, words=["B"], abilities=["A"], powers={"A": ONCE, "B": {}})
    assert {it.name: it.used for it in scene(table).powers["slinger"]} == {"A": 1, "B": 0}


def test_a_power_goes_with_its_line_and_needs_one():
    table = gun_and_slinger(**ember())
    changes = {"powers": {"Embr": {}}}
    assert "Did you mean 'Ember'" in refused(
        table, "slinger", "edit_sheet", who="slinger", changes=changes
    )
    assert "went with its line" in edit(table, abilities=["Frost"])[-1].text
    assert sheet(table, "slinger").powers == {}


@pytest.mark.parametrize(
    "power",
    [
        *({"effect": {"add": n}} for n in (11, -11, "3", True)),
        *({"effect": {"draw": n}} for n in (0, 11)),
        {"effect": {"add": 1, "draw": 1}},
        {"effect": {"run": "rm"}},
        {"cost": {"cards": -1}},
        {"uses": 0},
    ],
)
def test_anything_else_is_refused(power):
    table = gun_and_slinger(**ember())
    assert "Ember" in refused(
        table, "maestro", "edit_sheet", who="slinger", changes={"powers": {"Ember": power}}
    )


def test_the_maestro_may_change_one_and_the_journal_says_what_it_does():
    table = gun_and_slinger(**ember())
    changes = {"powers": {"Ember": {"uses": 2, "cost": {"cards": 1}, "effect": {"add": 3}}}}
    [entry] = table.play("maestro", "edit_sheet", who="slinger", changes=changes)
    assert "Ember: Adds 3 to the total, for a card, twice a session." in entry.text


def test_one_is_bought_with_its_power_or_as_a_bare_name():
    table = gun_and_slinger(scene={"braids": 20})
    table.play("gun", "buy", item="rune", name="Ash: it smokes", power={"uses": 1})
    table.play("gun", "buy", item="rune", name="Bell")
    assert sheet(table, "gun").model_dump()["powers"] == {"Ash": {"uses": 1}}
    assert "already" in refused(table, "gun", "buy", item="rune", name="ash", power={})
    assert "cannot have" in refused(table, "gun", "buy", item="fact", name="So", power={})


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ({"add": 3}, "At the real table, it adds 3 to the total."),
        ({"peek": 2}, "it looks at two cards from the top of the deck."),
        ({"flip": {"clubs": "Rain"}}, "Clubs: Rain."),
        ({"draw": 2}, "draws two cards from the real deck."),
    ],
)
def test_with_real_cards_it_keeps_the_books_and_says_the_rest(effect, told):
    power = ember(uses=1, cost={"cards": 2, "twist": 1}, effect=effect)
    table = Table.new("gun-and-slinger", REAL, position=power)
    entries = use(table)
    assert "for two cards and a twist mark" in entries[0].text
    assert entries[-1].text.endswith(told)
    assert (now(table).used, sheet(table, "slinger").twist_marks, count(table, "deck")) == (
        1,
        1,
        54,
    )


def test_with_real_cards_it_adds_to_a_blind_pay_that_was_entered():
    table = Table.new("gun-and-slinger", REAL, position=ember(effect={"add": 3}))
    table.play("gun", "enter_blind_pay", cost=12, cards="2c 3c 4c")
    use(table)
    table.play("gun", "settle")
    assert outcome(table, "result", "total") == ("success", 12)


def test_players_discard_and_hand_over_their_own_cards():
    table = gun_and_slinger(slinger="3s 7d 8d")
    assert "not in your hand" in refused(table, "slinger", "discard", cards=["2s"])
    assert table.play("slinger", "discard", cards=["3s"])[0].text == "The Slinger discarded 3♠."
    table.play("slinger", "hand_over", to="gun", cards=["7d"])
    assert holds(table, "hand:gun", "2s 7d")
    assert who_was_told(table, "7d") == {"gun", "slinger"}


def test_every_ready_made_character_and_starter_is_sound():
    game = GAMES["gun-and-slinger"]
    for ready in (it for seat in ("gun", "slinger") for it in game.ready_made(seat)):
        assert ready.powers
        assert set(ready.powers) <= set(ready.names().values())
    starters = game.plain.starters()
    assert len(starters) >= 30
    effects = {name for it in starters.values() for name, given in it.effect if given}
    assert effects == {"add", "draw", "peek", "flip", "give", "heal"}
