"""What the lean socket sends, at every moment of every game."""

import json
from random import Random

from pydantic_core import to_json

from sixgun.kernel.diffs import apply_changes, changes_between
from tests.games.suite.modes import every_mode
from tests.games.suite.walks import walk


def in_order(fields):
    """The order of stats or zones is there to be seen."""
    return json.loads(to_json(fields), object_pairs_hook=list)


@every_mode
def test_a_client_that_applies_the_changes_holds_what_a_fresh_view_gives(mode):
    chance, sent, held = Random(5), {}, {}
    for step in walk(mode):
        # A client may miss some versions, and opens and shuts forms as it goes.
        for seat, view in chance.sample(list(step.views.items()), 2):
            offers = {offer.verb: offer for offer in view.offers}
            opened = chance.sample(list(offers), min(len(offers), chance.choice([0, 1, 99])))
            now = step.before.describe(seat, opened)
            if seat in sent:
                changes = to_json(changes_between(sent[seat], now))
                apply_changes(held[seat], json.loads(changes))
            else:
                held[seat] = json.loads(to_json(now))
            sent[seat] = now

            assert in_order(held[seat]) == in_order(now)
            fields, forms = view.model_dump(mode="json", exclude={"offers"}), held[seat]["forms"]
            assert {field: held[seat][field] for field in fields} == fields
            assert forms == {verb: offers[verb].model_dump(mode="json") for verb in forms}
            assert set(forms) == {*opened, *now["next"].verbs()}
            standing = [
                (verb, it["label"], it["reason"]) for verb, it in held[seat]["verbs"].items()
            ]
            assert standing == [(it.verb, it.label, it.reason) for it in view.offers]


@every_mode
def test_the_brass_button_is_open_and_whoever_is_waited_for_has_a_move_put_forward(mode):
    waits = 0
    for step in walk(mode):
        for seat, view in step.views.items():
            told = step.before.describe(seat)["next"]
            can = {offer.verb for offer in view.offers if offer.enabled}
            assert told.prompt == view.prompt
            assert {told.step, told.lead} <= {None, *can}
            assert not (told.step and told.lead)
            if seat in view.waiting_on and view.pending:
                waits += 1
                assert can & set(told.verbs()), told
    assert waits or mode.rules == "real-cards"
