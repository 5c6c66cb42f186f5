"""Getting back into a seat that is taken."""

from functools import partial

import pytest

from tests.server.helpers import SEATS, refused, sql, together
from tests.server.lean import lean
from tests.serving import Server, receive


def ask(table, seat="gun", name="Jo", who=None):
    body = {"invite": table.token(who), "seat": seat, "name": name}
    return table.server.http.post(f"{table.path}/claims", json=body)


def claim(table, seat="gun", known_as="asker"):
    made = ask(table, seat).raise_for_status().json()
    table.tokens[known_as] = made["token"]
    return made


def answer(table, who, made, approved=True):
    return table.ask("PUT", who, f"/claims/{made['id']}", {"approved": approved})


def seen(table, who):
    return table.get(who, "/claims").raise_for_status().json()["claims"]


def opens_nothing(table, who):
    for route in ("", "/seats", "/journal", "/story", "/odds", "/notices", "/sheets/gun"):
        refused(table.get(who, route), 401)
    refused(table.send(who, "pause"), 401)
    refused(ask(table, who=who), 401)
    with table.live(who) as socket:
        assert receive(socket)["code"] == "bad_token"


@pytest.mark.parametrize("who", ["host", "gun"])
def test_a_claim_opens_nothing_until_it_is_allowed_and_then_the_seat(table, who):
    before, made = table.journal(None), claim(table)
    waiting = {"id": made["id"], "seat": "gun", "name": "Jo", "code": made["code"]}
    waiting["state"] = "waiting"

    opens_nothing(table, "asker")
    assert [seen(table, each) for each in ("asker", "host", "gun")] == [[waiting]] * 3
    assert [seen(table, each) for each in (None, "slinger", "maestro")] == [[]] * 3
    for other, status in [("asker", 401), (None, 403), ("slinger", 403), ("maestro", 403)]:
        refused(answer(table, other, made), status)
    assert table.journal(None) == before

    assert [answer(table, who, made).status_code for _ in range(2)] == [204, 204]

    assert table.view("asker") == table.view("gun")
    assert (seen(table, "asker")[0]["state"], seen(table, "host")) == ("approved", [])
    [told] = table.journal(None)[len(before) :]
    assert "let Jo into Gun's seat" in told["text"]
    refused(answer(table, who, made, False), 409)
    everything = table.export().text
    assert made["code"] not in everything
    assert made["token"] not in everything + str(sql(table.server, "SELECT * FROM credentials"))


def test_a_refusal_stands(table):
    made = claim(table)
    assert answer(table, "host", made, False).status_code == 204
    refused(answer(table, "gun", made), 409)
    assert seen(table, "asker")[0]["state"] == "refused"
    opens_nothing(table, "asker")


def test_only_a_persons_seat_can_be_asked_for_and_only_with_the_invite(server):
    table = server.table(seats=["gun"], maestro=True)
    table.ask("PUT", "host", "/seats/maestro/partner").raise_for_status()
    for seat, status in [("slinger", 409), ("maestro", 409), ("sheriff", 422)]:
        refused(ask(table, seat), status)
    refused(ask(table, name=" "), 422)
    refused(ask(table, name="x" * 201), 413)
    refused(ask(table, who="gun"), 403)
    refused(answer(table, "host", {"id": "nothing"}), 404)


def test_few_may_wait_on_a_seat_even_at_once_and_a_new_invite_clears_them(table):
    answers = together(*[partial(ask, table)] * 8)
    assert sorted(each.status_code for each in answers) == [201] * 5 + [429] * 3
    claim(table, "slinger")
    assert len({each["code"] for each in seen(table, "host")}) == 6

    table.ask("POST", "host", "/invite").raise_for_status()

    assert seen(table, "host") == []


@pytest.mark.parametrize(
    ("method", "route"), [("POST", "/seats/gun/link"), ("DELETE", "/seats/gun")]
)
def test_reissuing_or_freeing_a_seat_revokes_every_device_and_claim(table, method, route):
    answer(table, "host", claim(table, known_as="phone"))
    waiting = claim(table)

    table.ask(method, "host", route).raise_for_status()

    for who in ("gun", "phone", "asker"):
        refused(table.get(who), 401)
        refused(table.get(who, "/claims"), 401)
    refused(answer(table, "host", waiting), 404)


def test_only_the_sockets_that_may_answer_hear_of_a_claim(table):
    with (
        lean(table, "gun") as gun,
        lean(table, "maestro", host=table.host_token) as host,
        lean(table, "slinger", host=table.invite) as other,
    ):
        made = claim(table)
        for client in (gun, host):
            assert client.hear_around("claims", bool)[0]["code"] == made["code"]
        assert (other.hear()["changes"][0][0], other.around["claims"]) == (["version"], [])
        answer(table, "gun", made)
        host.hear_around("claims", lambda claims: not claims)


def test_claims_outlast_a_restart_lapse_and_are_limited_in_rate(where, tmp_path):
    env = {"SIXGUN_CLAIM_RATE": "3/hour"}
    with Server(tmp_path, ["--no-browser"], env=env, db=where) as server:
        table = server.table(seats=SEATS, maestro=True)
        made, late = claim(table), claim(table, "slinger", "late")
        answer(table, "host", claim(table, known_as="phone"))
        refused(ask(table), 429)
        server.kill()
        sql(server, "UPDATE credentials SET expires_at = expires_at - 900 WHERE seat = 'slinger'")
        server.start()

        assert answer(table, "phone", made).status_code == 204
        assert {table.view(who)["seat"] for who in ("gun", "phone", "asker")} == {"gun"}
        assert seen(table, "late")[0]["state"] == "lapsed"
        assert "lapsed" in refused(answer(table, "host", late), 409)
