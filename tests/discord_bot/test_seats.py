"""Sitting down in Discord: hidden prep, asking the host, and signing out."""

import re

from tests.discord_bot.conftest import dealt_in
from tests.server.helpers import refused
from tests.server.test_claims import answer, seen
from tests.server.test_hidden_prep import adventure, with_the_maestro_turned_on
from tests.server.test_signing_out import sign_out


def player_of(table, seat):
    return next(it["player"] for it in table.view("host")["seats"] if it["id"] == seat)


def test_before_play_a_seat_says_what_it_reads_before_it_is_taken(channel):
    channel.bring(table := adventure(channel.server))

    ann = channel.arrive("Ann").sit("The Maestro")

    assert "reads the hidden prep" in ann.text
    assert player_of(table, "maestro") is None
    ann.press("Take this seat")
    assert player_of(table, "maestro") == "Ann"


def test_once_play_has_begun_the_host_lets_somebody_in(channel):
    table, seat = with_the_maestro_turned_on(channel.server)
    channel.bring(table)
    ann, bob = (channel.arrive(name).sit("The Maestro") for name in ("Ann", "Bob"))
    assert player_of(table, seat) is None
    bob.press("Ask to be let in")
    code = re.search(r"code: (\w{4})", ann.press("Ask to be let in").text)[1]

    host = channel.owner.hand().press("More", "Seats and links").choose("Asking to be", code)
    assert "“Ann” asks to play the Maestro" in host.text
    host.press("Let them in")

    assert player_of(table, seat) == "Ann"
    assert "watching" not in ann.hand().text
    assert "watching" in bob.hand().text


def test_asking_twice_is_one_claim_and_it_is_void_once_another_seat_is_taken(channel):
    table, _ = with_the_maestro_turned_on(channel.server)
    table.ask("DELETE", "host", "/seats/gun").raise_for_status()
    channel.bring(table)
    ann = channel.arrive("Ann")
    for _ in range(2):
        ann.sit("The Maestro").press("Ask to be let in")
    [made] = seen(table, "host")

    ann.sit("The Gun")

    assert seen(table, "host") == []
    refused(answer(table, "host", made), 404)
    assert (player_of(table, "gun"), player_of(table, "maestro")) == ("Ann", None)


def test_the_host_sits_down_and_their_phone_signs_discord_out(channel):
    table, seat = with_the_maestro_turned_on(channel.server)
    channel.bring(table)
    host = channel.owner.sit("The Maestro").press("Take this seat")
    _, table.tokens["phone"] = host.link("My seat in a browser")

    table.host_token = sign_out(table, "phone").json()["host"]

    assert player_of(table, seat) == "Owner"
    assert "watching" in host.hand().text
    assert "My host link" not in host.press("More", "Seats and links").labels


def test_a_players_sign_out_leaves_the_host_in_discord(channel):
    table, gun, *_ = dealt_in(channel)
    assert sign_out(table, "gun").json()["host"] is None
    assert "watching" in gun.hand().text
    assert "My host link" in channel.owner.hand().press("More", "Seats and links").labels
