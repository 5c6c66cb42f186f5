import shlex
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing
from functools import partial

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed

from sixgun.server.listening import CannotServe, listen
from sixgun.server.networks import lan_address
from sixgun.store.sqlite import open_sqlite
from tests.cli.running import mistake
from tests.serving import PATIENCE, Server, receive

SERVE = ("serve", "--no-browser", "--port", 0)


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        line = mistake("serve", "--db", tmp_path / "a.db", SIXGUN_PORT=str(port))

    assert f"Port {port} is in use" in line


@pytest.mark.skipif(sys.platform != "linux", reason="It has Linux bind as macOS does.")
@pytest.mark.parametrize(("theirs", "ours"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_port_is_in_use_even_where_the_system_would_share_it(monkeypatch, theirs, ours):
    # With SO_REUSEPORT, Linux allows the overlap that macOS allows with SO_REUSEADDR.
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    with socket.create_server((theirs, 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CannotServe, match=f"Port {port} is in use"):
            listen(ours, port).close()

    with listen(ours, port) as listener:
        assert listener.getsockname() == (ours, port)


def execute(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute(statement)


def from_the_future(file):
    open_sqlite(file).dispose()
    execute(file, "UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda file: file.write_text("Dear diary. " * 99, "utf-8"), "not a database"),
        (lambda file: execute(file, "CREATE TABLE recipes (name)"), "other program"),
        (from_the_future, "newer release"),
    ],
)
def test_a_file_that_is_not_ours_to_use_is_named_and_left_alone(tmp_path, make, cause):
    file = tmp_path / "precious.db"
    make(file)
    before = file.read_bytes()

    line = mistake(*SERVE, "--db", file)

    assert cause in line
    assert "precious.db" in line
    assert file.read_bytes() == before


def test_a_database_that_cannot_be_written_is_one_line(tmp_path):
    file = tmp_path / "a.db"
    open_sqlite(file).dispose()
    # SQLite honours this read-only mark in the header even for root, who ignores permissions.
    with file.open("r+b") as header:
        header.seek(18)
        header.write(b"\x03")

    assert "readonly" in mistake(*SERVE, "--db", file)
    assert "unable to open" in mistake(*SERVE, "--db", tmp_path)
    assert "folder does not exist" in mistake(*SERVE, "--db", tmp_path / "typo" / "a.db")


@pytest.mark.parametrize(
    ("args", "env", "cause"),
    [
        (["--db", "mysql://jo:hunter2@127.0.0.1/cards"], {}, "sqlite:///"),
        (["--db", "sqlite://"], {}, "must be a file"),
        (["--port", "99999"], {}, "--port"),
        (["--prot", "1"], {}, "--prot"),
        (["--password", ""], {}, "--password"),
        ([], {"SIXGUN_LAN": "perhaps"}, "SIXGUN_LAN"),
        ([], {"SIXGUN_JOIN_RATE": "lots"}, "SIXGUN_JOIN_RATE"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it(args, env, cause):
    line = mistake(*SERVE, *args, **env)

    assert cause in line
    assert "hunter2" not in line


def test_the_browser_opens_on_a_server_that_answers(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text(
        "import httpx, sys\n"
        "print('The browser got', httpx.get(sys.argv[1] + '/healthz', trust_env=False).text)",
        encoding="utf-8",
    )
    command = f"{shlex.join([sys.executable, str(browser)])} %s"

    with Server(tmp_path, flags=(), env={"BROWSER": command}) as server:
        deadline = time.monotonic() + PATIENCE
        while "The browser got" not in server.log and time.monotonic() < deadline:
            time.sleep(0.05)

    assert 'The browser got {"status":"ok"}' in server.log


@pytest.mark.parametrize(("encoding", "module"), [("utf-8", "█"), ("cp1252", "\x1b[7m")])
def test_lan_gives_out_the_networks_address_and_a_qr_code(tmp_path, encoding, module):
    address = lan_address(ifaddr.get_adapters())

    with Server(tmp_path, ["--no-browser", "--lan"], env={"PYTHONIOENCODING": encoding}) as server:
        table = server.table()
        link = table.join("gun").json()["link"]
        seating = table.get("gun", "/seats").json()

    origin = f"http://{address or '127.0.0.1'}:{server.port}"
    assert link.startswith(f"{origin}/t/")
    assert (seating["origin"], seating["reachable"]) == (origin, address is not None)
    for printed in (f"can use {origin}", module) if address else ["No network address"]:
        assert printed in server.log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process.")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_quietly_and_leaves_everything_in_one_file(own_server, how):
    table = own_server.table(seats=["gun"])
    with table.live("gun") as live:
        receive(live)

        own_server.process.send_signal(how)

        assert own_server.process.wait(PATIENCE) == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            receive(live)
    assert own_server.log.splitlines()[-1] == "Press Ctrl+C to stop."
    assert list(own_server.db.parent.glob("sixgun.db*")) == [own_server.db]
