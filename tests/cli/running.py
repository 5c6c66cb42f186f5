import subprocess
import tempfile
from pathlib import Path

from tests.forking import Fork, can_fork
from tests.serving import PATIENCE, SIXGUN, environment


def sixgun(*args, **env):
    if can_fork(env):
        with tempfile.TemporaryDirectory() as folder:
            files = Path(folder, "out"), Path(folder, "errors")
            status = Fork(args, environment(**env), Path.cwd(), *files).wait(PATIENCE)
            printed = [it.read_text("utf-8", "replace") for it in files]
        return subprocess.CompletedProcess(args, status, *printed)
    return subprocess.run(
        [*SIXGUN, *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment(**env),
        timeout=PATIENCE,
    )


def mistake(*args, **env):
    """Checks that the command fails with one line on standard error, and gives the line."""
    result = sixgun(*args, **env)
    assert result.returncode != 0
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr
