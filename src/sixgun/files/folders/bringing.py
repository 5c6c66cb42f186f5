"""Works out what a folder's notes do to a table's lore. Nothing here saves anything."""

from collections.abc import Container, Sequence
from random import Random
from typing import Final, Literal

from sixgun.files.folders.folder import TOO_LONG, Skipped
from sixgun.files.folders.matching import is_at_the_same_path, matched
from sixgun.files.folders.notes import Note, read_note
from sixgun.files.folders.reading import NoteFile
from sixgun.files.folders.stamps import STAMPED
from sixgun.files.folders.updating import BLANK, Fields, as_downloaded, fields_of, merged_fields
from sixgun.kernel.errors import TooLarge
from sixgun.kernel.model import MOST, Model
from sixgun.kernel.wording.words import clipped
from sixgun.story.lore.cards import LONGEST_CARD, MOST_PINNED, CardKind, Pin, StoredCard
from sixgun.story.lore.collection import Lore, random_id
from sixgun.story.lore.finding import Finder
from sixgun.story.lore.links import Link, pictures_in, words_only
from sixgun.story.lore.prepared import without_repeats
from sixgun.story.lore.sides import joined, parts_of, sentences_of
from sixgun.story.lore.versions import taken_back, with_versions
from sixgun.story.state import StoryState

_LONGEST_NEWS: Final = 2000
_CLASH: Final = "The same words were changed at the table too, so its card has both versions."
_SIDES: Final = ("text", "secret")
_FOR_A_CLOCK: Final = ("size", "filled", "hunts")


class NoteBrought(Model):
    """A note, and the card that it makes."""

    file: str
    name: str
    kind: CardKind | Literal["fact"]
    has_back: bool
    has_picture: bool
    shows_others: str
    """What is new to those who have been shown the card, and that they get at once."""
    remarks: list[str]


class PrepBrought(Model):
    """What each file of a folder does to the table's cards."""

    added: list[NoteBrought] = []
    updated: list[NoteBrought] = []
    unchanged: list[NoteBrought] = []
    skipped: list[Skipped] = []


class _Skip(Exception):
    """A note cannot be brought, for the reason that the message gives."""


