"""A command that names the version its sender saw never lands on something else."""

import pytest

from sixgun import IllegalMove, Table
from tests.campaign.tables import offers, saloon, west


class Late:
    """A command that is tapped now, and arrives when `arrive` is called."""

    def __init__(self, table, seat, verb, **args):
        self._table, self._command = table, (seat, verb, args, table.view().version)

    def arrive(self):
        return self._table._snapshot.play(*self._command).snapshot

    def is_refused(self, why):
        with pytest.raises(IllegalMove, match=why):
            self.arrive()


def test_a_late_resume_does_not_lift_a_new_pause():
    table = west()
    table.play("gun", "pause")
    resume = Late(table, "gun", "resume")
    table.play("slinger", "say", text="Take your time")
    table.play("slinger", "add_limit", kind="veil", text="Spiders")
    assert not resume.arrive().view(None).paused
    table.play("maestro", "resume")
    table.play("slinger", "pause")
    resume.is_refused("asked for a pause")


def test_a_late_resume_does_not_lift_a_pause_that_somebody_else_has_joined():
    table = west()
    table.play("gun", "pause")
    resume = Late(table, "gun", "resume")
    table.play("slinger", "pause")
    resume.is_refused("asked for a pause")


@pytest.mark.parametrize("answer", ["approve_undo", "refuse_undo"])
def test_a_late_answer_does_not_settle_another_request_to_undo(answer):
    table = west()
    table.play("gun", "flip")
    table.play("gun", "undo")
    late = Late(table, "maestro", answer)
    table.play("gun", "say", text="Please")
    assert late.arrive().view(None).undo_request is None
    table.play("slinger", "flip")
    table.play("slinger", "undo")
    late.is_refused("has been settled, or has lapsed")


def test_a_late_undo_does_not_take_back_another_move():
    table = west()
    table.play("maestro", "award_braids", count=1)
    undo = Late(table, "maestro", "undo")
    table.play("maestro", "award_braids", count=2)
    undo.is_refused("nothing was taken back")


@pytest.mark.parametrize("verb", ["keep_spark", "wave_away"])
def test_a_late_answer_to_a_spark_does_not_land_on_the_next(verb):
    table = saloon()
    table.play("p1", "spark")
    table.play("p1", "show_spark")
    late = Late(table, "p2", verb)
    assert late.arrive().view(None).staging.spark is None
    table.play("p1", "spark")
    table.play("p1", "show_spark")
    late.is_refused("no longer on the table")


def test_a_move_for_one_check_is_refused_in_the_next_but_talk_and_writing_are_not():
    table = west()
    table.play("maestro", "call_check", actor="slinger", cost=6)
    fish = Late(table, "slinger", "fish", ask="gun", rank="5")
    never_late = [
        Late(table, "slinger", "say", text="Wait"),
        Late(table, "slinger", "pause"),
        Late(table, "slinger", "edit_sheet", who="slinger", changes={"looks": "Tired"}),
    ]
    table.play("maestro", "cancel")
    table.play("maestro", "call_check", actor="slinger", cost=6)
    fish.is_refused("moved on")
    assert {late.arrive().version for late in never_late} == {table.view().version + 1}


def test_two_seats_can_both_answer_one_step_from_the_same_view():
    table = west()
    table.play("maestro", "call_blind_pay", cost=6)
    commit = Late(table, "slinger", "commit", card="5c")
    table.play("gun", "commit", card="5h")
    assert commit.arrive().state.pending.step == "settle"


SHOWDOWN = {"cards": ["As", "Ah"], "house_cards": ["Kc", "Kd", "9s", "4h", "2c"]}


@pytest.mark.parametrize(
    ("verb", "args"), [("record_result", {"result": "player"}), ("enter_showdown", SHOWDOWN)]
)
def test_a_real_draw_that_both_sides_enter_is_recorded_once(verb, args):
    table = saloon(real_cards=True)
    double = Late(table, "house", verb, player="p1", **args)
    table.play("p1", "record_result", player="p1", result="player")
    double.is_refused("Somebody has entered a draw")
    assert Late(table, "house", verb, player="p1", **args).arrive().seq > table._snapshot.seq


@pytest.mark.parametrize(
    ("verb", "args", "why"),
    [
        ("record_result", {"result": "failure"}, "entered a result"),
        ("injure", {"who": "slinger", "text": "A burn"}, "marked harm"),
        ("scrape", {}, "marked harm"),
    ],
)
def test_a_result_or_harm_that_two_people_write_down_is_written_once(verb, args, why):
    table = Table.new("gun-and-slinger", {"real_cards": True, "maestro": True})
    table.play("maestro", "start_session")
    double = Late(table, "maestro", verb, **args)
    table.play("slinger", verb, **args)
    double.is_refused(why)


def test_whoever_opens_the_form_after_a_draw_was_entered_is_told_of_it():
    table = saloon(real_cards=True)
    assert offers(table, "house")["record_result"].warning is None
    [entry] = table.play("p1", "record_result", player="p1", result="player")
    assert entry.text in offers(table, "house")["record_result"].warning
    table.play("house", "set_scene", text="The depot")
    assert offers(table, "house")["record_result"].warning is None


def test_a_move_that_means_the_same_at_any_time_is_never_late():
    table = west()
    table.play("maestro", "call_check", actor="slinger", cost=6)
    award = Late(table, "maestro", "award_braids", count=2)
    table.play("maestro", "cancel")
    assert award.arrive().state.scene.braids == 2
