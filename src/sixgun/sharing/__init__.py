"""`sixgun serve --share`: a tunnel from a public address to this machine."""
