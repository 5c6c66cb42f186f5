"""Reads a JSON object that is too large to hold, from bytes that arrive a few at a time."""

import codecs
import math
import re
import sys
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any, Final, NamedTuple

import ijson

from sixgun.files.text import encoding_of
from sixgun.kernel.errors import Malformed, TooLarge

MOST_VALUES: Final = 100_000
"""The most values in one part, since pydantic would describe a mistake in every one of them."""
_LARGEST_PART: Final = 24 * 2**20
"""The most bytes in one part. No picture in base64 and no undo step is as long as this."""
_DEEPEST: Final = 200
_KEYS_SHARED: Final = 2000
_LONGEST_SHARED_KEY: Final = 30
_AT_ONCE: Final = 256 * 1024
"""How many bytes are parsed at a time."""
_LOOK_AHEAD: Final = 4096
"""How many more are used to judge the encoding. For UTF-32, the sum must be a multiple of four."""
_TOO_INTRICATE: Final = "That save is damaged: part of it holds more than any table could."

_DIGITS_TO_ZEROS: Final = bytes.maketrans(b"123456789", b"0" * 9)
_LONGEST_NUMBER: Final = 300
_LONG_NUMBER: Final = re.compile(b"([0-9]{%d})([0-9])" % _LONGEST_NUMBER)


class OverLimit(TooLarge):
    """The file may be valid, but it is larger than its reader allows."""


class Part(NamedTuple):
    """One item or member of a streamed top-level field, such as one entry of the journal."""

    field: str
    key: str | None
    """The member's name, or `None` for an item of a list."""
    value: Any
    size: int
    """Roughly how many bytes of memory it takes."""


