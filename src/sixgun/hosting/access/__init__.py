"""Who may do what at a hosted table: credentials, seats, claims and the host's powers."""
