"""`sixgun`, with discord.py pointed at the stand-in whose address is in STAND_IN."""

import os

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from sixgun.cli import main

if __name__ == "__main__":
    Route.BASE = f"http://{os.environ['STAND_IN']}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{os.environ['STAND_IN']}/gateway")
    main()
