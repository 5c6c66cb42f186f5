"""The Python client, which plays at a table on a server."""
