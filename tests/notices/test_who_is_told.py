"""Whoever the table is waiting on is told: for a move, for their words, or past a stand-in."""

import pytest

from sixgun.kernel.state import Partner
from sixgun.notices.outbox import Owner, Subscription, queued_by
from sixgun.tables.snapshot import Snapshot
from tests.server.helpers import POSITION, SEATS


class Watched:
    def __init__(self, game, seats, position, **options):
        self.now = Snapshot.new(game, options=options, position=position, seed=1)
        for seat in seats:
            self.now = self.now.join(seat, seat).snapshot
        self._subscriptions = dict.fromkeys(
            (Owner("seat", it) for it in seats), Subscription.new("ntfy", "topic", "link")
        )

    def play(self, seat, verb, /, **args):
        """Gives the seats that are told of it."""
        move = self.now.play(seat, verb, args)
        queued, self.now = queued_by(self.now, move, self._subscriptions), move.snapshot
        return [owner.seat for owner, at in queued.items() if at]

    def go_away(self, seat):
        self.now = self.now.stand_in(seat, Partner(kind="away"), "Away.").snapshot

    @property
    def narrator(self):
        return self.now.view(None).to_narrate


@pytest.fixture
def grit():
    return Watched("grit", ["house", "p1"], {"sheets": {"p1": {"name": "Ada"}}})


def failed_check():
    table = Watched("gun-and-slinger", SEATS, POSITION, maestro=True)
    table.play("maestro", "call_check", actor="slinger", cost=6)
    table.play("slinger", "fish", ask="gun", rank="6")
    assert table.play("slinger", "fail") == ["maestro"]
    return table


@pytest.mark.parametrize(
    ("seat", "verb", "args", "narrator"),
    [
        ("gun", "say", {"text": "Well?"}, "maestro"),
        ("gun", "flip", {}, "maestro"),
        ("maestro", "say", {"text": "It gets away."}, None),
        ("maestro", "award_braids", {"count": 1}, None),
        ("slinger", "shoot", {}, None),
    ],
)
def test_the_maestro_has_the_telling_after_a_check_until_it_is_taken_up(seat, verb, args, narrator):
    table = failed_check()
    assert (table.narrator, table.now.view(None).waiting_on) == ("maestro", [])
    assert "maestro" not in table.play(seat, verb, **args)
    assert table.narrator == narrator


def test_an_undo_takes_the_telling_back():
    table = failed_check()
    table.play("slinger", "undo")
    if table.now.state.undo_request:
        table.play("maestro", "approve_undo")
    assert table.narrator is None


def test_nobody_is_told_of_a_wait_that_their_own_move_began(grit):
    assert grit.play("house", "deal", player="p1", difficulty="normal") == ["p1"]
    told = grit.play("p1", "redraw", cards=[])
    assert (told, grit.narrator) == ([], "p1")
    assert grit.play("p1", "say", text="And so it goes.") == ["house"]
    assert grit.narrator is None


def test_an_away_player_is_told_of_a_hurt_but_not_of_a_draw(grit):
    grit.go_away("p1")
    assert grit.play("house", "deal", player="p1", difficulty="normal") == []
    grit.play("p1", "redraw", cards=[])
    assert grit.play("house", "hurt", player="p1", text="A fall") == ["p1"]


def test_when_a_stand_in_wins_the_telling_its_owner_is_told_and_so_is_the_house(grit):
    grit.go_away("p1")
    grit.play("house", "deal", player="p1", difficulty="normal")
    assert (grit.play("p1", "redraw", cards=[]), grit.narrator) == (["house", "p1"], "p1")
    assert grit.now.view("house").next.lead == "say"


def test_a_dying_character_is_asked_first_and_then_the_maestro():
    table = Watched("gun-and-slinger", SEATS, {"sheets": {"gun": {"injuries": ["A", "B"]}}})
    table.play("slinger", "say", text="Look out!")
    assert table.play("maestro", "injure", who="gun") == ["gun"]
    assert table.play("gun", "say", text="I hold on.") == ["maestro"]


def test_the_closing_questions_a_new_session_and_a_resume_call_the_table():
    table = Watched("gun-and-slinger", SEATS, POSITION)
    table.play("maestro", "say", text="And that is the night.")
    assert sorted(table.play("maestro", "look_back")) == ["gun", "slinger"]
    assert table.play("maestro", "end_session", answers=[False] * 4) == []
    assert sorted(table.play("maestro", "start_session")) == ["gun", "slinger"]
    table.play("gun", "say", text="Morning.")
    assert table.play("maestro", "pause") == []
    assert table.play("maestro", "resume") == ["maestro"]


def test_a_table_that_talks_aloud_calls_people_only_for_moves():
    table = Watched("grit", ["house", "p1"], {"sheets": {"p1": {}}}, talk="aloud")
    assert table.play("house", "say", text="Well?") == []
    assert table.play("house", "deal", player="p1", difficulty="normal") == ["p1"]
    assert table.play("p1", "redraw", cards=[]) == table.now.view(None).to_speak == []


def test_an_away_house_is_told_of_an_undo_but_not_of_a_challenge(grit):
    grit.go_away("house")
    assert grit.play("p1", "challenge", text="I jump") == []
    grit.play("house", "deal", player="p1", difficulty="normal")
    grit.play("p1", "redraw", cards=[])
    assert grit.play("p1", "undo") == ["house"]
