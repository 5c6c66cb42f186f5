"""Each of these runs on SQLite and on PostgreSQL."""

import asyncio
import gc
import weakref
from contextlib import suppress
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, inspect, text

from sixgun.hosting import registry as registries
from sixgun.hosting.access.credentials import HOST, INVITE, Credential, key_of
from sixgun.hosting.live.following import Follower
from sixgun.hosting.playing import Command, play
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.rows import Rows, Stored
from sixgun.hosting.saving.store import (
    TAIL,
    Change,
    Receipt,
    Repeated,
    RetryKey,
    Saved,
    Stale,
    StoreError,
)
from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.events import Event, Secret
from sixgun.store import writing
from sixgun.store.migrations import REVISIONS, revision_of
from sixgun.store.schema import metadata
from sixgun.tables.snapshot import Snapshot

KEY = RetryKey("p1", "k", "unsigned")


def change(table_id, version, head, *more, **named):
    return Change(table_id, version, Rows(head, {"part": head}), *more, **named)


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
    records = Snapshot.new("grit").join("p1", "Jo").records
    receipt = Receipt(KEY, False, "print", 0, 1)
    run(store.write(change("a", 0, "new", new=True)))

    results = run(
        at_once(
            store.write(change("a", 1, "first", [], {key_of("one"): Credential(HOST)})),
            store.write(
                change("a", 1, "second", records, {key_of("two"): Credential(INVITE)}, receipt)
            ),
            store.write(change("b", 0, "other", records, {}, receipt, new=True)),
        )
    )

    assert [type(result) for result in results] == [int, Stale, int]
    assert run(store.load("a")) == Saved(
        Rows("first", {"part": "first"}), 0, {key_of("one"): Credential(HOST)}
    )
    assert (run(store.records("a", 0, 9)), run(store.receipt("a", KEY))) == ([], None)
    assert run(store.records("b", 0, 9)) == records
    assert run(store.receipt("b", KEY)) == receipt


def test_writes_that_arrive_together_share_a_commit(database, store, run):
    commits = []
    event.listen(database.writer, "commit", commits.append)

    results = run(at_once(*(store.write(change(str(n), 0, "", new=True)) for n in range(50))))

    assert (results, len(commits)) == ([0] * 50, 1)


def test_a_request_cancelled_in_mid_write_leaves_memory_level_with_the_disk(database, store, run):
    async def cancel_in_mid_write():
        loop = asyncio.get_running_loop()
        registry = Registry(store)
        started = await registry.start(*Snapshot.new("grit").join("p1", "Jo"))
        table, token = await registry.find(started.id), started.seat_tokens["p1"]
        request = asyncio.create_task(play(table, token, Command("say", {"text": "Howdy"})))
        event.listen(database.writer, "commit", lambda _: loop.call_soon_threadsafe(request.cancel))
        with Follower(table, token, None) as follower:
            with suppress(asyncio.CancelledError):
                await request
            await asyncio.wait_for(follower.woken.wait(), 30)

        assert request.cancelled()
        assert (await table.records(1, 2))[0].kind == "say"
        assert Stored().updated((await store.load(table.id)).rows)[1] == table.now

    run(cancel_in_mid_write())


def test_requests_that_open_a_table_together_share_it(store, run):
    registry = Registry(store)
    started = run(registry.start(Snapshot.new("grit")))

    one, two = run(at_once(registry.find(started.id), registry.find(started.id)))

    assert one is two
    assert one.grant(started.invite) == INVITE


def long_story(length):
    events = [Event(seat=None, kind="say", text=f"Line {n}") for n in range(length - 1)]
    undo = Event(seat=None, kind="undo", text="Undone", data={"struck": [2]})
    return Snapshot.new("grit").tell([*events, undo])


@pytest.mark.parametrize("anonymous", [False, True])
def test_a_key_is_written_once_and_is_no_other_seats(store, run, anonymous):
    def write(version, key):
        run(store.write(change("a", version, "", receipt=Receipt(key, anonymous, "print", 0, 0))))

    run(store.write(change("a", 0, "", new=True)))
    write(1, KEY)

    with pytest.raises(Repeated):
        write(2, KEY)
    with pytest.raises(Stale):
        write(1, RetryKey("p2", "k", "another's"))
    write(2, RetryKey("p2", "k", "another's"))
    assert run(store.receipt("a", KEY)).anonymous == anonymous


