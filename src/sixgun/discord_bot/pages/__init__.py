"""The bot's private replies. Importing each module registers its pages."""

from sixgun.discord_bot.pages import looking, lore, playing, seats, starting, writing

__all__ = ["looking", "lore", "playing", "seats", "starting", "writing"]
