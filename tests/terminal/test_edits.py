"""An edit from the terminal is merged with what others wrote meanwhile."""

import pytest

from sixgun import RemoteTable
from sixgun.terminal.online import Online
from sixgun.terminal.player import Player
from sixgun.terminal.screen import Screen

FIRST, THEIRS, MINE = "It limps. It sings.", "It limps. It howls.", "It runs. It sings."
MERGED = "It runs. It howls."


@pytest.fixture
def table(server):
    table = server.table(seats=["gun", "maestro"])
    table.play("maestro", "write_notes", text=FIRST, shared=True)
    table.play("gun", "write_notes", text=FIRST)
    table.play("maestro", "describe_thing", text=FIRST)
    table.play("maestro", "add_npc", name="Crow", text=FIRST)
    return table


@pytest.fixture
def gun(table):
    with RemoteTable(table.link("gun")) as remote, Online(remote) as online:
        yield Player(online, Screen("lines"))


def card(table, kind):
    return next(it["text"] for it in table.get("gun", "/lore").json()["lore"] if it["kind"] == kind)


@pytest.mark.parametrize(
    ("theirs", "line", "now"),
    [
        (
            ("maestro", "write_notes", {"text": THEIRS, "shared": True}),
            "write_notes {} shared=yes",
            lambda table: table.view("gun")["story"]["notes"],
        ),
        (
            ("gun", "write_notes", {"text": THEIRS}),
            "write_notes {}",
            lambda table: table.view("gun")["story"]["my_notes"],
        ),
        (
            ("maestro", "describe_thing", {"text": THEIRS}),
            "describe_thing {}",
            lambda table: card(table, "thing"),
        ),
        (
            ("maestro", "edit_lore", {"lore": "Crow", "changes": {"text": THEIRS}}),
            "edit_lore crow text={}",
            lambda table: card(table, "person"),
        ),
    ],
)
def test_a_text_keeps_what_was_written_since_it_was_shown(table, gun, theirs, line, now):
    gun.do("story", bool)
    table.send(*theirs).raise_for_status()
    gun.catch_up()

    gun.do(line.format(MINE), bool)
    assert now(table) == MERGED
    gun.do(line.format("It flies. It sings."), bool)
    assert now(table) == "It flies. It howls."
    gun.do("story", bool)
    gun.do(line.format("Gone."), bool)
    assert now(table) == "Gone."


def test_shared_notes_that_were_never_shown_are_not_replaced(table, gun):
    gun.do("write_notes Buy salt. shared=yes", bool)

    notes = table.view("gun")["story"]["notes"]
    assert (FIRST in notes, "Buy salt." in notes) == (True, True)


def test_a_sheet_keeps_what_was_added_while_the_line_was_typed(table, gun):
    begun_on = gun.view
    had = begun_on.sheets["gun"].trinkets
    table.play("maestro", "edit_sheet", who="gun", changes={"trinkets": [*had, "A map"]})

    gun.do("edit_sheet trinkets+=A key", bool, begun_on)

    assert sorted(table.view("gun")["sheets"]["gun"]["trinkets"]) == sorted(
        [*had, "A map", "A key"]
    )


def test_an_argument_called_about_reaches_its_verb(table, gun):
    gun.do("spark about=place", bool)

    assert table.view("gun")["spark"]["about"] == "place"
