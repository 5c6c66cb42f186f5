"""Writes a table's rules and prep as a playset, with only what one seat may read."""

from typing import Any, Final

from sixgun.files.handwritten.writing import as_text
from sixgun.files.playsets.reading import read_playset
from sixgun.kernel.errors import Malformed, NotYours, TooLarge
from sixgun.kernel.state import Sheet
from sixgun.story.lore.cards import StoredCard
from sixgun.story.playset import Playset, PlaysetCard
from sixgun.story.state import StoryState
from sixgun.tables.snapshot import Snapshot

_LAST: Final = ("lore", "sparks")
"""The keys with the longest values. They go last, so that the rest are seen first."""


def playset_fields(playset: Playset) -> dict[str, Any]:
    """Returns a playset as plain data for its file, without default or empty values."""
    fields = playset.model_dump(mode="json", exclude_defaults=True)
    in_order = sorted(fields.items(), key=lambda pair: pair[0] in _LAST)
    return {key: value for key, value in in_order if value}


def write_playset(snapshot: Snapshot, seat: str | None) -> str:
    """Returns a table's rules, characters and prep as YAML. Only the game master's seat may ask."""
    state = snapshot.state
    if seat not in state.seats or not (seat and state.runs_the_game(seat)):
        raise NotYours("Only the game master can download the table as a playset.")
    playset = state.playset.having({who: _fresh(sheet) for who, sheet in state.sheets.items()})
    lore = [
        _prepared(it, seat) for it in state.index_cards.seen_by(seat) if _is_prep(state, it, seat)
    ]
    own = {"game": snapshot.game, "name": snapshot.name, "options": state.options, "lore": lore}
    text = as_text(playset_fields(playset.model_copy(update=own)), "yaml")
    try:
        read_playset(text)
    except Malformed as error:
        raise TooLarge(f"This table does not fit in a playset. {error}") from None
    return text


def _fresh(sheet: Sheet) -> Sheet:
    """Returns a sheet without what play has done to the character."""
    return sheet.model_validate(sheet.model_dump(exclude=set(sheet.condition)))


def _is_prep(state: StoryState, card: StoredCard, seat: str) -> bool:
    """Returns whether an index card belongs in the playset that this seat downloads."""
    by_the_game_master = bool(card.author and state.runs_the_game(card.author))
    is_ours = card.of_playset or by_the_game_master or card.kind == "fact"
    return is_ours and not card.is_improvised and card.may_edit(seat)


def _prepared(card: StoredCard, seat: str) -> PlaysetCard:
    """Returns a card for a playset: hidden if it came out in play, and with an empty clock."""
    back = card.shows_back(seat)
    return PlaysetCard(
        kind="handout" if card.kind == "fact" else card.kind,
        name=card.name,
        text="" if card.text == card.name else card.text,
        secret=card.secret if back else "",
        hidden=not card.is_public or card.session > 0,
        pinned=card.pinned,
        size=card.size,
        hunts=card.omens is not None,
        hits=card.hits if back and card.kind == "person" else None,
    )
