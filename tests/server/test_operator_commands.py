import json
import subprocess

import pytest

from sixgun import Table
from tests.server.helpers import SEATS, refused, stored, thrown_out
from tests.serving import SIXGUN, RemoteTable, environment, receive


def sixgun(*words):
    return subprocess.run([*SIXGUN, *words], capture_output=True, text=True, env=environment())


def test_a_host_link_is_found_and_recovered_while_the_server_runs(server):
    table = server.table()
    table.join("gun", "Jo\x1b[2J")
    listed = sixgun("tables", "--db", server.db).stdout
    assert any(line.startswith(table.id) and "(Jo [2J)" in line for line in listed.splitlines())

    with table.live("host") as socket:
        receive(socket)
        link = sixgun("recover", table.id, "--db", server.db, "--url", f"{server.url}/").stdout
        assert thrown_out(socket) == ("bad_token", 4401)

    refused(table.get("host"), 401)
    table.host_token = link.strip().partition("#")[2]
    assert link == f"{table.link('host')}\n"
    assert table.get("host", "/seats").json()["role"] == "host"
    assert "new host link" in table.journal("gun")[-1]["text"]


def test_export_and_import_carry_a_table_and_leave_any_seed_behind(server, table, tmp_path):
    file = tmp_path / "table.json"
    save = json.loads(sixgun("export", table.id, "--db", server.db).stdout)
    file.write_text(json.dumps(save | {"seed": 7}), encoding="utf-16")

    printed = sixgun("import", file, "--db", server.db).stdout

    links = dict(line.split(": ") for line in printed.splitlines())
    tokens = {seat: link.partition("#")[2] for seat, link in links.items()}
    copy = RemoteTable(server, links["host"].split("/t/")[1].partition("#")[0], "", "", tokens)
    assert list(links) == ["host", *SEATS]
    assert [copy.view(seat) for seat in SEATS] == [table.view(seat) for seat in SEATS]
    assert '"seed":null' in str(stored(copy))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export nothing --db {db}", "no table"),
        ("recover nothing --db {db} --url nowhere", "--url"),
        ("tables --db {here}/new.db", "no database"),
        ("tables --db ~no-such-user/new.db", "no-such-user"),
        ("backup ~no-such-user/new.db --db {db}", "no-such-user"),
        ("import {here}/missing.json --db {here}/new.db", "Cannot read"),
        ("import {here}/short.json --db {here}/new.db", "cut short"),
    ],
)
def test_a_mistake_gets_one_line_and_makes_no_database(server, tmp_path, words, cause):
    (tmp_path / "short.json").write_text(Table.new("grit").dumps()[:-9])

    done = sixgun(*(word.format(db=server.db, here=tmp_path) for word in words.split()))

    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
    assert not (tmp_path / "new.db").exists()
