"""From a file's bytes to its text, whatever editor saved it."""

import re
from typing import Final

from sixgun.files.text import decode
from sixgun.kernel.errors import Malformed, TooLarge

LARGEST_FILE: Final = 256 * 1024
"""In characters, as a sheet's own limit is. An escape counts as one."""
LARGEST_IN_BYTES: Final = 12 * LARGEST_FILE
"""JSON in ASCII writes an emoji as two escapes."""

_ESCAPE: Final = re.compile(r"\\ud[89ab]..\\ud...|\\u....|\\U........|\\x..")
_DOCUMENTS: Final = {b"PK\x03\x04": "a Word or zip file", b"{\\rtf": "rich text", b"%PDF": "a PDF"}


def fault(line: int, cause: str, kind: type[Malformed] = Malformed) -> Malformed:
    return kind(f"Line {line}: {cause}")


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def text_of(data: bytes) -> str:
    too_large = TooLarge(f"A character file is at most {LARGEST_FILE:,} characters.")
    if len(data) > LARGEST_IN_BYTES:
        raise too_large
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise Malformed(f"That is {kind}. Save the character as plain text.")
    try:
        text = decode(data)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(error.encoding, "replace")
        cause = "this is not text in the encoding of the rest. Save the file as UTF-8."
        raise fault(line_at(before, len(before)), cause) from None
    if len(_ESCAPE.sub("?", text)) > LARGEST_FILE:
        raise too_large
    # A file that has been converted for Windows twice ends its lines with two returns.
    text = re.sub(r"\r?\r\n|\r", "\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    # Text copied from a chat keeps its fence. Blanking it leaves the lines where they were.
    return re.sub(r"(?m)^```\w* *$", "", text)
