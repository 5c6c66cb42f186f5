"""Keeps each open socket up to date with its table."""
