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
T = TypeVar("T")


class Database(ABC):
    """Every statement runs on a thread, and writes take turns on one."""

    def __init__(self, name: str, reader: Engine, snapshot: Engine, writer: Engine) -> None:
        self.name = name
        """Safe to print: it holds no password."""
        self.reader, self.snapshot, self.writer = reader, snapshot, writer
        self._reading = ThreadPoolExecutor(READERS, "read")
        self._writing = ThreadPoolExecutor(1, "write")
        self.overhear: Overhear = lambda node, words: None

    async def read(self, work: Callable[[Connection], T]) -> T:
        """For one statement."""
        return await self._on(self._reading, self.reader, work)

    async def read_together(self, work: Callable[[Connection], T]) -> T:
        """For several statements that must all see the same moment."""
        return await self._on(self._reading, self.snapshot, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._on(self._writing, self.writer, work)

    async def write_play(self, work: Callable[[Connection], T], *, urgent: bool = False) -> T:
        """Writes moves, for which backups give way. A full disk still takes what is `urgent`."""
        return await self.write(work)

    async def delete_table(self, table_id: str, version: int) -> None:
        """As `Store.delete`."""

        def remove(db: Connection) -> None:
            if not db.execute(delete(tables).filter_by(id=table_id, version=version)).rowcount:
                raise Stale
            self.announce(db, {table_id: version + 1})

        await self.write(remove)

    def transaction(self) -> AbstractContextManager[Connection]:
        """Begins a write on the caller's thread. Every write goes through this."""
        return self.writer.begin()

    async def between_writes(self, work: Callable[[], T]) -> T:
        """For what cannot be done inside a transaction."""
        return await asyncio.get_running_loop().run_in_executor(self._writing, work)

    async def erase_deleted(self) -> None:  # noqa: B027
        """Leaves no deleted row readable in a file, where that is up to Sixgun."""

    async def tell_nodes(self, words: Sequence[str]) -> None:  # noqa: B027
        """As `Store.tell_nodes`. A file has no way to."""

    def require_usable(self) -> None:  # noqa: B027
        """Raises `Unusable` if a transaction would seem to work, and yet be lost."""

    def failure(self, error: SQLAlchemyError) -> StoreError:
        return StoreError(cause_of(error))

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

    async def _on(
        self, threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], T]
    ) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            threads, self._transact, engine, work
        )

    def _transact(self, engine: Engine, work: Callable[[Connection], T], again: bool = True) -> T:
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
    """One line. PostgreSQL's later lines can quote a row, with its cards."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split()).rstrip(".")
