"""The three input loops: for a pipe, for a plain prompt, and for a prompt with completion."""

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
    """Runs the commands on standard input, asking nothing, and raises at the first refusal."""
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
            player.do(line, sure=lambda warning: True, takes_prose=False)
        except IllegalMove as refusal:
            raise IllegalMove(f"Line {number}: {refusal}") from None
        if player.gone:
            return


def plain(player: Player) -> None:
    """Runs typed commands, and only ever appends lines, so that it suits a screen reader."""
    player.table.on_news = player.show_news
    player.show_news()
    with suppress(EOFError):
        while not player.gone:
            _attempt(player, input())


def live(player: Player) -> None:
    """Runs typed commands at a prompt with completion, and prints news above it.

    Moves are made outside any event loop, so that Ctrl+C interrupts them.
    """
    begun_on: StoryView | None = None  # The view when the player began to type this line.
    prompt: PromptSession[str] = PromptSession(
        "> ",
        completer=MoveCompleter(lambda: player.view),
        complete_while_typing=False,
        reserve_space_for_menu=5,
        bottom_toolbar=lambda: hint(prompt.default_buffer.text, player.view),
    )

    def note_the_view(buffer: Buffer) -> None:
        nonlocal begun_on
        if not buffer.text:
            begun_on = None
        elif begun_on is None:
            begun_on = player.view

    def show_above_the_prompt() -> None:
        # With no prompt up, the news waits for the next one.
        if not player.table.news.empty() and (loop := prompt.app.loop):
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(run_in_terminal, player.show_news)

    prompt.default_buffer.on_text_changed += note_the_view
    player.table.on_news = show_above_the_prompt
    while not player.gone:
        player.show_news()
        begun_on = None
        try:
            text = prompt.prompt(pre_run=show_above_the_prompt)
        except KeyboardInterrupt:
            # Ctrl+C clears a line, and leaves from an empty one.
            player.gone = begun_on is None
        except EOFError:
            return
        else:
            player.show_news()
            _attempt(player, text, begun_on)


def _attempt(player: Player, text: str, seen: StoryView | None = None) -> None:
    """Runs one line, and prints any refusal instead of raising it."""
    try:
        player.do(text, _confirm, seen)
    except (IllegalMove, BadLink, ConnectionError) as refusal:
        player.screen.show(("ansiyellow", f"! {refusal}"))


def _confirm(warning: str) -> bool:
    """Asks the player to confirm a warning, and returns whether they did."""
    try:
        return bool(yes_or_no(input(f"{harmless(warning)} Go ahead? (yes/no) ").strip()))
    except (EOFError, KeyboardInterrupt):
        print()
        return False
