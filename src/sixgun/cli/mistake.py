"""The exception that a command raises for a user's error."""


class Mistake(Exception):
    """Something the user can put right. It is shown as one line, with no traceback."""
