"""Chooses what goes in the keepsake, and in what order, from a table's journal and index cards."""

from collections.abc import Container, Iterable, Iterator
from datetime import datetime, timedelta, tzinfo
from typing import Any, Final

from sixgun.files.keepsake.pages import Illustration, Label, Part, Passage, Style
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.deaths import Grave
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.links import EMBED, words_only
from sixgun.story.quoting import gist
from sixgun.story.sessions import previously_card
from sixgun.story.wounds import described
from sixgun.tables.journal import Entry, Record
from sixgun.tables.snapshot import Snapshot

AFTERTHOUGHTS: Final = ("remember", "forget")
"""The kinds of entry that change how an earlier one is kept."""
_ABOUT_A_CARD: Final = ("lore", "revealed", "npc", "thing")
_OF_AN_ADVENTURE: Final = ("scene", "narration", "revealed", "clock")
_NOT_STORY: Final = ("undo", "rules", "closing", "spark")
"""The kinds of entry that players must notice at the table, but that no reader would miss."""
_NEVER_AT_THE_BACK: Final = {"lore", "revealed", "previously", "whisper", "spark", "waved"}
"""A card is printed only as it is now, since words may have been taken back. A spark that nobody
kept was never part of the story."""
_HIGH_POINTS: Final = ("grit", "defeat", "revive", "twist")
"""The kinds of moment that are set largest, as is whatever somebody marked."""
_CHAPTERS: Final = {
    "Others in the story": ["person"],
    "The world": ["fact", "place", "thing", "scene"],
    "Threads and clocks": ["thread", "clock"],
    "Handouts": ["handout"],
}
_LONGEST_IN_THE_STORY: Final = 1500
"""How many characters of a card are read where it comes up. A longer one goes at the back."""
_ANOTHER_DAY: Final = timedelta(hours=8)
"""How long a break must be to get a date of its own. An evening past midnight keeps one date."""


