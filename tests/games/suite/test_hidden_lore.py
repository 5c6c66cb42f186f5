"""Changing the lore that a seat cannot know changes nothing that the seat receives."""

from datetime import UTC
from random import Random

import pytest
from pydantic_core import to_json

from sixgun.files.keepsake.book import Book
from sixgun.games import GAMES
from sixgun.hosting.transfers.prep import notes_of
from sixgun.story.lore.cards import Pin, StoredCard
from sixgun.story.lore.changes import changed_cards
from sixgun.story.lore.collection import Lore
from tests.games.suite.modes import modes_of
from tests.games.suite.walks import received, refusal, seated

NAMES = ["Ada", "Doom", "The depot"]
VERBS = [
    *("edit_lore", "reveal", "tick", "remove_lore", "restore_lore", "revert_lore"),
    *("open_scene", "put_up"),
]
OTHER_BACK = {"secret": "Other [[Ada]]", "hits": 7, "aliases": ["Doom", "Him"]}


def knows(seat, card, audience):
    """Stated apart from the product."""
    return audience is None or (seat is not None and seat in (card.author, *audience))


def otherwise(snapshot, seat):
    """The same table, with other cards, backs and versions wherever this seat cannot see."""
    author = next(other for other in snapshot.state.seats if other != seat)
    unseen = {"author": author, "seen_by": (), "pinned": True, "size": 3, "filled": 1}
    cards = [
        StoredCard(id=f"x{n}", kind="clock", name=name, **unseen) for n, name in enumerate(NAMES)
    ]
    for card in snapshot.lore:
        if knows(seat, card, card.seen_by):
            back = {} if knows(seat, card, card.back_seen_by) else OTHER_BACK
            versions = [it for it in card.versions if knows(seat, card, it.seen_by)]
            pins = (*card.pins, Pin(x=0, y=0, lore="x0"))
            cards.append(card.replace(**back, pins=pins, versions=versions))
    state = snapshot.state.model_copy(update={"lore": Lore.of(cards, [])})
    return snapshot.model_copy(update={"state": state})


def shown(snapshot, seat):
    lore, view = list(snapshot.lore_for(seat)), snapshot.view(seat)
    removed = list(snapshot.lore_for(seat, removed=True))
    book = Book(snapshot, seat, UTC)
    story = [*book.opening(), *book.cards()]
    return lore, removed, view, story, list(notes_of(snapshot, seat).notes())


def a_command(snapshot, chance):
    seat, name = chance.choice(snapshot.state.seats), chance.choice(NAMES)
    if chance.random() < 0.2:
        kind = chance.choice([{"kind": "clock", "size": 4}, {"kind": "scene"}, {"kind": "handout"}])
        return (
            seat,
            "add_lore",
            kind | {"name": name, "secret": name * 2, "hidden": chance.random() < 0.7},
        )
    verb = chance.choice(VERBS)
    keys = [card.id for card in snapshot.lore if card.removed == (verb == "restore_lore")]
    changes = [{"text": name}, {"secret": name}, {"pinned": True}, {"pins": []}]
    changes += [
        {"text": f"See [[{name}|them]], and [[Him]]."},
        {"aliases": ["Him"]},
        {"name": name},
    ]
    changes += [{"pins": [{"x": 1, "y": 1, "lore": key}]} for key in keys[-2:]]
    to = [chance.choice([other for other in snapshot.state.seats if other != seat])]
    more = {
        "edit_lore": {"changes": chance.choice(changes)},
        "reveal": {"to": chance.choice([to, to, None]), "secret": chance.random() < 0.3},
    }
    return seat, verb, {"lore": chance.choice([name, *keys[-6:]]), **more.get(verb, {})}


@pytest.mark.parametrize("game", GAMES)
def test_no_card_offer_refusal_entry_or_message_depends_on_it(game):
    chance, played, unnoticed = Random(4), set(), 0
    for step in range(400):
        # A step takes longer with every card, so the walk starts afresh now and then.
        if step % 100 == 0:
            now = seated(modes_of(game)[0])
        seat, verb, _ = command = a_command(now, chance)
        twin = otherwise(now, seat)
        assert shown(twin, seat) == shown(now, seat)
        why = refusal(now, *command)
        assert refusal(twin, *command) == why
        if why:
            continue
        (after, records), (twin_after, twin_records) = now.play(*command), twin.play(*command)
        assert received(now, after, records, seat) == received(twin, twin_after, twin_records, seat)
        for other in {None, *now.state.seats}:
            news = changed_cards(now.state.index_cards, after.state.index_cards, other)
            held = {card.id: card for card in now.lore_for(other)} | news
            assert {key: card for key, card in held.items() if card} == {
                card.id: card for card in after.lore_for(other)
            }
            if (
                shown(otherwise(after, other), other)[:2] == shown(otherwise(now, other), other)[:2]
                and not records
            ):
                entries, _, changes = received(now, after, records, other)
                assert (entries, news) == ([], {})
                assert set(changes) == {to_json([[["version"], after.version]])}
                unnoticed += 1
        now = after
        played.add(verb)
    assert (played, unnoticed > 30) == ({"add_lore", *VERBS}, True)
