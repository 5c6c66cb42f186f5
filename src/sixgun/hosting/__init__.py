"""Tables that people share through a server: tokens, hosts, partners, and commit, then tell."""
