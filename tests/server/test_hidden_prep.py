"""Once play has begun, only the host lets somebody into a seat that reads hidden prep."""

import pytest

from tests.server.helpers import imported, refused, stored
from tests.server.test_claims import answer, ask, claim, opens_nothing, seen

PLAYSET = """
game: {game}
name: The Dry Well
lore:
  - {{kind: place, name: The well, text: SECRET front, hidden: true}}
  - {{kind: person, name: The deacon, secret: SECRET back}}
"""
PLAYERS = ("gun", "slinger")


def adventure(server, seats=PLAYERS, game="gun-and-slinger", **options):
    return server.table(game, seats, playset=PLAYSET.format(game=game), **options)


def with_a_practice_maestro(server):
    table = adventure(server)
    table.ask("PUT", "host", "/seats/maestro/partner").raise_for_status()
    table.send("gun", "start_session")  # Unless the partner got there first.
    return table, "maestro"


def with_a_practice_house(server):
    table = adventure(server, ["p1"], "grit")
    table.ask("PUT", "host", "/seats/house/partner").raise_for_status()
    table.send("p1", "start_session")
    return table, "house"


def with_the_maestro_turned_on(server):
    table = adventure(server, maestro=False)
    table.play("gun", "start_session")
    table.play("gun", "end_session", answers=[False] * 4)
    table.play("gun", "change_rules", changes={"maestro": True})
    return table, "maestro"


def with_the_first_session_undone(server):
    table = adventure(server, maestro=False)
    table.play("gun", "start_session")
    table.play("gun", "undo")
    table.play("slinger", "approve_undo")
    assert table.play("gun", "change_rules", changes={"maestro": True})["view"]["session"] == 0
    return imported(server, table.export().content), "maestro"


def with_the_maestro_freed(server):
    table = server.table(seats=[*PLAYERS, "maestro"])
    table.play("maestro", "add_lore", kind="place", name="The well", secret="SECRET back")
    table.play("maestro", "start_session")
    table.ask("DELETE", "host", "/seats/maestro").raise_for_status()
    return table, "maestro"


def with_a_card_shown_to_an_empty_seat(server):
    table = adventure(server, ["gun", "maestro"])
    table.play("maestro", "start_session")
    table.play("maestro", "reveal", lore="The well", to=["slinger"])
    return table, "slinger"


def sit_as_host(table, seat):
    body = {"invite": table.host_token, "seat": seat, "name": "Sam"}
    table.tokens[seat] = table.ask("POST", "host", "/seats", body).json()["token"]


@pytest.mark.parametrize(
    "begun",
    [
        with_a_practice_maestro,
        with_a_practice_house,
        with_the_maestro_turned_on,
        with_the_first_session_undone,
        with_the_maestro_freed,
        with_a_card_shown_to_an_empty_seat,
    ],
)
def test_the_invite_cannot_take_it_and_the_host_can(server, begun):
    table, seat = begun(server)

    assert "Ask the host" in refused(table.join(seat), 403)

    assert table.get(None, "/seats").json()["needs_host"] == [seat]
    sit_as_host(table, seat)
    assert "SECRET" in table.get(seat, "/lore").text


@pytest.mark.parametrize("begun", [with_a_practice_house, with_the_maestro_freed])
def test_a_claim_that_the_host_approves_takes_it_and_turns_the_others_away(server, begun):
    table, seat = begun(server)
    made, late = claim(table, seat), claim(table, seat, "late")
    opens_nothing(table, "asker")
    player = next(iter(table.tokens))
    assert seen(table, player) == []
    refused(answer(table, player, made), 403)

    answer(table, "host", made).raise_for_status()

    view = table.view("asker")
    [mine] = [each for each in view["seats"] if each["id"] == view["seat"]]
    assert (mine["id"], mine["player"], mine["partner"]) == (seat, "Jo", None)
    assert "SECRET" in table.get("asker", "/lore").text
    assert seen(table, "late")[0]["state"] == "refused"
    refused(answer(table, "host", late), 409)


def test_a_claim_for_a_free_seat_does_not_become_one_for_whoever_takes_it(server):
    table, seat = with_the_maestro_freed(server)
    made = claim(table, seat)
    sit_as_host(table, seat)
    refused(answer(table, seat, made), 409)
    opens_nothing(table, "asker")


def test_before_play_the_invite_takes_it_and_is_told_what_it_reads(server):
    table = adventure(server)
    table.play("gun", "say", text="Who is running this?")
    table.play("gun", "add_lore", kind="place", name="Perdita")

    seating = table.get(None, "/seats").json()

    assert (seating["reads_prep"], seating["needs_host"]) == (["maestro"], [])
    refused(ask(table, "maestro"), 409)
    assert table.join("maestro").status_code == 201
    assert table.get(None, "/seats").json()["reads_prep"] == []


def test_a_seat_with_nothing_hidden_stays_open_to_the_invite(server):
    table = server.table(seats=[*PLAYERS, "maestro"])
    table.play("gun", "add_lore", kind="place", name="My hideout", hidden=True)
    table.play("maestro", "start_session")
    for seat in ("gun", "maestro"):
        table.ask("DELETE", "host", f"/seats/{seat}").raise_for_status()
        assert table.join(seat).status_code == 201


def test_a_player_cannot_seat_a_partner_there_to_turn_the_prep_up(server):
    table = adventure(server, [*PLAYERS, "maestro"])
    table.play("maestro", "start_session")
    table.ask("DELETE", "host", "/seats/maestro").raise_for_status()

    refused(table.ask("PUT", "gun", "/seats/maestro/partner"), 403)

    refused(table.send("gun", "draw_lore"), 403)
    assert table.ask("PUT", "host", "/seats/maestro/partner").status_code == 204


def test_players_who_run_the_game_themselves_do_not_get_the_prep(server):
    table = adventure(server, maestro=False)
    table.play("gun", "start_session")
    for route in ("", "/playset", "/lore", "/story", "/journal"):
        assert "SECRET" not in table.get("gun", route).raise_for_status().text
    assert not table.send("gun", "reveal", {"lore": "The deacon", "secret": True}).is_success


@pytest.mark.parametrize(
    "name",
    [
        "Practice partner",
        " practice  PARTNER!",
        "The practise partner",
        "Pr\N{CYRILLIC SMALL LETTER A}ctice\N{ZERO WIDTH SPACE} partner",
    ],
)
def test_nobody_passes_for_a_practice_partner(server, name):
    table = server.table(seats=["gun"])
    before = stored(table)
    assert "practice partner" in refused(table.join("slinger", name), 422)
    refused(ask(table, "gun", name), 422)
    assert stored(table) == before


@pytest.mark.parametrize("name", ["Pardner", "Patrice Palmer", "Sparring partner", "42"])
def test_other_names_are_welcome(server, name):
    assert server.table().join("gun", name).status_code == 201
