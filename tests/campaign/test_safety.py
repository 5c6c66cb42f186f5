import re

import pytest

from sixgun.tables.snapshot import Snapshot
from tests.campaign.tables import offers, refused, saloon, west
from tests.games.helpers import everything


@pytest.mark.parametrize(("new", "seats"), [(west, ["gun", "maestro"]), (saloon, ["p1", "house"])])
def test_nothing_kept_or_sent_says_who_paused_or_drew_a_line(new, seats):
    def traces_of(seat):
        table = new()
        table.play(seats[1], "set_scene", text="The depot")
        entries = [
            *table.play(seat, "pause"),
            *table.play(seat, "add_limit", kind="line", text="Spiders"),
            *table.play(seat, "add_limit", kind="veil", text="Torture"),
            *table.play(seat, "remove_limit", text="Torture"),
            *table.play(seat, "resume"),
        ]
        assert [entry.seat for entry in entries] == [None] * 5
        assert (table.view().story.lines, table.view().story.veils) == (["Spiders"], [])
        save = re.sub(r'"at": "[^"]*"', "", table.dumps())
        return save, [everything(table, each) for each in (*seats, None)]

    assert traces_of(seats[0]) == traces_of(seats[1])


def test_a_pause_stops_play_but_not_talk():
    table = west()
    table.play("maestro", "call_check", actor="gun")
    table.play("slinger", "pause")
    assert table.view().paused
    refused(table, "gun", "fish", "The table is paused", ask="slinger", rank="5")
    refused(table, "maestro", "undo", "The table is paused")
    still_open = {verb for verb, offer in offers(table, "maestro").items() if offer.enabled}
    assert still_open - {"add_lore", "deal_adventure", "set_picture", "show_invite"} == {
        "say",
        "whisper",
        "mark_read",
        "remember",
        "forget",
        "write_notes",
        "pause",
        "resume",
        "add_limit",
    }
    table.play("gun", "resume")
    assert table.play("gun", "fish", ask="slinger", rank="5")


def test_two_pauses_at_once_both_succeed_and_one_resume_ends_them():
    table = saloon()
    table.play("p1", "pause")
    assert table.play("p2", "pause") == []
    table.play("house", "resume")
    assert not table.view().paused


def test_a_pause_lands_though_the_table_has_moved_on():
    assert Snapshot.new("grit").play("house", "pause", {}, about="7").snapshot.view(None).paused
