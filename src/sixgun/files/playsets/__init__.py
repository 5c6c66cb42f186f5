"""Playset files: reading one, and making one from a table."""
