import json

import pytest

from sixgun import Table
from tests.campaign.tables import cards, kinds, offers, refused, saloon, west
from tests.games.helpers import everything, grit


def fished(**options):
    """The Slinger has missed a fish, and drawn the 3 of diamonds."""
    table = west(**options)
    table.play("maestro", "call_check", actor="slinger", cost=6)
    table.play("slinger", "fish", ask="gun", rank="A")
    return table


def test_a_grit_spend_is_undone_at_once_and_struck_through():
    table = saloon()
    table.play("house", "hurt", player="p1", text="Cracked ribs")
    before = table.view("p1")
    spent = table.play("p1", "spend_grit")
    (undone,) = table.play("p1", "undo")
    assert (undone.kind, undone.data) == ("undo", {"struck": [spent[0].seq]})
    assert table.view("p1").sheets["p1"].grit == 3
    assert table.view("p1").pending == before.pending
    assert kinds(table.journal()) == ["hurt", "grit", "undo"]


def test_a_redraw_is_undone_only_when_the_house_agrees():
    table = saloon()
    table.play("house", "deal", player="p1", difficulty="normal", trait="Aim")
    dealt = cards(table, "hand:p1"), cards(table, "hand:house")
    redrawn = table.play("p1", "redraw", cards=dealt[0][:2])
    assert offers(table, "p1")["undo"].label == "Ask to undo"

    table.play("p1", "undo")
    view = table.view("p2")
    assert (view.undo_request.seat, view.undo_request.approvers) == ("p1", ["house"])
    assert (view.waiting_on, view.pending) == (["house"], None)
    refused(table, "p1", "approve_undo", "for the House to say")
    refused(table, "p2", "approve_undo", "for the House to say")
    refused(table, "p2", "refuse_undo", "for the House to say")

    undone, shuffled = table.play("house", "approve_undo")
    assert undone.data["struck"] == [entry.seq for entry in redrawn]
    assert shuffled.kind == "shuffle"
    assert (cards(table, "hand:p1"), cards(table, "hand:house")) == dealt
    assert table.view().undo_request is None


def test_the_request_says_what_was_seen_and_names_no_hidden_card():
    table = fished()
    table.play("slinger", "undo")
    assert table.view("gun").undo_request.seen == [
        "The Slinger asked the Gun for an ace. Go fish.",
        "The Slinger drew a card.",
        "The cost turned out to be 6.",
    ]
    for seat in ("gun", "maestro", None):
        assert "3♦" not in everything(table, seat)
        assert '"3d"' not in everything(table, seat)


def test_a_miss_counts_as_seen_even_with_nothing_to_draw():
    table = Table.new("gun-and-slinger", {"jokers": 0}, seed=1, position={})
    table.play("maestro", "deal_cards", to="maestro", count=40)
    table.play("maestro", "deal_cards", to="maestro", count=9)
    table.play("maestro", "call_check", actor="gun")
    assert kinds(table.play("gun", "fish", ask="slinger", rank=_unheld(table))) == ["fish", "short"]
    assert kinds(table.play("gun", "undo")) == ["undo_request"]


def _unheld(table):
    return next(r for r in "23456789" if all(c[0] != r for c in cards(table, "hand:slinger")))


def test_an_offer_of_aid_has_shown_a_card():
    table = fished()
    table.play("gun", "aid", card="2s", text="I cover her")
    assert kinds(table.play("gun", "undo")) == ["undo_request"]


def test_no_chain_of_undos_brings_back_a_glimpsed_deck():
    table = fished()
    deck = ["3d", *cards(table, "deck")]
    table.play("slinger", "undo")
    table.play("maestro", "approve_undo")
    reshuffled = cards(table, "deck")
    assert reshuffled[:4] != deck[:4]
    assert sorted(reshuffled) == sorted(deck)
    assert table.view("slinger").scene.cost is None

    assert kinds(table.play("maestro", "undo")) == ["undo"]
    assert table.view().pending is None
    assert cards(table, "deck") == reshuffled


