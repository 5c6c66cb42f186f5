"""Runs the lines that a player types, and shows them what happens at the table."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.moves.slots import Choice
from sixgun.kernel.wording.terms import Terms
from sixgun.story.verbs.talk import whisper
from sixgun.story.view import StoryView
from sixgun.summary import NO_ODDS, cards_with
from sixgun.tables.journal import Entry, struck_by
from sixgun.terminal import display, lore
from sixgun.terminal.choices import offered, spellings, take_choice
from sixgun.terminal.commands import offer_of, read_args, take_verb
from sixgun.terminal.edits import Originals
from sixgun.terminal.help import BUILT_INS, all_moves, moves_now, one_move
from sixgun.terminal.listings import laid_out
from sixgun.terminal.news import Playable
from sixgun.terminal.phrases import as_a_command, awaits_a_telling
from sixgun.terminal.screen import Line, Screen
from sixgun.terminal.typed import Typed, suggestion, whole_number, words_of, wrong_value
from sixgun.wire.messages import Update

_RECAP: Final = 10
"""How many of the latest entries are shown on arrival."""
_ALIASES: Final = {"exit": "quit", "?": "help", "hand": "look"}
_TAKE_NO_WORDS: Final = ("quit", "look", "story", "rules", "odds")


class Player:
    """One person's terminal at one table. Creating it shows the table."""

    def __init__(self, table: Playable, screen: Screen) -> None:
        self.table, self.screen, self.gone = table, screen, False
        self._arriving = True
        self._last_shown: list[list[Line]] = []
        self._pending: str | None = None
        self._showing = threading.RLock()
        self.catch_up()
        self._originals = Originals(self.view, table.lore(False) if self.view.seat else [])

    def catch_up(self) -> None:
        """Waits for everything that has happened so far, and shows it."""
        self.table.wait_for_news()
        self.show_news()

    def show_news(self) -> None:
        """Shows the news that is already queued, without waiting for more."""
        with self._showing:
            while not self.table.news.empty():
                news = self.table.news.get()
                if isinstance(news, Update):
                    self._see(news)
                else:
                    self.screen.show(("ansiyellow", f"! {news.text}"))
                    self._arriving |= news.start_again

    def _see(self, seen: Update) -> None:
        self.view: StoryView = seen.view
        self._terms = Terms(seen.view.terms)
        entries, unread = seen.entries, self.view.unread
        if self._arriving:
            self._arriving = False
            entries = entries[-_RECAP:]
            if unread and unread[0] < entries[0].seq:
                earlier = self.table.entries_after(unread[0] - 1)
                entries[:0] = [it for it in earlier if it.seq in unread and it.seq < entries[0].seq]
            self.screen.show(*_timed(entries, self.view), "")
            self._look()
        else:
            for entry in entries:
                self.screen.show(*display.entry_lines(entry, self.view))
            self._show_changes()
        if shown := [entry.seq for entry in entries if entry.seq in unread]:
            self.table.mark_read(shown[-1])

    def do(
        self,
        text: str,
        sure: Callable[[str], bool],
        seen: StoryView | None = None,
        *,
        takes_prose: bool = True,
    ) -> None:
        """Runs a typed line, or raises `IllegalMove`.

        `sure` is asked to confirm a grave move. `seen` is the view when typing began. With
        `takes_prose`, a sentence is the telling if the table is waiting for one.
        """
        if not text.strip():
            return
        view, seen = self.view, seen or self.view
        try:
            if (move := self._read(text, seen)) is None:
                return
            verb, args = move
        except IllegalMove:
            if not (takes_prose and awaits_a_telling(view) and _is_prose(text, view)):
                raise
            verb, args = "say", {"text": text.strip()}
        offer = offer_of(verb, view)
        if offer.confirm and not sure(offer.warning or offer.label):
            self.screen.show("Nothing was done.")
            return
        if (was := self._originals.was(verb, args, seen)) is not None:
            args["was"] = was
        self.table.play(verb, args, seen.version)
        self._originals.wrote(verb, args, seen)
        self.show_news()

    def _read(self, text: str, seen: StoryView) -> tuple[str, dict[str, Any]] | None:
        """Returns a line's move, or runs it and returns None if it is one of `BUILT_INS`."""
        view, own = self.view, [*BUILT_INS, *_ALIASES]
        line = Typed(as_a_command(text, view, own))
        verb = take_verb(line, view, own)
        if (verb := _ALIASES.get(verb, verb)) not in BUILT_INS:
            return verb, read_args(line, offer_of(verb, view), seen)
        if line.rest and verb in _TAKE_NO_WORDS and awaits_a_telling(view):
            raise Malformed(f"'{verb}' takes no more words.")
        self._run_built_in(verb, line)
        return None

    def _run_built_in(self, word: str, line: Typed) -> None:
        """Runs one of the terminal's own commands."""
        view, show = self.view, self.screen.show
        if word == "quit":
            self.gone = True
        elif word == "look":
            self._look()
        elif word == "sheet":
            show(*display.fields_of(view.sheets[self._whose(line)], self._terms))
        elif word == "story":
            cards = self.table.lore(False)
            show(*display.story(view, cards))
            self._originals.saw_notes(view)
            self._originals.saw_cards(card for card in cards if not card.hidden)
        elif word == "lore":
            removed = line.rest == "removed"
            cards = self.table.lore(removed)
            show(*lore.listing(view, cards, "" if removed else line.rest))
            # Only a search shows cards in full.
            if line.rest and not removed:
                self._originals.saw_cards(cards_with(line.rest, cards))
        elif word == "rules":
            show(*display.fields_of(view.options, self._terms))
        elif word == "odds":
            listings = self.table.odds().listings()
            listings = [it._replace(heads=list(map(self._terms, it.heads))) for it in listings]
            lines = [line for each in listings for line in laid_out(each)]
            show(*lines or [NO_ODDS])
        elif word == "journal":
            if (count := whole_number(line.rest or "20") or 0) < 1:
                raise wrong_value("journal", "followed by a count", line.rest)
            show(*_timed(self.table.journal(last=count), view))
        elif not line.rest:
            show(*all_moves(view))
        else:
            verb = take_verb(line, view, BUILT_INS)
            show(*([BUILT_INS[verb]] if verb in BUILT_INS else one_move(offer_of(verb, view))))

    def _whose(self, line: Typed) -> str:
        """Returns the seat whose sheet the line names, or this seat if it names none."""
        view = self.view
        choices = [Choice(value=seat, label=sheet.name) for seat, sheet in view.sheets.items()]
        who = take_choice(line, spellings(choices, view), view) if line.rest else view.seat
        if who is None or who not in view.sheets:
            raise Malformed(f"Whose sheet? {offered(choices)}")
        return who

    def _look(self) -> None:
        with self._showing:
            cards = self.table.lore(False) if self.view.staging.scene else []
            self.screen.show(*display.whole_table(self.view, cards, self._terms))
            self._last_shown = []
            self._show_changes()

    def _show_changes(self) -> None:
        """Shows whichever of the cards, the stakes and the prompt have changed since last shown."""
        view = self.view
        parts: list[list[Line]] = [
            list(display.my_cards(view, self.screen)),
            list(display.at_stake(view, self._terms)),
            [("bold", view.prompt), *moves_now(view)],
        ]
        # A new check may open in the very words of the last, and must still be announced.
        shown = self._last_shown if view.pending == self._pending else self._last_shown[:1]
        for part in parts:
            if part not in shown:
                self.screen.show(*part)
        self._last_shown, self._pending = parts, view.pending


def _is_prose(text: str, view: StoryView) -> bool:
    """Returns whether a line that is no command is a sentence, and not a command mistyped."""
    first, *rest = text.split()
    # A command's words may be secret, so one with a wrong argument must never be said aloud.
    unlike_prose = [it.verb for it in view.offers if it.slots and "_" in it.verb]
    if any(map(Typed(text).length_of, [whisper.__name__, *unlike_prose])):
        return False
    if first.startswith("/") or "_" in first or first in view.verbs:
        return False
    if first[0].isupper() or text.rstrip()[-1] in '.!?"”':
        return True
    names = [*BUILT_INS, *(word for offer in view.offers for word in words_of(offer.verb)[:1])]
    return len(rest) >= 2 and not suggestion(first, [*names, *view.verbs], 0.8)


def _timed(entries: Sequence[Entry], view: StoryView) -> Iterator[Line]:
    """Yields entries with their local times, and marks those that were undone.

    They must be the journal's latest, so that any undo of one is among them.
    """
    undone = struck_by(entries)
    for entry in entries:
        when = f"{entry.at.astimezone():%d %b %H:%M}"
        if entry.seq in undone:
            yield "strike", f"{when} (undone) {entry.text}"
        else:
            yield from display.entry_lines(entry, view, when)
