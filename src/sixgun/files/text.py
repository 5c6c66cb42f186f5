"""Detects a file's encoding, and keeps control characters out of what is written."""

import re
from typing import Final

CONTROLS: Final = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")
"""Matches a control character that a terminal would obey, other than a tab or a newline."""

_ENCODINGS: Final = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "cp932", "gb18030", "cp949"),
]
"""The encodings that chardet may choose from.

With no list, it misreads short Western files. With cp1250, it reads Hélène as Hélčne.
"""


def encoding_of(data: bytes) -> str:
    """Returns the likeliest encoding of these bytes."""
    import chardet  # It is slow to import.

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """Decodes bytes in their likeliest encoding, or raises `UnicodeDecodeError`."""
    return data.decode(encoding_of(data))


def with_unix_newlines(text: str) -> str:
    """Returns the text with each line ended by a newline alone."""
    # A file that has been converted for Windows twice ends its lines with two returns.
    return re.sub(r"\r?\r\n|\r", "\n", text)


def harmless_json(text: str) -> str:
    """Escapes the control characters left in JSON text.

    `json.dumps` may escape only the first 32.
    """
    return CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
