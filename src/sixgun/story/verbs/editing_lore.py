"""The verbs that edit an index card, revert it to an earlier version, and tick a clock."""

from collections.abc import Sequence
from typing import Any, Final

from sixgun.kernel.errors import IllegalMove, Malformed, NotYours, require
from sixgun.kernel.model import MOST
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.slots import FIELDS_AS_THEY_WERE, Fields, Number
from sixgun.kernel.moves.verbs import ANYONE, Verbs
from sixgun.kernel.play import Play
from sixgun.kernel.state import Data
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.lore.cards import LARGEST_CLOCK, LONGEST_CARD, USUAL_CLOCK, Pin, StoredCard
from sixgun.story.lore.choosing import card_called, form_for
from sixgun.story.lore.links import LINK, with_links_of, words_only
from sixgun.story.lore.sides import added_to_back, sides_of_pasted
from sixgun.story.lore.versions import MOST_VERSIONS, reverted_to, taken_back, with_versions
from sixgun.story.lore.writing import validated_card, write
from sixgun.story.merging import merged_text
from sixgun.story.state import StoryState
from sixgun.story.verbs.lore import tell_of

verb = Verbs[Any](category="talk", group="Lore", prominence="own")

_FRONT: Final = ("kind", "name", "text", "picture", "alt", "size", "hunts")
_ON_THE_TABLE: Final = ("pinned", "closed", "pins")
_BACK: Final = ("secret", "aliases", "hits")
CHANGEABLE: Final = (*_FRONT, *_ON_THE_TABLE, *_BACK)
_BLANKS: Final = {"text": "", "secret": "", "alt": "", "picture": None}
_MERGED: Final = ("text", "secret", "pins")
"""The fields in which two people's edits at the same time are merged."""
_TOO_MANY_PINS: Final = f"A map takes {MOST} pins."
_WHICH_VERSION: Final = Number(
    name="version",
    label="How many versions back?",
    high=2 * MOST_VERSIONS,
    default=1,
    required=False,
)


def _editable(card: StoredCard, seat: str) -> bool:
    return not card.removed and card.may_edit(seat)


def _to_edit(play: Play[StoryState], lore: str) -> StoredCard:
    """Returns the card that `lore` names, and refuses if the sender may not edit it."""
    card = card_called(play.state, play.seat, lore)
    if not card.may_edit(play.seat):
        raise NotYours("Only its author can change that, until everybody has seen it.")
    return card


def _require_the_back(card: StoredCard, seat: str) -> None:
    if not (card.is_by(seat) or card.back_seen_by is None):
        raise NotYours("Only its author can write on the back of that.")


def can_edit_lore(state: StoryState, seat: str) -> Form:
    return form_for(
        state,
        seat,
        _editable,
        "There is no card for you to change.",
        lambda: [Fields(name="changes", label="What changes?")],
        FIELDS_AS_THEY_WERE,
    )


@verb("Change a card", by=ANYONE, when=can_edit_lore, on="card")
def edit_lore(play: Play[StoryState], lore: str, changes: Data, was: Data | None) -> None:
    old, seat = _to_edit(play, lore), play.seat
    for field in changes:
        if field not in CHANGEABLE:
            raise Malformed(f"A card has no {field[:40]!r}. It has {listed(CHANGEABLE)}.")
        if field in _BACK:
            _require_the_back(old, seat)
    if (kind := changes.get("kind", old.kind)) != old.kind:
        changes = _for_another_kind(old, kind) | changes
    if (hunts := changes.pop("hunts", None)) is not None:
        if kind != "clock" or not isinstance(hunts, bool):
            raise Malformed("'hunts' is true or false, and only for a clock.")
        changes["omens"] = play.state.omens_seen() if hunts else None
    changes |= {f: _BLANKS[f] for f in changes if f in _BLANKS and changes[f] in ("", None)}
    card = validated_card(vars(old) | changes)
    was = {f: was[f] for f in _MERGED if was and f in changes and was.get(f) is not None}
    began = validated_card(vars(old) | was)
    for field in ("text", "secret"):
        if field in changes:
            start = getattr(began, field) if field in was else None
            text = _edited(play, old, getattr(old, field), start, getattr(card, field))
            card = card.replace(**{field: text})
    marked = ""
    if card.text != old.text and card.is_by(seat) and card.kind != "fact":
        front, marked = sides_of_pasted(card.text)
        if marked:
            # The back is hidden again, if it had been shown.
            card = card.replace(
                text=front, secret=added_to_back(card.secret, marked), back_seen_by=()
            )
    if "pins" in changes:
        pins = _merged_pins(play, began.pins if "pins" in was else None, card.pins, old.pins)
        card = card.replace(pins=pins)
    if card.text != old.text and card.name == old.name == clipped(old.text) and card.text:
        # A fact or a typed scene is named by its first words.
        card = card.replace(name=clipped(words_only(card.text)) or card.name)
    if "hits" in changes and card.hits != old.hits_left:
        card = card.replace(hits_taken=0)
    else:
        card = card.replace(hits=old.hits)
    if card.size:
        card = card.replace(filled=min(card.filled or 0, card.size))
    card = with_versions(card, old, seat, play.state.index_cards)
    write(play, taken_back(card) if marked else card)
    _tell_of_the_edit(play, card, old)


