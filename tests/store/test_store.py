"""Each of these runs on SQLite and on PostgreSQL."""

import asyncio
import json
import weakref
from contextlib import suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, inspect, text

from sixgun.kernel.events import Event, Secret
from sixgun.saloon import saloon as saloons
from sixgun.saloon.following import follow
from sixgun.saloon.playing import Command, play
from sixgun.saloon.saloon import Saloon
from sixgun.saloon.store import (
    TAIL,
    Change,
    Receipt,
    Repeated,
    RetryKey,
    Saved,
    Stale,
    StoreError,
)
from sixgun.saloon.tokens import Grant
from sixgun.store import writing
from sixgun.store.migrations import REVISIONS, revision_of
from sixgun.store.schema import metadata
from sixgun.tables.sitting import Sitting

KEY = RetryKey("p1", "k", "unsigned")


async def at_once(*calls):
    return await asyncio.gather(*calls, return_exceptions=True)


def test_the_migrations_make_the_schema_that_the_code_uses(database):
    with database.reader.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
        assert revision_of(db) == REVISIONS[-1]
        # Alembic does not compare primary keys.
        for name, table in metadata.tables.items():
            made = inspect(db).get_pk_constraint(name)["constrained_columns"]
            assert made == table.primary_key.columns.keys()


def test_a_stale_change_writes_nothing_and_spoils_no_other_in_its_group(store, run):
    records = Sitting.new("grit").join("p1", "Jo").records
    receipt = Receipt(KEY, False, "print", 0, 1)
    run(store.write(Change("a", 0, "new", new=True)))

    results = run(
        at_once(
            store.write(Change("a", 1, "first", [], {Grant("host"): "one"})),
            store.write(Change("a", 1, "second", records, {Grant("invite"): "two"}, receipt)),
            store.write(Change("b", 0, "other", records, {}, receipt, new=True)),
        )
    )

    assert [type(result) for result in results] == [type(None), Stale, type(None)]
    assert run(store.load("a")) == Saved("first", {Grant("host"): "one"})
    assert (run(store.records("a", 0, 9)), run(store.receipt("a", KEY))) == ([], None)
    assert run(store.records("b", 0, 9)) == records
    assert run(store.receipt("b", KEY)) == receipt


def test_writes_that_arrive_together_share_a_commit(database, store, run):
    commits = []
    event.listen(database.writer, "commit", commits.append)

    results = run(at_once(*(store.write(Change(str(n), 0, "", new=True)) for n in range(50))))

    assert (results, len(commits)) == ([None] * 50, 1)


def test_a_request_cancelled_in_mid_write_leaves_memory_level_with_the_disk(database, store, run):
    async def cancel_in_mid_write():
        loop = asyncio.get_running_loop()
        saloon = Saloon(store)
        started = await saloon.start(*Sitting.new("grit").join("p1", "Jo"))
        table, token = await saloon.find(started.id), started.seat_tokens["p1"]
        follower = follow(table, token, None)
        await anext(follower)

        request = asyncio.create_task(play(table, token, Command("say", {"text": "Howdy"})))
        event.listen(database.writer, "commit", lambda _: loop.call_soon_threadsafe(request.cancel))
        with suppress(asyncio.CancelledError):
            await request

        assert request.cancelled()
        update = json.loads(await asyncio.wait_for(anext(follower), 30))
        assert update["entries"][0]["kind"] == "say"
        assert (await store.load(table.id)).state == table.now.sitting.model_dump_json()

    run(cancel_in_mid_write())


def test_requests_that_open_a_table_together_share_it(store, run):
    saloon = Saloon(store)
    started = run(saloon.start(Sitting.new("grit")))

    one, two = run(at_once(saloon.find(started.id), saloon.find(started.id)))

    assert one is two
    assert one.grant(started.invite) == Grant("invite")


def long_story(length):
    events = [Event(seat=None, kind="say", text=f"Line {n}") for n in range(length - 1)]
    undo = Event(seat=None, kind="undo", text="Undone", data={"struck": [2]})
    return Sitting.new("grit").tell([*events, undo])


@pytest.mark.parametrize("anonymous", [False, True])
def test_a_key_is_written_once_and_is_no_other_seats(store, run, anonymous):
    def write(version, key):
        run(store.write(Change("a", version, "", receipt=Receipt(key, anonymous, "print", 0, 0))))

    run(store.write(Change("a", 0, "", new=True)))
    write(1, KEY)

    with pytest.raises(Repeated):
        write(2, KEY)
    with pytest.raises(Stale):
        write(1, RetryKey("p2", "k", "another's"))
    write(2, RetryKey("p2", "k", "another's"))
    assert run(store.receipt("a", KEY)).anonymous == anonymous


