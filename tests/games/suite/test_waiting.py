"""A typed table never goes quiet with nobody knowing that it is their turn."""

from sixgun.notices.outbox import Owner, Subscription, queued_by
from sixgun.tables.snapshot import Transition
from tests.games.suite.modes import every_mode
from tests.games.suite.walks import walk


@every_mode
def test_a_typed_table_always_waits_on_somebody_who_has_been_told(mode):
    # Those who are awaited as they sit down are looking at the table.
    told, checked = set(walk(mode)[0].before.state.players), 0
    for step in walk(mode):
        after, records, _ = step.played
        people = after.state.players
        subscribed = {Owner("seat", it): Subscription.new("ntfy", "topic", "link") for it in people}
        for owner, mark in queued_by(step.before, Transition(after, records), subscribed).items():
            (told.add if mark else told.discard)(owner.seat)
        view = after.view(None)
        awaited = {*view.waiting_on, *view.to_speak}
        # Whoever has just moved has been told by their own screen.
        told = (told | {record.seat for record in records}) & awaited
        if view.in_session and not view.paused and view.options.talk == "typed":
            assert awaited, step.verb
            assert awaited & people.keys() <= told, step.verb
            checked += 1
    assert checked >= 5
