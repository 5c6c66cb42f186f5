"""The Discord bot, which plays a table in a channel. It draws views, and knows no rules."""
