import pytest

from tests.games.gun_and_slinger.steps import at_the_cost, maestro_plays
from tests.games.helpers import (
    gun_and_slinger,
    holds,
    of_kind,
    offer,
    refused,
    scene,
    sheet,
)


def move(table):
    return of_kind(table.journal(), "maestro_move")[-1].data


def test_s29_r22_the_maestro_fishes_once_before_each_move():
    table = gun_and_slinger(maestro="7c", deck="8c")
    refused(table, "maestro", "make_move", card="7c")
    table.play("maestro", "fish", ask="gun", rank="9")
    assert holds(table, "hand:maestro", "7c 8c")
    assert table.view().pending is None
    refused(table, "maestro", "fish", ask="gun", rank="2")
    table.play("maestro", "make_move", card="7c", text="Riders")
    assert (move(table)["card"], move(table).get("cause")) == ("7c", None)
    assert holds(table, "discard", "7c")
    refused(table, "maestro", "make_move", card="8c")


def test_s29_a_move_may_open_a_check_at_the_cards_value():
    table = maestro_plays("7c", {"actor": "slinger"})
    assert (scene(table, "maestro").cost, scene(table, "slinger").cost) == (7, None)
    table.play("slinger", "fish", ask="gun", rank="8")
    assert scene(table, "slinger").cost == 7


def test_r22_the_maestro_does_not_fish_while_something_is_pending():
    refused(at_the_cost(5), "maestro", "fish", ask="gun", rank="2")


def test_s30_r22_a_king_separates_them_until_reunited():
    table = maestro_plays("Kc")
    assert scene(table).separated
    refused(table, "gun", "reunite")
    table.play("maestro", "reunite")
    assert not scene(table).separated


@pytest.mark.parametrize("separated", [True, False])
def test_r22_separation_warns_on_aid_and_shooting_but_forbids_nothing(separated):
    apart = {"scene": {"separated": separated}}
    for asked in (
        offer(gun_and_slinger(**apart), "gun", "shoot"),
        offer(at_the_cost(5, **apart), "gun", "aid"),
    ):
        assert (asked.enabled, bool(asked.warning)) == (True, separated)


@pytest.mark.parametrize(
    ("card", "says", "how"),
    [
        ("Qc", "of value", "lost"),
        ("Jc", "injury", "npc"),
        ("Ac", "stakes", "raised"),
        ("Jc", "injury", "dismiss"),
    ],
)
def test_s30_r22_other_faces_leave_a_reminder_that_blocks_nothing(card, says, how):
    table = maestro_plays(card)
    assert says in scene(table).reminders[0].text
    table.play("maestro", "call_check", actor="gun")
    refused(table, "gun", "follow_up", card=card, how=how)
    table.play("maestro", "follow_up", card=card, how=how)
    assert scene(table).reminders == []
    assert sheet(table, "gun").injuries == sheet(table, "slinger").injuries == []


@pytest.mark.parametrize(
    ("card", "cause"),
    [("Qh", "environment"), ("Kd", "twist"), ("Js", "antagonist"), ("Ac", "choice")],
)
def test_s31_a_faces_suit_names_the_cause(card, cause):
    assert move(maestro_plays(card))["cause"] == cause


@pytest.mark.parametrize("who", ["gun", "slinger"])
def test_r22_a_jack_injures_only_once_the_table_picks_who(who):
    table = maestro_plays("Jc")
    assert sheet(table, who).injuries == []
    table.play("maestro", "follow_up", card="Jc", how=who, text="A falling beam")
    assert sheet(table, who).injuries == ["A falling beam"]


def test_r22_only_a_soft_jack_offers_a_scrape():
    refused(maestro_plays("Jc"), "maestro", "follow_up", card="Jc", how="scrape")
    table = maestro_plays("Jc", options={"soft_jack": True})
    table.play("maestro", "follow_up", card="Jc", how="scrape")
    assert (sheet(table, "slinger").scrapes, sheet(table, "slinger").injuries) == (1, [])


@pytest.mark.parametrize(
    ("seat", "verb", "args"),
    [
        ("maestro", "injure", {"text": "A burn"}),
        ("slinger", "injure", {"text": "A burn"}),
        ("slinger", "edit_sheet", {"changes": {"injuries": ["A burn"]}}),
    ],
)
def test_r22_an_injury_marked_by_hand_answers_the_jack(seat, verb, args):
    table = maestro_plays("Jc")
    entries = table.play(seat, verb, who="slinger", **args)
    assert entries[-1].text == "That answered J♣."
    refused(table, "maestro", "follow_up", card="Jc", how="slinger")
    assert sheet(table, "slinger").injuries == ["A burn"]


@pytest.mark.parametrize("soft", [True, False])
@pytest.mark.parametrize(
    ("verb", "args"), [("scrape", {}), ("set_counter", {"counter": "scrapes:slinger", "value": 1})]
)
def test_r22_a_scrape_marked_by_hand_answers_only_a_soft_jack(verb, args, soft):
    table = maestro_plays("Jc", options={"soft_jack": soft})
    table.play("maestro", verb, **args)
    assert len(scene(table).reminders) == (0 if soft else 1)


@pytest.mark.parametrize(
    ("verb", "args", "left"),
    [
        ("injure", {"who": "gun"}, ["Qc", "Jd"]),
        ("follow_up", {"card": "Jd", "how": "gun"}, ["Qc", "Jc"]),
        ("follow_up", {"card": "Jd", "how": "scrape"}, ["Qc", "Jc"]),
    ],
)
def test_r22_one_hurt_answers_one_jack(verb, args, left):
    table = gun_and_slinger(maestro="Qc Jc Jd 2c", options={"soft_jack": True})
    for card in ("Qc", "Jc", "Jd"):
        table.play("maestro", "fish", ask="gun", rank="9")
        table.play("maestro", "make_move", card=card)
    table.play("maestro", verb, **args)
    assert [reminder.card for reminder in scene(table).reminders] == left


def test_r22_old_injuries_do_not_answer_a_jack():
    table = maestro_plays("Jc", sheets={"gun": {"injuries": ["Rsut"]}})
    table.play("gun", "edit_sheet", who="gun", changes={"injuries": ["Rust"]})
    newcomer = {"name": "Tom", "injuries": ["A limp"]}
    table.play("slinger", "take_character", kind="newcomer", sheet=newcomer)
    assert len(scene(table).reminders) == 1
