"""Tables that the first release could save and then not open. Its own code wrote these files.

At each, `p3` sat down between a change of house rules and its undoing, which lost their hand.
"""

import json
from pathlib import Path

import pytest

from sixgun import Table
from sixgun.hosting.saving.rows import Rows, Stored

SAVES = Path(__file__).with_name("lost-hand")
each_save = pytest.mark.parametrize("name", ["before-the-undo", "after-the-undo", "played-on"])


@each_save
def test_it_opens_and_every_move_can_be_undone(name):
    text = (SAVES / f"{name}.json").read_text("utf-8")
    table, save = Table.loads(text), json.loads(text)
    assert len(table.journal()) == len(save["journal"])

    for step in reversed(save["state"]["history"]):
        table.play(step["seat"], "undo")
        if request := table.view().undo_request:
            table.play(request.approvers[0], "approve_undo")
        table = Table.loads(table.dumps())

    table.play("house", "start_session")
    table.play("house", "deal", player="p3", difficulty="normal")
    assert len(table.view("p3").zones["hand:p3"].cards) == 5


@each_save
def test_a_server_opens_it_from_its_database(name):
    save = json.loads((SAVES / f"{name}.json").read_bytes())
    del save["journal"]
    _, snapshot = Stored().updated(Rows(json.dumps(save), {}))
    assert snapshot.view("p3").zones["hand:p3"].cards == []
