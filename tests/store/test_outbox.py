"""Two stores on one database stand for two nodes."""

import asyncio

import pytest

from sixgun.hosting.hosted_table import Proposal
from sixgun.hosting.playing import Command, play
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.rows import Rows
from sixgun.hosting.saving.store import Change, Stale
from sixgun.hosting.subscribing import TablesForNotices, subscribe
from sixgun.notices.allowing import AllowList
from sixgun.notices.outbox import Owner, QueuePosition, Subscription, Tried
from sixgun.notices.sender import NoticeSender
from sixgun.tables.snapshot import Snapshot
from tests.notices.mock_service import MockService

GUN = Owner("seat", "gun")


@pytest.fixture
def on_two_nodes(store, other, run):
    run(store.write(change(0, new=True)))
    run(store.write(change(1, subscriptions={GUN: subscription()})))
    return lambda story: run(story(store, other))


def subscription():
    return Subscription.new("ntfy", "topic", "/t/t")


def change(version, **more):
    return Change("t", version, Rows("{}", {}), **more)


def test_one_node_gets_a_notice_and_only_once(on_two_nodes):
    async def story(one, other):
        await one.write(change(2, queued={GUN: 2}))
        rivals = [node.outbox.lease(5, 60) for node in (one, other) * 3]
        [[lease]] = filter(None, await asyncio.gather(*rivals))
        await other.outbox.release(lease, Tried(QueuePosition(lease.queued), 0, 0))
        assert await one.outbox.lease(5, 60) == []

    on_two_nodes(story)


def test_a_lease_that_runs_out_passes_on_and_its_holder_has_no_more_say(on_two_nodes):
    async def story(one, other):
        await one.write(change(2, queued={GUN: 2}))
        [lost] = await one.outbox.lease(5, 0)
        [taken] = await other.outbox.lease(5, 60)
        await one.outbox.release(lost, Tried(lost.place, 0, 1))
        assert await one.outbox.lease(5, 60) == []
        await other.outbox.release(taken, Tried(taken.place, 0, 1))
        assert await one.outbox.wait(0)

    on_two_nodes(story)


def test_a_wait_that_begins_during_a_delivery_is_not_lost(on_two_nodes):
    async def story(one, other):
        await one.write(change(2, queued={GUN: 2}))
        [lease] = await one.outbox.lease(5, 60)
        await other.write(change(3, queued={GUN: 3}))
        assert await other.outbox.lease(5, 60) == []
        await one.outbox.release(lease, Tried(QueuePosition(lease.queued), 0, 0))
        assert [again.queued for again in await other.outbox.lease(5, 60)] == [3]

    on_two_nodes(story)


def test_a_move_that_is_not_saved_queues_nothing(on_two_nodes):
    async def story(one, other):
        with pytest.raises(Stale):
            await other.write(change(1, queued={GUN: 1}))
        assert await one.outbox.lease(5, 60) == []

    on_two_nodes(story)


def test_a_new_address_is_owed_nothing_of_the_old_ones(on_two_nodes):
    async def story(one, other):
        await one.write(change(2, queued={GUN: 2}))
        await other.write(change(3, subscriptions={GUN: subscription()}))
        assert await one.outbox.lease(5, 60) == []

    on_two_nodes(story)


def test_a_notice_names_the_character_as_another_node_left_it(store, other, run):
    async def story(mock):
        here, there = Registry(store), Registry(other)
        started = await here.start(*Snapshot.new("grit", position={}).join("p1", "Jo"))
        table, token = await here.find(started.id), started.seat_tokens["p1"]
        await there.find(started.id)
        await subscribe(table, token, Subscription.new("Slack", mock.address("Slack"), "/t/t"))
        await play(table, token, Command("edit_sheet", {"who": "p1", "changes": {"name": "Ada"}}))
        deal = {"player": "p1", "difficulty": "normal"}
        await table.propose(lambda snapshot: Proposal(snapshot.play("house", "deal", deal)))
        async with NoticeSender(
            other.outbox, TablesForNotices(there, other), AllowList([mock.origin])
        ).at_work():
            return await asyncio.to_thread(mock.wait_for, 1)

    with MockService() as mock:
        [post] = run(story(mock))

    assert "waiting on Ada" in post.text
