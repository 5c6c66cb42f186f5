"""Reads playset files, and makes one from a table."""
