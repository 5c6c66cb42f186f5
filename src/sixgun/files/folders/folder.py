"""Lists the notes and pictures in a zip or a directory, within limits.

A zip is only data. Its paths are labels that never reach the disk, and only what is needed of it is
unpacked.
"""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from importlib.resources.abc import Traversable
from typing import IO, Final, NamedTuple, cast

from sixgun.files.folders.kinds import is_a_kind
from sixgun.files.pictures import LARGEST_FILE
from sixgun.files.text import CONTROLS
from sixgun.kernel.errors import Malformed, TooLarge
from sixgun.kernel.model import Model
from sixgun.story.lore.cards import LARGEST_NOTE, LONGEST_CARD, LONGEST_PATH
from sixgun.story.lore.writing import MOST_CARDS

LARGEST_ZIP: Final = 300_000_000
MOST_FILES: Final = 20_000
LARGEST_UNPACKED: Final = 500_000_000
"""The most bytes that a folder's notes and pictures may unpack to."""
LARGEST_NOTES: Final = 20_000_000
"""The most bytes in all of a folder's notes."""
PICTURE_TYPES: Final = ("png", "jpg", "jpeg", "webp", "avif", "gif")
TOO_LONG: Final = f"It is longer than the {LONGEST_CARD:,} characters that a card holds."
A_DRAWING: Final = "It is a drawing. Export it as a picture first."

