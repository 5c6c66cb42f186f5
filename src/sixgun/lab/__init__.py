"""The lab behind `sixgun simulate`: partners play many sessions, to compare house rules."""