def test_two_nodes_writing_the_same_tables_in_opposite_orders_get_one_turn_each(store, other, run):
    ids = [str(n) for n in range(300)]
    run(at_once(*(store.write(change(id, 0, "", new=True)) for id in ids)))

    ours = [store.write(change(id, 1, "ours")) for id in ids]
    theirs = [other.write(change(id, 1, "theirs")) for id in reversed(ids)]
    results = run(at_once(*ours, *theirs))

    for pair in zip(results[:300], reversed(results[300:]), strict=True):
        assert set(map(type, pair)) == {int, Stale}
    assert run(other.versions([*map(str, range(-600, 300))])) == dict.fromkeys(ids, 1)


def test_a_change_that_cannot_be_encoded_spoils_no_other_in_its_group(store, run):
    broken = Snapshot.new("grit").tell([Event(seat=None, kind="bug", text="", data={"x": ...})])

    bad, good = run(
        at_once(
            store.write(change("a", 0, "", broken.records, new=True)),
            store.write(change("b", 0, "", new=True)),
        )
    )

    assert (isinstance(bad, ValueError), good) == (True, 0)
    assert run(store.versions(["a", "b"])) == {"b": 0}


def test_a_search_reads_what_a_seat_was_told_and_takes_no_wildcards(store, run):
    secret = Secret(seats=["p1"], text="100% ÉLAN \\ _\0", data={})
    _, records = Snapshot.new("grit").tell([Event(seat=None, kind="x", text="Hm", secret=secret)])
    run(store.write(change("a", 0, "", records, new=True)))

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
            await other.write(change("a", 7, "", new=True))
            assert await heard.get() in (None, {"a": 7})
        listening.cancel()

    run(listen())


@pytest.mark.parametrize("missed", [1, TAIL, TAIL + 1])
def test_a_node_that_catches_up_has_every_entry(store, other, run, missed):
    started = run(Registry(store).start(*Snapshot.new("grit").join("p1", "Jo")))
    here, there = (run(Registry(node).find(started.id)) for node in (store, other))
    for table in [here, *[there] * missed]:
        run(play(table, started.seat_tokens["p1"], Command("say", {"text": "Howdy"})))

    run(here.refresh())

    assert [record.seq for record in run(here.records(1, 99))] == list(range(2, missed + 3))


def test_a_long_import_lets_moves_in_and_is_seen_only_when_whole(store, run):
    async def play_beside():
        await store.write(change("a", 0, "", new=True))
        async with store.arriving("b") as arrival:
            adding = asyncio.create_task(arrival.add(records, {}))
            for version in (1, 2):
                await store.write(change("a", version, ""))
            assert not adding.done()
            await adding
            assert (await store.load("b"), len(await store.listing())) == (None, 1)
            await arrival.finish(change("b", 5, "long", new=True))

    _, records = long_story(5000)
    run(play_beside())

    assert run(store.records("b", 0, 5000)) == records
    assert (run(store.versions(["b"])), run(store.struck("b", 0, 5000))) == ({"b": 5}, {2})


def test_an_import_on_a_slow_line_is_kept_and_one_that_fails_is_removed(
    database, store, run, monkeypatch
):
    def entries():
        return database.read(lambda db: db.scalar(text("SELECT count(*) FROM journal")))

    async def stall_and_fail():
        async with store.arriving("a") as arrival:
            await arrival.add(long_story(3).records, {})
            await asyncio.sleep(1.2)
            await database.write(writing.clear_abandoned)
            assert await entries() == 3
            raise StoreError

    monkeypatch.setattr(writing, "ABANDONED_AFTER", timedelta(seconds=1))
    with pytest.raises(StoreError):
        run(stall_and_fail())

    assert (run(entries()), run(store.versions(["a"]))) == (0, {})


def test_only_so_many_idle_tables_are_kept_and_one_in_use_is_never_doubled(store, run, monkeypatch):
    monkeypatch.setattr(registries, "MOST_IDLE", 2)
    registry = Registry(store)
    ids = [run(registry.start(Snapshot.new("grit"))).id for _ in range(5)]
    in_use = run(registry.find(ids[0]))

    others = [weakref.ref(run(registry.find(id))) for id in ids[1:]]

    assert [table() is not None for table in others] == [False, False, True, True]
    assert run(registry.find(ids[0])) is in_use


def test_a_refusal_that_nobody_stays_to_hear_is_not_logged(store, run, caplog):
    async def leave_in_mid_move():
        registry = Registry(store)
        table = await registry.find((await registry.start(Snapshot.new("grit"))).id)

        def refuse(_):
            caller.cancel()
            raise IllegalMove("No.")

        caller = asyncio.create_task(table.propose(refuse))
        await asyncio.wait([caller])
        await table.propose(lambda _: None)

    run(leave_in_mid_move())
    gc.collect()
    assert "never retrieved" not in caplog.text
