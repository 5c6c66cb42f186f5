from contextlib import ExitStack, contextmanager

import pytest

from tests.discord_bot.people import Channel
from tests.discord_bot.stand_in import TOKEN, Discord
from tests.server.helpers import POSITION, SEATS, until


@contextmanager
def connected(folder, discord=None, **how):
    with discord or Discord() as discord, discord.server(folder, **how) as server:
        until(lambda: discord.sessions)
        yield discord, server
    assert discord.faults == []
    assert "Traceback" not in server.log, server.log
    assert TOKEN not in server.log


@pytest.fixture(scope="session")
def bot(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("bot")) as both:
        yield both


@pytest.fixture
def channel(bot):
    yield Channel(*bot)
    faults, bot[0].faults = bot[0].faults, []
    assert faults == []


@pytest.fixture
def own_channel(tmp_path):
    """Gives a channel whose server has these settings, and which the test may break."""
    with ExitStack() as stack:
        yield lambda **how: Channel(*stack.enter_context(connected(tmp_path / "bot", **how)))


def dealt_in(channel, position=POSITION, **how):
    """A table in mid-session, and the people who have its seats on Discord."""
    table = channel.server.table(seats=SEATS, position=position, maestro=True, **how)
    channel.bring(table)
    return table, *(channel.seat(table, seat) for seat in SEATS)
