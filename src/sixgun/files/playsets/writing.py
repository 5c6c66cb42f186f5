"""Writes a table's rules and prep as a playset, with only what one seat may read."""

from typing import Any, Final, NamedTuple

from sixgun.files.folders.writing import FolderWriter
from sixgun.files.handwritten.writing import as_text
from sixgun.files.playsets.reading import read_playset
from sixgun.kernel.errors import Malformed, NotYours, TooLarge
from sixgun.kernel.state import Sheet
from sixgun.kernel.wording.words import clipped
from sixgun.story.lore.cards import MOST_PINNED, LoreEntry, StoredCard
from sixgun.story.lore.collection import IndexCards, Lore
from sixgun.story.lore.links import EMBED
from sixgun.story.lore.prepared import as_prepared
from sixgun.story.playset import MOST_LORE, Playset, PlaysetCard
from sixgun.story.state import StoryState
from sixgun.tables.snapshot import Snapshot

_LAST: Final = ("lore", "sparks")
"""The keys with the longest values. They go last, so that the rest are seen first."""


class _Prep(NamedTuple):
    """A table's cards as they were prepared."""

    cards: IndexCards
    in_the_open: set[str]
    """The ids of those that do not start hidden."""


def playset_fields(playset: Playset) -> dict[str, Any]:
    """Returns a playset as plain data for its file, without default or empty values."""
    fields = playset.model_dump(mode="json", exclude_defaults=True)
    in_order = sorted(fields.items(), key=lambda pair: pair[0] in _LAST)
    return {key: value for key, value in in_order if value}


def write_playset(snapshot: Snapshot, seat: str | None) -> str:
    """Returns a table's rules, characters and prep as one YAML file, which has no pictures."""
    playset, (cards, in_the_open) = _rules(snapshot, seat), _prep(snapshot.state, seat)
    lore = [_as_a_card(cards.entry(it, seat), it.id in in_the_open) for it in cards.seen_by(seat)]
    return _checked(playset.with_pictures({}).model_copy(update={"lore": lore}))


def playset_folder(snapshot: Snapshot, seat: str | None) -> tuple[str, FolderWriter]:
    """Returns the text of a table's `playset.yaml`, and the writer of the folder around it."""
    playset, (cards, in_the_open) = _rules(snapshot, seat), _prep(snapshot.state, seat)
    if len(cards.all) > MOST_LORE:
        raise TooLarge(f"This table does not fit in a playset, which has {MOST_LORE:,} cards.")
    _checked(playset.with_pictures({}))
    uploads = snapshot.state.lore.uploads
    writer = FolderWriter(cards, seat, uploads, in_the_open)
    named = [("Cover", playset.cover), *playset.crests.items(), *playset.portraits.items()]
    files = {picture: writer.add_picture(picture, name) for name, picture in named}
    return as_text(playset_fields(playset.with_pictures(files)), "yaml"), writer


def _rules(snapshot: Snapshot, seat: str | None) -> Playset:
    """Returns a table's playset with no lore. Only the game master's seat may ask."""
    state = snapshot.state
    if seat not in state.seats or not (seat and state.runs_the_game(seat)):
        raise NotYours("Only the game master can download the table as a playset.")
    # A ready-made character goes on as they were written, whatever play has made of them.
    sheets = {
        who: _fresh(sheet)
        for who, sheet in state.sheets.items()
        if not state.session or all(it.name != sheet.name for it in state.playset.ready_made(who))
    }
    playset, shown = state.playset.having(sheets), state.staging.portraits
    cast = {it.name for who in state.chairs for it in playset.ready_made(who)}
    portraits = {it.name: shown[who].picture for who, it in state.sheets.items() if who in shown}
    portraits = {name: it for name, it in (playset.portraits | portraits).items() if name in cast}
    own = {"game": snapshot.game, "name": snapshot.name, "options": state.options}
    return playset.model_copy(update=own | {"portraits": portraits})


def _checked(playset: Playset) -> str:
    """Returns a playset's file, and refuses one that could not be read again."""
    text = as_text(playset_fields(playset), "yaml")
    try:
        read_playset(text)
    except Malformed as error:
        raise TooLarge(f"This table does not fit in a playset. {error}") from None
    return text


def _fresh(sheet: Sheet) -> Sheet:
    """Returns a sheet without what play has done to the character."""
    return sheet.model_validate(sheet.model_dump(exclude=set(sheet.condition)))


def _prep(state: StoryState, seat: str | None) -> _Prep:
    cards, in_the_open, pinned = [], set(), 0
    for card in (it for it in state.index_cards.all.values() if it.may_edit(seat)):
        # Another seat's earlier drafts are not this one's to read.
        was = as_prepared(
            card if card.is_by(seat) or card.of_playset else card.replace(as_prepared={})
        )
        if was.removed or not _is_prep(state, was):
            continue
        if was.is_public and was.session == 0:
            in_the_open.add(card.id)
        pinned += was.pinned
        kind = "handout" if was.kind == "fact" else was.kind
        is_pinned = was.pinned and pinned <= MOST_PINNED
        cards.append(was.replace(kind=kind, pinned=is_pinned, seen_by=card.seen_by, versions=()))
    lore = Lore.of(cards, state.lore.uploads.values())
    return _Prep(lore.as_cards(state.omens_seen(), state.unattended), in_the_open)


def _is_prep(state: StoryState, card: StoredCard) -> bool:
    """Returns whether a card was prepared, and is not something that this group made up."""
    if card.of_playset:
        return True
    by_the_game_master = bool(card.author and state.runs_the_game(card.author))
    if card.is_improvised or not (by_the_game_master or card.kind == "fact"):
        return False
    asked = state.playset.world_questions()
    is_an_answer = any(card.name == it.name or card.id == it.card for it in asked)
    is_a_typed_scene = card.kind == "scene" and card.name == clipped(card.text)
    return not card.is_public or not (is_an_answer or is_a_typed_scene)


def _as_a_card(entry: LoreEntry, is_in_the_open: bool) -> PlaysetCard:
    return PlaysetCard(
        kind=entry.kind,
        name=entry.name,
        text="" if entry.text == entry.name else EMBED.sub("", entry.text),
        secret=EMBED.sub("", entry.secret or ""),
        aliases=entry.aliases,
        hidden=not is_in_the_open,
        pinned=entry.pinned,
        size=entry.size,
        hunts=entry.hunts,
        hits=entry.hits if entry.kind == "person" else None,
    )
