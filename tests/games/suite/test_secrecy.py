"""Changing what a seat cannot know changes nothing that the seat receives."""

import json
import re
from collections import defaultdict
from random import Random

from sixgun.cards.notation import read_card
from tests.games.suite.arguments import probing
from tests.games.suite.hidden import (
    common_knowledge,
    faces_seen,
    look_alike,
    may_see,
    redealt,
    reseal,
)
from tests.games.suite.modes import every_mode
from tests.games.suite.walks import received, refusal, walk

A_CARD = re.compile(r'(?:10|[2-9JQKA])(?:[♣♦♥♠]|[cdhs](?="))')
WHAT_JOKERS_BECAME = re.compile(r'"played_as":\[.*?\]')


@every_mode
def test_a_seat_sees_into_its_own_zones_and_the_public_ones_only(mode):
    for step in walk(mode):
        for seat, view in step.views.items():
            for name, zone in view.zones.items():
                assert (zone.cards is not None) == may_see(seat, name), (seat, name)


@every_mode
def test_views_offers_and_refusals_do_not_depend_on_what_is_hidden(mode):
    chance, keep = Random(2), common_knowledge(walk(mode))
    for step in walk(mode):
        for seat, view in chance.sample(list(step.views.items()), 2):
            other = redealt(step.before, seat, chance, keep)
            reseal(other, seat)
            assert other.view(seat) == view
            feelers = [
                o
                for o in view.offers
                if any(getattr(s, "of", "") in ("card", "rank") for s in o.slots)
            ]
            for offer in chance.sample(feelers, min(1, len(feelers))):
                command = seat, offer.verb, probing(offer, view, chance)
                assert refusal(other, *command) == refusal(step.before, *command)


@every_mode
def test_a_command_that_looks_the_same_from_a_seat_tells_it_the_same(mode):
    chance, keep = Random(3), common_knowledge(walk(mode))
    compared = []
    for step in walk(mode):
        # `redealt` does not deal the history again, so test_undo.py has these.
        if step.verb in ("undo", "approve_undo"):
            continue
        for seat in chance.sample(list(step.views), 2):
            if found := look_alike(step, seat, chance, keep):
                twin_before, twin = found
                here = received(step.before, step.played.after, step.played.records, seat)
                assert received(twin_before, twin.after, twin.records, seat) == here, (
                    seat,
                    step.verb,
                )
            compared.append(found is not None)
    assert sum(compared) > 0.9 * len(compared)


@every_mode
def test_no_entry_names_a_card_that_the_seat_never_saw(mode):
    seen, named = defaultdict(set), 0
    for step in walk(mode):
        for seat in step.views:
            seen[seat] |= faces_seen(seat, step.played.moved)
            if step.before.state.options.real_cards:  # These are typed in, for all to see.
                seen[seat] |= set(A_CARD.findall(json.dumps(step.args)))
            for record in step.played.records:
                entry = WHAT_JOKERS_BECAME.sub("", record.seen_by(seat).model_dump_json())
                cards = {read_card(card) for card in A_CARD.findall(entry)}
                assert cards <= seen[seat], (seat, entry)
                named += len(cards)
    assert named
