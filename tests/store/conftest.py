import pytest

from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore


@pytest.fixture
def database(where):
    with open_database(where) as database:
        yield database


@pytest.fixture
def store(database):
    return SqlStore(database)


@pytest.fixture
def other(where):
    """Another node's store."""
    with open_database(where) as database:
        yield SqlStore(database)
