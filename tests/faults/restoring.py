"""Backups, as whoever runs a server meets them."""

import gzip
from contextlib import suppress

from sixgun.store.sqlite import back_up
from tests.cli.running import sixgun


def back_to_now(server):
    """Gives the function that stops the server, restores it to this moment, and starts it."""
    back_up(server.db, backup := server.db.with_name("then.db"))
    return lambda: restore(server, backup)


def listed(server):
    """Returns the names of its backups, the newest first."""
    lines = sixgun("restore", "--db", server.db).stdout.splitlines()
    return [line.split()[0] for line in lines[:-1]]


def backed_up(server):
    """Restarts the server, and returns the name of the backup that it made on stopping."""
    server.stop()
    name = listed(server)[0]
    server.start()
    return name


def restore(server, *words):
    """Kills the server, restores, starts it again, and returns what the command printed."""
    server.kill()
    done = sixgun("restore", *words, "--db", server.db)
    assert (done.returncode, done.stderr) == (0, "")
    server.start()
    return done.stdout


def files_with(word, folder):
    """Returns the files under a folder that hold a word, compressed or not."""
    found = []
    for file in folder.rglob("*"):
        with suppress(IsADirectoryError, FileNotFoundError):
            content = file.read_bytes()
            with suppress(gzip.BadGzipFile, EOFError):
                content = gzip.decompress(content)
            if word.encode() in content:
                found.append(file)
    return found


def size_of(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
