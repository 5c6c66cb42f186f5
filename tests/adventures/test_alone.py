"""One person playing both Gun and Slinger."""

from tests.games.helpers import gun_and_slinger, offer, scene
from tests.partners.tables import Evening

SOLO = {"solo": True}


def test_nothing_asks_for_consent_and_nothing_is_offered_for_company():
    table = gun_and_slinger(maestro=None, options=SOLO)
    for verb in ("whisper", "stand_by", "stand_ready"):
        assert not offer(table, "gun", verb).enabled
    table.play("gun", "shoot")
    assert scene(table).blind_pay.step == "commit"

    table.play("slinger", "undo")
    assert (scene(table).blind_pay, table.view().undo_request) == (None, None)


def test_whoever_turns_to_the_other_hand_is_told_so_and_a_face_left_unanswered_is_warned_of():
    evening = Evening("gun-and-slinger", ["gun", "slinger"], SOLO | {"maestro": False})
    evening.play("slinger", "start_session")
    said = set()
    while evening.now.state.running.stage != "ended":
        seat = next(iter(evening.now.view(None).waiting_on), "slinger")
        said |= {evening.told(seat).prompt.partition(".")[0], evening.told(seat).note}
        evening.press(seat)
    assert {"You play both", "Follow up the face card first, or it costs time."} <= said


def test_the_house_rule_opens_no_hand_and_means_nothing_beside_a_person_who_runs_the_game():
    assert (
        gun_and_slinger(maestro=None, options=SOLO).view("gun").zones["hand:slinger"].cards is None
    )
    table = gun_and_slinger(options=SOLO)
    table.play("gun", "shoot")
    assert scene(table).blind_pay.step == "consent"


def test_the_practice_house_waits_until_the_world_is_made_and_then_there_is_a_scene():
    evening = Evening("grit", ["p1"], SOLO)
    evening.play("p1", "add_lore", kind="place", name="Where we ride", text="Tin Cup, a small town")
    assert evening.told("p1").lead == "start_session"
    evening.play("p1", "start_session")
    assert "Tin Cup" in evening.now.view("p1").adventure.told
