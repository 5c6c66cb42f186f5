"""No edit of a card is for good, and no seat is shown a version that it could not see."""

import pytest

from sixgun.story.lore.cards import Upload
from sixgun.story.lore.collection import Lore
from tests.campaign.tables import refused, saloon

PICTURE = "a1b2c3"


def card(table, seat, name):
    return next(each for each in table.lore(seat) if each.name == name)


def texts(table, seat, name="Map"):
    return [(version.side, version.text) for version in card(table, seat, name).earlier]


def pinned(table, seat):
    names = {each.id: each.name for each in table.lore(seat)}
    return sorted(names[pin.lore] for pin in card(table, seat, "Map").pins)


def pin(table, name, x=0.5):
    return {"lore": card(table, "house", name).id, "x": x, "y": 0.5}


@pytest.fixture
def table():
    """The House's map, in plain sight, with a pin for a town and one for a hidden mine."""
    table = saloon()
    uploads = [Upload(id=PICTURE, by="house", size=1)]
    table._snapshot = table._snapshot.with_lore(Lore.of([], uploads)).snapshot
    table._pictures = {PICTURE: b"x"}
    table.play("house", "add_lore", kind="place", name="Town")
    table.play("house", "add_lore", kind="place", name="Mine", hidden=True)
    fields = {"text": "It is a forgery", "secret": "Zeke drew it", "picture": PICTURE}
    table.play("house", "add_lore", kind="place", name="Map", hidden=True, **fields)
    pins = [pin(table, "Town"), pin(table, "Mine")]
    table.play("house", "edit_lore", lore="Map", changes={"text": "The county", "pins": pins})
    table.play("house", "reveal", lore="Map")
    return table


@pytest.mark.parametrize("seat", ["house", "p1", "p2"])
def test_anybody_can_bring_back_a_picture_and_pins_that_a_player_took_off(table, seat):
    (told,) = table.play("p1", "edit_lore", lore="Map", changes={"picture": None, "pins": []})
    assert told.text.endswith("took the picture off Map.")
    table.play(seat, "revert_lore", lore="Map")
    assert card(table, "p1", "Map").picture == PICTURE
    assert (pinned(table, "house"), pinned(table, "p1")) == (["Mine", "Town"], ["Town"])


def test_the_authors_last_version_outlasts_any_number_of_edits(table):
    for number in range(20):
        table.play("p1", "edit_lore", lore="Map", changes={"text": f"{number}", "picture": None})
    assert [text for _, text in texts(table, "p2")] == ["18", "17", "16", "The county"]
    table.play("p2", "revert_lore", lore="Map", version=4)
    assert card(table, "p2", "Map").picture == PICTURE
    assert texts(table, "p2")[0] == ("front", "19")


def test_a_seat_is_shown_no_version_from_before_the_reveal_and_no_back(table):
    table.play("house", "edit_lore", lore="Map", changes={"secret": "Ma drew it"})
    assert texts(table, "house") == [("back", "Zeke drew it"), ("front", "It is a forgery")]
    table.play("house", "reveal", lore="Map", secret=True)
    assert texts(table, "p1") == texts(table, None) == []
    refused(table, "p1", "revert_lore", "No card has an earlier version", lore="Map")


def test_a_picture_from_before_the_reveal_cannot_be_fetched(table):
    table.play("house", "add_lore", kind="person", name="Zeke", hidden=True, picture=PICTURE)
    table.play("house", "edit_lore", lore="Zeke", changes={"picture": None})
    table.play("house", "reveal", lore="Zeke")
    table.play("p1", "edit_lore", lore="Map", changes={"picture": None})
    assert table._snapshot.state.may_fetch("p1", PICTURE)
    table.play("house", "remove_lore", lore="Map")
    assert not table._snapshot.state.may_fetch("p1", PICTURE)


def test_a_back_that_was_wiped_comes_back_with_no_entry(table):
    table.play("house", "edit_lore", lore="Map", changes={"secret": ""})
    assert table.play("house", "revert_lore", lore="Map") == []
    assert card(table, "house", "Map").secret == "Zeke drew it"


def test_pins_that_two_people_put_in_at_once_both_stay(table):
    was = {"pins": [pin(table, "Town")]}
    for seat, name in [("p1", "Ford"), ("p2", "Mesa")]:
        table.play(seat, "add_lore", kind="place", name=name)
        pins = [*was["pins"], pin(table, name)]
        table.play(seat, "edit_lore", lore="Map", changes={"pins": pins}, was=was)
    table.play("p1", "edit_lore", lore="Map", changes={"pins": []}, was=was)
    assert pinned(table, "house") == ["Ford", "Mesa", "Mine"]