def _tell_of_the_edit(play: Play[StoryState], card: StoredCard, old: StoredCard) -> None:
    if card.closed != old.closed:
        tell_of(play, card, f"{'closed' if card.closed else 'reopened'} {card.name}")
    elif card.kind == "fact" and card.text != old.text:
        tell_of(play, card, "reworded a fact", card.text)
    elif card.name != old.name:
        tell_of(play, card, f"renamed {old.name} to {card.name}")
    elif old.picture and not card.picture:
        tell_of(play, card, f"took the picture off {card.name}")
    elif old.text and card.text != old.text and card.text.startswith(old.text):
        tell_of(play, card, f"added to {card.name}")
    elif (card.text, card.picture, card.size) != (old.text, old.picture, old.size):
        tell_of(play, card, f"changed {card.name}")


def _for_another_kind(card: StoredCard, kind: object) -> Data:
    """Returns the changes that go with making a card another kind."""
    require("fact" not in (kind, card.kind), "A fact stays a fact, and no other card becomes one.")
    if kind == "clock":
        return {"size": USUAL_CLOCK, "filled": 0}
    return {"size": None, "filled": None, "omens": None}


def _edited(play: Play[StoryState], card: StoredCard, now: str, was: str | None, mine: str) -> str:
    """Returns one side's text after an edit that began from `was`, as the editor was sent it."""
    finder = play.state.index_cards.finder(play.seat)
    text = merged_text(was, mine, finder.text_as_shown(now, card), LONGEST_CARD).text
    if card.is_by(play.seat) or card.kind == "fact":
        return text
    linked = with_links_of(now, (finder.as_shown(it[0], card) for it in LINK.finditer(now)), text)
    return linked if len(linked) <= LONGEST_CARD else text


def _merged_pins(
    play: Play[StoryState], was: Sequence[Pin] | None, mine: Sequence[Pin], theirs: Sequence[Pin]
) -> list[Pin]:
    """Returns a map's pins after an edit. Those that the editor cannot see are left alone."""
    cards, seat = play.state.index_cards, play.seat
    require(len(mine) <= MOST, _TOO_MANY_PINS)
    require(all(cards.get(pin.lore, seat) for pin in mine), "There is no such card.")
    seen = [pin for pin in theirs if cards.get(pin.lore, seat)]
    unseen = [pin for pin in theirs if pin.lore in cards.all and not cards.get(pin.lore, seat)]
    if was is None:
        return [*mine, *unseen]
    changed = {pin.lore for pin in {*was} ^ {*mine}}
    pins = [pin for pin in seen if pin.lore not in changed]
    pins += [pin for pin in mine if pin.lore in changed]
    require(len(pins) <= MOST, _TOO_MANY_PINS)
    return [*pins, *unseen]


def _has_versions(card: StoredCard, seat: str) -> bool:
    return _editable(card, seat) and bool(card.versions_for(seat))


def can_revert_lore(state: StoryState, seat: str) -> Form:
    none = "No card has an earlier version for you to go back to."
    return form_for(state, seat, _has_versions, none, lambda: [_WHICH_VERSION])


@verb("Go back to an earlier version", by=ANYONE, when=can_revert_lore)
def revert_lore(play: Play[StoryState], lore: str, version: int) -> None:
    old, seat, cards = _to_edit(play, lore), play.seat, play.state.index_cards
    versions = old.versions_for(seat)
    require(version <= len(versions), "That card has no such earlier version.")
    earlier = versions[version - 1]
    if earlier.side == "back":
        _require_the_back(old, seat)
    card = with_versions(reverted_to(old, earlier, cards, seat), old, seat, cards)
    # An author who takes back their own change may be taking back a secret.
    write(play, taken_back(card) if old.is_by(seat) and earlier.changed_by == seat else card)
    if earlier.side == "front":
        tell_of(play, card, f"took {card.name} back to an earlier version")


def _a_clock(card: StoredCard, seat: str) -> bool:
    return card.kind == "clock" and _editable(card, seat)


def can_tick(state: StoryState, seat: str) -> Form:
    return form_for(
        state,
        seat,
        _a_clock,
        "There is no clock for you to move.",
        lambda: [
            Number(
                name="by",
                label="By how much?",
                low=-LARGEST_CLOCK,
                high=LARGEST_CLOCK,
                default=1,
                required=False,
            )
        ],
    )


@verb("Tick a clock", by=ANYONE, when=can_tick)
def tick(play: Play[StoryState], lore: str, by: int) -> None:
    clock = _to_edit(play, lore)
    if clock.size is None or clock.filled is None:
        raise IllegalMove("That is not a clock.")
    filled = min(max(clock.filled + by, 0), clock.size)
    write(play, moved := clock.replace(filled=filled))
    if clock.is_public and filled != clock.filled:
        told = f"{play.who} moved a clock: {clock.name} {moved.standing}."
        play.tell("clock", told, lore=clock.id, name=clock.name, filled=filled, size=clock.size)