def test_two_nodes_writing_the_same_tables_in_opposite_orders_get_one_turn_each(store, other, run):
    ids = [str(n) for n in range(300)]
    run(at_once(*(store.write(Change(id, 0, "", new=True)) for id in ids)))

    ours = [store.write(Change(id, 1, "ours")) for id in ids]
    theirs = [other.write(Change(id, 1, "theirs")) for id in reversed(ids)]
    results = run(at_once(*ours, *theirs))

    for pair in zip(results[:300], reversed(results[300:]), strict=True):
        assert set(map(type, pair)) == {type(None), Stale}
    assert run(other.versions([*map(str, range(-600, 300))])) == dict.fromkeys(ids, 1)


def test_a_change_that_cannot_be_encoded_spoils_no_other_in_its_group(store, run):
    broken = Sitting.new("grit").tell([Event(seat=None, kind="bug", text="", data={"x": ...})])

    bad, good = run(
        at_once(
            store.write(Change("a", 0, "", broken.records, new=True)),
            store.write(Change("b", 0, "", new=True)),
        )
    )

    assert (isinstance(bad, ValueError), good) == (True, None)
    assert run(store.versions(["a", "b"])) == {"b": 0}


def test_a_search_reads_what_a_seat_was_told_and_takes_no_wildcards(store, run):
    secret = Secret(seats=["p1"], text="100% ÉLAN \\ _\0", data={})
    _, records = Sitting.new("grit").tell([Event(seat=None, kind="x", text="Hm", secret=secret)])
    run(store.write(Change("a", 0, "", records, new=True)))

    def finds(seat, words):
        return run(store.search("a", seat, words, 0, 9, 9)) == [1]

    assert [finds("p1", words) for words in ("0% élan \\ _", "1%n", "1_0")] == [True, False, False]
    assert (finds("p2", "élan"), finds(None, "hm")) == (False, True)


def test_another_nodes_write_is_heard_of(store, other, run):
    async def listen():
        heard = asyncio.Queue()
        listening = asyncio.create_task(store.listen(heard.put_nowait))
        async with asyncio.timeout(30):
            assert await heard.get() is None
            await other.write(Change("a", 7, "", new=True))
            assert await heard.get() in (None, {"a": 7})
        listening.cancel()

    run(listen())


@pytest.mark.parametrize("missed", [1, TAIL, TAIL + 1])
def test_a_node_that_catches_up_has_every_entry(store, other, run, missed):
    started = run(Saloon(store).start(*Sitting.new("grit").join("p1", "Jo")))
    here, there = (run(Saloon(node).find(started.id)) for node in (store, other))
    for table in [here, *[there] * missed]:
        run(play(table, started.seat_tokens["p1"], Command("say", {"text": "Howdy"})))

    run(here.refresh())

    assert [record.seq for record in run(here.records(1, 99))] == list(range(2, missed + 3))


def test_a_long_import_lets_moves_in_and_is_seen_only_when_whole(store, run):
    async def play_beside():
        await store.write(Change("a", 0, "", new=True))
        importing = asyncio.create_task(store.write(Change("b", 5, "long", records, new=True)))
        for version in (1, 2):
            await store.write(Change("a", version, ""))
        assert (await store.load("b"), len(await store.listing())) == (None, 1)
        await importing

    _, records = long_story(5000)
    run(play_beside())

    assert run(store.records("b", 0, 5000)) == records
    assert (run(store.versions(["b"])), run(store.struck("b", 0, 5000))) == ({"b": 5}, {2})


def test_a_long_import_that_fails_is_never_seen_and_is_cleared_away(
    database, store, run, monkeypatch
):
    def fail(*_):
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(writing, "finish_arriving", fail)
        with pytest.raises(StoreError):
            run(Saloon(store).start(*long_story(600)))
    assert run(store.listing()) == []

    run(database.write(lambda db: db.execute(text("UPDATE tables SET changed_at = '2001-01-01'"))))
    run(Saloon(store).start(*long_story(700)))
    run(database.write(writing.clear_abandoned))

    assert run(database.read(lambda db: db.scalar(text("SELECT count(*) FROM journal")))) == 700


def test_only_so_many_idle_tables_are_kept_and_one_in_use_is_never_doubled(store, run, monkeypatch):
    monkeypatch.setattr(saloons, "MOST_IDLE", 2)
    saloon = Saloon(store)
    ids = [run(saloon.start(Sitting.new("grit"))).id for _ in range(5)]
    in_use = run(saloon.find(ids[0]))

    others = [weakref.ref(run(saloon.find(id))) for id in ids[1:]]

    assert [table() is not None for table in others] == [False, False, True, True]
    assert run(saloon.find(ids[0])) is in_use
