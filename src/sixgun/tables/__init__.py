"""A table in memory: its snapshots, its journal and their saved form."""
