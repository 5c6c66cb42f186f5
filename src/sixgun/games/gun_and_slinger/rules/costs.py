"""The limits of a cost or a difficulty, and the slot for entering one (R7, R18)."""

from sixgun.kernel.moves.slots import Number, Preset

BLACKJACK = 21
NOTHING_TO_FLIP = 10
"""The cost that is used when the deck should set it, but has no cards (R4)."""

_PRESETS = [
    Preset(label="Easy", low=2, high=4),
    Preset(label="Medium", low=5, high=8),
    Preset(label="Complicated", low=9, high=12),
    Preset(label="Dire", low=13, high=BLACKJACK),
]


def a_cost(label: str, *, required: bool = True) -> Number:
    """Returns a slot for a cost or a difficulty up to 21, with presets from Easy to Dire."""
    return Number(name="cost", label=label, high=BLACKJACK, presets=_PRESETS, required=required)
