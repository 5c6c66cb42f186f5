"""A whole session of each game, with one seat on a phone and the others in Discord."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.discord_bot.conftest import connected
from tests.discord_bot.people import Channel

MOST_TURNS = 200


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("bot")) as both:
        yield both


def test_the_host_brings_the_table_and_a_seat_into_a_channel(party, bot):
    channel = Channel(*bot)
    host, _ = party.start_a_table(channel.server, "Gun & Slinger", screen=PHONE)
    host.take("The Maestro", "Mae")

    host.press(
        "Table menu",
        "Invites, seats and devices",
        "Play in Discord",
        "Bring the table into a channel",
    )
    mae = channel.arrive("Mae").command().press("Bring one from the browser")
    mae.fill(code=host.link("The code"))
    host.press("Close", "Play my seat there too")
    mae.press("I have a code").fill(code=host.link("The code"))
    mae.press("Say").fill(text="Howdy from the channel")

    host.press("Close", "Take the table out of Discord")
    host.shows("Bring the table into a channel")
    expect(host.journal).to_contain_text("Howdy from the channel")


@pytest.mark.parametrize(
    ("game", "on_discord", "chair"),
    [
        ("Gun & Slinger", {"maestro": "The Maestro", "gun": "The Gun"}, "The Slinger"),
        ("Grit", {"house": "The House", "p1": "Player 1"}, "A new rider"),
    ],
)
def test_a_session_from_the_first_seat_to_the_end(party, bot, game, on_discord, chair):
    channel, chance = Channel(*bot), Random(1)
    table = channel.start(game)
    people = {seat: channel.arrive(f"At {seat}").sit(it) for seat, it in on_discord.items()}
    guest = party.join(table.link(None), chair, "Cy")
    master = next(iter(people))

    for _ in range(MOST_TURNS):
        party.catch_up({"view": (view := table.view(None))})
        if view["session"] and not view["in_session"]:
            break
        seat = chance.choice(view["waiting_on"] or [view["to_narrate"] or master])
        if seat in people:
            assert people[seat].presses_brass() or game == "Grit", people[seat]
        else:
            guest.press_brass()
        if game == "Grit" and not (view["waiting_on"] or view["to_narrate"]):
            press = chance.choice([guest.press_brass, people["p1"].presses_brass])
            press()
            # A player answers the House, and only then is led to challenge.
            party.catch_up({"view": (view := table.view(None))})
            if not view["waiting_on"]:
                press()

    assert "### Epilogue" in channel.hears("### Session 1 ended").content
    party.hears("Session 1 ended.")
    assert guest.commands
