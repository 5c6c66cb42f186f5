"""A SQLite file as the system sees it: what lies beside it, its drive, and whether it is lost."""

import sqlite3
import threading
from pathlib import Path
from typing import Final

import psutil

from sixgun.hosting.saving.store import StoreError

SQLITE_ERRORS: Final = (sqlite3.Error, UnicodeDecodeError)
"""What the driver raises. It fails to decode a complaint that quotes a damaged schema."""

_WAL_MARK: Final = (18, b"\2\2")
"""The offset and bytes by which a file's header says that it has a WAL. No backup's does."""
_NETWORK_DRIVES: Final = ("nfs", "cifs", "smb", "afpfs", "9p", "afs", "ceph", "fuse.glusterfs")
_DRIVES_WITHOUT_LOCKS: Final = ("fuse.sshfs", "fuse.rclone", "webdav")
_OPTIONS_WITHOUT_LOCKS: Final = {"nolock", "nobrl", "local_lock=all", "local_lock=posix"}


def connect(file: Path) -> sqlite3.Connection:
    """Opens a file that is already there, and never makes one."""
    db = sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=30)
    db.execute("PRAGMA foreign_keys=ON")
    db.execute("PRAGMA secure_delete=ON")
    return db


def error_code(error: BaseException) -> int:
    """Returns SQLite's primary code for its own error or SQLAlchemy's, or 0 for any other."""
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF


def lock_of(file: Path) -> Path:
    """Returns the path of the lock file beside this database."""
    real = file.resolve()
    return real.with_name(f".{real.name}.lock")


def log_of(file: Path) -> Path:
    """Returns the path of this database's write-ahead log."""
    # SQLite follows a link, and keeps its log beside the real file.
    return Path(f"{file.resolve()}-wal")


class FileInUse:
    """Detects that an open database's file has been deleted, replaced or overwritten.

    SQLite goes on writing to a file that has lost its name, and reports no error.
    """

    def __init__(self, file: Path, has_log: bool) -> None:
        self._names = {"file": file} | ({"-wal file": log_of(file)} if has_log else {})
        self._were = {which: _identity(name) for which, name in self._names.items()}
        # Held open, because closing any handle on the file would drop SQLite's locks on it.
        self._held = file.open("rb", buffering=0) if has_log else None
        self._reading = threading.Lock()

    def lost(self) -> str | None:
        """Returns a message if the file or its log was deleted, moved or replaced, else `None`."""
        for which, name in self._names.items():
            if (now := _identity(name)) != self._were[which]:
                return f"the database's {which} was {'replaced' if now else 'deleted or moved'}"
        return None

    def overwritten(self) -> bool:
        """Returns whether a file without a WAL, such as a backup, has been copied over this one."""
        if self._held is None:
            return False
        at, mark = _WAL_MARK
        with self._reading:
            self._held.seek(at)
            return self._held.read(len(mark)) != mark

    def close(self) -> None:
        if self._held:
            self._held.close()


def journal_mode_for(file: Path) -> str:
    """Returns the journal mode that is safe on the file's drive, and refuses a drive with none.

    A write-ahead log is shared through memory, which two machines do not have in common. A
    rollback journal needs only locks that reach them both.
    """
    file = file.resolve()
    if file.drive.startswith("\\\\"):
        return "delete"
    holding = [it for it in psutil.disk_partitions(all=True) if file.is_relative_to(it.mountpoint)]
    # Of the mounts that hold the file, the deepest counts, and then the latest.
    drive = max(reversed(holding), key=lambda mount: len(mount.mountpoint), default=None)
    if drive is None:
        return "wal"
    options = drive.opts.split(",")
    if drive.fstype in _DRIVES_WITHOUT_LOCKS or _OPTIONS_WITHOUT_LOCKS.intersection(options):
        raise StoreError(
            f"{drive.mountpoint} is a network drive whose locks do not reach other machines. "
            "Name a file on this machine's own disk with --db"
        )
    return "delete" if drive.fstype.startswith(_NETWORK_DRIVES) else "wal"


def _identity(file: Path) -> tuple[int, int] | None:
    """Returns a file's device and inode, or `None` if it cannot be found."""
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
