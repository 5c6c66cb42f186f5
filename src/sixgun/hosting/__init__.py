"""Tables that people share through a server: access, saving, live updates and partners."""
