"""`sixgun`, where a story is slow to write, and says only how many were being written with it."""

import time

from sixgun.cli import main
from sixgun.server.routes import files

writing = []


def slow_story(*_):
    writing.append(None)
    time.sleep(0.2)
    together = len(writing)
    writing.pop()
    return str(together)


if __name__ == "__main__":
    files.write_story = slow_story
    main()
