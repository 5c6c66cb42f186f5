"""A save that does not hold together is refused by name."""

import json
from contextlib import suppress
from functools import reduce
from operator import getitem

import pytest

from sixgun import IllegalMove, Table
from tests.saves.freeze import MOMENTS, played

WEST, GRIT = "gun-and-slinger", "grit"


def damaged(text, path, value):
    save = json.loads(text)
    reduce(getitem, path[:-1], save)[path[-1]] = value
    return json.dumps(save)


@pytest.mark.parametrize(
    ("game", "moment", "path", "value", "fault"),
    [
        (WEST, "check-pay", ("state", "zones", "discard"), ["2s"], "too many of '2s'"),
        (WEST, "check-pay", ("state", "zones", "cache:slinger"), [], "too few of '5c' and '5h'"),
        (WEST, "check-pay", ("state", "zones", "sleeve"), [], "zones .* 'sleeve'"),
        (WEST, "check-pay", ("state", "options", "maestro"), False, "zones .* 'hand:maestro'"),
        (WEST, "check-pay", ("state", "players"), {"p1": "Ann"}, "seats include 'p1'"),
        (WEST, "check-pay", ("state", "sheets"), {}, "sheets .* 'gun' and 'slinger'"),
        (WEST, "check-pay", ("state", "pending", "cost"), None, "pending step"),
        (WEST, "check-pay", ("state", "pending", "actor"), "maestro", "pending step"),
        (WEST, "check-pay", ("state", "pending", "id"), "99", "pending step has no id"),
        (WEST, "blind-pay-commit", ("state", "pending"), None, "pending step"),
        (GRIT, "draw", ("state", "pending", "player"), "p2", "pending step"),
        (GRIT, "draw", ("state", "in_session"), False, "outside any session"),
        (GRIT, "draw", ("history", 0, "back"), "[[", "undo history"),
        (GRIT, "draw", ("history", 0, "back"), '[[["zones","discard"],"Zz"]]', "undo"),
        (GRIT, "draw", ("history", 0, "through"), 99, "undo history"),
        (GRIT, "paused-with-an-undo-request", ("history",), [], "request to undo"),
        (WEST, "check-pay", ("journal", 1, "seq"), 7, "entry 7 where 2 should be"),
        (GRIT, "draw", ("seq",), 9, "ends at entry 1, but its table is at 9"),
        (GRIT, "draw", ("format",), 999, "newer Sixgun"),
    ],
)
def test_the_fault_is_named(game, moment, path, value, fault):
    with pytest.raises(IllegalMove, match=fault):
        Table.loads(damaged(played(game, moment).dumps(), path, value))


def places(value, path):
    yield path
    if isinstance(value, dict):
        for key, part in value.items():
            yield from places(part, (*path, key))
    elif isinstance(value, list) and value:
        yield from places(value[0], (*path, 0))


@pytest.mark.parametrize(("game", "moment"), [(g, m) for g in MOMENTS for m in MOMENTS[g]])
def test_whatever_is_damaged_a_save_is_refused_or_can_be_played(game, moment):
    text, refusals = played(game, moment).dumps(), 0
    state = json.loads(text)["state"]
    paths = [
        p for part in ("pending", "scene", "undo_request") for p in places(state[part], (part,))
    ]
    for path in paths:
        for junk in (None, "nobody", -1):
            try:
                table = Table.loads(damaged(text, ("state", *path), junk))
            except IllegalMove:
                refusals += 1
                continue
            for seat in table.view().waiting_on:
                for offer in table.view(seat).offers[:12]:
                    with suppress(IllegalMove):
                        Table.loads(table.dumps()).play(seat, offer.verb, **offer.example or {})
    assert refusals >= len(paths) // 2
