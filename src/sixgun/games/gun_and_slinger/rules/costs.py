"""Naming a cost or a difficulty (R7, R18)."""

from sixgun.kernel.moves.slots import Number, Preset

BLACKJACK = 21
NOTHING_TO_FLIP = 10
"""R4. The cost when the deck was to set it and has no cards."""

_PRESETS = [
    Preset(label="Easy", low=2, high=4),
    Preset(label="Medium", low=5, high=8),
    Preset(label="Complicated", low=9, high=12),
    Preset(label="Dire", low=13, high=BLACKJACK),
]


def a_cost(label: str, *, required: bool = True) -> Number:
    return Number(name="cost", label=label, high=BLACKJACK, presets=_PRESETS, required=required)
