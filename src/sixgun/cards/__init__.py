"""Playing cards and poker ranking, independent of any game."""
