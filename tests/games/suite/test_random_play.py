"""What must hold at every moment of every game."""

from collections import Counter
from random import Random

import pytest

from sixgun import Table
from sixgun.games import GAMES
from sixgun.tables.saves import parse_save
from sixgun.tables.snapshot import Snapshot
from tests.games.suite.arguments import probing, spoiled
from tests.games.suite.modes import PLAYED, every_mode, modes_of
from tests.games.suite.walks import (
    WAYS_OUT,
    enabled,
    refusal,
    seats_taken,
    verbs_walked,
    views_of,
    walk,
)


def pack_of(snapshot):
    return Counter(card for cards in snapshot.state.zones.values() for card in cards)


@pytest.mark.thorough
@pytest.mark.parametrize("game", PLAYED)
def test_random_play_reaches_every_verb(game):
    played = {step.verb for mode in modes_of(game) for step in walk(mode)}
    assert played == verbs_walked(game)


@every_mode
def test_cards_are_conserved(mode):
    pack = pack_of(walk(mode)[0].before)
    for step in walk(mode):
        for view in step.views.values():
            assert sum(zone.count for zone in view.zones.values()) == pack.total()
        if (options := step.played.after.state.options) != step.before.state.options:
            pack = pack_of(Snapshot.new(mode.game, options=options.model_dump()))
        assert pack_of(step.played.after) == pack, step.verb


@every_mode
def test_an_offer_has_an_example_that_is_accepted_or_a_reason_why_not(mode):
    tried = set()
    for step in walk(mode):
        for seat, view in step.views.items():
            assert view.prompt
            for offer in view.offers:
                assert offer.label
                assert bool(offer.reason) != offer.enabled, offer.verb
                # An offer that has not changed is tried again only now and then.
                key = seat, offer.model_dump_json(), view.prompt, step.before.version // 50
                if offer.enabled and key not in tried:
                    tried.add(key)
                    after = step.before.play(seat, offer.verb, offer.example).snapshot
                    assert after.version == view.version + 1


@pytest.mark.thorough
def test_a_preview_is_accepted_just_when_it_says_so():
    """One case, since most modes of most games have no previews."""
    said = Counter()
    for step in (step for game in PLAYED for mode in modes_of(game) for step in walk(mode)):
        for seat, view in step.views.items():
            for offer in view.offers:
                for preview in offer.previews:
                    refused = refusal(step.before, seat, offer.verb, preview.args)
                    assert preview.allowed == (refused is None), (offer.verb, refused)
                    said[preview.allowed] += 1
    assert said[True]
    assert said[False]


@every_mode
def test_a_refusal_is_a_short_sentence_and_changes_nothing(mode):
    chance, verbs = Random(1), [verb.name for verb in GAMES[mode.game].verbs()]
    for step in walk(mode):
        saved, seat = step.before.model_dump_json(), step.seat
        view = step.views[seat]
        offers = {offer.verb: offer for offer in view.offers}
        for offer in (offers[step.verb], chance.choice(view.offers)):
            for make in (spoiled, probing):
                why = refusal(step.before, seat, offer.verb, make(offer, view, chance))
                assert why is None or 0 < len(why.encode()) < 1000, why
        closed = [verb for verb in verbs if verb not in offers or not offers[verb].enabled]
        assert refusal(step.before, seat, chance.choice(closed), {})
        assert step.before.model_dump_json() == saved


@every_mode
def test_there_is_always_a_way_forward(mode):
    """Examples alone finish whatever is pending, and start something when nothing is."""
    steps = walk(mode)
    offered = Counter(offer.verb for step in steps for _, offer in enabled(step.views))
    movers = {
        s.verb for s in steps if bool(s.before.state.pending) != bool(s.played.after.state.pending)
    }
    for step in steps[::7]:
        snapshot, views, tried = step.before, step.views, set()
        while (now := views[None]).pending == step.views[None].pending:
            assert now.waiting_on or not now.pending
            ways = {
                (seat not in now.waiting_on, o.verb not in movers, offered[o.verb], seat, o.verb): o
                for seat, o in enabled(views)
                if o.verb not in {*WAYS_OUT, "end_session"} and (seat, o.verb) not in tried
            }
            assert ways, f"Stuck at version {step.before.version}: {now.prompt}"
            *_, seat, verb = best = min(ways)
            tried.add((seat, verb))
            snapshot = snapshot.play(seat, verb, ways[best].example).snapshot
            views = views_of(snapshot)


@every_mode
def test_the_state_can_be_saved_and_opened_at_every_step(mode):
    for step in walk(mode):
        assert Snapshot.open(parse_save(step.before.model_dump_json())) == step.before


@every_mode
def test_the_same_seed_plays_the_same_game_though_saved_and_loaded_on_the_way(mode):
    steps, table = walk(mode), Table.new(mode.game, **mode.set_up)
    for seat in seats_taken(steps[0].before):
        table.join(seat, mode.player(seat))
    for number, step in enumerate(steps):
        if number % 20 == 0:
            table = Table.loads(table.dumps())
            assert table.view(step.seat) == step.views[step.seat]
        entries = table.play(step.seat, step.verb, **step.args)
        expected = [record.seen_by(step.seat) for record in step.played.records]
        assert [dict(e, at=None) for e in entries] == [dict(e, at=None) for e in expected]
    assert Table.loads(table.dumps()).dumps() == table.dumps()
    journal = table.journal()
    assert [entry.seq for entry in journal] == list(range(1, len(journal) + 1))
