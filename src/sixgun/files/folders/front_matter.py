"""Reads a note's front matter one key at a time, so that a broken key spoils no other."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Final

from pydantic import TypeAdapter, ValidationError

from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.text import FileLimits
from sixgun.kernel.errors import Malformed

_LIMITS: Final = FileLimits("note", largest=30_000, most_values=1000)
_BEFORE_A_KEY: Final = re.compile(r"\n(?=[^\s-])")
_KEY: Final = re.compile(r"[\"']?([^\s:\"'][^:\n\"']*)[\"']? *:")


class FrontMatter:
    """A note's front matter. The keys that nobody takes from it are kept as they were typed."""

    def __init__(self, text: str) -> None:
        self._entries: dict[int, str] = dict(enumerate(_BEFORE_A_KEY.split(text)))
        self._keys: dict[str, int] = {}
        for at, entry in self._entries.items():
            if key := _KEY.match(entry):
                self._keys.setdefault(key[1].strip().lower(), at)

    @property
    def rest(self) -> str:
        """The keys that have not been taken."""
        return "\n".join(self._entries.values()).strip()

    def typed(self, *keys: str) -> Iterator[str]:
        """Yields the value of each of these keys that is there, as it was typed."""
        for key in keys:
            if entry := self._entries.get(self._keys.get(key, -1)):
                yield entry.partition(":")[2].strip()

    def read(self, key: str, wanted: Any) -> Any:
        """Returns a key's value as the type `wanted`, or `None` if it is missing or is not one."""
        entry = self._entries.get(self._keys.get(key, -1), "")
        if not entry or len(entry) > _LIMITS.largest:
            return None
        try:
            value = Reader(f"value:{entry.partition(':')[2]}\n", _LIMITS).as_a(
                dict[str, wanted], key
            )
            return _adapter(wanted).validate_python(value.get("value"))
        except (Malformed, ValidationError):
            return None

    def take(self, key: str, wanted: Any) -> Any:
        """Returns what `read` does, and takes the key out if it had a value of that type."""
        if (value := self.read(key, wanted)) is not None:
            self.drop(key)
        return value

    def drop(self, key: str) -> None:
        self._entries.pop(self._keys.get(key, -1), None)


@cache
def _adapter(wanted: Any) -> TypeAdapter[Any]:
    return TypeAdapter(wanted)
