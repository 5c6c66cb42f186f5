"""Peak memory on Linux, in megabytes."""

import os
import re
import subprocess
from pathlib import Path


def peak(server):
    """The most that a running server has held at once."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def run_measured(command, **streams):
    """Runs a command, and gives its exit status and the most that it held at once.

    Linux counts what this process held when it started the command, so keep this one small.
    """
    process = subprocess.Popen(command, **streams)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, usage.ru_maxrss * 1024 / 1e6
