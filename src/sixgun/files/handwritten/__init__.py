"""Reads and writes the YAML and JSON files that people edit by hand, forgiving common slips."""
