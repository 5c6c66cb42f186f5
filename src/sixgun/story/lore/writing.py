"""Makes and stores index cards. No limit or refusal depends on what the writer cannot see."""

from collections.abc import Iterable
from random import Random
from typing import Any, Final

from pydantic import ValidationError

from sixgun.kernel.errors import IllegalMove, TooLarge, explain, require
from sixgun.kernel.play import Play
from sixgun.story.lore.cards import LONGEST_CARD, MOST_PINNED, StoredCard, Upload
from sixgun.story.lore.collection import Lore, random_id
from sixgun.story.lore.prepared import keeping_the_prep
from sixgun.story.lore.versions import with_versions
from sixgun.story.state import S, StoryState

MOST_CARDS: Final = 5000
"""How many index cards one seat may have written."""
MOST_WRITING: Final = 10_000_000
"""How many characters one seat's index cards may hold in all."""


def new_card(play: Play[S], hidden: bool, **fields: Any) -> StoredCard:
    """Returns a validated card with a new id, by the command's sender. It is not stored yet."""
    session = play.state.session
    whose = {"author": play.seat, "seen_by": () if hidden else None, "session": session}
    # In a session, a card with no back is a note of the play, unless it is a hidden plan.
    is_a_plan = (
        fields.get("secret") or fields.get("hits") or (hidden and fields["kind"] != "person")
    )
    whose["is_improvised"] = play.state.in_session and not is_a_plan
    return validated_card({"id": random_id(play.chance), **whose, **fields})


def improvise(play: Play[S], *, hidden: bool = False, **fields: Any) -> StoredCard:
    """Writes and returns a card that a move has called for."""
    card = new_card(play, hidden, is_improvised=play.state.session > 0, **fields)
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
    """Stores a new or changed card, after checking its pictures and the seat's limits."""
    state, seat = play.state, play.seat
    old = state.index_cards.all.get(card.id)
    for picture in set(card.pictures_for(seat)) - set(old.pictures_for(seat) if old else ()):
        require_picture(state, seat, picture)
    if card.pinned and not (old and old.pinned):
        pinned = sum(each.pinned for each in state.index_cards.seen_by(seat))
        require(pinned < MOST_PINNED, f"{MOST_PINNED} cards are pinned. Unpin one first.")
    has_grown = old is None or _length(card) > _length(old)
    if card.is_by(seat) and (old is None or (old.text, old.secret) != (card.text, card.secret)):
        # Anybody else's limit is only the front's, or it would tell them how long the back is.
        _require_it_fits(card.text, card.secret)
    if old:
        is_between_sessions = old.seen_by == () and not state.in_session
        is_prep = card.is_by(seat) and (state.session == 0 or is_between_sessions)
        card = keeping_the_prep(card, old, is_prep=is_prep)
    state.lore = state.lore.having(card)
    if card.is_by(seat) and has_grown:
        state.lore = within_limits(state.lore, seat)


def _require_it_fits(front: str, back: str) -> None:
    if (length := len(front) + len(back)) > LONGEST_CARD:
        raise TooLarge(f"That is {length:,} characters, and a card holds {LONGEST_CARD:,}.")


def within_limits(lore: Lore, seat: str | None) -> Lore:
    """Returns the lore less as many of a seat's removed cards as its limits need, or refuses."""
    own = [card for card in lore.cards.values() if card.is_by(seat)]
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
    return lore.without(gone) if gone else lore


def _length(card: StoredCard) -> int:
    written = sum(map(len, (card.name, card.text, card.secret, card.alt, *card.aliases)))
    return max(written, *(len(it.text) if it else 0 for it in (card.source, card.returned)))


def with_prepared_lore(state: StoryState, uploads: Iterable[Upload], chance: Random) -> Lore:
    """Returns the lore with the playset's cards. They are the game master's, even with none."""
    prepared, author = state.playset.lore, state.game_master
    ids = [random_id(chance) for _ in prepared]
    cards = (
        StoredCard(
            **card.fields_at_a_table(ids),
            id=ids[at],
            filled=0 if card.size else None,
            omens=state.omens_seen() if card.hunts else None,
            author=author,
            of_playset=True,
            seen_by=() if card.hidden else None,
            place=len(state.lore.cards) + at,
        )
        for at, card in enumerate(prepared)
    )
    return Lore.of([*state.lore.cards.values(), *cards], uploads)
