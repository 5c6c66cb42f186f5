from urllib.parse import quote

from sixgun import Table
from tests.server.helpers import refused, sql
from tests.serving import RemoteTable, Server

PASSWORD = "100% señor + 🤠"


def start_and_import(server, password=None):
    headers = {"Authorization": f"Bearer {quote(password)}"} if password else {}
    return [
        server.http.post("/api/v1/tables", json={"game": "grit"}, headers=headers),
        server.http.post("/api/v1/imports", content=Table.new("grit").dumps(), headers=headers),
    ]


def test_it_is_needed_to_start_a_table_but_not_to_play_and_cannot_be_guessed_at_for_long(tmp_path):
    env = {"SIXGUN_PASSWORD": PASSWORD, "SIXGUN_PASSWORD_RATE": "4/hour"}
    with Server(tmp_path, ["--no-browser"], env=env) as server:
        for answer in start_and_import(server) * 3:
            assert "needs its password" in refused(answer, 401, "bad_token")
        for answer in start_and_import(server, PASSWORD[:-1]):
            assert "not this server's password" in refused(answer, 401)
        assert sql(server, "SELECT * FROM tables") == []

        for _ in range(3):
            started, imported = start_and_import(server, PASSWORD)
            assert (started.status_code, imported.status_code) == (201, 201)
        table = RemoteTable(server, **started.json())
        assert table.join("p1").is_success

        start_and_import(server, "another guess")
        for answer in start_and_import(server, PASSWORD):
            refused(answer, 429)
        assert table.send("p1", "say", {"text": "Howdy"}).is_success
    assert "señor" not in server.log


def test_a_server_with_none_ignores_one(server):
    assert [answer.status_code for answer in start_and_import(server, PASSWORD)] == [201, 201]
