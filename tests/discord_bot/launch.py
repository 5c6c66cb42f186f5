"""`sixgun`, with discord.py pointed at the stand-in at STAND_IN."""

import os
import runpy

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from sixgun import __path__ as package

if __name__ == "__main__":
    Route.BASE = f"http://{os.environ['STAND_IN']}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{os.environ['STAND_IN']}/gateway")
    runpy.run_path(f"{package[0]}/__main__.py", run_name="__main__")
