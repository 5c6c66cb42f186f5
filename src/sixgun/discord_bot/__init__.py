"""The table in a Discord channel: a third drawing of the description, with no rule of its own."""
