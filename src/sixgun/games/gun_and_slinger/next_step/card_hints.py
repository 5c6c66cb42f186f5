"""Explains what each card in a seat's hand can do at this moment."""

from typing import Final, NamedTuple

from sixgun.cards.card import rank_of
from sixgun.games.gun_and_slinger.state import MAESTRO, Check, State, value
from sixgun.games.gun_and_slinger.sums import ACE_SWING
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import NextStep


class Face(NamedTuple):
    """The verb that plays a face card, and the tag and note that explain it."""

    verb: str
    tag: str
    note: str


_FACES: Final = {
    "J": Face("play_jack", "Draw 3", "A jack draws three cards, at any time."),
    "Q": Face("pair_queen", "Wild", "A queen pairs with any card but a queen."),
    "K": Face("play_king", "Wins", "A king wins any check, yours or your partner's."),
    "A": Face("play_ace", "Major", "An ace makes your own check a major success."),
}


def add_card_hints(guidance: NextStep, state: State, seat: str, forms: Forms) -> None:
    """Adds to a next step a note for each card in hand, and tags for aid and playable faces."""
    pending, notes, tags = state.pending, guidance.card_notes, guidance.card_tags
    offered = pending.aid if isinstance(pending, Check) else None
    aid = offered or state.scene.standing_aid.get(seat)
    for card in sorted(state.hand(seat)):
        rank = rank_of(card)
        face = _FACES.get(rank)
        if seat == MAESTRO:
            notes[card] = "Fish first. Then any card brings in something new."
        elif guidance.step == "commit":
            if rank == "A":
                notes[card] = (
                    f"It counts {value(card) - ACE_SWING} or {value(card)}, decided afterwards."
                )
            elif face:
                notes[card] = f"Face down, it counts {value(card)}."
        elif face:
            notes[card] = f"{face.note} {forms.reason(face.verb) or ''}".rstrip()
        else:
            pairs = f"With another {rank} it makes a pair to pay with."
            notes[card] = f"{pairs} Alone, it can aid or go in a blind pay."
        if pending and pending.kind == "blind_pay":
            continue
        if aid and card == aid.card:
            tags[card] = "Aid"
        elif face and forms.can(face.verb):
            tags[card] = face.tag
