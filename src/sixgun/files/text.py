"""Between people's files and text."""

import re
from typing import Final

CONTROLS: Final = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")
"""What a terminal would obey. A tab and a new line are text."""

_ENCODINGS: Final = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "cp932", "gb18030", "cp949"),
]
"""With no list, chardet misreads short Western files. With cp1250, it reads Hélène as Hélčne."""


def encoding_of(data: bytes) -> str:
    import chardet  # It is slow to import.

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """Raises `UnicodeDecodeError` for what is not text, or not all in one encoding."""
    return data.decode(encoding_of(data))


def harmless_json(text: str) -> str:
    """JSON escapes only the first 32 controls by itself."""
    return CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)