class Book:
    """Yields the parts of a keepsake, without holding the journal.

    Give `heed` the afterthoughts first. The book is then `opening`, `story` for the whole journal,
    `cards`, and `card_play` for the whole journal again.
    """

    def __init__(self, snapshot: Snapshot, seat: str | None, zone: tzinfo) -> None:
        self._snapshot, self._zone = snapshot, zone
        self._view, self._seat = snapshot.view(seat), snapshot.looker(seat)
        self._marked: set[int] = set()
        self._printed = {previously_card(number) for number in range(self._view.session + 1)}
        self._in_brief: set[str] = set()
        self._backs_to_come: set[str] = set()
        self._scene_is_removed = False
        self._last_hurt: tuple[str, str] | None = None
        self._session: object = None
        self._last: datetime | None = None
        self._headings: list[Passage] = []
        self._has_card_play = False

    def heed(self, records: Iterable[Record]) -> None:
        """Notes which entries these records mark or unmark."""
        for record in records:
            seq = record.data.get("seq", record.seq)
            if record.kind == "remember" and type(seq) is int:
                self._marked.add(seq)
            elif record.kind == "forget" and type(seq) is int:
                self._marked.discard(seq)

    def opening(self) -> Iterator[Part]:
        """Yields the title page, with the players and their characters."""
        view = self._view
        yield Passage("title", view.name)
        game = self._snapshot.rules.title
        told = "A story in cards" if view.name == game else f"A story of {game}"
        if reader := next((it.player or it.name for it in view.seats if it.id == view.seat), None):
            told += f", with what only {reader} was told"
        yield Passage("date", told)
        for seat in (seat for seat in view.seats if seat.player):
            if portrait := view.staging.portraits.get(seat.id):
                yield Illustration(portrait.picture, portrait.alt or seat.name, "portrait")
            yield Passage("credit", f"played by {seat.player}", seat.name)
            if (sheet := view.sheets.get(seat.id)) and sheet.looks:
                yield Passage("date", sheet.looks, is_markdown=True)
        yield from self._the_dead()
        # The handouts that a playset shows from the start are its premise.
        for stored in self._snapshot.state.index_cards.seen_by(None):
            is_a_premise = stored.of_playset and stored.kind == "handout" and not stored.session
            if is_a_premise and (card := self._card(stored.id)):
                yield from self._met(card, with_the_back=True)

    def _the_dead(self) -> Iterator[Passage]:
        """Yields the characters who died, and whose seats have passed to others."""
        seated = {seat.name for seat in self._view.seats if seat.player}
        # A game need not have a Boot Hill.
        graves: Iterable[Grave] = getattr(self._snapshot.state.scene, "boot_hill", ())
        for grave in (it for it in graves if it.name not in seated):
            yield Passage("credit", f"who died in session {grave.session}", grave.name)

    def story(self, records: Iterable[Record], struck: Container[int]) -> Iterator[Part]:
        """Yields the story in the journal's next records. `struck` has the undone ones' numbers."""
        for record in records:
            entry = record.seen_by(self._view.seat)
            if entry.seq in struck or self._was_taken_away(entry):
                continue
            if self._is_story(entry) and not self._is_an_echo(entry):
                self._note_the_time(entry)
                if told := list(self._told(entry)):
                    yield from (*self._headings, *told)
                    self._headings = []

    def cards(self) -> Iterator[Part]:
        """Yields the index cards that the story has not already given whole."""
        for title, kinds in _CHAPTERS.items():
            heading = [Passage("chapter", title)]
            for card in self._snapshot.state.index_cards.seen_by(self._seat):
                is_whole = card.id in self._printed and card.id not in self._backs_to_come
                # The story gave a clock or a thread as it began, so its end is still to be said.
                has_moved = card.filled or (card.kind == "thread" and card.closed)
                is_due = card.kind in kinds and (has_moved or not is_whole)
                if is_due and (entry := self._card(card.id)):
                    name = _as_it_stands(entry)
                    yield from heading
                    yield from [Passage("card", name)] if is_whole else self._whole(entry, name)
                    heading = []
        if backdrop := self._view.staging.backdrop:
            yield Illustration(backdrop.picture, backdrop.alt, "backdrop")

    def card_play(self, records: Iterable[Record], struck: Container[int]) -> Iterator[Part]:
        """Yields what `story` left out of these records, with undone entries struck through."""
        for record in records:
            entry, is_undone = record.seen_by(self._view.seat), record.seq in struck
            if entry.kind in _NEVER_AT_THE_BACK or entry.kind in AFTERTHOUGHTS:
                continue
            is_a_landmark = entry.kind == "session" and not is_undone
            if is_undone or is_a_landmark or not self._is_story(entry):
                if not self._has_card_play:
                    self._has_card_play = True
                    yield Passage("appendix", "The card play")
                yield Passage("date" if is_a_landmark else "aside", entry.text, struck=is_undone)

    def _is_story(self, entry: Entry) -> bool:
        if entry.seq in self._marked:
            return True
        is_a_mark = entry.kind == "remember" and "seq" in entry.data
        if entry.kind == "previously":
            # The last epilogue has said as much, unless somebody has rewritten the recap.
            card = self._card(entry.data.get("lore"))
            return card is not None and card.text != entry.data.get("text")
        # Any other entry from no seat is the host's or a safety tool's.
        is_told = entry.seat is not None or entry.kind in _OF_AN_ADVENTURE
        is_play = is_told and entry.kind not in _NOT_STORY and not is_a_mark
        return is_play and entry.weight != "detail"

    def _was_taken_away(self, entry: Entry) -> bool:
        """Notes any new scene, and returns whether the entry reads out one that was removed."""
        if entry.kind == "scene":
            card = self._snapshot.state.index_cards.all.get(_words(entry.data, "lore"))
            self._scene_is_removed = card is not None and card.removed
        is_read_out = entry.kind in ("scene", "narration") or "in_passing" in entry.data
        return self._scene_is_removed and is_read_out

    def _is_an_echo(self, entry: Entry) -> bool:
        """Notes any hurt, and returns whether this entry only writes down the last one."""
        if entry.kind not in ("hurt", "grit", "injury"):
            return False
        wound = _words(entry.data, "player"), described(_words(entry.data, "text"))
        last, self._last_hurt = self._last_hurt, wound if entry.kind == "hurt" else None
        return entry.kind == "injury" and wound == last and entry.seq not in self._marked

    def _note_the_time(self, entry: Entry) -> None:
        """Prepares any chapter's title or date that this entry starts, for when it has words."""
        session, last, self._last = entry.data.get("session"), self._last, entry.at
        is_a_start = entry.kind == "session" and session != self._session
        if is_a_start:
            self._session, self._headings = session, [Passage("chapter", f"Session {session}")]
        if is_a_start or last is None or entry.at - last > _ANOTHER_DAY:
            day = entry.at.astimezone(self._zone)
            self._headings.append(Passage("date", f"{day.day} {day:%B} {day.year}"))

    def _told(self, entry: Entry) -> Iterator[Part]:
        data, card = entry.data, self._card(entry.data.get("lore"))
        is_a_moment = entry.weight == "moment" and entry.kind != "remember"
        style: Style = "moment" if is_a_moment else "prose"
        if entry.seq in self._marked or entry.kind in _HIGH_POINTS:
            style = "high-point"
        if entry.kind == "scene":
            yield from self._scene(entry, card)
        elif entry.kind in _ABOUT_A_CARD and "lore" in data:
            # A card that has been hidden again, or removed, is left out.
            yield from self._met(card, with_the_back=bool(data.get("back"))) if card else ()
        elif entry.kind == "previously" and card:
            yield _side("Previously", card.text)._replace(style="setting")
        elif entry.kind == "epilogue":
            yield from _epilogue(entry)
        elif entry.kind == "death" and "cause" in data:
            yield from _headstone(entry)
        elif entry.kind != "session":
            yield self._sentence(entry)._replace(style=style)
            if card and card.kind == "fact":
                self._printed.add(card.id)
            elif card and style != "prose":
                yield from self._pictures(card)

    def _sentence(self, entry: Entry) -> Passage:
        """Returns an entry as our own words, followed by any that a person wrote in Markdown."""
        words, is_markdown = _words(entry.data, "text"), entry.seq > self._view.plain_through
        if entry.kind in ("say", "remember") and words:
            return Passage("prose", words, _words(entry.data, "speaker"), is_markdown=is_markdown)
        lead, found, rest = entry.text.partition(f": {words}")
        if not (words and found):
            return Passage("prose", entry.text)
        return Passage("prose", words + rest, lead, is_markdown=is_markdown, is_ours=True)

    def _scene(self, entry: Entry, card: LoreEntry | None) -> Iterator[Part]:
        title = _words(entry.data, "text") or entry.text
        yield Passage("scene", gist(title, 200) or title)
        if card and card.id not in self._printed:
            self._printed.add(card.id)
            yield from self._pictures(card)
            if card.text and (card.text != title or gist(title, 200) != title):
                yield _side("", card.text)._replace(style="setting")
            if card.secret:
                self._backs_to_come.add(card.id)

    def _met(self, card: LoreEntry, *, with_the_back: bool) -> Iterator[Part]:
        """Yields a card where it first comes up in the story, and its back where that comes out."""
        if with_the_back and card.secret and card.id in self._backs_to_come:
            self._backs_to_come.remove(card.id)
            yield _side(f"{card.name}, on the back", card.secret)
        if card.id in self._printed or card.id in self._in_brief:
            return
        if len(card.text) + len(card.secret or "") <= _LONGEST_IN_THE_STORY:
            self._printed.add(card.id)
            if card.secret and not with_the_back:
                self._backs_to_come.add(card.id)
                card = card.model_copy(update={"secret": None})
            name = f"{card.name} (a clock of {card.size})" if card.size else card.name
            yield from self._whole(card, name)
        else:
            self._in_brief.add(card.id)
            yield Passage("card", f"{gist(card.text, 300)} (The rest is at the back.)", card.name)
            yield from self._pictures(card)

    def _whole(self, card: LoreEntry, name: str) -> Iterator[Part]:
        if card.name == clipped(card.text):
            yield _side("", card.text)
        else:
            yield _side(name, card.text) if card.text else Passage("card", name)
        if card.secret:
            yield _side("On the back", card.secret)
        yield from self._pictures(card)

    def _pictures(self, card: LoreEntry) -> Iterator[Illustration]:
        if card.picture:
            pinned = ((pin, self._card(pin.lore)) for pin in card.pins)
            labels = tuple(Label(pin.x, pin.y, other.name) for pin, other in pinned if other)
            is_large = card.kind in ("scene", "place", "handout")
            alt = card.alt or card.name
            yield Illustration(card.picture, alt, "backdrop" if is_large else "picture", labels)
        for alt, picture in EMBED.findall(card.text):
            yield Illustration(picture, alt or card.name, "picture")

    def _card(self, key: object) -> LoreEntry | None:
        """Returns a card as the reader sees it, less any of their own prep that nobody has seen."""
        cards = self._snapshot.state.index_cards
        if (stored := cards.get(str(key), self._seat)) is None or stored.seen_by == ():
            return None
        card = cards.entry(stored, self._seat)
        return card.model_copy(update={"secret": None}) if stored.back_seen_by == () else card


