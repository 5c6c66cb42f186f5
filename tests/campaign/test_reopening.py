"""Seats and house rules come and go, and the table stays whole."""

import pytest

from sixgun import IllegalMove, Table
from sixgun.games import GAMES
from sixgun.kernel.state import Partner, Sheet
from sixgun.tables.snapshot import Snapshot
from tests.plug_ins import HighCard


def test_a_seat_taken_since_a_change_of_rules_keeps_its_hand_when_that_is_undone():
    table = Table.new("grit")
    for seat in ("house", "p2", "p1"):
        table.join(seat, "Guest")
    for verb in ("start_session", "flip", "end_session"):
        table.play("house", verb)
    table.play("house", "change_rules", changes={"real_cards": True})
    table.join("p3", "Guest")
    table.play("house", "undo")

    assert table.view("p3").zones["hand:p3"].cards == []
    assert Table.loads(table.dumps()).view("p3") == table.view("p3")


def test_an_undo_does_not_hand_a_partner_real_cards():
    snapshot = Snapshot.new("grit", options={"real_cards": True})
    snapshot = snapshot.play("house", "change_rules", {"changes": {"real_cards": False}}).snapshot
    snapshot = snapshot.join("p1", "Practice partner", Partner(kind="practice")).snapshot

    with pytest.raises(IllegalMove, match="cannot hold real cards"):
        snapshot.play("house", "undo", {})


@pytest.mark.parametrize(("jokers", "then"), [(4, [2, 4]), (3, [2, 4]), (1, [1, 1]), (0, [0, 0])])
def test_jokers_follow_the_decks_down_and_up(jokers, then):
    table, counts = Table.new("grit", {"jokers": jokers}), []
    for decks in (1, 2):
        table.play("house", "change_rules", changes={"decks": decks})
        counts.append(table.view().zones["deck"].count - 52 * decks)
    assert counts == then


def test_a_game_with_sheets_needs_no_ready_made_characters(monkeypatch):
    class WithSheets(HighCard):
        def set_up(self, options):
            return (
                super().set_up(options).model_copy(update={"sheets": {"north": Sheet(name="Jo")}})
            )

    monkeypatch.setitem(GAMES, HighCard.id, WithSheets())

    assert Table.loads(Table.new(HighCard.id).dumps()).view().sheets["north"].name == "Jo"
