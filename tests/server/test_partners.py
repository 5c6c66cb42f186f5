import time
from datetime import datetime

import pytest

from sixgun.hosting.partners import LONGEST_RUN, partners_move
from sixgun.kernel.state import Partner
from sixgun.partners.turn import Intent
from sixgun.tables.snapshot import Snapshot
from tests.plug_ins import high_card, with_high_card
from tests.server.helpers import POSITION, SEATS, imported, refused, sql, until
from tests.server.lean import lean
from tests.serving import PATIENCE, Server, receive

SLOW = {"SIXGUN_PARTNER_PAUSE": "60"}


def rest(table):
    """Waits, without asking the server anything, until its partners have no move."""
    deadline = time.monotonic() + PATIENCE
    while sql(table.server, "SELECT id FROM tables WHERE id = ? AND restless", table.id):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def give(table, seat, by="host", **body):
    answer = table.ask("PUT", by, f"/seats/{seat}/partner", body or None)
    assert answer.status_code == 204, answer.text


def who(table, seat):
    found = next(each for each in table.get(None, "/seats").json()["seats"] if each["id"] == seat)
    return found["player"], found["partner"]


def dealt_to_a_stand_in(server):
    table = server.table("grit", ["house", "p1"])
    table.play("house", "start_session")
    give(table, "p1", by="p1")
    table.play("house", "deal", player="p1", difficulty="normal")
    return table


def outcomes(table):
    return [entry for entry in table.journal(None) if entry["kind"] == "outcome"]


@pytest.mark.parametrize(
    ("game", "seats"),
    [("grit", ["p1", "house"]), ("gun-and-slinger", ["slinger", "gun", "maestro"])],
)
def test_a_newcomer_alone_is_welcomed_over_the_socket(server, game, seats):
    table = server.table(game, seats[:1])

    with table.live(seats[0]) as socket:
        for seat in seats[1:]:
            give(table, seat, by=None, guided=True)
        while not any("Welcome" in entry["text"] for entry in receive(socket)["entries"]):
            pass

    rest(table)
    assert who(table, seats[-1]) == ("Practice partner", "practice")


def test_who_may_seat_and_dismiss_a_partner(server):
    table = server.table(seats=["gun", "maestro"], position=POSITION, maestro=True)

    for method in ("PUT", "DELETE"):
        refused(table.ask(method, None, "/seats/slinger/partner"), 403)
        refused(table.ask(method, "host", "/seats/horse/partner"), 422)
        for other in ("host", "maestro"):
            refused(table.ask(method, other, "/seats/gun/partner"), 403)
    give(table, "slinger", by="gun")
    refused(table.ask("POST", "host", "/seats/slinger/link"), 409)
    table.ask("DELETE", "maestro", "/seats/slinger/partner").raise_for_status()

    assert who(table, "slinger") == (None, None)
    refused(server.table(real_cards=True).ask("PUT", "host", "/seats/gun/partner"), 409)
    dealt = server.table("grit", ["house"])
    dealt.ask("PUT", "host", "/seats/p1/partner").raise_for_status()
    refused(dealt.send("house", "change_rules", {"changes": {"real_cards": True}}), 409)


def test_a_person_takes_over_a_practice_seat_which_an_import_keeps(server):
    table = server.table(seats=["gun", "maestro"], position=POSITION, maestro=True)
    give(table, "slinger")
    copy = imported(server, table.export().content)

    table.join("slinger", "Jo").raise_for_status()

    assert who(table, "slinger") == ("Jo", None)
    assert table.view("slinger")["zones"]["hand:slinger"]["cards"] == ["6c", "Kd", "4h"]
    assert (who(copy, "slinger")[1], set(copy.tokens)) == ("practice", {"gun", "maestro"})


def test_a_stand_in_plays_until_the_owner_is_back(server):
    table = dealt_to_a_stand_in(server)
    rest(table)

    assert (who(table, "p1"), len(outcomes(table))) == (("P1", "away"), 1)
    refused(table.join("p1"), 409)
    assert "Take your seat back" in refused(table.send("p1", "undo"), 409)
    table.ask("DELETE", "p1", "/seats/p1/partner").raise_for_status()
    table.play("house", "deal", player="p1", difficulty="normal")
    rest(table)
    assert table.view(None)["waiting_on"] == ["p1"]


