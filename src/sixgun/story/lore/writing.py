"""Makes and stores index cards. No limit or refusal depends on what the writer cannot see."""

from random import Random
from typing import Any, Final

from pydantic import ValidationError

from sixgun.kernel.errors import IllegalMove, TooLarge, explain, require
from sixgun.kernel.play import Play
from sixgun.story.lore.cards import MOST_PINNED, StoredCard
from sixgun.story.lore.collection import Lore, random_id
from sixgun.story.lore.versions import with_versions
from sixgun.story.state import S, StoryState

MOST_CARDS: Final = 5000
"""How many index cards one seat may have written."""
MOST_WRITING: Final = 10_000_000
"""How many characters one seat's index cards may hold in all."""


def new_card(play: Play[S], hidden: bool, **fields: Any) -> StoredCard:
    """Returns a validated card with a new id, by the command's sender. It is not stored yet."""
    whose = {"author": play.seat, "seen_by": () if hidden else None, "session": play.state.session}
    return validated_card({"id": random_id(play.chance), **whose, **fields})


def improvise(play: Play[S], *, hidden: bool = False, **fields: Any) -> StoredCard:
    """Writes and returns a card that a move has called for."""
    card = new_card(play, hidden, is_improvised=play.state.in_session, **fields)
    write(play, card)
    return play.state.lore.cards[card.id]


def rewrite(play: Play[S], card: StoredCard, text: str) -> None:
    """Replaces a card's front text, and keeps the old among its versions."""
    write(play, with_versions(card.replace(text=text), card, play.seat, play.state.index_cards))


def validated_card(fields: dict[str, Any]) -> StoredCard:
    """Returns a card with these fields, or refuses them if they are invalid."""
    try:
        return StoredCard.model_validate(fields)
    except ValidationError as error:
        raise explain(error, "That card will not do") from None


def require_picture(state: StoryState, seat: str, picture: str | None) -> None:
    """Refuses a picture that this seat may not fetch, as if it did not exist."""
    if picture and not state.may_fetch(seat, picture):
        raise IllegalMove("There is no such picture. Upload it again.")


def write(play: Play[S], card: StoredCard) -> None:
    """Stores a new or changed card, after checking its picture and the seat's limits."""
    state, seat = play.state, play.seat
    old = state.index_cards.all.get(card.id)
    if old is None or card.picture not in old.pictures_for(seat):
        require_picture(state, seat, card.picture)
    if card.pinned and not (old and old.pinned):
        pinned = sum(each.pinned for each in state.index_cards.seen_by(seat))
        require(pinned < MOST_PINNED, f"{MOST_PINNED} cards are pinned. Unpin one first.")
    state.lore = state.lore.having(card)
    if card.is_by(seat) and (old is None or _length(card) > _length(old)):
        _make_room(state, seat)


def _make_room(state: StoryState, seat: str) -> None:
    """Deletes a seat's removed cards, oldest first, until it is within its limits, or refuses."""
    own = [card for card in state.lore.cards.values() if card.is_by(seat)]
    count, length, gone = len(own), sum(map(_length, own)), []
    removed = (card for card in own if card.removed)
    while count > MOST_CARDS or length > MOST_WRITING:
        if (oldest := next(removed, None)) is None:
            raise TooLarge(
                f"A seat's lore holds {MOST_CARDS:,} cards and {MOST_WRITING:,} characters. "
                "Remove something first."
            )
        count, length = count - 1, length - _length(oldest)
        gone.append(oldest.id)
    if gone:
        state.lore = state.lore.without(gone)


def _length(card: StoredCard) -> int:
    return len(card.name) + len(card.text) + len(card.secret) + len(card.alt)


def with_prepared_lore(state: StoryState, chance: Random) -> Lore:
    """Returns the lore with the playset's cards. They are the game master's, even with none."""
    cards = (
        StoredCard(
            **card.model_dump(exclude={"hidden", "hunts"}),
            id=random_id(chance),
            filled=0 if card.size else None,
            omens=state.omens_seen() if card.hunts else None,
            author=state.game_master,
            of_playset=True,
            seen_by=() if card.hidden else None,
            place=place,
        )
        for place, card in enumerate(state.playset.lore, len(state.lore.cards))
    )
    return Lore.of([*state.lore.cards.values(), *cards], ())