@pytest.mark.parametrize(
    ("maestro", "asker", "approvers"),
    [
        (True, "gun", ["maestro"]),
        (True, "maestro", ["gun", "slinger"]),
        (False, "gun", ["slinger"]),
    ],
)
def test_who_must_agree(maestro, asker, approvers):
    table = west(maestro=maestro)
    table.play(asker, "flip")
    table.play(asker, "undo")
    assert table.view().undo_request.approvers == table.view().waiting_on == approvers
    table.play(approvers[-1], "approve_undo")
    assert cards(table, "discard") == []


def test_a_house_alone_at_its_table_has_nobody_to_ask():
    table = saloon(players=())
    table.play("house", "flip")
    assert kinds(table.play("house", "undo")) == ["undo", "shuffle"]


@pytest.mark.parametrize("seat", ["maestro", "slinger"])
def test_a_request_can_be_refused_or_withdrawn(seat):
    table = fished()
    table.play("slinger", "undo")
    refused(table, "slinger", "undo", "asked already")
    table.play(seat, "refuse_undo")
    assert table.view().undo_request is None
    assert "3d" in cards(table, "hand:slinger")


def test_a_request_lapses_when_play_goes_on_and_the_lapse_is_not_struck():
    table = fished()
    table.play("slinger", "undo")
    lapsed, awarded = table.play("maestro", "award_braids")
    assert "lapsed" in lapsed.text
    refused(table, "maestro", "approve_undo", "Nobody is asking")
    assert table.play("maestro", "undo")[0].data["struck"] == [awarded.seq]
    assert table.view().undo_request is None


def test_talk_notes_limits_pauses_and_joins_neither_lapse_a_request_nor_are_undone():
    table = saloon()
    table.play("p1", "flip")
    table.play("p1", "undo")
    table.play("p2", "say", text="Let her")
    table.play("p2", "whisper", to="house", text="Don't")
    table.play("p2", "write_notes", text="Ours", shared=True)
    table.play("p1", "write_notes", text="Mine")
    table.play("p2", "add_limit", kind="veil", text="Torture")
    table.play("p2", "pause")
    table.play("p2", "resume")
    table.join("p3", "Cy")
    assert table.play("house", "approve_undo")[0].data["struck"] == [1]
    view = Table.loads(table.dumps()).view("p1")
    assert (view.story.notes, view.story.my_notes, view.story.veils) == (
        "Ours",
        "Mine",
        ["Torture"],
    )
    assert view.seats[-1].player == "Cy"
    assert "p3" in view.sheets


def test_only_the_last_move_at_the_table_can_be_undone():
    table = west()
    refused(table, "gun", "undo", "no move to take back")
    table.play("slinger", "scrape")
    table.play("maestro", "award_braids")
    refused(table, "slinger", "undo", "The Maestro has moved since.*braid")
    table.play("maestro", "undo")
    table.play("slinger", "undo")
    assert table.view().sheets["slinger"].scrapes == 0


def test_fifty_steps_go_back_across_a_save_and_the_save_stops_growing():
    table, sizes = west(), []
    for _ in range(2):
        for _ in range(100):
            table.play("maestro", "award_braids")
        sizes.append(len(json.dumps(json.loads(table.dumps())["state"])))
    assert sizes[1] < sizes[0] * 1.05
    table = Table.loads(table.dumps())
    for _ in range(50):
        table.play("maestro", "undo")
    assert table.view().scene.braids == 150
    refused(table, "maestro", "undo", "no move to take back")


def test_a_new_procedure_never_gets_the_id_of_an_undone_one():
    table = west()
    table.play("maestro", "call_check", actor="gun")
    first = table.view().pending
    table.play("maestro", "undo")
    table.play("maestro", "call_check", actor="gun")
    assert table.view().pending != first


def test_a_back_written_on_a_scene_outlives_the_undoing_of_that_scene():
    table = grit()
    table.play("house", "set_scene", text="The ford")
    table.play("house", "edit_lore", lore="The ford", changes={"secret": "An ambush."})
    table.play("house", "undo")
    table.play("house", "restore_lore", lore="The ford")

    assert [card.secret for card in table.lore("house")] == ["An ambush."]
