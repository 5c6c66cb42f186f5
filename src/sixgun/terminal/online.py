"""A table on a server, over the lean socket."""

import json
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Final, NamedTuple, Self

from sixgun.kernel.diffs import apply_changes
from sixgun.kernel.errors import IllegalMove, TooLarge
from sixgun.odds.asking import Odds
from sixgun.remote.answers import IN_DOUBT, PASSING, SECONDS_TO_ANSWER, failure, pauses, read
from sixgun.remote.line import Line
from sixgun.remote.links import BadLink, Link
from sixgun.remote.table import RemoteTable
from sixgun.remote.unanswered import Unanswered
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry
from sixgun.terminal.news import News, Seen, Trouble
from sixgun.wire import lean
from sixgun.wire.messages import LARGEST_BODY

_RESTORED: Final = "The table has been restored from a backup. This is how it stands now."
_LOST: Final = "The server has stopped answering. Trying again; nothing is lost."
_PONG: Final = lean.Answer(status=200)


class _Heard(NamedTuple):
    view: StoryView
    entries: list[Entry]
    seen: Seen
    message: lean.News


class Online:
    """Use it in `with`. A thread keeps the socket open, and fills `news`."""

    def __init__(self, table: RemoteTable, patience: float = 15) -> None:
        self.news = SimpleQueue[News]()
        self.on_news: Callable[[], None] = lambda: None
        self._table, self._link, self._patience = table, Link.read(table.link), patience
        address = self._link.origin + lean.PATH.format(table_id=self._link.table)
        self._line = Line(self._link, address, {"open": "all"})
        self._description: dict[str, Any] = {}
        self._answers: SimpleQueue[lean.Answer | None] | None = None
        """Of the socket that is up and has caught up, if one is. `None` in it ends it."""
        self._shut_out: Exception | None = None
        self._unanswered = Unanswered()

    def __enter__(self) -> Self:
        threading.Thread(target=self._follow, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._line.close()

    def wait_for_news(self) -> None:
        self._ask('{"ping":true}', "")

    def play(self, verb: str, args: Mapping[str, Any], about: int) -> None:
        text = json.dumps(self._unanswered.command_for(verb, args, about), ensure_ascii=False)
        if len(text.encode()) > LARGEST_BODY:
            raise TooLarge(f"A command can be at most {LARGEST_BODY:,} bytes.")
        self._ask(text, IN_DOUBT)

    def journal(self, last: int) -> list[Entry]:
        return self._table.journal(last=last)

    def lore(self, removed: bool) -> list[LoreEntry]:
        return self._table.lore(removed=removed)

    def odds(self) -> Odds:
        return self._table.odds()

    def _ask(self, text: str, doubt: str) -> None:
        waits, deadline, sent = pauses(), time.monotonic() + self._patience, False
        problem: Exception = ConnectionError(f"Cannot reach {self._link.origin} by WebSocket.")
        while time.monotonic() < deadline:
            if self._shut_out:
                raise self._shut_out
            if not (answers := self._answers):
                time.sleep(0.01)
                continue
            sent = True
            if answer := self._exchange(text, answers):
                problem = failure(answer.status, json.dumps({"detail": answer.detail}), self._link)
                if answer.status in PASSING:
                    time.sleep(next(waits))
                    continue
                if doubt:
                    self._unanswered.clear()
                if answer.detail:
                    raise problem
                return
        raise ConnectionError(f"{problem}{doubt * sent}")

    def _exchange(self, text: str, answers: SimpleQueue[lean.Answer | None]) -> lean.Answer | None:
        answer = None
        try:
            self._line.send(text)
            with suppress(Empty):
                answer = answers.get(timeout=SECONDS_TO_ANSWER)
        finally:
            if answer is None and self._answers is answers:
                # Answers come in order, so a late one would be taken for the next command's.
                self._answers = None
                self._line.hang_up()
        return answer

    def _follow(self) -> None:
        lost, arriving, entries = False, False, list[Entry]()

        def cut_off(trouble: Trouble) -> None:
            nonlocal lost
            lost = not trouble.start_again
            if answers := self._answers:
                self._answers = None
                answers.put(None)
            self._tell(trouble)

        updates = self._line.follow(
            self._understand,
            None,
            lambda: cut_off(Trouble(_LOST)),
            lambda: cut_off(Trouble(_RESTORED, start_again=True)),
        )
        try:
            for (*_, seen, message), news in updates:
                arriving, entries = arriving or message.whole is not None, entries + news
                if lost:
                    lost = False
                    self._tell(Trouble("The server is back."))
                if not (message.more or message.pong):
                    self._tell(seen._replace(entries=entries))
                    entries = []
                    if arriving:
                        arriving, self._answers = False, SimpleQueue()
                if (answer := _PONG if message.pong else message.answer) and self._answers:
                    self._answers.put(answer)
        except (BadLink, IllegalMove) as error:
            self._shut_out = error
            cut_off(Trouble(f"{error} Type 'quit' to leave."))

    def _understand(self, text: str | bytes) -> _Heard:
        message = read(lean.News, text, self._link)
        self._description = message.whole or self._description
        apply_changes(self._description, message.changes)
        seen = Seen.of(self._description, [])
        return _Heard(seen.view, message.entries, seen, message)

    def _tell(self, news: News) -> None:
        self.news.put(news)
        self.on_news()
