"""The messages and types that the server and its clients share."""