def _as_it_stands(card: LoreEntry) -> str:
    """Returns a card's name, with how full it is or whether it is closed."""
    if card.size:
        return f"{card.name} ({card.filled} of {card.size})"
    return f"{card.name} (closed)" if card.closed else card.name


def _side(lead: str, text: str) -> Passage:
    return Passage("card", words_only(text), lead, is_markdown=True, is_a_card=True)


def _headstone(death: Entry) -> Iterator[Passage]:
    data, words = death.data, _words(death.data, "text")
    lines = [_words(data, "about"), gist(_words(data, "cause"), 200), f"“{words}”" if words else ""]
    yield Passage("stone", "\n".join(filter(None, lines)), f"Here lies {_words(data, 'name')}")
    if deeds := _words(data, "deeds"):
        yield Passage("date", deeds)


def _epilogue(entry: Entry) -> Iterator[Passage]:
    happened, fates, graves = map(entry.data.get, ("happened", "fates", "graves"))
    yield Passage("scene", "Epilogue")
    if isinstance(happened, list):
        yield from (Passage("setting", str(paragraph)) for paragraph in happened)
    if isinstance(fates, dict):
        yield from (Passage("prose", str(fate)) for fate in fates.values())
    if isinstance(graves, list) and graves:
        names = (_words(grave, "name") for grave in graves if isinstance(grave, dict))
        yield Passage("prose", f"{listed(names)}.", _words(entry.data, "hill"))


def _words(data: dict[str, Any], field: str) -> str:
    """Returns a field of an entry's data if it is text. An imported journal's can be anything."""
    return value if isinstance(value := data.get(field), str) else ""
