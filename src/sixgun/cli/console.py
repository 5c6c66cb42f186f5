"""The terminal of `sixgun serve`: it prints the addresses, and gives out host links on request."""

import asyncio
import io
import os
import signal
import sys
import threading
import time
import webbrowser
from collections.abc import Coroutine
from typing import Any, Final, TypeVar

from sixgun.cli.tables import described
from sixgun.hosting.access.credentials import link
from sixgun.hosting.access.host import Host
from sixgun.hosting.hosted_table import NoTable
from sixgun.hosting.saving.store import Listed, StoreError
from sixgun.server.running import Serving
from sixgun.server.settings import Settings
from sixgun.sharing.tunnels import Tunnel

_MOST_TABLES_LISTED: Final = 9

T = TypeVar("T")


class Console:
    """The server's `Operator`, for somebody who started it in a terminal."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def serving(self, serving: Serving) -> None:
        settings, self._serving, self._loop = self._settings, serving, asyncio.get_running_loop()
        print(f"Sixgun is open at {serving.origin}")
        print(f"Tables are saved in {serving.database.name}")
        if settings.public_url:
            print(f"Links will use {settings.public_url}")
            if settings.password is None:
                print(
                    f"Start tables at {serving.origin}, or set SIXGUN_PASSWORD to do so anywhere."
                )
        if serving.lan_origin:
            print(f"Friends on your network can use {serving.lan_origin}")
        if settings.share:
            print("Opening a tunnel for friends elsewhere...")
        elif serving.lan_origin and not settings.public_url:
            _print_qr(serving.lan_origin)
            print("For friends elsewhere, add --share.")
        elif settings.lan and not serving.lan_origin:
            print("No network address was found to give to friends.")
        elif settings.host is None and not settings.public_url:
            print("Only this machine can reach it. Add --lan or --share to let friends in.")
        if os.isatty(0):
            print("If your browser has forgotten a table that you host, press Enter.")
            if sys.platform != "win32":
                # Otherwise reading would stop a server that has been put in the background.
                signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            threading.Thread(target=self._let_hosts_in, daemon=True).start()
        print("Press Ctrl+C to stop.", flush=True)
        self._open(serving.origin)

    def shared(self, address: str, tunnel: Tunnel, before: str | None) -> None:
        if before == address:
            print(f"The tunnel is open again at {address}", flush=True)
            return
        if before:
            print("The address has changed. Send the new invite to any friend who is cut off.")
        print(f"Friends anywhere can use {address}")
        _print_qr(address)
        print(f"The traffic passes through {tunnel.carrier}, which could read it.")
        print("To seat them, send the invite from the table menu.", flush=True)

    def not_shared(self, why: str) -> None:
        print(why, flush=True)

    def _let_hosts_in(self) -> None:
        """Lists the latest tables when Enter is pressed, and opens one when its number is typed."""
        listed: list[Listed] = []
        while (typed := _next_line()) is not None:
            try:
                if chosen := {str(n): row for n, row in enumerate(listed, 1)}.get(typed):
                    self._let_in(chosen.id)
                    listed = []
                    continue
                listed = self._on_loop(self._serving.services.store.listing())[:_MOST_TABLES_LISTED]
                for number, row in enumerate(listed, 1):
                    print(f"{number}. {described(row)}")
                asked = "Type a table's number and press Enter, to host it in this browser."
                print(asked if listed else "There are no tables yet.", flush=True)
            except (NoTable, StoreError) as error:
                print(error, flush=True)

    def _let_in(self, table_id: str) -> None:
        """Makes one more host link for a table, prints it, and opens it in the browser."""
        table = self._on_loop(self._serving.services.registry.find(table_id))
        token = self._on_loop(Host(table, None).add_link())
        address = link(self._settings.public_url or self._serving.origin, table_id, token)
        print(f"Your host link: {address}", flush=True)
        self._open(address)

    def _on_loop(self, work: Coroutine[Any, Any, T]) -> T:
        """Runs a coroutine on the server's event loop from this thread, and returns its result."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _open(self, address: str) -> None:
        if self._settings.browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _next_line() -> str | None:
    """Waits for a line on standard input, and returns it, or `None` at the end of the input."""
    while True:
        try:
            # Not `input`, whose lock would still be held when Python came to shut down.
            typed = os.read(0, 1024)
            return typed.decode(errors="replace").strip() if typed else None
        except OSError:
            time.sleep(1)  # The server is a background job, which cannot read the terminal.


def _print_qr(address: str) -> None:
    import segno

    try:
        "▀▄█".encode(sys.stdout.encoding)
        has_blocks = True
    except UnicodeEncodeError:
        has_blocks = False
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, border=2, compact=has_blocks)
    print(drawing.getvalue(), end="")
