from types import SimpleNamespace

import pytest

from sixgun.server import rates
from sixgun.server.problems import Refusal
from tests.server.helpers import refused
from tests.serving import Server

LOW = {f"SIXGUN_{name}_RATE": "3/hour" for name in ("TABLE", "JOIN", "COMMAND", "ODDS", "FILE")}


def four_of_each(server):
    table = server.table("grit")
    starts = [server.http.post("/api/v1/tables", json={"game": "grit"}) for _ in range(3)]
    joins = [table.join(f"p{number}") for number in range(1, 5)]
    commands = [table.send("p1", "say", {"text": "Howdy"}) for _ in range(4)]
    odds = [server.http.get("/api/v1/odds/hands") for _ in range(4)]
    files = [table.get("p1", "/story") for _ in range(4)]
    return table, (starts, joins, commands, odds, files)


def test_going_over_a_rate_is_a_429_that_says_how_long_to_wait(tmp_path):
    with Server(tmp_path, ["--no-browser"], env=LOW) as server:
        table, kinds = four_of_each(server)

        for *allowed, over in kinds:
            assert all(answer.is_success for answer in allowed)
            refused(over, 429, "too_fast")
            assert int(over.headers["Retry-After"]) == pytest.approx(3600, abs=300)
        assert len(table.journal("p1")) == 6
        assert table.send("p2", "say", {"text": "Not my flood"}).is_success


def test_the_flag_turns_the_rates_off(tmp_path):
    with Server(tmp_path, ["--no-browser", "--no-rate-limit"], env=LOW) as server:
        _, kinds = four_of_each(server)

    assert all(answer.is_success for answers in kinds for answer in answers)


def test_a_sender_is_let_in_again_when_told_it_would_be(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(rates, "time", clock)
    limit, now = rates.RateLimit(1, 60), 1000
    limit.count("one")

    now += 20.5
    limit.count("another")
    with pytest.raises(Refusal) as refusal:
        limit.count("one")

    assert refusal.value.headers == {"Retry-After": "40"}
    now += 40
    limit.count("one")
