"""Saves tables in SQLite or PostgreSQL, with migrations and backups."""
