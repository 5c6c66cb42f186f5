"""Finds the pictures that a folder's notes name, and makes them into a table's."""

import hashlib
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryFile
from typing import Final
from urllib.parse import unquote

from sixgun.files.folders.folder import PICTURE_TYPES, File, Skipped, UnreadableFile
from sixgun.files.folders.notes import PICTURE_KEYS
from sixgun.files.pictures import LARGEST_AS_IT_IS, counted_size, made_small, needs_no_shrinking
from sixgun.kernel.errors import Malformed, TooLarge
from sixgun.kernel.wording.folding import folded
from sixgun.story.lore.cards import Upload
from sixgun.story.lore.links import link_key

MOST_PICTURES: Final = 500
"""The most new pictures in one folder."""
_AT_ONCE: Final = 2
_TYPE: Final = rf"\.(?:{'|'.join(PICTURE_TYPES)})"
_ANY_NAMED: Final = re.compile(_TYPE, re.IGNORECASE)
_NAMED: Final = re.compile(
    rf"(?im)\[\[([^\[\]|#\n]{{1,500}}?{_TYPE})(?= *[\]|#\\])"
    rf"|\]\(<?((?:[^()<>\n]|\(\w*\)){{1,500}}?{_TYPE})(?=[)> #])"
    rf"|\bsrc=[\"']([^\"'\n]{{1,500}}?{_TYPE})(?=[\"'])"
    rf"|^(?:{'|'.join(PICTURE_KEYS)}): *+[\"']?(?![\[!\"'])([^\n]{{1,500}}?{_TYPE})(?=[\"']? *$)"
)
"""Matches a picture's file name in a link, an embed, an `img` or a key. It is the last group."""


class Pictures:
    """The pictures of one folder, for one seat. The same file always gets the same id."""

    def __init__(
        self,
        files: list[File],
        seat: str,
        uploads: Mapping[str, Upload] = {},
        by_digest: Mapping[bytes, str] = {},
    ) -> None:
        """`uploads` are those that the seat may fetch, and `by_digest` has some by SHA-256."""
        self._seat, self._uploads, self._by_digest = seat, uploads, by_digest
        self._by_name: dict[str, list[File]] = defaultdict(list)
        for file in files:
            self._by_name[folded(posixpath.basename(file.path))].append(file)
        # A note that is brought again without its pictures keeps them.
        self._earlier = {
            link_key(it.name): it.id for it in uploads.values() if it.by == seat and it.name
        }
        self._ids: dict[str, str | None] = {}
        self.wanted: dict[str, File] = {}
        """The files that have been asked for and that the table lacks, by id."""
        self.skipped: list[Skipped] = []

    def was_asked_for(self, file: File) -> bool:
        return file.path in self._ids

    def id_of(self, file: File) -> str | None:
        """Returns the id for a picture's file, or `None` if it cannot be read."""
        if file.path not in self._ids:
            self._ids[file.path] = self._new_id(file)
        return self._ids[file.path]

    def find(self, name: str, beside: str) -> str | None:
        """Returns the id of the picture that the note at `beside` means by this name or path."""
        if re.match(r"\w+://", name):
            return None
        for path in dict.fromkeys((name.strip(), unquote(name).strip())):
            path = path.replace("\\", "/")
            if files := self._by_name.get(folded(posixpath.basename(path))):
                return self.id_of(_likeliest(files, path, beside))
        return self._earlier.get(link_key(posixpath.basename(unquote(name)).rpartition(".")[0]))

    def with_ids(self, text: str, path: str) -> tuple[str, list[str]]:
        """Returns a note's text with `picture:ID` for each picture, and any missing names."""
        missing: list[str] = []
        if not _ANY_NAMED.search(text):  # Most notes have none, and this is far quicker to tell.
            return text, missing

        def replace(found: re.Match[str]) -> str:
            group = found.lastindex or 0
            if picture := self.find(found[group], path):
                return f"{text[found.start() : found.start(group)]}picture:{picture}"
            missing.append(found[group])
            return found[0]

        return _NAMED.sub(replace, text), list(dict.fromkeys(missing))

    def shrunk(
        self, room: float, on_progress: Callable[[int, int], None] = lambda done, total: None
    ) -> dict[str, bytes]:
        """Returns each wanted picture as a table keeps it, or refuses if they pass `room` bytes.

        One that cannot be read is skipped, and is not found from then on.
        """
        made, total = dict[str, bytes](), len(self.wanted)
        if total > MOST_PICTURES:
            raise TooLarge(f"Bring at most {MOST_PICTURES} new pictures at a time, not {total:,}.")
        pool = ThreadPoolExecutor(_AT_ONCE, "folder pictures")
        try:
            jobs = {key: pool.submit(_shrunk, file) for key, file in self.wanted.items()}
            for done, (picture, job) in enumerate(jobs.items()):
                on_progress(done, total)
                try:
                    made[picture] = job.result()
                except Malformed as error:
                    self._give_up(picture, str(error))
                    continue
                if (room := room - counted_size(len(made[picture]))) < 0:
                    raise TooLarge(
                        "Those pictures need more room than this table has for yours. Leave out "
                        "some folders, or ask whoever runs the server to raise SIXGUN_PICTURE_ROOM."
                    )
        finally:
            pool.shutdown(cancel_futures=True)
        return made

    def uploads_for(self, made: Mapping[str, bytes]) -> Iterator[Upload]:
        for picture, webp in made.items():
            yield Upload(
                id=picture, by=self._seat or None, size=len(webp), name=self.wanted[picture].stem
            )

    def _new_id(self, file: File) -> str | None:
        digest = hashlib.sha256()
        try:
            for chunk in file.chunks():
                digest.update(chunk)
        except UnreadableFile as error:
            self.skipped.append(Skipped(file=file.path, why=str(error)))
            return None
        if known := self._by_digest.get(digest.digest()):
            return known
        # With one id for all seats, a player could find out whether the game master had a picture.
        digest.update(self._seat.encode())
        if (picture := digest.hexdigest()[:24]) not in self._uploads:
            self.wanted.setdefault(picture, file)
        return picture

    def _give_up(self, picture: str, why: str) -> None:
        for path in [path for path, known in self._ids.items() if known == picture]:
            self._ids[path] = None
            self.skipped.append(Skipped(file=path, why=why))


def _likeliest(files: list[File], path: str, beside: str) -> File:
    """Returns which of several files with one name is meant: at that path, or else the nearest."""
    exact = folded(posixpath.normpath(posixpath.join(posixpath.dirname(beside), path)))
    ending = folded(f"/{path.lstrip('./')}")

    def fit(file: File) -> tuple[bool, bool, int]:
        shared = len(posixpath.commonpath([file.path, beside]))
        return folded(file.path) == exact, folded(f"/{file.path}").endswith(ending), shared

    return max(files, key=fit)


def _shrunk(file: File) -> bytes:
    if file.size <= LARGEST_AS_IT_IS:
        whole = file.read()
        return whole if needs_no_shrinking(whole) else made_small(whole)
    with TemporaryFile() as unpacked:
        unpacked.writelines(file.chunks())
        unpacked.seek(0)
        return made_small(unpacked)
