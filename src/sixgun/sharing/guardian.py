"""Runs a program, and kills it when this script's standard input closes.

That input is a pipe from the server, so it closes however the server ends. The script runs in a
session of its own, and imports nothing of Sixgun's.
"""

import os
import signal
import subprocess
import sys
import threading


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE)

    def end_it() -> None:
        os.read(0, 1)
        child.kill()

    threading.Thread(target=end_it, daemon=True).start()
    child.wait()
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # Also kills whatever the program started.


if __name__ == "__main__":
    main()
