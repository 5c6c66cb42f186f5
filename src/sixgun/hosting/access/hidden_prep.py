"""Decides which free seats would show a newcomer hidden prep, and when that needs the host."""

from sixgun.story.lore.cards import StoredCard
from sixgun.tables.snapshot import Snapshot


def is_free(snapshot: Snapshot, seat: str) -> bool:
    """Returns whether a person could sit down here. A practice partner gives its seat up."""
    return seat in snapshot.state.chairs and seat not in snapshot.state.people


def reads_hidden_prep(snapshot: Snapshot, seat: str) -> bool:
    """Returns whether this seat is free, and would let its taker read what others cannot.

    It is false for a person's seat, so that nobody learns whether that person has secrets.
    """
    state = snapshot.state
    if not is_free(snapshot, seat):
        return False
    if seat in state.partners and seat != state.game_master:
        # What a practice player was shown is forgotten when it gives the seat up.
        return False
    return any(_tells_a_secret(card, seat) for card in state.lore.cards.values())


def needs_the_host(snapshot: Snapshot, seat: str) -> bool:
    """Returns whether only the host may fill this free seat, or let somebody into it."""
    return snapshot.play_has_begun and reads_hidden_prep(snapshot, seat)


def _tells_a_secret(card: StoredCard, seat: str) -> bool:
    """Returns whether this card shows the seat a front or a back that spectators cannot see."""
    # A removed card counts too, since it can be brought back.
    if card.shows(seat) and not card.is_public:
        return True
    has_a_back = bool(card.secret or card.hits)
    return has_a_back and card.shows_back(seat) and not card.shows_back(None)
