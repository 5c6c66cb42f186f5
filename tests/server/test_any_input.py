"""Hypothesis on commands and imports: each is taken, or refused with nothing changed."""

import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server.helpers import POSITION, SEATS, refused
from tests.serving import RemoteTable

QUICK = settings(max_examples=150, derandomize=True, database=None, deadline=None)
WORDS = st.sampled_from([*SEATS, "p1", "house", "5h", "6", "Jd Kd", "Nerve", "deck", "", "\0"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 100)
    | st.integers()
    | st.floats()
    | WORDS
    | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(WORDS | st.text(), inner, max_size=3)
    ),
    max_leaves=5,
)
JSON = {"Content-Type": "application/json"}


@pytest.fixture(params=["gun-and-slinger", "grit"])
def playing(request, server):
    if request.param == "grit":
        table = server.table("grit", ["house", "p1"], seed=7)
        table.play("house", "start_session")
        table.play("house", "deal", player="p1", difficulty="normal")
    else:
        table = server.table(seats=SEATS, position=POSITION, seed=7, maestro=True)
        table.play("maestro", "call_check", actor="slinger", cost=6)
    return table


def places_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield (*path, key)
            yield from places_in(value[key], (*path, key))


def spoiled(document, where, value):
    """With one part, however deep, replaced."""
    copy, places = json.loads(json.dumps(document)), list(places_in(document))
    *path, last = places[where % len(places)]
    reduce(getitem, path, copy)[last] = value
    return json.dumps(copy)


def test_any_command(server, playing):
    commands = [
        (seat, {"verb": offer["verb"], "args": offer["example"]})
        for seat in playing.tokens
        for offer in playing.view(seat)["offers"]
        if offer["example"]
    ]

    @QUICK
    @given(st.sampled_from(commands), st.integers(1, 20), VALUES)
    def check(command, where, value):
        seat, body = command[0], spoiled(command[1], where, value)
        before, headers = playing.view(seat), playing.headers(seat) | JSON

        answer = server.http.post(f"{playing.path}/commands", content=body, headers=headers)

        assert answer.status_code in (200, 403, 409, 413, 422)
        if not answer.is_success:
            refused(answer, answer.status_code)
            assert playing.view(seat) == before

    check()


def test_any_import(server, playing):
    save = playing.export().json()

    @QUICK
    @given(st.integers(0, 1000), VALUES)
    def check(where, value):
        answer = server.http.post("/api/v1/imports", content=spoiled(save, where, value))

        assert answer.status_code in (201, 413, 422)
        if answer.is_success:
            made = answer.json()
            copy = RemoteTable(
                server, made["id"], made["invite"], made["host_token"], made["seat_tokens"]
            )
            for who, route in [
                *((seat, "") for seat in copy.tokens),
                (None, "/journal"),
                (None, "/story"),
            ]:
                copy.get(who, route).raise_for_status()

    check()
