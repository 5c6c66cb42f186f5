"""Runs `sixgun` as a fork of a process that has already imported it.

The tests start it hundreds of times, and most of a start is imports. A fork is still a process of
its own, which runs the real command line and can be killed.
"""

import multiprocessing
import os
import subprocess
import sys

is_on = False
"""The tests turn it on. A benchmark must measure a process that started afresh."""

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, "sixgun.cli", "sixgun.server.running", "alembic.command", "psycopg"]
)


def can_fork(env):
    """Returns whether these variables are only Sixgun's. Python reads others as it starts."""
    return is_on and all(name.startswith("SIXGUN_") for name in env)


class Fork:
    """The process, with as much of `Popen` as the tests use. Its output is added to two files."""

    def __init__(self, args, env, cwd, out, errors):
        self.args = [str(it) for it in args]
        self._process = _FORKS.Process(target=_run, args=(self.args, env, cwd, out, errors))
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, signal):
        os.kill(self.pid, signal)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            self.kill()
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode


def _run(args, env, cwd, out, errors):
    from sixgun.cli import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for stream, path in ((sys.stdout, out), (sys.stderr, errors)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["sixgun", *args]
    main()
