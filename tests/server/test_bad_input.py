import json

import pytest

from tests.server.helpers import refused, stored

JSON = {"Content-Type": "application/json"}


def saying(text):
    return b'{"verb": "say", "args": {"text": ' + text + b"}}"


def command(verb, **args):
    return json.dumps({"verb": verb, "args": args, "key": "k"}).encode()


UNREADABLE = {
    "empty": b"",
    "cut short": b'{"verb": "say"',
    "not UTF-8": saying(b'"\xff\xfe"'),
    "a list": b"[]",
    "null": b"null",
    "very deep": b"[" * 100_000,
    "deep": saying(b"[" * 40 + b"]" * 40),
    "NaN": saying(b"NaN"),
    "infinite": saying(b"1e999"),
    "long number": saying(b"9" * 5000),
    "lone surrogate": saying(b'"\\ud800"'),
    "lone surrogate in a key": b'{"\\udc00": 1}',
    "NUL": saying(b'"a\\u0000b"'),
    "NUL in a key": b'{"verb": "say", "args": {"text": "hi", "\\u0000": null}}',
}
REFUSED = {
    "no verb": (b"{}", 422),
    "unknown verb": (command("dance"), 422),
    "unknown field": (b'{"verb": "say", "args": {"text": "hi"}, "seat": "maestro"}', 422),
    "unknown argument": (command("say", text="hi", seat="maestro"), 422),
    "arguments as a list": (b'{"verb": "say", "args": ["hi"]}', 422),
    "wrong type": (command("say", text=7), 422),
    "not a card": (command("play_jack", card="11x"), 422),
    "empty key": (b'{"verb": "say", "args": {"text": "hi"}, "key": ""}', 422),
    "long key": (json.dumps({"verb": "say", "key": "k" * 201}).encode(), 413),
    "long text": (command("say", text="a" * 10_001), 413),
    "large body": (command("say", text="a" * 2_000_000), 413),
    "many values": (command("say", text=[[0] * 100] * 100), 413),
    "another seat's verb": (command("award_braids"), 403),
    "another seat's card": (command("play_jack", card="Js"), 409),
    "out of order": (command("commit", card="5h"), 409),
} | {name: (body, 422) for name, body in UNREADABLE.items()}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_command_is_refused_and_changes_nothing(server, table, name):
    body, status = REFUSED[name]
    before = stored(table), table.view("gun")

    headers = table.headers("gun") | JSON
    refused(server.http.post(f"{table.path}/commands", content=body, headers=headers), status)

    assert (stored(table), table.view("gun")) == before


@pytest.mark.parametrize("name", UNREADABLE)
def test_every_route_with_a_body_refuses_what_it_cannot_read(server, table, name):
    for path in ("/api/v1/tables", f"{table.path}/seats"):
        refused(server.http.post(path, content=UNREADABLE[name], headers=JSON), 422, "malformed")


def test_a_large_body_with_no_stated_length_is_refused(server):
    chunks = (b" " * 65_536 for _ in range(32))

    refused(server.http.post("/api/v1/tables", content=chunks, headers=JSON), 413, "too_large")


def test_the_longest_text_fits_however_it_is_escaped(server, table):
    body = command("say", text="🤠" * 10_000)
    headers = table.headers("gun") | JSON

    assert server.http.post(f"{table.path}/commands", content=body, headers=headers).is_success


@pytest.mark.parametrize(
    ("kind", "status"),
    [("Application/JSON; charset=utf-8", 200), ("application/x+json", 200), ("text/plain", 422)],
)
def test_a_command_must_say_that_it_is_json(server, table, kind, status):
    headers = {"Authorization": f"bearer {table.token('gun')}", "Content-Type": kind}

    answer = server.http.post(f"{table.path}/commands", content=saying(b'"Hi"'), headers=headers)

    assert answer.status_code == status


