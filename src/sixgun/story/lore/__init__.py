"""Lore: the index cards that hold everything in the story, and who may see each of them."""
