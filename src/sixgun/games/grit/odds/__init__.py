"""Grit's odds: a player's chance to narrate. NumPy is imported only when it is first needed."""
