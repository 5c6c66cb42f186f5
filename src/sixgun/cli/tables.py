"""`sixgun tables`, `recover`, `export` and `import`. All work beside a running server."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, TypeVar
from urllib.parse import urlsplit

from typer import Argument, Option

from sixgun.cli.mistake import Mistake, reading
from sixgun.cli.settings import DbOption, read_settings
from sixgun.files.exports import Batch, ExportReader
from sixgun.hosting.access.credentials import link
from sixgun.hosting.saving.rows import read_head
from sixgun.hosting.saving.store import Listed, Store
from sixgun.kernel.errors import IllegalMove

if TYPE_CHECKING:
    from sixgun.hosting.access.host import Host

_BYTES_AT_ONCE: Final = 2**20

T = TypeVar("T")
TableId = Annotated[str, Argument(metavar="TABLE_ID", help="As `sixgun tables` lists it.")]
Url = Annotated[
    str | None,
    Option(
        "--url",
        metavar="URL",
        help="The server's address, for links.",
        show_default="SIXGUN_PUBLIC_URL, or this machine",
    ),
]


def tables(db: DbOption = None) -> None:
    """List the tables in the database, the last played first."""
    rows = _with_store(db, lambda store: store.listing())
    print("\n".join(map(described, rows)) or "There are no tables yet.")


def recover(table_id: TableId, db: DbOption = None, url: Url = None) -> None:
    """Print a new host link for a table. The old one stops working."""
    print(link(_origin(url), table_id, _as_host(db, table_id, lambda host: host.recover())))


def export(table_id: TableId, db: DbOption = None) -> None:
    """Write a whole table, every hand included, to standard output."""
    from sixgun.hosting.transfers import exporting

    # A pipe on Windows is not UTF-8, and would lose the letters that it lacks.
    in_ascii = sys.stdout.encoding != "utf-8"

    async def write(host: "Host") -> None:
        async for piece in await exporting.export(host.table, None, in_ascii=in_ascii):
            sys.stdout.write(piece)
        print(flush=True)

    try:
        _as_host(db, table_id, write)
    except OSError as error:
        raise Mistake(f"The export is not whole: {error.strerror}.") from None


def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="What `sixgun export` wrote.")],
    db: DbOption = None,
    url: Url = None,
) -> None:
    """Make a new table from an exported file, and print its links."""
    from sixgun.hosting.transfers.importing import import_table

    origin, unread = _origin(url), _batches_in(file)
    # This is read before the database is opened, so that the wrong file makes no database.
    first = next(unread)

    async def batches() -> AsyncIterator[Batch]:
        yield first
        with ThreadPoolExecutor(1) as thread:
            loop = asyncio.get_running_loop()
            while batch := await loop.run_in_executor(thread, next, unread, None):
                yield batch

    started, _ = _with_store(db, lambda store: import_table(store, batches(), None), create=True)
    for seat, token in ({"host": started.host_token} | started.seat_tokens).items():
        print(f"{seat}: {link(origin, started.id, token)}")


def _batches_in(file: Path) -> Iterator[Batch]:
    reader = ExportReader()
    try:
        with reading(file), file.open("rb") as opened:
            while len(data := opened.read(_BYTES_AT_ONCE)) == _BYTES_AT_ONCE:
                yield reader.feed(data)
        yield reader.feed(data, last=True)
    except IllegalMove as error:
        raise Mistake(f"{file}: {error}") from None


def described(row: Listed) -> str:
    """Returns a table's line in a listing: its id, last change, game, name and players."""
    try:
        snapshot = read_head(row.head)
        players = ", ".join(snapshot.state.players.values()) or "nobody seated"
        about = f"{snapshot.game:15}  {snapshot.name} ({players})"
        if snapshot.closed:
            about += ", closed"
    except IllegalMove as error:
        about = str(error)
    return f"{row.id}  {row.changed_at.astimezone():%Y-%m-%d %H:%M}  {printable(about)}"


def printable(text: str) -> str:
    """Returns text that has players' words in it, less the control codes that a terminal obeys."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _origin(url: str | None) -> str:
    """Returns the base of printed links: `url`, or else the public URL, or else this machine."""
    if url is None:
        settings = read_settings()
        return settings.public_url or f"http://127.0.0.1:{settings.port}"
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise Mistake("--url must be the server's address, such as https://sixgun.example.org.")


def _as_host(db: str | None, table_id: str, work: Callable[["Host"], Awaitable[T]]) -> T:
    """Opens a table in the database, and returns the result of `work` done as its host."""
    from sixgun.hosting.access.host import Host
    from sixgun.hosting.hosted_table import NoTable
    from sixgun.hosting.registry import Registry

    async def find_and_work(store: Store) -> T:
        return await work(Host(await Registry(store).find(table_id), None))

    try:
        return _with_store(db, find_and_work)
    except NoTable:
        raise Mistake(f"There is no table {table_id!r}. `sixgun tables` lists them.") from None


def _with_store(db: str | None, work: Callable[[Store], Awaitable[T]], create: bool = False) -> T:
    """Opens the database, runs `work` on a new event loop, and returns its result."""
    from sixgun.store.opening import open_database
    from sixgun.store.sql import SqlStore

    async def run() -> T:
        store = SqlStore(open_database(read_settings(db=db).db, create))
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())
