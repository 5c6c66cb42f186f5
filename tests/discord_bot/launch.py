"""`sixgun`, with discord.py pointed at the stand-in at STAND_IN."""

import os
import runpy

from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from sixgun import __path__ as package
from sixgun.discord_bot import channel

if __name__ == "__main__":
    address = URL(os.environ["STAND_IN"])
    Route.BASE = f"{address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws") / "gateway"
    # Tests do not wait for discord.py to dial again, or unless they ask, for the board to rest.
    ExponentialBackoff.delay = lambda _: 0.01
    channel.BOARD_RESTS = float(os.environ.get("BOARD_RESTS") or channel.BOARD_RESTS)
    runpy.run_path(f"{package[0]}/__main__.py", run_name="__main__")
