"""Sets up logging: plain lines on standard error, with secrets and repeats left out."""

import logging
import re
from typing import Final

_SECRETS: Final = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])|(?<=://)[^/\s]+(?=@)")
"""Matches a token, or the login in a URL. No message should hold one, but a traceback might."""
_SECONDS_BETWEEN_REPEATS: Final = 10


class _RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("[secret]", super().format(record))


class _RepeatFilter(logging.Filter):
    """Drops a message that was just logged, as when every request finds the database down."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()
        self._since = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.created - self._since > _SECONDS_BETWEEN_REPEATS:
            self._said, self._since = set(), record.created
        line = record.getMessage()
        new = line not in self._said
        self._said.add(line)
        return new or bool(record.exc_info)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_RepeatFilter())
    logging.basicConfig(handlers=[handler])
