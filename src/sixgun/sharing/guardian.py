"""Runs a program until its own standard input closes, as it does however the server ends.

It is run as a script, in a session of its own, and imports nothing of Sixgun's.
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
        os.killpg(os.getpid(), signal.SIGKILL)  # With whatever it has started.


if __name__ == "__main__":
    main()
