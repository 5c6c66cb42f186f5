"""Decodes a hand-written file to text, whatever editor saved it, and limits its size."""

import re
from typing import Final, NamedTuple

from sixgun.files.text import decode, with_unix_newlines
from sixgun.kernel.errors import Malformed, TooLarge

_ESCAPE: Final = re.compile(r"\\ud[89ab]..\\ud...|\\u....|\\U........|\\x..")
_DOCUMENTS: Final = {b"PK\x03\x04": "a Word or zip file", b"{\\rtf": "rich text", b"%PDF": "a PDF"}


class FileLimits(NamedTuple):
    """A kind of hand-written file, and its limits."""

    noun: str
    largest: int
    """The most characters that a file may have. An escape counts as one."""
    most_values: int

    @property
    def largest_in_bytes(self) -> int:
        """The most bytes that such a file could take: in ASCII JSON, an emoji takes twelve."""
        return 12 * self.largest

    def too_large(self) -> TooLarge:
        return TooLarge(f"A {self.noun} file is at most {self.largest:,} characters.")


def fault(line: int, cause: str, kind: type[Malformed] = Malformed) -> Malformed:
    """Returns an error whose message is the line number and the cause."""
    return kind(f"Line {line}: {cause}")


def line_at(text: str, index: int) -> int:
    """Returns the number of the line, from 1, that has the character at `index`."""
    return text.count("\n", 0, index) + 1


def text_of(data: bytes | str, limits: FileLimits) -> str:
    """Returns a file's text, with plain newlines and no code fences. Refuses one too large."""
    if len(data) > limits.largest_in_bytes:
        raise limits.too_large()
    text = data if isinstance(data, str) else _decoded(data, limits)
    if len(_ESCAPE.sub("?", text)) > limits.largest:
        raise limits.too_large()
    text = with_unix_newlines(text.lstrip("\ufeff").rstrip("\0\x1a"))
    # Text copied from a chat keeps its fence. Blanking it leaves the lines where they were.
    return re.sub(r"(?m)^```\w* *$", "", text)


def _decoded(data: bytes, limits: FileLimits) -> str:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise Malformed(f"That is {kind}. Save the {limits.noun} as plain text.")
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(error.encoding, "replace")
        cause = "this is not text in the encoding of the rest. Save the file as UTF-8."
        raise fault(line_at(before, len(before)), cause) from None
