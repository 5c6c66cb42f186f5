"""Undo steps are rows beside the state. Each of these runs on SQLite and on PostgreSQL."""

import json

import pytest
from alembic import command, config
from sqlalchemy import create_engine, make_url, text

from sixgun.games import GAMES
from sixgun.hosting.hosted_table import Proposal
from sixgun.hosting.registry import Registry
from sixgun.kernel.history import STEPS_KEPT
from sixgun.store import migrations
from sixgun.store.opening import is_postgres, open_database
from sixgun.store.sql import SqlStore
from sixgun.tables.snapshot import Snapshot
from tests.saves.undoing import campaign, expected, undo_everything

pytestmark = pytest.mark.thorough


def as_the_first_release_left_it(where, save):
    save = json.loads(save)
    journal = [{"seq": each["seq"], "record": json.dumps(each)} for each in save.pop("journal")]
    url = make_url(where if is_postgres(where) else "sqlite://")
    differs = {"drivername": "postgresql+psycopg"} if is_postgres(where) else {"database": where}
    engine = create_engine(url.set(**differs))
    with engine.begin() as db:
        settings = config.Config(attributes={"connection": db})
        settings.set_main_option("script_location", migrations.__path__[0])
        command.upgrade(settings, "0001")
        db.execute(
            text("INSERT INTO tables VALUES ('old', :version, '2026-01-01 00:00', false, :state)"),
            {"version": save["version"], "state": json.dumps(save)},
        )
        db.execute(
            text("INSERT INTO journal VALUES ('old', :seq, false, '', NULL, NULL, :record)"),
            journal,
        )
    engine.dispose()


class Reopened:
    """A table that is read from the database afresh, whenever it is wanted."""

    def __init__(self, store, table_id, run):
        self.table = lambda: run(Registry(store).find(table_id))
        self.run = run

    def state(self):
        return self.table().now.state

    def play(self, seat, verb):
        self.run(self.table().propose(lambda now: Proposal(now.play(seat, verb, {}))))


@pytest.mark.parametrize("game", GAMES)
def test_a_released_database_keeps_all_fifty(game, where, run):
    as_the_first_release_left_it(where, campaign(game))
    with open_database(where) as database:
        old = Reopened(SqlStore(database), "old", run)
        assert undo_everything(old.play, old.state) == expected(game)


def test_a_move_writes_its_own_step_alone_however_often_the_ring_goes_round(store, run):
    new = run(Registry(store).start(Snapshot.new("grit").join("house", "Jo").snapshot))
    table, reopened = run(Registry(store).find(new.id)), Reopened(store, new.id, run)
    written, write = [], store.write
    store.write = lambda change: written.append(set(change.rows.parts)) or write(change)

    def play(verb, **args):
        run(table.propose(lambda now: Proposal(now.play("house", verb, args))))
        assert reopened.state().history == table.now.history
        return written.pop()

    places = set()
    for number in range(STEPS_KEPT + 10):
        for part in "ab":
            card, staging, step = sorted(play("set_scene", text=f"Scene {number}{part}"))
            assert (card[:5], staging) == ("card ", "staging")
            places.add(step)
        assert play("undo") == {card, "staging"}
        assert play("say", text="Howdy") == set()
    assert len(places) == STEPS_KEPT
