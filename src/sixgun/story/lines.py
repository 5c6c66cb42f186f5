"""Builds the slot for something that a character says, with a few lines of our own to tap."""

from collections.abc import Sequence
from random import Random
from typing import Final

from sixgun.kernel.moves.slots import Words
from sixgun.kernel.state import State

_ON_OFFER: Final = 3


def a_line(name: str, label: str, among: Sequence[str], state: State) -> Words:
    """Returns an optional slot that offers a few of these lines.

    They stay the same while the player chooses, and differ the next time.
    """
    occasion = state.pending.id if state.pending else state.session
    few = Random(f"{label}/{occasion}").sample(among, _ON_OFFER)
    return Words(name=name, label=label, required=False, lines=few)
