"""Three ways to take lines: from a pipe, from a plain prompt, and with completion."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.buffer import Buffer

from sixgun.kernel.errors import IllegalMove
from sixgun.kernel.view import View
from sixgun.remote.links import BadLink
from sixgun.remote.table import RemoteTable
from sixgun.tables.text import decode
from sixgun.terminal.completion import Moves, hint
from sixgun.terminal.player import Player
from sixgun.terminal.screen import harmless
from sixgun.terminal.typed import yes_or_no

Deed = Callable[[], None]


def piped(player: Player) -> None:
    """Stops at the first refusal. Whoever wrote the lines meant them, so nothing is asked."""
    for number, raw in enumerate(sys.stdin.buffer, 1):
        try:
            line = None if b"\0" in raw else decode(raw)
        except UnicodeDecodeError:
            line = None
        if line is None:
            raise IllegalMove(f"Line {number} is not UTF-8. Save or pipe the commands as UTF-8.")
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        player.catch_up()
        try:
            player.do(line, sure=lambda warning: True)
        except IllegalMove as refusal:
            raise IllegalMove(f"Line {number}: {refusal}") from None
        if player.gone:
            return


def plain(player: Player) -> None:
    """Only ever adds whole lines, with no prompt sign for a screen reader to read out."""
    _watch(player, lambda deed: deed())
    with suppress(EOFError):
        while not player.gone:
            _attempt(player, input())


def live(player: Player) -> None:
    """Moves are made outside any event loop, where Ctrl+C interrupts as it should."""
    news, begun_on = SimpleQueue[Deed](), list[View]()
    prompt: PromptSession[str] = PromptSession(
        "> ",
        completer=Moves(lambda: player.view),
        complete_while_typing=False,
        reserve_space_for_menu=5,
        bottom_toolbar=lambda: hint(prompt.default_buffer.text, player.view),
    )

    def note_the_view(buffer: Buffer) -> None:
        begun_on[:] = (begun_on or [player.view]) if buffer.text else []

    def show_news() -> None:
        while not news.empty():
            news.get()()

    def show_above_the_prompt() -> None:
        # With no prompt up, the news waits for the next one.
        if not news.empty() and (loop := prompt.app.loop):
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(run_in_terminal, show_news)

    def deliver(deed: Deed) -> None:
        news.put(deed)
        show_above_the_prompt()

    prompt.default_buffer.on_text_changed += note_the_view
    _watch(player, deliver)
    while not player.gone:
        show_news()
        begun_on.clear()
        try:
            text = prompt.prompt(pre_run=show_above_the_prompt)
        except KeyboardInterrupt:
            # Ctrl+C clears a line, and leaves from an empty one.
            player.gone = not begun_on
        except EOFError:
            return
        else:
            show_news()
            _attempt(player, text, *begun_on)


def _attempt(player: Player, text: str, seen: View | None = None) -> None:
    try:
        player.do(text, _sure, seen)
    except (IllegalMove, ConnectionError) as refusal:
        player.screen.show(("ansiyellow", f"! {refusal}"))


def _sure(warning: str) -> bool:
    try:
        return bool(yes_or_no(input(f"{harmless(warning)} Go ahead? (yes/no) ").strip()))
    except (EOFError, KeyboardInterrupt):
        print()
        return False


def _watch(player: Player, deliver: Callable[[Deed], None]) -> None:
    """Shows the others' moves as they come."""
    table, lost = player.table, threading.Event()

    def tell(text: str) -> None:
        deliver(partial(player.screen.show, ("ansiyellow", f"! {text}")))

    def on_lost() -> None:
        lost.set()
        tell("The server has stopped answering. Trying again; nothing is lost.")

    def follow(table: RemoteTable) -> None:
        try:
            on_restored = partial(deliver, player.start_again)
            for update in table.follow(player.seq, on_lost=on_lost, on_restored=on_restored):
                if lost.is_set():
                    lost.clear()
                    tell("The server is back.")
                deliver(partial(player.see, update.view, update.entries))
        except (BadLink, IllegalMove) as error:
            tell(f"{error} Type 'quit' to leave.")

    if isinstance(table, RemoteTable):
        threading.Thread(target=follow, args=[table], daemon=True).start()
