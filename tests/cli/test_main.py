import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.cli.running import sixgun
from tests.serving import PATIENCE, SIXGUN, environment


def test_the_version_is_the_projects():
    manifest = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))

    assert sixgun("--version").stdout == f"sixgun {manifest['project']['version']}\n"


def test_with_no_command_it_lists_them_in_plain_and_whole_sentences():
    result = sixgun(COLUMNS="60")

    assert result.returncode == 0
    assert result.stdout.isascii()
    assert "..." not in result.stdout.partition("Commands:")[2]
    assert "\n  import " in result.stdout


def hand_into(output):
    command, env = [*SIXGUN, "hand", "As"], environment(PYTHONUNBUFFERED="")
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, env=env, timeout=PATIENCE)


def test_a_reader_that_has_left_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = hand_into(pipe)

    assert result.returncode == 1
    # Windows gives a broken pipe no name of its own, so there it gets a line.
    assert len(result.stderr.splitlines()) == (os.name == "nt")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a device that is always full.")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        result = hand_into(full)

    assert result.returncode == 1
    assert result.stderr == b"sixgun: [Errno 28] No space left on device\n"
