"""The terminal client, `sixgun play`. It reads each move from its offer, and knows no rules."""
