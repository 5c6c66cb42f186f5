"""A game in memory: its sittings, journal, saves and files."""
