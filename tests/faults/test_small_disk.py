"""A real disk of 24 MB, which only this test's processes can see, and which fills up."""

import io
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from sixgun import Table
from tests.faults.restoring import files_with
from tests.pictures import upload
from tests.server.helpers import refused
from tests.serving import PATIENCE, SIXGUN, Server, environment

MOUNT = 'mount -t tmpfs -o size=24m tmpfs "$0" && echo mounted && exec cat'


class Disk(NamedTuple):
    sixgun: list
    """The command, as it runs where the disk is mounted."""
    db: Path
    """As that command sees it."""
    folder: Path
    """As the test sees it."""

    def fill(self):
        with suppress(OSError), (self.folder / "filler").open("ab", buffering=0) as filler:
            while True:
                filler.write(bytes(2**16))
        assert shutil.disk_usage(self.folder).free == 0

    def backups(self):
        return sorted(self.folder.glob("backups-of-sixgun.db/2*"))


@pytest.fixture
def disk(tmp_path):
    (place := tmp_path / "disk").mkdir()
    if not (shutil.which("unshare") and shutil.which("nsenter")):
        pytest.skip("Only Linux can mount a disk for one test.")
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT, place]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This system lets no test mount a disk of its own.")
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        yield Disk([*enter, *SIXGUN], place / "sixgun.db", Path(f"/proc/{holder.pid}/root{place}"))


@pytest.fixture
def small_server(disk, tmp_path):
    with Server(tmp_path, command=disk.sixgun, db=disk.db) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def add_a_megabyte(table):
    """Returns the answer to uploading a picture that does not compress."""
    Image.frombytes("RGB", (1200, 1200), os.urandom(3 * 1200**2)).save(file := io.BytesIO(), "JPEG")
    return upload(table, "gun", file.getvalue())


def talk_until_refused(table):
    for _ in range(2000):
        if not (answer := table.send("gun", "say", {"text": os.urandom(4000).hex()})).is_success:
            return answer
    raise AssertionError("The disk never filled.")


def test_backups_give_way_before_play_does(disk, small_server):
    table = small_server.table(seats=["gun"])
    for _ in range(2):
        add_a_megabyte(table).raise_for_status()
        small_server.stop()
        small_server.start()
    # A backup that began as the server started may have caught a change too.
    assert len(disk.backups()) >= 2
    disk.fill()

    table.play("gun", "say", text="Howdy")
    add_a_megabyte(table).raise_for_status()
    answer = talk_until_refused(table)

    assert "the disk is full" in refused(answer, 503)
    assert disk.backups() == []


def test_a_backup_that_does_not_fit_leaves_the_room_to_play(disk, small_server):
    table = small_server.table(seats=["gun"])
    small_server.stop()
    small_server.start()
    earlier = disk.backups()
    for _ in range(4):
        add_a_megabyte(table).raise_for_status()
    (disk.folder / "filler").write_bytes(bytes(shutil.disk_usage(disk.folder).free - 6 * 2**20))

    small_server.stop()

    assert "No backup was made: the disk is full" in small_server.log
    assert (disk.backups(), list(disk.folder.rglob("*.blob"))) == (earlier, [])


def test_a_full_disk_still_lets_a_table_be_exported_and_deleted(disk, small_server):
    table, other = (small_server.table(seats=["gun", "slinger"]) for _ in range(2))
    table.play("gun", "whisper", to="slinger", text="Rosebud")
    for _ in range(6):
        add_a_megabyte(table).raise_for_status()
    disk.fill()
    talk_until_refused(other)
    disk.fill()

    Table.loads(table.export().text)
    assert "exported" in table.journal("gun")[-1]["text"]

    small_server.stop()
    disk.fill()
    command = [*disk.sixgun, "export", table.id, "--db", disk.db]
    Table.loads(subprocess.check_output(command, env=environment(), timeout=PATIENCE, text=True))

    disk.fill()
    small_server.start()
    disk.fill()
    table.ask("DELETE", "host").raise_for_status()
    assert files_with("osebud", disk.folder) == []
    for _ in range(20):
        other.play("gun", "say", text="Room again " * 300)
