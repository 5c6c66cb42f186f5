"""What the store needs from SQLite or PostgreSQL, beyond the SQL that both understand."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Final, Self, TypeVar

from sqlalchemy import Connection, Engine, delete
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sixgun.hosting.saving.store import Hear, InDoubt, Overhear, Stale, StoreError
from sixgun.store.schema import tables

READERS: Final = 8
"""The number of threads and connections that read at once."""
T = TypeVar("T")


class Database(ABC):
    """An open database. Reads run on a pool of threads, and writes run in order on one thread."""

    def __init__(self, name: str, reader: Engine, snapshot: Engine, writer: Engine) -> None:
        self.name = name
        """The database's name for messages. It holds no password."""
        self.reader, self.snapshot, self.writer = reader, snapshot, writer
        self._reading = ThreadPoolExecutor(READERS, "read")
        self._writing = ThreadPoolExecutor(1, "write")
        self.overhear: Overhear = lambda node, words: None

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` on a reading thread. It should make only one query: see `read_together`."""
        return await self._run_on(self._reading, self.reader, work)

    async def read_together(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` on a reading thread, in a transaction whose queries all see one moment."""
        return await self._run_on(self._reading, self.snapshot, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in a transaction on the writing thread, and commits it."""
        return await self._run_on(self._writing, self.writer, work)

    async def write_play(self, work: Callable[[Connection], T], *, urgent: bool = False) -> T:
        """Writes moves, as `write` does. On a full disk, SQLite removes backups to make room.

        An `urgent` write may also use the disk's `Reserve`.
        """
        return await self.write(work)

    async def delete_table(self, table_id: str, version: int) -> None:
        """Removes every row of a table, or raises `Stale` if it is not at this version."""

        def remove(db: Connection) -> None:
            if not db.execute(delete(tables).filter_by(id=table_id, version=version)).rowcount:
                raise Stale
            self.announce(db, {table_id: version + 1})

        await self.write(remove)

    def transaction(self) -> AbstractContextManager[Connection]:
        """Begins a write transaction on the caller's thread. Every write goes through this."""
        return self.writer.begin()

    async def between_writes(self, work: Callable[[], T]) -> T:
        """Runs `work` on the writing thread, outside any transaction."""
        return await asyncio.get_running_loop().run_in_executor(self._writing, work)

    async def erase_deleted(self) -> None:  # noqa: B027
        """Wipes deleted rows from the database's files, if it can. Only SQLite does."""

    async def tell_nodes(self, words: Sequence[str]) -> None:  # noqa: B027
        """Broadcasts these words to the other nodes. Only PostgreSQL can."""

    def require_usable(self) -> None:  # noqa: B027
        """Raises `DatabaseUnavailable` if a transaction would seem to work, and yet be lost."""

    def failure(self, error: SQLAlchemyError) -> StoreError:
        """Returns the `StoreError` to raise for one of SQLAlchemy's errors."""
        return StoreError(cause_of(error))

    @abstractmethod
    def announce(self, db: Connection, versions: Mapping[str, int]) -> None:
        """Notifies other processes of these tables' new versions when this transaction commits."""

    @abstractmethod
    async def listen(self, hear: Hear) -> None:
        """Calls `hear` when other processes write, until it is cancelled. It may miss writes."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()

    def dispose(self) -> None:
        """Finishes the pending writes, and closes the threads and connections."""
        self._writing.shutdown()
        self._reading.shutdown(cancel_futures=True)
        self.reader.dispose()
        self.writer.dispose()

    async def _run_on(
        self, threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], T]
    ) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            threads, self._transact, engine, work
        )

    def _transact(self, engine: Engine, work: Callable[[Connection], T], again: bool = True) -> T:
        """Runs `work` in a transaction, and retries once if the connection had been lost."""
        self.require_usable()
        committing = False
        try:
            with self.transaction() if engine is self.writer else engine.begin() as connection:
                result = work(connection)
                committing = engine is self.writer
            return result
        except SQLAlchemyError as error:
            cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if cut_off and committing:
                raise InDoubt(cause_of(error)) from error
            if cut_off and again:
                # The connection may only have outlived a restart, and nothing was committed on it.
                return self._transact(engine, work, again=False)
            raise self.failure(error) from error


def cause_of(error: BaseException) -> str:
    """Returns an error's cause in one line. PostgreSQL's later lines can quote a row's cards."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, UnicodeDecodeError):
        return "it holds text that is damaged"
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split()).rstrip(".")
