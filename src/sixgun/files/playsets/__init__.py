"""Playset files: reading one, the three that are shipped, and making one from a table."""
