"""The exception that a command raises for a user's error."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Mistake(Exception):
    """Something the user can put right. It is shown as one line, with no traceback."""


@contextmanager
def reading(file: Path) -> Iterator[None]:
    """Turns a failure to read this file into a `Mistake`."""
    try:
        yield
    except OSError as error:
        raise Mistake(f"Cannot read {file}: {error.strerror}.") from None
