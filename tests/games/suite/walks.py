"""Seeded random play that knows no game. Each walk is played once, and shared by the tests."""

import os
import pickle
from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from sixgun import IllegalMove
from sixgun.files.playsets.reading import read_playset
from sixgun.games import GAMES
from sixgun.hosting.live.showing import Sight, ViewCache
from sixgun.kernel.play import Play
from sixgun.tables.snapshot import Snapshot
from tests.games.suite.arguments import chosen
from tests.games.suite.modes import HOUSE_RULES, modes_of

STEPS = 170
MOST_STEPS = 1500
SEATS_TAKEN = 3
WAYS_OUT = {"cancel", "undo", "approve_undo"}
"""These leave a procedure without finishing it."""
ENDINGS = {"die", "rule_on_fate", "revive", "new_character"}
OPENED_BY = {
    **dict.fromkeys(["approve_undo", "refuse_undo"], "undo"),
    **dict.fromkeys(ENDINGS, "injure"),
    "set_cost": "attack",
    "make_move": "fish",
    "tick": "add_lore",
    "choose": "draw_lore",
}
"""For verbs that random play seldom opens, a verb that leads there."""

shared_folder = None
"""Where this run's workers keep the walks that they have played, if there are several workers."""


class Played(NamedTuple):
    after: Snapshot
    records: list
    moved: list
    """(cards, source, target) for each move of cards. A card shown moves to `SHOWN`."""


class Step(NamedTuple):
    before: Snapshot
    views: dict
    """Of `before`, by seat; the spectator's is under `None`."""
    seat: str
    verb: str
    args: dict
    played: Played


SHOWN = "shown"


def watch(snapshot, seat, verb, args):
    """Plays a command, and notes where the cards really went, whatever anybody was told."""
    moved, move, show, glimpse = [], Play.move, Play.show, Play.glimpse

    def moving(play, cards, source, target, *rest, **data):
        moved.append((list(cards), source, target))
        return move(play, cards, source, target, *rest, **data)

    def showing(play, cards, *rest, **data):
        moved.append((list(cards), SHOWN, SHOWN))
        return show(play, cards, *rest, **data)

    def glimpsing(play, cards, *rest, **data):
        moved.append((list(cards), "deck", f"glimpse:{play.seat}"))
        return glimpse(play, cards, *rest, **data)

    with patch.multiple(Play, move=moving, show=showing, glimpse=glimpsing):
        result = snapshot.play(seat, verb, args)
    return Played(result.snapshot, result.records, moved)


def refusal(snapshot, seat, verb, args):
    try:
        snapshot.play(seat, verb, args)
    except IllegalMove as error:
        return str(error)
    return None


def views_of(snapshot):
    return {seat: snapshot.view(seat) for seat in [None, *snapshot.state.seats]}


def enabled(views):
    return [(seat, offer) for seat in views for offer in views[seat].offers if offer.enabled]


def seats_taken(snapshot):
    return [chair.id for chair in snapshot.chairs()[:SEATS_TAKEN]]


def seated(mode):
    given = mode.set_up
    snapshot = Snapshot.new(
        mode.game, **given | {"playset": given["playset"] and read_playset(given["playset"])}
    )
    for seat in seats_taken(snapshot):
        snapshot = snapshot.join(seat, mode.player(seat)).snapshot
    return snapshot


def verbs_walked(game):
    """Grit always has a House, so nobody there turns up lore unless a partner sits in it."""
    needs_a_partner = {"draw_lore", "turn_lore", "choose"} if game == "grit" else set()
    # A plug-in with no scenes has none to wave away.
    needs_a_scene = set() if game in HOUSE_RULES else {"wave_scene"}
    return set(GAMES[game].verbs_by_name) - needs_a_partner - needs_a_scene


def verbs_in(mode):
    return {offer.verb for view in views_of(seated(mode)).values() for offer in view.offers}