class Bringing:
    """The cards that a seat's notes would add to a table or change, and a report of them."""

    def __init__(
        self,
        state: StoryState,
        seat: str,
        notes: Sequence[NoteFile],
        pictures: Container[str],
        chance: Random,
    ) -> None:
        """`pictures` has the ids of those that the seat may put on a card."""
        self._state, self._seat, self._pictures = state, seat, pictures
        self._cards = cards = state.index_cards
        self.planned_on = state.lore
        self.report = PrepBrought()
        self.written: dict[str, StoredCard] = {}
        """The cards that are new or changed, by id."""
        self._pinned = sum(card.pinned for card in cards.seen_by(seat))

        known = matched(notes, [card for card in cards.all.values() if card.shows(seat)], seat)
        places = {it.file: known.get(it.file) or self._blank(it, random_id(chance)) for it in notes}
        # A pin names a file, which is not always what its card is called.
        self._by_path = {it.pin_path: places[it.file] for it in notes}
        here = {card.id: card for card in (*places.values(), *cards.seen_by(seat))}
        self._finder = Finder((card for card in here.values() if not card.removed), seat)
        for it in notes:
            try:
                self._bring(it, places[it.file], is_new=it.file not in known)
            except _Skip as skip:
                self.report.skipped.append(Skipped(file=it.file, why=str(skip)))

    def lore(self) -> Lore:
        """Returns the table's lore with these cards written."""
        lore = self._state.lore
        first = max((card.place for card in lore.cards.values()), default=-1) + 1
        new = (card for key, card in self.written.items() if key not in lore.cards)
        placed = {it.id: it.model_copy(update={"place": at}) for at, it in enumerate(new, first)}
        return Lore({**lore.cards, **self.written, **placed}, lore.uploads)

    def _blank(self, it: NoteFile, key: str) -> StoredCard:
        return StoredCard(
            id=key,
            kind="handout",
            name=it.note.name,
            aliases=it.note.aliases,
            folder=it.note.folder,
            source=it.source,
            author=self._seat,
            seen_by=(),
        )

    def _bring(self, it: NoteFile, old: StoredCard, *, is_new: bool) -> None:
        if old.removed:
            raise _Skip("Its card was removed at the table. You can bring it back in Lore.")
        remarks, table = list(it.note.remarks), fields_of(self._cards.entry(old, self._seat))
        note = self._fields(it.note, old)
        if is_new:
            was, fields = BLANK, note
        else:
            was = self._base(it, note, old)
            fields, has_clashed = self._merged(it, was, note, old, table)
            remarks += [_CLASH] if has_clashed else []
        card = self._card(old, fields, table, remarks) if fields != table else old
        is_changed = is_new or card != old
        if is_changed and not old.is_by(self._seat):
            raise _Skip("Somebody else wrote its card. Change it at the table.")
        if any(it not in self._pictures for it in set(card.pictures) - set(old.pictures)):
            raise _Skip("It names a picture by an id that this table does not have.")
        if is_new:
            self.written[card.id] = card
        elif old.is_by(self._seat) and (
            is_changed or any(was[side] != note[side] for side in _SIDES)
        ):
            self.written[card.id] = self._updated(card, old, it, was, note)
        self._pinned += card.pinned - old.pinned
        report = self.report
        outcome = report.added if is_new else report.updated if is_changed else report.unchanged
        outcome.append(
            NoteBrought(
                file=it.file,
                name=card.name,
                kind=card.kind,
                has_back=bool(fields["secret"] or fields["hits"]),
                has_picture=card.picture is not None,
                shows_others=_new_to_others(card, old),
                remarks=remarks if is_changed else [],
            )
        )

    def _fields(self, note: Note, card: StoredCard) -> Fields:
        """Returns a note's fields, with its pins leading to cards."""
        pins = []
        for link, x, y in note.pins:
            target = self._by_path.get(Link.of(link).path.casefold())
            if target := target or self._finder.linked(Link.of(link), card):
                pins.append(Pin(x=x, y=y, lore=target.id))
        return {field: getattr(note, field) for field in STAMPED} | {"pins": tuple(pins)}

    def _base(self, it: NoteFile, note: Fields, card: StoredCard) -> Fields:
        """Returns the fields that a note and its card last had in common."""
        stamp, base = it.note.stamp, BLANK | {"name": it.note.name}
        for source in filter(None, (card.returned, card.source) if card.is_by(self._seat) else ()):
            last = read_note(card.folder or "", source.stem, source.text, it.titles)
            base = self._fields(last, card)
            if stamp == last.stamp:
                return base
        if stamp and stamp.id == card.id:
            return as_downloaded(stamp, note, self._cards.entry(card, self._seat), base)
        return base

    def _merged(
        self, it: NoteFile, was: Fields, note: Fields, card: StoredCard, table: Fields
    ) -> tuple[Fields, bool]:
        """Returns what `merged_fields` does. What a note leaves unsaid is no change."""
        unsaid = ["kind", *_FOR_A_CLOCK, "hits"] if note["kind"] is None else []
        unsaid += ["picture"] if it.note.lacks_its_picture else []
        unsaid += ["folder"] if is_at_the_same_path(it, card) else []
        said = note | {field: was[field] for field in unsaid}
        is_its_download = it.note.stamp is not None and it.note.stamp.id == card.id
        if card.seen_by != () and not (card.source or is_its_download):
            # Others have seen this card, and its author has yet to check the note for secrets.
            fresh = (part for part in parts_of(note["text"]) if part not in table["text"])
            said |= {"text": "", "secret": joined(*fresh, note["secret"])}
            said |= {"picture": None, "alt": ""} if table["picture"] else {}
        try:
            return merged_fields(was, said, table)
        except TooLarge as error:
            raise _Skip(str(error)) from None

    def _card(self, old: StoredCard, new: Fields, table: Fields, remarks: list[str]) -> StoredCard:
        """Returns the card with these fields, in the place of those that `table` has."""
        if len(new["text"]) + len(new["secret"]) > LONGEST_CARD:
            raise _Skip(TOO_LONG)
        changes = {field: new[field] for field in STAMPED if new[field] != table[field]}
        kind = new["kind"] or "handout"
        # A player's facts are bought, not brought.
        if kind == "fact" and not self._state.runs_the_game(self._seat):
            kind = old.kind
        size = (new["size"] or old.size) if kind == "clock" else None
        changes |= {
            "kind": "handout" if kind == "clock" and not size else kind,
            "size": size,
            "filled": min(new["filled"] or 0, size) if size else None,
            "omens": self._state.omens_seen() if size and new["hunts"] else None,
            "aliases": new["aliases"][:MOST],
        }
        changes.pop("hunts", None)
        if "hits" in changes:
            changes["hits_taken"] = 0
        if "pins" in changes:
            changes["pins"] = (*new["pins"][:MOST], *(set(old.pins) - set(table["pins"])))
        if changes.get("pinned") and self._pinned >= MOST_PINNED:
            remarks.append(f"It is not pinned, since {MOST_PINNED} cards are.")
            del changes["pinned"]
        return old.replace(**changes)

    def _updated(
        self, card: StoredCard, old: StoredCard, it: NoteFile, was: Fields, note: Fields
    ) -> StoredCard:
        """Returns a changed card with its new source, and with its old sides among its versions."""
        if old.source and it.note.stamp:
            card = card.replace(returned=it.source)
        elif old.source and is_at_the_same_path(it, old):
            card = card.replace(source=it.source.replace(path=old.source.path))
        else:
            card = card.replace(source=it.source)
        # What the note says now is the prep, whatever play has made of the card.
        prepared = {
            field: note[field] if field in _SIDES and note[field] != was[field] else had
            for field, had in old.as_prepared.items()
        }
        behind = old.back_seen_by if card.secret == old.secret else ()
        card = card.replace(as_prepared=prepared, back_seen_by=behind)
        card = without_repeats(with_versions(card, old, self._seat, self._cards))
        taken_off = (it.strip() for it in sentences_of(old.text) if it.strip() not in card.text)
        return taken_back(card) if any(it in card.secret for it in taken_off) else card


def _new_to_others(card: StoredCard, old: StoredCard) -> str:
    if card.seen_by == ():
        return ""
    news = [f"The name {card.name}."] if card.name != old.name else []
    if {card.picture, *pictures_in(card.text)} - {None, old.picture, *pictures_in(old.text)}:
        news.append("A new picture.")
    if card.alt and card.alt != old.alt:
        news.append(f"The picture's description: {card.alt}")
    had = words_only(old.text)
    news += [it.strip() for it in sentences_of(words_only(card.text)) if it.strip() not in had]
    return clipped(" ".join(news), _LONGEST_NEWS)
