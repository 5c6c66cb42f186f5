"""The private replies. Importing a module is what lets controls lead to its pages."""

from sixgun.discord_bot.pages import looking, lore, playing, seats, starting, writing

__all__ = ["looking", "lore", "playing", "seats", "starting", "writing"]
