"""Runs a tunnel's program as a child process that never outlives the server."""

import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path


class Child:
    """A running program's output, with standard error included."""

    def __init__(self, output: asyncio.StreamReader) -> None:
        self._output = output
        self.last_line = ""

    async def lines(self) -> AsyncIterator[str]:
        """Yields each line that is not blank, until the program ends."""
        async for line in self._output:
            if text := line.decode(errors="replace").strip():
                self.last_line = text
                yield text


@asynccontextmanager
async def running(command: Sequence[str]) -> AsyncIterator[Child]:
    """Runs `command` under `guardian.py`, and kills it when the block ends."""
    guardian = await asyncio.create_subprocess_exec(
        *[sys.executable, "-I", str(Path(__file__).with_name("guardian.py")), *command],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    assert guardian.stdin
    assert guardian.stdout
    try:
        yield Child(guardian.stdout)
    finally:
        guardian.stdin.close()
        await guardian.stdout.read()
        await guardian.wait()
