"""A scene's cast, as each seat knows it, and what the television is asked to show."""

import pytest

from sixgun import IllegalMove, Table
from sixgun.story.lore.cast import LARGEST_CAST
from tests.campaign.test_lore import add, why
from tests.server.helpers import POSITION


@pytest.fixture
def table():
    return Table.new("gun-and-slinger", position=POSITION, seed=1)


def cast(table, seat):
    names = {card.id: card.name for card in table.lore(seat)}
    return [names[key] for key in table.view(seat).cast]


@pytest.fixture
def chapel(table):
    add(table, "maestro", "Marshal Vane")
    add(table, "maestro", "Sister Odile", hidden=True)
    add(table, "maestro", "The Sexton")
    add(table, "maestro", "The Pump Room", "place", hidden=True)
    front = "Marshal Vane waits beside [[Sister Odile|a nun]]."
    back = "The Sexton is behind the door, which leads to [[The Pump Room]]."
    add(table, "maestro", "The Chapel", "scene", text=front, secret=back, hidden=True)
    table.play("maestro", "open_scene", lore="The Chapel")
    return table


def test_only_the_game_master_has_those_that_are_hidden_or_named_on_the_back(chapel):
    assert cast(chapel, "maestro") == [
        "Marshal Vane",
        "Sister Odile",
        "The Sexton",
        "The Pump Room",
    ]
    assert cast(chapel, "gun") == cast(chapel, None) == ["Marshal Vane"]
    assert chapel.view("maestro").on_stage == chapel.view(None).cast


def test_a_back_that_has_been_shown_still_adds_nobody(chapel):
    chapel.play("maestro", "reveal", lore="The Chapel", secret=True)
    assert cast(chapel, "gun") == ["Marshal Vane"]


def test_a_card_joins_the_scene_that_it_is_revealed_in_and_no_other(chapel):
    chapel.play("maestro", "reveal", lore="The Sexton")
    chapel.play("gun", "add_npc", name="A boy")
    assert cast(chapel, "slinger") == ["Marshal Vane", "The Sexton", "A boy"]
    chapel.play("maestro", "set_scene", text="The road")
    assert cast(chapel, "slinger") == []
    chapel.play("maestro", "undo")
    assert cast(chapel, "slinger") == ["Marshal Vane", "The Sexton", "A boy"]
    chapel.play("maestro", "hide_lore", lore="The Sexton")
    assert cast(chapel, "slinger") == ["Marshal Vane", "A boy"]


def test_the_next_scene_is_not_in_the_cast_of_the_last(chapel):
    add(chapel, "maestro", "The Yard", "place", text="Dust.", hidden=True)
    chapel.play("maestro", "open_scene", lore="The Yard")
    chapel.play("maestro", "open_scene", lore="The Chapel")
    assert cast(chapel, "gun") == ["Marshal Vane"]


def test_somebody_met_before_is_brought_on_without_being_introduced_again(chapel):
    chapel.play("maestro", "reveal", lore="The Sexton")
    assert chapel.journal("gun")[-1].text == "The Sexton was there."
    assert cast(chapel, "gun") == ["Marshal Vane", "The Sexton"]


@pytest.mark.parametrize(
    ("kept", "moves"),
    [
        ("turns", [("house", "who_goes_first", {"names": ["p1", "A bandit"]})]),
        (
            "fresh_wound",
            [("house", "hurt", {"player": "p1", "gunshot": True}), ("p1", "spend_grit", {})],
        ),
        (
            "narrator",
            [
                ("house", "deal", {"player": "p1", "difficulty": "normal"}),
                ("p1", "redraw", {"cards": []}),
            ],
        ),
    ],
)
def test_grit_leaves_an_order_a_wound_and_a_telling_in_their_scene(kept, moves):
    table = Table.new("grit", seed=1)
    for seat in ("house", "p1"):
        table.join(seat, seat)
    table.play("house", "start_session")
    for seat, verb, args in moves:
        table.play(seat, verb, **args)
    assert getattr(table.view("p1").scene, kept)
    table.play("house", "set_scene", text="The next morning.")
    assert not getattr(table.view("p1").scene, kept)


def test_a_private_reveal_changes_nobody_elses_cast(chapel):
    chapel.play("maestro", "reveal", lore="The Sexton", to=["gun"])
    chapel.play("maestro", "reveal", lore="Sister Odile", to=["gun"])
    assert cast(chapel, "gun") == ["Marshal Vane", "Sister Odile"]
    assert cast(chapel, "slinger") == ["Marshal Vane"]


def test_a_long_note_leaves_room_for_whoever_is_revealed(table):
    names = [f"Deputy {chr(65 + n)}{chr(65 + n)}" for n in range(26)]
    for name in [*names, "The latecomer"]:
        add(table, "maestro", name)
    table.play("maestro", "set_scene", text=", ".join(names))
    table.play("maestro", "reveal", lore="The latecomer")
    assert cast(table, "gun") == [*names[: LARGEST_CAST - 1], "The latecomer"]


def test_with_no_maestro_a_scenes_back_names_nobody():
    table = Table.new("gun-and-slinger", options={"maestro": False})
    table.join("gun", "North")
    add(table, "gun", "The Sexton")
    add(table, "gun", "The Chapel", "scene", secret="The Sexton is here.")
    table.play("gun", "open_scene", lore="The Chapel")
    assert cast(table, "gun") == []


@pytest.mark.parametrize("verb", ["take_down", "hide_lore", "remove_lore"])
def test_a_handout_is_revealed_and_stays_up_until_it_is_taken_away(chapel, verb):
    key = add(chapel, "maestro", "A map", "handout", hidden=True)
    chapel.play("maestro", "put_up", lore=key)
    chapel.play("maestro", "set_scene", text="The road")
    assert chapel.view(None).staging.put_up == key
    assert key in [card.id for card in chapel.lore(None)]
    chapel.play("maestro", verb, **({} if verb == "take_down" else {"lore": key}))
    assert chapel.view(None).staging.put_up is None


def test_only_the_game_master_puts_up_and_only_what_can_be_looked_at(chapel):
    key = add(chapel, "gun", "A letter", "handout")
    assert "Only a handout" in why(chapel, "maestro", "put_up", lore="The Sexton")[1]
    with pytest.raises(IllegalMove, match="game master"):
        chapel.play("gun", "put_up", lore=key)


def test_the_invite_is_shown_until_the_next_scene(chapel):
    chapel.play("gun", "show_invite")
    assert chapel.view(None).staging.shows_invite
    chapel.play("maestro", "set_scene", text="The road")
    assert not chapel.view(None).staging.shows_invite