_LARGEST_INDEX: Final = 6_000_000
"""The most bytes in a zip's list of its files, all of which `zipfile` reads at once."""
_CHUNK: Final = 1_000_000
_IS_ENCRYPTED: Final = 0x1
_NAME_IS_UTF8: Final = 0x800
_NOTE_TYPES: Final = ("md", "markdown", "txt")
_PLAYSET: Final = re.compile(r"(?i)playset\.(ya?ml|json)(\.txt)?")
_LITTER: Final = re.compile(r"(?i)(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_DOTTED: Final = re.compile(r"(?:^|/)(?:\.[^/]*|node_modules)(?:/|$)")
_TEMPLATES: Final = re.compile(r"(?i)(?<![a-z])templates?(?![a-z])[^/]*/")
_TOO_MANY: Final = f"A folder can have at most {MOST_FILES:,} files. Bring a part of it."


class Skipped(Model):
    """A file that makes no card, and the reason."""

    file: str
    why: str


class UnreadableFile(Malformed):
    """One file of a folder cannot be read. The rest may be."""


class File(NamedTuple):
    """A file in a folder, which is not read until it is wanted."""

    path: str
    size: int
    opener: Callable[[], IO[bytes]]

    @property
    def stem(self) -> str:
        return self.path.rpartition("/")[2].rpartition(".")[0]

    @property
    def extension(self) -> str:
        return self.path.rpartition(".")[2].lower()

    def chunks(self) -> Iterator[bytes]:
        """Yields the file's bytes a part at a time, or raises `UnreadableFile`."""
        with _refusing(UnreadableFile("It is damaged, or cannot be read.")), self.opener() as file:
            # With no size, `zipfile` would unpack all of a file that lies about its own.
            yield from iter(partial(file.read, _CHUNK), b"")

    def read(self) -> bytes:
        return b"".join(self.chunks())


@dataclass
class Folder:
    """A folder's files, sorted by what they are."""

    top: str = ""
    """The one folder that holds everything, with its slash, as most zips have."""
    notes: list[File] = field(default_factory=list)
    pictures: list[File] = field(default_factory=list)
    playset: File | None = None
    skipped: list[Skipped] = field(default_factory=list)


def is_a_zip(start: bytes) -> bool:
    return start.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_zip(file: IO[bytes]) -> Folder:
    """Returns the folder in a zip. The file must stay open while the folder is read."""
    with _refusing(Malformed("That is not a zip, or it is cut short.")):
        archive = zipfile.ZipFile(cast("IO[bytes]", _IndexLimit(file)))
    entries = archive.infolist()
    if len(entries) > MOST_FILES:
        raise TooLarge(_TOO_MANY)
    if any(entry.flag_bits & _IS_ENCRYPTED for entry in entries):
        raise Malformed("That zip has a password. Zip the folder again without one.")
    # The other methods have no bound on what a few bytes unpack to.
    if any(it.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for it in entries):
        raise Malformed("That zip is packed in an unusual way. Zip it again with Deflate.")
    named = ((_name_of(entry), entry) for entry in entries)
    return _sorted(
        File(name, entry.file_size, partial(archive.open, entry))
        for name, entry in named
        if not name.endswith("/")
    )


def open_directory(directory: Traversable) -> Folder:
    """Returns the folder that a directory is."""
    files, waiting = list[File](), [("", directory)]
    for seen, (path, entry) in enumerate(waiting):  # The list grows as the loop finds folders.
        if seen > MOST_FILES:
            raise TooLarge(_TOO_MANY)
        if entry.is_file():
            files.append(_file_at(path, entry))
        elif entry.is_dir() and not _DOTTED.search(path):
            waiting += [(f"{path}/{child.name}", child) for child in entry.iterdir()]
    return _sorted(files)


def _file_at(path: str, entry: Traversable) -> File:
    with _refusing(Malformed(f"Cannot read {_clean(path)}.")), entry.open("rb") as file:
        return File(path, file.seek(0, os.SEEK_END), lambda: entry.open("rb"))


class _IndexLimit(io.RawIOBase):
    """A zip's file, which refuses the one large read by which `zipfile` takes in its index."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def read(self, size: int = -1) -> bytes:
        if size > _LARGEST_INDEX:
            raise TooLarge(_TOO_MANY)
        return self._file.read(size)


@contextmanager
def _refusing(refusal: Malformed) -> Iterator[None]:
    """Raises this refusal in the place of whatever a damaged file raises."""
    try:
        yield
    except Malformed:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        raise refusal from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF8:
        # Many programs write UTF-8 without saying so, and `zipfile` has read it as cp437.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _clean(path: str) -> str:
    text = CONTROLS.sub("", unicodedata.normalize("NFC", path)).encode(errors="replace").decode()
    return "/".join(part for part in text.split("/") if part not in ("", ".", ".."))


def _sorted(files: Iterable[File]) -> Folder:
    """Sorts files into a `Folder`, and refuses one that is over a limit."""
    by_path = {_clean(file.path): file for file in files}
    kept = [it._replace(path=path) for path, it in by_path.items() if not _LITTER.search(path)]
    folder = Folder(top=_top_of([file.path for file in kept]))
    skipped: dict[str, str] = {}
    for file in sorted(kept, key=_natural_order):
        inside = file.path.removeprefix(folder.top)
        if dotted := _DOTTED.search(inside):
            skipped[folder.top + inside[: dotted.end()]] = "It belongs to a program, not to you."
        elif _PLAYSET.fullmatch(inside):
            folder.playset = file
        elif why := _why_skipped(file, inside):
            skipped[file.path[:LONGEST_PATH]] = why
        else:
            (folder.notes if file.extension in _NOTE_TYPES else folder.pictures).append(file)
    folder.skipped = [Skipped(file=path, why=why) for path, why in skipped.items()]
    _check_limits(folder, [file for file in kept if file.extension in _NOTE_TYPES + PICTURE_TYPES])
    return folder


def _top_of(paths: list[str]) -> str:
    tops = {"".join(path.partition("/")[:2]) for path in paths}
    top = tops.pop() if len(tops) == 1 else ""
    is_a_playset = any(_PLAYSET.fullmatch(path.removeprefix(top)) for path in paths)
    # A folder of NPCs that is brought alone is still the folder that its cards are in.
    return top if top.endswith("/") and (is_a_playset or not is_a_kind(top[:-1])) else ""


def _natural_order(file: File) -> list[tuple[int, str]]:
    """Returns a key that puts `Scene 2` before `Scene 10`."""
    parts = re.findall(r"([0-9]{1,9})|([^0-9]+)", file.path.rpartition(".")[0].casefold())
    return [(int(number or -1), words) for number, words in parts]


def _why_skipped(file: File, inside: str) -> str | None:
    if len(file.path) > LONGEST_PATH:
        return f"Its path is longer than {LONGEST_PATH:,} characters."
    if file.extension in PICTURE_TYPES:
        return f"It is over {LARGEST_FILE // 10**6} MB." if file.size > LARGEST_FILE else None
    if file.extension not in _NOTE_TYPES:
        return "It is not a Markdown note, nor a JPEG, PNG, WebP, AVIF or GIF picture."
    if _TEMPLATES.search(inside):
        return "It is a template."
    if file.stem.lower().endswith(".excalidraw"):
        return A_DRAWING
    return TOO_LONG if file.size > LARGEST_NOTE else None


def _check_limits(folder: Folder, files: list[File]) -> None:
    if sum(file.size for file in files) > LARGEST_UNPACKED:
        raise TooLarge(f"A folder unpacks to at most {LARGEST_UNPACKED // 10**6} MB. Bring a part.")
    if len(folder.notes) > MOST_CARDS or sum(file.size for file in folder.notes) > LARGEST_NOTES:
        raise TooLarge(
            f"A folder can have at most {MOST_CARDS:,} notes, of {LARGEST_NOTES // 10**6} MB "
            "in all. Bring a part of it."
        )
