"""Works out which card each note of a folder already is, so that bringing it again makes no twin.

A name is not enough, since two adventures may each have a note called Introduction.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Final

from rapidfuzz.distance import Indel

from sixgun.files.folders.reading import NoteFile
from sixgun.kernel.wording.folding import folded
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.links import link_key

_ALIKE: Final = 0.8
_WORDS_COMPARED: Final = 500
_MOST_COMPARED: Final = 50
_SHORTEST_TELLING: Final = 20
"""The fewest characters by which a note can be known under another name."""


def matched(
    notes: Sequence[NoteFile], cards: Sequence[StoredCard], seat: str
) -> dict[str, StoredCard]:
    """Returns the card for each note that has one, by the note's file.

    `cards` are all that the seat may see. Another seat's is matched only by a note's stamp.
    """
    found: dict[str, StoredCard] = {}
    free = {card.id: card for card in cards}

    def pair(note: NoteFile, card: StoredCard | None) -> None:
        if card and note.file not in found and card.id in free:
            found[note.file] = free.pop(card.id)

    stamped = [(it, free.get(it.note.stamp.id)) for it in notes if it.note.stamp]
    # A note that was copied to start another has the same stamp.
    for note, card in sorted(stamped, key=lambda pair: not _has_its_name(*pair)):
        pair(note, card)

    # A card that is still there is matched before one that was removed.
    own = sorted((it for it in free.values() if it.is_by(seat)), key=lambda card: card.removed)
    by_path = {_path_of(card): card for card in reversed(own) if card.source}
    for note in notes:
        pair(note, by_path.get(folded(note.file)))

    familiar = _familiar_tops(notes, [card for card in cards if card.is_by(seat)])
    by_place = {_place_of(it): it for it in reversed(own) if it.id in free and _top(it) in familiar}
    for note in notes:
        pair(note, by_place.get((folded(note.note.folder), link_key(note.source.stem))))

    namesakes = defaultdict(list)
    for card in (card for card in own if card.id in free):
        for name in {_stem_of(card), link_key(card.name)}:
            namesakes[name].append(card)
    for is_the_same in (is_at_the_same_path, _reads_alike, _was_written_at_the_table):
        for note in (note for note in notes if note.file not in found):
            names = dict.fromkeys(map(link_key, (note.source.stem, note.note.name)))
            others = (card for name in names for card in namesakes[name][:_MOST_COMPARED])
            alike = (card for card in others if card.id in free and is_the_same(note, card))
            pair(note, next(alike, None))

    # If most of a folder is here again, what is left of it may have been moved or renamed.
    sizes = Counter(_top(card) for card in own if not card.removed)
    left = Counter(_top(card) for card in own if card.id in free and not card.removed)
    whole = {top for top in familiar if 2 * left[top] <= sizes[top]}
    unpaired = [it for it in own if it.id in free and not it.removed and _top(it) in whole]
    for note in islice((it for it in notes if it.file not in found), _MOST_COMPARED):
        still = (card for card in unpaired[:_MOST_COMPARED] if card.id in free)
        scores = {card.id: _likeness(note, card) + _shared_name(note, card) for card in still}
        best = max(scores, key=scores.__getitem__, default="")
        if best and scores[best] >= _ALIKE:
            pair(note, free[best])
    return found


def is_at_the_same_path(note: NoteFile, card: StoredCard) -> bool:
    """Returns whether one path ends with the other, as when only a part of a folder is brought."""
    if card.source is None:
        return False
    new, old = f"/{folded(note.file)}", f"/{_path_of(card)}"
    return new.endswith(old) or old.endswith(new)


def _has_its_name(note: NoteFile, card: StoredCard | None) -> bool:
    return card is not None and link_key(note.source.stem) in (
        link_key(card.name),
        _stem_of(card),
    )


def _reads_alike(note: NoteFile, card: StoredCard) -> bool:
    return not card.removed and _likeness(note, card) >= _ALIKE


def _likeness(note: NoteFile, card: StoredCard) -> float:
    """Returns how alike a note and a card's last one are, from 0 to 1."""
    if card.source is None or len(note.source.text) < _SHORTEST_TELLING:
        return 0
    texts = note.source.text, card.source.text
    new, old = (text.split(maxsplit=_WORDS_COMPARED) for text in texts)
    return Indel.normalized_similarity(new, old)


def _shared_name(note: NoteFile, card: StoredCard) -> float:
    """Returns how much their names add to the likeness of a note and a card."""
    new, old = link_key(note.source.stem), _stem_of(card)
    if new == old:
        return _ALIKE
    return 0.3 if {word for word in new.split() if len(word) > 3} & set(old.split()) else 0


def _was_written_at_the_table(note: NoteFile, card: StoredCard) -> bool:
    return (
        card.source is None
        and not card.removed
        and (card.kind == "fact") == (note.note.kind == "fact")
    )


def _path_of(card: StoredCard) -> str:
    return folded(card.source.path) if card.source else ""


def _place_of(card: StoredCard) -> tuple[str, str]:
    """Returns a card's folder and file, without the folder at the top, which people rename."""
    return folded(card.folder or ""), _stem_of(card)


def _stem_of(card: StoredCard) -> str:
    """Returns the key of the name that a card's file has, or would have."""
    return link_key(card.source.stem if card.source else card.name)


def _top(card: StoredCard) -> str | None:
    return _top_of(card.source.path, card.folder or "") if card.source else None


def _top_of(path: str, folder: str) -> str:
    depth = len(folder.split("/")) if folder else 0
    return "/".join(path.split("/")[: -1 - depth])


def _familiar_tops(notes: Sequence[NoteFile], cards: Sequence[StoredCard]) -> set[str | None]:
    """Returns the folders brought before that this is again: by its name, or most of its files."""
    places = {(folded(it.note.folder), link_key(it.source.stem)) for it in notes}
    brought = [card for card in cards if card.source]
    sizes = Counter(map(_top, brought))
    shared = Counter(_top(card) for card in brought if _place_of(card) in places)
    own_tops = {_top_of(it.file, it.note.folder) for it in notes} - {""}
    return {
        top
        for top, size in sizes.items()
        if top in own_tops or 2 * shared[top] > min(size, len(notes))
    }
