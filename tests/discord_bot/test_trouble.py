"""Restarts, old buttons, and Discord having a bad day."""

import ssl
import subprocess
from dataclasses import replace

from sixgun.discord_bot.telling import MOST_BEHIND
from tests.discord_bot.conftest import dealt_in
from tests.discord_bot.people import called
from tests.discord_bot.stand_in import Discord
from tests.proxies import needs
from tests.server.helpers import chat, sql, until
from tests.serving import Server

A_WEEK = 7 * 24 * 60 * 60


def said_once(server, words):
    until(lambda: words in server.log)
    assert server.log.count(words) == 1, server.log


def requests_to(channel):
    return [it for it in channel.discord.requests if f"/{channel.id}/" in it.path]


def test_buttons_work_after_a_week_and_a_restart_and_nothing_is_told_twice(own_channel):
    channel = own_channel()
    table, gun, *_ = dealt_in(channel)
    table.play("maestro", "call_check", actor="gun", cost=6, text="Leap")
    table.play("maestro", "say", text="Before")
    call = channel.hears("Before") and channel.settled() and channel.hears("Leap")
    gun.hand().choose("For which rank?", "Ace")

    channel.server.kill()
    sql(channel.server, "UPDATE discord_screens SET lapses_at = lapses_at - ?", A_WEEK)
    channel.server.start()
    until(lambda: channel.discord.sessions == 2)
    channel.arrive("Watcher").hand()
    gun.press("Ask the Slinger for an ace", "Accept failure", "Accept failure")

    assert channel.hears("accepted failure") is call
    assert sum("Before" in it.content for it in channel.messages) == 1


def test_a_stale_button_says_that_the_table_has_moved_on(channel):
    table, gun, *_ = dealt_in(channel)
    table.play("maestro", "call_check", actor="gun", cost=6)
    old = gun.hand().press("Advice").brass
    for seat, verb, args in [
        ("gun", "fish", {"ask": "slinger", "rank": "A"}),
        ("gun", "fail", {}),
        ("maestro", "call_check", {"actor": "gun", "cost": 6}),
    ]:
        version = table.play(seat, verb, **args)["view"]["version"]

    assert "The table has moved on" in gun.use(old).text
    assert "moved on" in gun.use(old | {"custom_id": f"{gun.id} {'0' * 20} 0"}).text
    assert table.view(None)["version"] == version


def test_a_double_press_is_one_move(channel):
    table, _, _, maestro = dealt_in(channel)
    award = called("Award", maestro.move("Award braids").buttons, "label")

    presses = [maestro.touches(award) for _ in range(2)]

    assert not any("⚠" in maestro.awaits(it).text for it in presses)
    assert table.view(None)["scene"]["braids"] == 6


def test_what_was_typed_for_a_moment_that_has_passed_is_given_back(channel):
    table, _, _, maestro = dealt_in(channel)
    maestro.move("New scene")
    table.play("maestro", "call_check", actor="gun", cost=6)

    assert "moved on" in maestro.fill(text="A long dry wash").text
    assert "A long dry wash" in maestro.text


def test_a_deleted_board_is_put_back(channel):
    table, *_ = dealt_in(channel)
    channel.hears("Maestro let")
    del channel.discord.messages[channel.settled()[-1].id]

    table.play("maestro", "call_check", actor="gun", cost=6)

    assert "Waiting on the Gun" in channel.board.content


def test_a_deleted_channel_lets_its_table_go(own_channel):
    channel = own_channel()
    table, *_ = dealt_in(channel)
    channel.discord.refusing[channel.id] = 404, 10003

    chat(table, 1)
    said_once(channel.server, "was deleted")
    tried = len(requests_to(channel))
    chat(table, 5)

    assert "Its channel was deleted" in str(table.journal(None))
    assert len(requests_to(channel)) == tried


def test_a_lost_permission_holds_up_nobody_and_the_channel_catches_up(own_channel):
    channel = own_channel()
    table, gun, *_ = dealt_in(channel)
    channel.hears("Maestro let")
    channel.settled()
    channel.discord.refusing[channel.id] = 403, 50013

    chat(table, 1, text="First")
    said_once(channel.server, "is shut to the bot")
    tried = len(requests_to(channel))
    chat(table, MOST_BEHIND + 1)
    assert len(requests_to(channel)) == tried

    channel.discord.refusing.clear()
    gun.hand()
    channel.hears(f"Line {MOST_BEHIND}")
    channel.hears("It is all in the journal")
    said_once(channel.server, "is shut to the bot")


def test_a_rate_limit_makes_messages_late_and_loses_none(own_channel):
    channel = own_channel()
    table, *_ = dealt_in(channel)
    channel.hears("Maestro let")
    channel.settled()
    channel.discord.slowed = 3

    chat(table, 3)

    assert channel.hears("Line 0").id < channel.hears("Line 1").id < channel.hears("Line 2").id
    said_once(channel.server, "slow down")


def test_a_dropped_gateway_is_picked_up_again(own_channel):
    channel = own_channel()
    _, gun, *_ = dealt_in(channel)

    channel.discord.drop_the_gateway()

    until(lambda: channel.discord.sessions == 2)
    assert "5♥" in gun.hand().text
    said_once(channel.server, "Gateway was lost")


def test_dials_that_fail_in_an_outage_bring_on_no_rest(own_channel):
    channel = own_channel()
    channel.discord.dials_to_fail = 15
    channel.discord.drop_the_gateway()

    until(lambda: channel.discord.sessions == 2)
    assert "resting" not in channel.server.log


@needs("openssl")
def test_a_certificate_that_cannot_be_verified_is_named_with_the_way_to_trust_it(tmp_path):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=stand-in"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate),
        ],
        check=True,
        capture_output=True,
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with Discord(tls=tls) as discord:
        with discord.server(tmp_path / "untrusted") as server:
            said_once(server, "certificate could not be verified")
        assert discord.requests == []
        with discord.server(tmp_path / "trusted", SSL_CERT_FILE=str(certificate)):
            until(lambda: discord.commands)


def test_a_bad_token_is_tried_once_and_browsers_play_on(tmp_path):
    with Discord() as discord, discord.server(tmp_path, SIXGUN_DISCORD_TOKEN="wrong") as server:
        said_once(server, "Discord refused SIXGUN_DISCORD_TOKEN")
        chat(server.table(seats=["gun"]), 1)

        assert len(discord.requests) == 1
        assert "Traceback" not in server.log


def test_the_node_with_the_token_serves_a_table_that_is_played_on_another(
    own_channel, postgres, tmp_path
):
    channel = own_channel(db=(url := postgres.new_database()))
    with Server(tmp_path / "other", db=url) as other:
        table, gun, *_ = dealt_in(replace(channel, server=other))
        channel = gun.channel

        table.play("maestro", "call_check", actor="gun", cost=6)
        until(lambda: "Waiting on the Gun" in channel.board.content)
        gun.presses_brass()

        assert "asked" in str(table.journal(None)[-4:])
