"""A SQLite file as the system sees it: whether it is still the one in use, and in a safe place."""

import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from typing import Final

_WAL_MARK: Final = (18, b"\2\2")
"""Where a file's header says that it has a WAL. No backup's does."""
_ON_A_NETWORK: Final = ("nfs", "cifs", "smb", "9p", "afs", "ceph", "fuse.sshfs", "fuse.rclone")


def log_of(file: Path) -> Path:
    # SQLite follows a link, and keeps its log beside the real file.
    return Path(f"{file.resolve()}-wal")


class FileInUse:
    """SQLite goes on writing to a file that has lost its name, and reports no error."""

    def __init__(self, file: Path, has_log: bool) -> None:
        self._names = {"file": file} | ({"-wal file": log_of(file)} if has_log else {})
        self._were = {which: _identity(name) for which, name in self._names.items()}
        # Held open, because closing any handle on the file would drop SQLite's locks on it.
        self._held = file.open("rb", buffering=0) if has_log else None
        self._reading = threading.Lock()

    def lost(self) -> str | None:
        """What has become of it, if a name now leads elsewhere. It can still be read."""
        for which, name in self._names.items():
            if (now := _identity(name)) != self._were[which]:
                return f"the database's {which} was {'replaced' if now else 'deleted or moved'}"
        return None

    def overwritten(self) -> bool:
        if self._held is None:
            return False
        at, mark = _WAL_MARK
        with self._reading:
            self._held.seek(at)
            return self._held.read(len(mark)) != mark

    def close(self) -> None:
        if self._held:
            self._held.close()


def on_a_network(file: Path, mounts: Path = Path("/proc/self/mounts")) -> bool:
    """As far as Linux or Windows will say."""
    file, kind = file.resolve(), ""
    with suppress(OSError):
        listed = [line.split() for line in mounts.read_text("utf-8", "replace").splitlines()]
        # Of those that hold the file, the deepest and then the latest.
        for _, where, system, *_ in sorted(listed, key=lambda mount: len(mount[1])):
            kind = system if file.is_relative_to(where.replace("\\040", " ")) else kind
    return kind.startswith(_ON_A_NETWORK) or file.drive.startswith("\\\\")


def safe_to_share(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> bool:
    """Whether this SQLite has the fix for a race between processes that write to one WAL."""
    backported = (3, 44, 6) <= version < (3, 45) or (3, 50, 7) <= version < (3, 51)
    return backported or version >= (3, 51, 3)


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
