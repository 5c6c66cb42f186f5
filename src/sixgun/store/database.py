"""What the store needs from SQLite or PostgreSQL, beyond the SQL that both understand."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Final, Self, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sixgun.saloon.store import Hear, InDoubt, StoreError

READERS: Final = 8
T = TypeVar("T")


class Database(ABC):
    """Every statement runs on a thread, and writes take turns on one."""

    def __init__(self, name: str, reader: Engine, snapshot: Engine, writer: Engine) -> None:
        self.name = name
        """Safe to print: it holds no password."""
        self.reader, self.snapshot, self.writer = reader, snapshot, writer
        self._reading = ThreadPoolExecutor(READERS, "read")
        self._writing = ThreadPoolExecutor(1, "write")

    async def read(self, work: Callable[[Connection], T]) -> T:
        """For one statement."""
        return await _on(self._reading, self.reader, work)

    async def read_together(self, work: Callable[[Connection], T]) -> T:
        """For several statements that must all see the same moment."""
        return await _on(self._reading, self.snapshot, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await _on(self._writing, self.writer, work, writes=True)

    @abstractmethod
    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        """Has other processes woken when this transaction commits."""

    @abstractmethod
    async def listen(self, hear: Hear) -> None:
        """As `Store.listen`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()

    def dispose(self) -> None:
        self._writing.shutdown()
        self._reading.shutdown(cancel_futures=True)
        self.reader.dispose()
        self.writer.dispose()


def cause_of(error: BaseException) -> str:
    """One line. PostgreSQL's later lines can quote a row, with its cards."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split()).rstrip(".")


async def _on(
    threads: ThreadPoolExecutor,
    engine: Engine,
    work: Callable[[Connection], T],
    writes: bool = False,
) -> T:
    return await asyncio.get_running_loop().run_in_executor(
        threads, _transact, engine, work, writes
    )


def _transact(
    engine: Engine, work: Callable[[Connection], T], writes: bool, again: bool = True
) -> T:
    committing = False
    try:
        with engine.begin() as connection:
            result = work(connection)
            committing = writes
        return result
    except SQLAlchemyError as error:
        cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
        if cut_off and committing:
            raise InDoubt(cause_of(error)) from error
        if cut_off and again:
            # The connection may only have outlived a restart, and nothing was committed on it.
            return _transact(engine, work, writes, again=False)
        raise StoreError(cause_of(error)) from error
