"""Lines for a character who spends a Grit, which a player can tap instead of typing."""

from typing import Final

SHRUGS: Final = (
    "I've had worse from a mule.",
    "It can hurt tomorrow.",
    "That was my bad side anyway.",
    "I wasn't using that.",
    "Is that all?",
    "It'll grow back.",
    "I meant to do that.",
    "My mother hit harder.",
    "Mind the hat.",
    "I've slept on worse.",
    "Now I'm awake.",
    "Put it on my bill.",
    "That one's free.",
    "Just knocking the dust off.",
    "I was going that way anyhow.",
    "Nobody saw that.",
    "I've had rougher haircuts.",
    "Ask me on Sunday.",
)
SHOT: Final = (
    "Missed the good parts.",
    "That was my best shirt.",
    "Not today.",
    "You'll need a bigger one.",
    "I'm keeping that.",
    "Room for one more.",
    "My turn.",
    "Lets the air in.",
    "Tell the undertaker to sit.",
    "You pull to the left.",
    "I'll bleed later.",
    "Hell's full.",
)
