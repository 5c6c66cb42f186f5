"""The view and its changes, at every moment of every game."""

import json
from random import Random

from pydantic_core import to_json

from sixgun.hosting.live.showing import Sight, ViewCache
from sixgun.kernel.diffs import apply_changes
from tests.games.suite.modes import every_mode
from tests.games.suite.walks import walk


def in_order(fields):
    """The order of stats or zones is there to be seen."""
    return json.loads(to_json(fields), object_pairs_hook=list)


@every_mode
def test_a_client_that_applies_the_changes_holds_what_a_fresh_view_gives(mode):
    chance, sent, held = Random(5), {}, {}
    for step in walk(mode):
        shown = ViewCache(step.before)
        # A client may miss some versions, and asks for other offers as it goes.
        for seat, view in chance.sample(list(step.views.items()), 2):
            some = tuple(chance.sample(list(view.verbs), min(len(view.verbs), 2)))
            asked = chance.choice([(), (), some, None, None])
            now = shown.view(Sight(seat, asked))
            if seat in sent:
                apply_changes(held[seat], json.loads(shown.changes_json(sent[seat], now)))
            else:
                held[seat] = json.loads(to_json(now))
            sent[seat] = now

            wanted = view.verbs if asked is None else {*asked, *view.next.verbs()}
            offers = [offer for offer in view.offers if offer.verb in wanted]
            assert in_order(held[seat]) == in_order(view.model_copy(update={"offers": offers}))


@every_mode
def test_a_view_fits_its_type_and_agrees_with_its_offers(mode):
    chance = Random(6)
    for step in walk(mode):
        view = chance.choice(list(step.views.values()))
        # A view is put together without validation.
        text = view.model_dump_json(warnings="error")
        assert json.loads(to_json(type(view).model_validate_json(text))) == json.loads(text)
        assert list(view.verbs) == [offer.verb for offer in view.offers]
        on_show = [it.verb for it in view.offers if it.enabled and view.verbs[it.verb]["on"]]
        assert view.controls == on_show


@every_mode
def test_the_brass_button_is_open_and_whoever_is_waited_for_has_a_move_put_forward(mode):
    waits = 0
    for step in walk(mode):
        for seat, view in step.views.items():
            told = view.next
            can = {offer.verb for offer in view.offers if offer.enabled}
            assert told.prompt == view.prompt
            assert {told.step, told.lead} <= {None, *can}
            assert not (told.step and told.lead)
            if seat in view.waiting_on and view.pending:
                waits += 1
                assert can & set(told.verbs()), told
    assert waits or mode.rules == "real-cards"