class JsonParts:
    """A parser that yields the `streamed` fields part by part, and keeps the rest in `whole`.

    In `whole`, a streamed field is left empty. The rest may take `room` bytes of memory.
    """

    def __init__(self, streamed: Collection[str], room: float = math.inf) -> None:
        self.whole: Any = None
        self._streamed, self._room = streamed, room
        self._unread = bytearray()
        self._decoder: codecs.IncrementalDecoder | None = None
        self._events = ijson.sendable_list()
        self._parser = ijson.basic_parse_coro(self._events, allow_comments=True)
        self._bytes_without_an_event = 0
        self._open: list[tuple[Any, str]] = []
        """Each list or object that has begun and not ended, with the key that it will have."""
        self._key = ""
        self._shared_keys: dict[str, str] = {}
        self._values = self._size = 0
        """The number of values, and the bytes of memory, in the part that is being read."""

    def feed(self, data: bytes, *, last: bool = False) -> Iterator[Part]:
        """Yields the parts that these bytes complete. Some may be held back until the `last`."""
        self._unread += data
        while len(self._unread) >= _AT_ONCE + _LOOK_AHEAD or (last and self._unread):
            self._parse(final=False)
            yield from self._build()
        if last:
            self._parse(final=True)
            yield from self._build()

    def _parse(self, final: bool) -> None:
        """Passes the next block of unread bytes to ijson, which adds to `_events`."""
        try:
            utf8 = self._next_in_utf8(final)
            if utf8:
                self._parser.send(_without_long_numbers(utf8))
            if final:
                self._parser.close()
        except UnicodeError:
            raise Malformed("That save is cut short or is not text in UTF-8 or UTF-16.") from None
        except (ijson.JSONError, ArithmeticError) as error:
            raise Malformed(f"That save is cut short or is not JSON: {_cause(error)}.") from None
        self._bytes_without_an_event = (
            0 if self._events else self._bytes_without_an_event + len(utf8)
        )
        if self._bytes_without_an_event > _LARGEST_PART:
            raise Malformed(_TOO_INTRICATE)

    def _next_in_utf8(self, final: bool) -> bytes:
        """Takes the next block of unread bytes, and returns it converted to UTF-8."""
        data = bytes(self._unread[:_AT_ONCE])
        # ASCII says nothing of the encoding, so that is judged where something else first appears.
        if self._decoder is None and (not data.isascii() or b"\0" in data):
            sample = bytes(self._unread[: _AT_ONCE + _LOOK_AHEAD])
            self._decoder = codecs.getincrementaldecoder(encoding_of(sample))()
        del self._unread[:_AT_ONCE]
        return self._decoder.decode(data, final).encode() if self._decoder else data

    def _build(self) -> Iterator[Part]:
        """Builds values from the waiting events, and yields each streamed part that ends."""
        opened = self._open
        for event, value in self._events:
            if event == "map_key":
                self._take_key(value)
                continue
            if event in ("start_map", "start_array"):
                if len(opened) == _DEEPEST:
                    raise Malformed("That save is not JSON that can be read: it nests too deeply.")
                opened.append(({} if event == "start_map" else [], self._key))
                continue
            if event in ("end_map", "end_array"):
                value, self._key = opened.pop()
            elif type(value) is Decimal:
                value = _number(value)
            self._values += 1
            if value is not None and type(value) is not bool:
                self._size += sys.getsizeof(value)
            if self._values > MOST_VALUES or self._size > _LARGEST_PART:
                raise Malformed(_TOO_INTRICATE)
            if len(opened) > 2:
                self._attach(value)
            elif part := self._place(value):
                yield part
        self._events.clear()

    def _take_key(self, key: str) -> None:
        """Notes the next value's key. Keys are interned, since thousands of cards share them."""
        self._key = self._shared_keys.get(key, key)
        if self._key is key:
            self._size += sys.getsizeof(key)
            if self._size > _LARGEST_PART:
                raise Malformed(_TOO_INTRICATE)
            if len(self._shared_keys) < _KEYS_SHARED and len(key) < _LONGEST_SHARED_KEY:
                self._shared_keys[key] = key

    def _place(self, value: Any) -> Part | None:
        """Stores a value from the top three levels, or returns it as a part if it is streamed."""
        if not self._open:
            self.whole = value
            return None
        (parent, field), is_a_field = self._open[-1], len(self._open) == 1
        if not is_a_field and field in self._streamed:
            key = self._key if isinstance(parent, dict) else None
            part = Part(field, key, value, self._size)
            self._values = self._size = 0
            return part
        if is_a_field and isinstance(parent, dict) and self._key in parent:
            raise Malformed(f"That save is damaged: it has {self._key[:40]!r} twice.")
        self._attach(value)
        # A long list is checked only as far as its first mistake, so each item counts as a part.
        if is_a_field or isinstance(parent, list):
            self._room -= self._size
            self._values = self._size = 0
            if len(parent) > MOST_VALUES:
                raise Malformed(_TOO_INTRICATE)
            if self._room < 0:
                raise OverLimit("That table holds more writing than this server reads.")
        return None

    def _attach(self, value: Any) -> None:
        parent = self._open[-1][0]
        if isinstance(parent, dict):
            parent[self._key] = value
        else:
            parent.append(value)

    @property
    def so_far(self) -> Any:
        """The top-level fields that have been read completely."""
        return self._open[0][0] if self._open else self.whole


def _without_long_numbers(utf8: bytes) -> bytes:
    """Escapes a digit in each long run of them. Text keeps its meaning, and a number is refused.

    ijson crashes the process on an integer that has more digits than Python will convert. Its
    `use_float` avoids that, but refuses a seed of 64 bits.
    """
    if b"0" * _LONGEST_NUMBER not in utf8.translate(_DIGITS_TO_ZEROS):
        return utf8
    return _LONG_NUMBER.sub(rb"\1\\u003\2", utf8)


def _number(written: Decimal) -> int | float:
    """Returns 2 for 2.0, since some programs write every number with a point."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _cause(error: Exception) -> str:
    """Returns the parser's message on one line, with the text that it quotes to show where."""
    message = error.args[0]
    text = message.decode(errors="replace") if isinstance(message, bytes) else str(message)
    cause, _, quoted = text.partition("\n")
    near = quoted.partition("\n")[0].strip()
    return f"{cause.rstrip('.')}, near {near!r}" if near else cause.rstrip(".")
