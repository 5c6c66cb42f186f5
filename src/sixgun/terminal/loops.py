"""Three ways to take lines: from a pipe, from a plain prompt, and with completion."""

import sys
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.buffer import Buffer

from sixgun.files.text import decode
from sixgun.kernel.errors import IllegalMove
from sixgun.remote.links import BadLink
from sixgun.story.view import StoryView
from sixgun.terminal.completion import MoveCompleter, hint
from sixgun.terminal.player import Player
from sixgun.terminal.screen import harmless
from sixgun.terminal.typed import yes_or_no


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
    player.table.on_news = player.show_news
    player.show_news()
    with suppress(EOFError):
        while not player.gone:
            _attempt(player, input())


def live(player: Player) -> None:
    """Moves are made outside any event loop, where Ctrl+C interrupts as it should."""
    begun_on = list[StoryView]()
    prompt: PromptSession[str] = PromptSession(
        "> ",
        completer=MoveCompleter(lambda: player.view),
        complete_while_typing=False,
        reserve_space_for_menu=5,
        bottom_toolbar=lambda: hint(prompt.default_buffer.text, player.view),
    )

    def note_the_view(buffer: Buffer) -> None:
        begun_on[:] = (begun_on or [player.view]) if buffer.text else []

    def show_above_the_prompt() -> None:
        # With no prompt up, the news waits for the next one.
        if not player.table.news.empty() and (loop := prompt.app.loop):
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(run_in_terminal, player.show_news)

    prompt.default_buffer.on_text_changed += note_the_view
    player.table.on_news = show_above_the_prompt
    while not player.gone:
        player.show_news()
        begun_on.clear()
        try:
            text = prompt.prompt(pre_run=show_above_the_prompt)
        except KeyboardInterrupt:
            # Ctrl+C clears a line, and leaves from an empty one.
            player.gone = not begun_on
        except EOFError:
            return
        else:
            player.show_news()
            _attempt(player, text, *begun_on)


def _attempt(player: Player, text: str, seen: StoryView | None = None) -> None:
    try:
        player.do(text, _sure, seen)
    except (IllegalMove, BadLink, ConnectionError) as refusal:
        player.screen.show(("ansiyellow", f"! {refusal}"))


def _sure(warning: str) -> bool:
    try:
        return bool(yes_or_no(input(f"{harmless(warning)} Go ahead? (yes/no) ").strip()))
    except (EOFError, KeyboardInterrupt):
        print()
        return False
