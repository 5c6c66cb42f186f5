"""Seeded random play that knows no game. Each walk is played once, and shared by the tests."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from sixgun import IllegalMove
from sixgun.kernel.play import Play
from sixgun.tables.sitting import Sitting
from tests.games.suite.arguments import chosen
from tests.games.suite.modes import modes_of

STEPS = 170
MOST_STEPS = 1500
SEATS_TAKEN = 3
WAYS_OUT = {"cancel", "undo", "approve_undo"}
"""These leave a procedure without finishing it."""


class Played(NamedTuple):
    after: Sitting
    records: list
    moved: list
    """(cards, source, target) for each move of cards. A card shown moves to `SHOWN`."""


class Step(NamedTuple):
    before: Sitting
    views: dict
    """Of `before`, by seat; the spectator's is under `None`."""
    seat: str
    verb: str
    args: dict
    played: Played


SHOWN = "shown"


def watch(sitting, seat, verb, args):
    """Plays a command, and notes where the cards really went, whatever anybody was told."""
    moved, move, show = [], Play.move, Play.show

    def moving(play, cards, source, target, *rest, **data):
        moved.append((list(cards), source, target))
        return move(play, cards, source, target, *rest, **data)

    def showing(play, card, *rest, **data):
        moved.append(([card], SHOWN, SHOWN))
        return show(play, card, *rest, **data)

    with patch.object(Play, "move", moving), patch.object(Play, "show", showing):
        result = sitting.play(seat, verb, args)
    return Played(result.sitting, result.records, moved)


def refusal(sitting, seat, verb, args):
    try:
        sitting.play(seat, verb, args)
    except IllegalMove as error:
        return str(error)
    return None


def views_of(sitting):
    return {seat: sitting.view(seat) for seat in [None, *sitting.state.seats]}


def enabled(views):
    return [(seat, offer) for seat in views for offer in views[seat].offers if offer.enabled]


def seats_taken(sitting):
    return [chair.id for chair in sitting.chairs()[:SEATS_TAKEN]]


@cache
def walk(mode):
    sitting, chance = Sitting.new(mode.game, **mode.set_up), Random(str(mode))
    for seat in seats_taken(sitting):
        sitting = sitting.join(seat, seat.title()).sitting
    steps, offered, played = [], Counter(), Counter()
    open_when_idle, openers = set(), set()
    modes = modes_of(mode.game)
    unplayed = {verb.name for verb in sitting.rules.verbs()}
    unplayed -= {step.verb for earlier in modes[: modes.index(mode)] for step in walk(earlier)}
    for_real_cards = {verb.name for verb in sitting.rules.verbs() if verb.cards == "real"}
    # A game's last walk goes on until every verb has been played.
    while len(steps) < (MOST_STEPS if unplayed and mode == modes[-1] else STEPS):
        views = views_of(sitting)
        offers, table = enabled(views), views[None]
        offered.update(offer.verb for _, offer in offers)
        # Most moves start a procedure or belong to the one pending, or play would never get deep.
        if table.pending:
            onward = [
                (seat, o)
                for seat, o in offers
                if (seat, o.verb) not in open_when_idle and o.verb not in WAYS_OUT
            ]
        else:
            open_when_idle |= {(seat, offer.verb) for seat, offer in offers}
            onward = [(seat, offer) for seat, offer in offers if offer.verb in openers]
        if onward and chance.random() < (0.7 if table.pending else 0.4):
            offers = onward
        if chance.random() < 0.5:
            wanted = unplayed | ({"undo"} if unplayed & {"approve_undo", "refuse_undo"} else set())
            offers = [(seat, o) for seat, o in enabled(views) if o.verb in wanted] or offers
        # A table with real cards keeps them until it has tried the verbs that only it has.
        if sitting.state.options.real_cards and unplayed & for_real_cards:
            offers = [(seat, o) for seat, o in offers if o.verb != "change_rules"] or enabled(views)
        # Verbs that are seldom open, or not yet played, come first.
        weights = [
            (4 if seat in table.waiting_on else 1) / offered[o.verb] / (0.02 + played[o.verb])
            for seat, o in offers
        ]
        steps.append(step := _one_step(sitting, views, offers, weights, chance))
        sitting = step.played.after
        played[step.verb] += 1
        unplayed.discard(step.verb)
        if sitting.state.pending and not table.pending and step.verb not in WAYS_OUT:
            openers.add(step.verb)
    return steps


def _one_step(sitting, views, offers, weights, chance):
    for seat, offer in chance.choices(offers, weights, k=50):
        args = chosen(offer, views[seat], chance) if chance.random() < 0.9 else offer.example
        with suppress(IllegalMove):
            result = watch(sitting, seat, offer.verb, args)
            return Step(sitting, views, seat, offer.verb, args, result)
    raise AssertionError(f"Fifty offers in a row were refused: {views[None].prompt}")


def received(sitting, records, seat):
    """What a seat is sent after a command, less the time of day."""
    entries = [record.seen_by(seat).model_dump(mode="json", exclude={"at"}) for record in records]
    return entries, sitting.view(seat).model_dump(mode="json")
