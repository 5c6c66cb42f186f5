"""Lore: one kind of index card for everything in the story, and who may know what of it."""
