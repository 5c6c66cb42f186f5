import asyncio
import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests import forking
from tests.games.suite import walks
from tests.postgres import Postgres, programs
from tests.serving import Server

# A worker keeps a gigabyte of shared walks, which the collector would search far too often.
gc.set_threshold(50_000, 20, 20)
forking.is_on = sys.platform == "linux"


@pytest.fixture(scope="session", autouse=True)
def _share_walks(tmp_path_factory, worker_id):
    if worker_id != "master":
        walks.shared_folder = tmp_path_factory.getbasetemp().parent


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running. Each makes its own tables."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may kill."""
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test that stops it must start it again."""
    if not programs():
        pytest.skip("PostgreSQL is not installed.")
    with Postgres(fsync="off") as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def where(request, tmp_path):
    """An empty database of each kind, as `--db` takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "100% ♠ #1.db")
    # Emptying one is much quicker than making one.
    url = request.getfixturevalue("postgres").url()
    with psycopg.connect(url) as db:
        db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture
def run():
    # On a thread, because Playwright keeps an event loop running on this one.
    runner = asyncio.Runner()
    with ThreadPoolExecutor(1) as thread:
        yield lambda work: thread.submit(runner.run, work).result()
        thread.submit(runner.close).result()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skipping_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skipping_in_ci((yield))


def _no_skipping_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"In CI every test must run. {report.longrepr[2]}"
    return report