def test_a_bad_field_is_named_alike_on_every_route(server, table):
    to_play = table.send("gun", "say", nonsense=1)
    to_start = server.http.post("/api/v1/tables", json={"game": "grit", "nonsense": 1})

    assert refused(to_play, 422) == refused(to_start, 422) == "nonsense: there is no such field."


def test_a_form_from_another_site_cannot_start_a_table(server):
    plain = {"Content-Type": "text/plain"}
    answer = server.http.post("/api/v1/tables", content='{"game": "grit"}', headers=plain)

    assert "application/json" in refused(answer, 422)


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"seed": 7}, 422, "seed"),
        ({"position": {}}, 422, "position"),
        ({"options": {"seed": 7}}, 422, "seed"),
        ({"options": {"decks": 10**6}}, 422, "decks"),
        ({"game": "snap"}, 422, "snap"),
        ({"name": "n" * 201}, 413, "name"),
    ],
)
def test_a_bad_table_is_refused_by_name(server, fields, status, cause):
    answer = server.http.post("/api/v1/tables", json={"game": "grit"} | fields)

    assert cause in refused(answer, status)


@pytest.mark.parametrize(
    ("seat", "name", "status"), [("sheriff", "Jo", 422), ("gun", " ", 422), ("gun", "n" * 201, 413)]
)
def test_a_bad_join_leaves_the_seat_free(server, seat, name, status):
    table = server.table()

    refused(table.join(seat, name), status)

    assert table.join("gun").status_code == 201


@pytest.mark.parametrize("parameter", ["after", "before", "limit"])
@pytest.mark.parametrize("value", ["-1", "x", "1.5", "\0", "9" * 30, "9" * 5000], ids=range(6))
def test_a_bad_number_in_a_query_is_refused_by_name(table, parameter, value):
    assert parameter in refused(table.get("gun", "/journal", **{parameter: value}), 422)


def test_only_this_tables_tokens_open_it(server, table):
    other = server.table(seats=["gun"])
    wrong = ["Bearer", "Bearer nonsense", b"Bearer \xff", f"Basic {table.tokens['gun']}"]
    strangers = [{}, other.headers("gun"), other.headers(None)]

    for headers in strangers + [{"Authorization": each} for each in wrong]:
        for route in ("", "/seats", "/journal"):
            refused(server.http.get(table.path + route, headers=headers), 401, "bad_token")
        answer = server.http.post(f"{table.path}/commands", json={"verb": "say"}, headers=headers)
        refused(answer, 401)


@pytest.mark.parametrize("host", ["[", "[zz]", "a:b:c", "a/b#c", "[::1]:99999999", ""])
def test_a_nonsense_host_header_spoils_no_link(server, host):
    table = server.table()
    body = {"invite": table.invite, "seat": "gun", "name": "Jo"}
    headers = table.headers(None) | {"Host": host}

    assert server.http.get(f"{table.path}/seats", headers=headers).json()["origin"] == server.url
    taken = server.http.post(f"{table.path}/seats", json=body, headers=headers)
    assert taken.json()["link"].startswith(f"{server.url}/t/")


def test_neither_a_spectator_nor_the_host_can_play(table):
    table.tokens["host"] = table.host_token

    for who in (None, "host"):
        refused(table.send(who, "say", {"text": "Howdy"}), 403, "not_yours")


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/api/v1/nowhere",
        "/api/v1/tables/0123456789ab",
        "/api/v1/tables/%00%ff'/journal",
        "/assets/missing.js",
        "/assets/%00",
        pytest.param("/assets/" + "a" * 5000, id="a long name"),
        "/assets/%2e%2e/%2e%2e/app.py",
    ],
)
def test_an_unknown_address_is_a_404(server, table, path):
    refused(server.http.get(path, headers=table.headers("gun")), 404, "not_found")


def test_a_wrong_method_is_a_405(server):
    answer = server.http.delete("/api/v1/tables")

    refused(answer, 405, "wrong_method")
    assert answer.headers["Allow"] == "POST"