@cache
def walk(mode):
    """Returns the steps of a mode's walk. The first worker to play it saves it for the others."""
    if shared_folder is None:
        return _played(mode)
    saved = shared_folder / f"{mode}.walk"
    if saved.exists():
        return pickle.loads(saved.read_bytes())
    steps, unfinished = _played(mode), saved.with_suffix(f".{os.getpid()}")
    unfinished.write_bytes(pickle.dumps(steps))
    unfinished.replace(saved)
    return steps


def _played(mode):
    snapshot, chance = seated(mode), Random(str(mode))
    steps, offered, played = [], Counter(), Counter()
    open_when_idle, openers = set(), set()
    modes = modes_of(mode.game)
    unplayed = verbs_walked(mode.game)
    unplayed -= {step.verb for earlier in modes[: modes.index(mode)] for step in walk(earlier)}
    # It goes on until it has played every verb that no later walk has.
    last_chance = unplayed.difference(*map(verbs_in, modes[modes.index(mode) + 1 :]))
    while len(steps) < (MOST_STEPS if unplayed & last_chance else STEPS):
        views = views_of(snapshot)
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
            wanted = unplayed | {OPENED_BY[verb] for verb in unplayed & OPENED_BY.keys()}
            if not unplayed & last_chance & ENDINGS:
                wanted -= {"injure"} - unplayed  # Or the walk would be spent among the dying.
            if "revive" in unplayed & last_chance:
                wanted.add("die")  # Or somebody could lie dying for hundreds of moves.
            offers = [(seat, o) for seat, o in enabled(views) if o.verb in wanted] or offers
        if mode.has_playset and chance.random() < 0.12:
            powers = [(seat, o) for seat, o in enabled(views) if o.verb == "use_power"]
            offers = [(seat, _untried_first(o, steps)) for seat, o in powers] or offers
        # And it keeps the house rules that give it those.
        if unplayed & last_chance - {"change_rules"}:
            offers = [(seat, o) for seat, o in offers if o.verb != "change_rules"] or enabled(views)
        # Verbs that are seldom open, or not yet played, come first.
        weights = [
            (4 if seat in table.waiting_on else 1) / offered[o.verb] / (0.02 + played[o.verb])
            for seat, o in offers
        ]
        steps.append(step := _one_step(snapshot, views, offers, weights, chance))
        snapshot = step.played.after
        played[step.verb] += 1
        unplayed.discard(step.verb)
        if snapshot.state.pending and not table.pending and step.verb not in WAYS_OUT:
            openers.add(step.verb)
    return steps


def _untried_first(offer, steps):
    """The offer of a power, narrowed to those that the walk has not used, if it can use any."""
    used = {step.args["name"] for step in steps if step.verb == "use_power"}
    name, *others = offer.slots
    untried = [it for it in name.choices if it.value not in used and not it.reason]
    name = name.model_copy(update={"choices": untried or name.choices})
    return offer.model_copy(update={"slots": [name, *others]})


def _one_step(snapshot, views, offers, weights, chance):
    for seat, offer in chance.choices(offers, weights, k=50):
        args = chosen(offer, views[seat], chance) if chance.random() < 0.9 else offer.example
        with suppress(IllegalMove):
            result = watch(snapshot, seat, offer.verb, args)
            return Step(snapshot, views, seat, offer.verb, args, result)
    raise AssertionError(f"Fifty offers in a row were refused: {views[None].prompt}")


def received(before, snapshot, records, seat):
    """What a seat is sent after a command, as a view and as changes, less the time of day."""
    entries = [record.seen_by(seat).model_dump(mode="json", exclude={"at"}) for record in records]
    had, shown, sights = ViewCache(before), ViewCache(snapshot), [Sight(seat), Sight(seat, ())]
    changes = [shown.changes_json(had.view(sight), shown.view(sight)) for sight in sights]
    return entries, shown.view_json(Sight(seat)), changes
