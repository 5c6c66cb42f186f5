"""The facts, cast, Thing and scene of format 2 become cards, and their moves can still be undone.

`story-in-format-2.json` has one table as an export and as database rows, and what that release's
own code showed at first and after each undo.
"""

import json
from pathlib import Path

import pytest

from sixgun import Table
from sixgun.hosting.saving.rows import Rows, Stored

FROZEN = json.loads(Path(__file__).with_name("story-in-format-2.json").read_bytes())


def shown(snapshot):
    cards = list(snapshot.lore_for("maestro"))
    names, view = {card.id: card.name for card in cards}, snapshot.view(None)
    described = sorted(
        f"{it.kind}|{it.name}|{it.text}|{it.alt}|{it.secret or ''}|{it.pinned}|"
        f"{[names[pin.lore] for pin in it.pins]}"
        for it in cards
    )
    return [described, names.get(view.staging.scene), view.scene.braids]


def from_the_export():
    return Table.loads(json.dumps(FROZEN["export"]))._snapshot


def from_the_database():
    return Stored().updated(Rows(**FROZEN["rows"]))[1]


@pytest.mark.parametrize("opened", [from_the_export, from_the_database])
def test_it_shows_what_it_showed_at_first_and_after_each_undo(opened):
    snapshot = opened()
    moments = [shown(snapshot)]
    while snapshot.history:
        snapshot = snapshot.play(snapshot.history[-1].seat, "undo", {}).snapshot
        if request := snapshot.state.undo_request:
            snapshot = snapshot.play(request.approvers[0], "approve_undo", {}).snapshot
        moments.append(shown(snapshot))
    assert moments == FROZEN["moments"]


def test_the_first_move_stores_all_of_it_over_the_old_rows():
    stored, snapshot = Stored().updated(Rows(**FROZEN["rows"]))
    moved = snapshot.play("gun", "say", {"text": "Howdy"}).snapshot
    _, rows = stored.then(moved)
    _, reopened = Stored().updated(Rows(rows.head, FROZEN["rows"]["parts"] | rows.parts))
    assert reopened == moved


def test_its_cast_can_now_be_renamed_and_its_enemy_gets_a_card_on_leaving():
    table = Table.loads(json.dumps(FROZEN["export"]))
    table.play("gun", "edit_lore", lore="Ma Dunmore", changes={"name": "Ma Pike"})
    table.play("maestro", "remove_enemy", enemy="Coyote")
    people = {card.name: card.hits for card in table.lore("maestro") if card.kind == "person"}
    assert people == {"Ma Pike": None, "Coyote": 2}
