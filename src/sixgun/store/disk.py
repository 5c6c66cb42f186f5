"""Writes files atomically and with the right owner, and keeps some of the disk free."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from sixgun.hosting.saving.store import DatabaseUnavailable

MIB: Final = 2**20
_GETTING_FULL: Final = 2048 * MIB


class DiskFull(DatabaseUnavailable):
    def __init__(self) -> None:
        super().__init__("the disk is full")


def free_room(folder: Path) -> int:
    """Returns how many more bytes this folder's disk will take."""
    return shutil.disk_usage(folder).free


def room_for_play(folder: Path) -> int:
    """Returns how many bytes backups must leave free on this folder's disk."""
    return min(64 * MIB, shutil.disk_usage(folder).total // 5)


def own_like(made: Path, model: Path) -> None:
    """Gives `made` the owner of `model` if this process is root, so a service can still open it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = model.stat()
        # Root may give nothing away on some network drives, and in some containers.
        with suppress(OSError):
            os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)


def create_like(file: Path, model: Path) -> None:
    """Makes an empty file for the owner of `model`, unless the file is there already."""
    with suppress(FileExistsError):
        file.touch(0o644, exist_ok=False)
        own_like(file, model)


@contextmanager
def whole_or_not_at_all(file: Path, owned_like: Path | None = None) -> Iterator[Path]:
    """Yields a temporary file to fill, and renames it to `file` if the block succeeds.

    Only its owner can read it. Under root, that is the owner of `owned_like`.
    """
    handle, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
    os.close(handle)
    new = Path(name)
    try:
        if owned_like:
            own_like(new, owned_like)
        yield new
        with new.open("r+b") as written:
            os.fsync(written.fileno())
        new.replace(file)
    finally:
        new.unlink(missing_ok=True)


class Reserve:
    """A file that only takes up room, so that some can be freed when the disk is full.

    The room is lent for opening the database, and for exporting or deleting a table.
    """

    def __init__(self, database: Path) -> None:
        self._database = database.resolve()
        self._file = self._database.with_name(f".{self._database.name}.reserve")

    @property
    def full_size(self) -> int:
        """The bytes that the reserve takes when it is filled."""
        return min(16 * MIB, shutil.disk_usage(self._file.parent).total // 8)

    def set_aside(self) -> None:
        """Fills the reserve if the disk is getting full but can still spare the room."""
        if 2 * self.full_size < free_room(self._file.parent) < _GETTING_FULL:
            create_like(self._file, self._database)
            self._fill(self.full_size)

    @contextmanager
    def lent(self, leaving: int = 0) -> Iterator[None]:
        """Empties the reserve for the block if the disk is nearly full, and then refills it.

        The refill stops when only `leaving` bytes of the disk are free.
        """
        size = 0
        if self._file.exists() and free_room(self._file.parent) < self.full_size:
            size = self._file.stat().st_size
            os.truncate(self._file, 0)
        try:
            yield
        finally:
            if size:
                self._fill(min(size, free_room(self._file.parent) - leaving))

    def _fill(self, size: int) -> None:
        with suppress(OSError), self._file.open("ab", buffering=0) as file:
            while (missing := size - file.tell()) > 0:
                # The bytes are random, because some disks compress what they keep.
                file.write(os.urandom(min(missing, MIB)))