def test_two_servers_resume_a_partners_move_unasked_and_make_it_once(tmp_path):
    with Server(tmp_path, env=SLOW) as first:
        table = dealt_to_a_stand_in(first)
        assert outcomes(table) == []
    flags, brief = ("--no-browser", "--db", first.db), {"SIXGUN_PARTNER_PAUSE": "3"}
    (tmp_path / "other").mkdir()

    with Server(tmp_path, env=brief) as table.server, Server(tmp_path / "other", flags) as other:
        rest(table)
        table.play("house", "deal", player="p1", difficulty="normal")
        other.http.get(table.path, headers=table.headers(None))
        rest(table)
        time.sleep(3)

        assert len(outcomes(table)) == 2
        assert "refused" not in table.server.log + other.log


def test_playing_alone_an_undo_takes_the_partners_answer_back_too(server):
    table = server.table("grit", ["house"])
    give(table, "p1")
    table.play("house", "start_session")
    rest(table)
    before, told = table.view("house"), len(table.journal(None))
    table.play("house", "deal", player="p1", difficulty="normal")
    rest(table)
    (outcome,) = outcomes(table)

    table.play("house", "undo")
    rest(table)

    after, struck = table.view("house"), table.get(None, "/journal").json()["struck"]
    assert {told + 1, outcome["seq"]} <= set(struck)
    for part in ("zones", "scene", "sheets", "pending", "undo_request"):
        assert after[part] == before[part]


def test_a_guide_does_not_repeat_a_lesson_after_an_undo(server):
    table = server.table(seats=["slinger"], seed=1, maestro=True)
    give(table, "gun")
    give(table, "maestro", guided=True)
    rest(table)
    [choose] = [it for it in table.view("slinger")["offers"] if it["verb"] == "choose"]

    for verb, args in [("choose", choose["example"]), ("undo", {}), ("choose", choose["example"])]:
        table.play("slinger", verb, **args)
        rest(table)
    assert sum("go fish" in entry["text"] for entry in table.journal(None)) == 1


def test_an_undo_waits_for_an_absent_person_and_no_partner_answers_it(server):
    table = server.table(seats=SEATS[:2], position=POSITION, maestro=True)
    give(table, "maestro")
    give(table, "slinger", by="slinger")
    rest(table)
    table.play("gun", "flip")

    table.play("gun", "undo")
    rest(table)

    assert table.view("gun")["undo_request"]["approvers"] == ["slinger"]
    assert table.play("slinger", "approve_undo")["entries"][0]["kind"] == "undo"


def test_a_partner_that_never_stops_is_stopped_until_a_person_acts(monkeypatch):
    monkeypatch.setattr(
        "sixgun.hosting.partners.next_move", lambda *_, **__: Intent("say", {"text": "Hi"})
    )
    snapshot = Snapshot.new("grit").join("house", "Partner", Partner(kind="practice")).snapshot

    for _ in range(LONGEST_RUN):
        snapshot = partners_move(snapshot, []).snapshot

    assert partners_move(snapshot, []) is None
    assert partners_move(snapshot.join("p1", "Jo").snapshot, [])


def test_an_outcome_is_left_on_the_screen_for_longer(tmp_path):
    with Server(tmp_path, env={"SIXGUN_PARTNER_PAUSE": "0.2"}) as server:
        table = server.table("grit", ["p1"], seed=7)
        give(table, "house", guided=True)
        for verb, args in (("challenge", {}), ("redraw", {"cards": []})):
            rest(table)
            shown = table.play("p1", verb, **args)["entries"][-1]
        assert outcomes(table)

        swept = until(lambda: table.journal("p1", after=shown["seq"]))[0]

    waited = datetime.fromisoformat(swept["at"]) - datetime.fromisoformat(shown["at"])
    assert waited.total_seconds() > 0.75


def test_a_game_with_no_partner_and_no_odds_says_so(tmp_path):
    with Server(tmp_path, env=with_high_card(tmp_path)) as server:
        taken, free, _ = high_card.SEATS
        table = server.table(high_card.HighCard.id, [taken])

        for who, seat in [("host", free), (taken, taken)]:
            assert "no partners" in refused(table.ask("PUT", who, f"/seats/{seat}/partner"), 409)
        assert "no odds" in refused(table.get(taken, "/odds"), 403)


def test_a_practice_house_waits_while_somebody_is_typing(server):
    table = server.table("grit", ["p1"])
    with lean(table, "p1") as typing:
        typing.socket.send('{"telling": true}')
        typing.send({"ping": True})
        give(table, "house")
        time.sleep(0.5)  # Many times its pause.
        assert not table.view("p1")["in_session"]
        typing.send({"verb": "say", "args": {"text": "That is all."}})
        rest(table)

    assert table.view("p1")["adventure"]["stage"] == "open"
