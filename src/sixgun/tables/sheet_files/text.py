"""From a file's bytes to its text, whatever editor saved it."""

import codecs
import re
from typing import Final

from sixgun.kernel.errors import Malformed, TooLarge

LARGEST_FILE: Final = 256 * 1024

# UTF-32 comes first, because its mark begins with UTF-16's.
_MARKS: Final = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENTS: Final = {b"PK\x03\x04": "a Word or zip file", b"{\\rtf": "rich text", b"%PDF": "a PDF"}


def fault(line: int, cause: str, kind: type[Malformed] = Malformed) -> Malformed:
    return kind(f"Line {line}: {cause}")


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise TooLarge(f"A character file is at most {LARGEST_FILE // 1024} KiB.")
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise Malformed(f"That is {kind}. Save the character as plain text.")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        cause = f"this is not {encoding.upper()} like the rest. Save the file as UTF-8."
        raise fault(line_at(before, len(before)), cause) from None
    # A file that has been converted for Windows twice ends its lines with two returns.
    text = re.sub(r"\r?\r\n|\r", "\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    # Text copied from a chat keeps its fence. Blanking it leaves the lines where they were.
    return re.sub(r"(?m)^```\w* *$", "", text)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each key's letters.
    even, odd = (data.rstrip(b"\0")[start::2].count(0) for start in (0, 1))
    if even + odd > 3:
        return "utf-16-be" if even > odd else "utf-16-le"
    # A file with any UTF-8 in it would be garbled if it were read as anything else.
    has_utf8 = not data.decode("utf-8", "ignore").isascii()
    return "utf-8" if has_utf8 else "windows-1252"
