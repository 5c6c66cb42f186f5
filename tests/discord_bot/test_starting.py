"""Starting a table, bringing one from a browser, and who may."""

import subprocess
import sys

import pytest

from tests.discord_bot.conftest import dealt_in
from tests.discord_bot.people import Channel, Person, ask_for_code, code_for
from tests.discord_bot.stand_in import APPLICATION, PERMISSIONS, Discord
from tests.server.helpers import SEATS, refused
from tests.serving import Server, environment


@pytest.mark.parametrize("is_thread", [False, True])
def test_a_table_starts_with_a_playset_and_a_seat_opens_in_a_browser_too(bot, is_thread):
    channel = Channel(*bot, is_thread)
    table = channel.start("Gun & Slinger", "Sword and Bearer", name="Dry Gulch")
    ann = channel.arrive("Ann").sit("The Sword")

    _, table.tokens["gun"] = ann.link("My seat in a browser")

    view = table.view("gun")
    assert (view["name"], view["seat"], view["seats"][0]["player"]) == ("Dry Gulch", "gun", "Ann")
    assert "⚠" in ann.sit("The Bearer").text
    assert f"client_id={APPLICATION}&scope=bot&permissions={PERMISSIONS}" in channel.server.log


def test_a_playset_with_a_mistake_names_its_line(channel):
    channel.owner.command().press("Start a table").fill(playset=b"game: gun-and-slinger\nnmae: X")

    assert "Line 2" in channel.owner.text
    assert channel.messages == []


def test_a_code_works_once_and_the_journal_says_what_it_did(channel):
    table = channel.server.table(seats=SEATS)
    code, ann = code_for(table, "host"), channel.arrive("Ann")

    ann.command().press("Bring one from the browser").fill(code=f" “{code.upper()}”. ")

    assert "Discord channel #saloon" in table.journal(None)[-1]["text"]
    elsewhere = Channel(channel.discord, channel.server).arrive("Bob")
    assert "used" in elsewhere.command().press("Bring one").fill(code=code).text
    seat = code_for(table, "gun")
    assert "not in this channel" in elsewhere.press("Bring one").fill(code=seat).text
    assert "watching" not in ann.hand().press("I have a code").fill(code=seat).text
    assert "used" in channel.arrive("Eve").hand().press("I have a code").fill(code=seat).text
    refused(ask_for_code(table, None), 403)


def test_a_code_lapses(own_channel):
    channel = own_channel(SIXGUN_CLAIM_TIMEOUT="0.001")
    code = code_for(channel.server.table(), "host")

    assert "too old" in channel.owner.command().press("Bring one").fill(code=code).text


def test_with_no_password_only_the_owner_and_those_allowed_start_tables(channel):
    ann = channel.arrive("Ann")
    assert "Start a table" not in ann.command().labels

    owner = channel.owner.command().press("Who may start tables")
    owner.use(*owner.selects, [str(ann.id)])
    ann.command().press("Start a table")
    owner.use(*owner.selects, [])

    assert "Only the bot's owner" in ann.fill().text
    assert channel.messages == []


def test_with_a_password_anybody_who_knows_it_does(own_channel):
    channel = own_channel(SIXGUN_PASSWORD="open sesame")
    ann = channel.arrive("Ann").command()

    assert "password" in ann.press("Start a table").fill(password="guess").text
    assert channel.messages == []
    ann.press("Start a table").fill(password="open sesame", name="Ours")

    assert "Ours" in channel.board.content
    assert "sesame" not in str(channel.discord.requests) + channel.server.log


def test_a_missing_permission_is_named_before_anything_starts(bot):
    channel = Channel(*bot, permissions=PERMISSIONS & ~(1 << 15))

    assert "Attach Files" in channel.owner.command().press("Start a table").text


def test_a_private_thread_must_invite_the_bot_before_a_table_starts_there(bot):
    channel = Channel(*bot, is_thread=True, is_private=True)
    channel.discord.uninvited.add(channel.id)
    assert "Mention the bot" in channel.owner.command().press("Start a table").text

    channel.discord.uninvited.clear()
    channel.owner.command().press("Start a table").fill(name="Ours")
    assert "Ours" in channel.board.content


def test_of_a_team_only_those_who_have_joined_and_may_change_it_are_owners(own_channel):
    team = [(1, 2, "developer"), (2, 1, "admin"), (3, 2, "read_only")]
    channel = own_channel(discord=Discord(team))
    may = ["Start a table" in Person(channel, "Al", id).command().labels for id, *_ in team]
    assert may == [True, False, False]


def test_a_table_moves_to_another_channel_with_its_seats(channel):
    table, gun, *_ = dealt_in(channel, name="On the Move")
    other = Channel(channel.discord, channel.server)

    channel.owner.hand().press("More", "Seats and links", "Take the table out", "Take it out")
    channel.hears("no longer played")
    assert "no table in this channel" in gun.press("More").text
    other.bring(table)

    gun.channel = other
    assert "5♥" in gun.hand().text


def test_without_the_token_nothing_of_discord_is_imported(tmp_path):
    with Server(tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        server.table(seats=SEATS).view("gun")

    assert "| uvicorn" in server.log
    assert not [it for it in server.log.splitlines() if it.endswith((" discord", "discord_bot"))]


def test_without_the_extra_it_says_how_to_get_it(tmp_path):
    without = "import sys; sys.modules['discord'] = None; from sixgun.cli import main; main()"
    command = [sys.executable, "-c", without, "serve", "--db", tmp_path / "db"]

    done = subprocess.run(command, env=environment(SIXGUN_DISCORD_TOKEN="x"), capture_output=True)

    assert done.returncode
    assert b"[discord]" in done.stderr
