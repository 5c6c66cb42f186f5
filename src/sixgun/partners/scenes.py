"""A scene for every card, for a practice partner in the game master's seat.

Hearts are the land, diamonds the uncanny, spades an enemy and clubs other people. A higher card
is more trouble. A jack hurts somebody, a queen takes something, a king parts company and an ace
raises the stakes. None of them says what a player's character does.
"""

from typing import Final

from sixgun.cards.card import RANKS, Card

_HEARTS = (
    "The only shade for ten miles is under a wagon, and a rattler got there first.",
    "The creek is running uphill this morning. The ford has moved with it.",
    "Prairie dogs have hollowed out the trail. It rings like a drum, and it is starting to crack.",
    "There is one swallow of water left, and two wells ahead. The buzzards favor the left one.",
    "Hail the size of biscuits, and the nearest roof is across half a mile of open flat.",
    "The rope bridge has eleven planks left. Last week's traveler counted forty.",
    "A brown wall of dust stands up in the west, with fence posts turning over inside it.",
    "The canyon floor is dry, but there is a sound upstream like a long train coming.",
    "The grass is on fire from one horizon to the other, and every living thing is running at you.",
    "The ledge lets go with no more noise than a cough. Somebody was standing under it.",
    "The salt crust breaks, and the gray mud beneath starts swallowing whatever is heaviest.",
    "The mine floor splits down the middle, and the two halves begin to drift apart in the dark.",
    "The mountain was twenty miles off at sundown. This morning it is at the edge of town.",
)
_DIAMONDS = (
    "Your shadows point toward the sun today. One of them is trying to get your attention.",
    "The telegraph has been cut for years. It is tapping out your name, and asking for a reply.",
    "Every steer in the herd turns to face you at once. The smallest clears its throat.",
    "You pass the same dead cottonwood a third time. There is one more noose on it than before.",
    "The saloon mirror shows this room an hour from now, and the floor needs mopping.",
    "A door stands by itself on the playa, with lamplight under it. Something is turning the knob.",
    "It has been noon for two days. The man who winds the town clock has barred himself inside it.",
    "The graves on the hill are all dug open from below, and the tracks lead to the schoolhouse.",
    "A train with no track under it slows beside you. The conductor has your tickets ready.",
    "The barbed wire uncoils from its posts, tastes the air, and strikes.",
    "A woman made of moths admires something you carry. When she scatters, so does it.",
    "The fog comes through like a knife through a cake, and the two halves are different years.",
    "The stars go out one by one, in order, as if somebody were walking along with a snuffer.",
)
_SPADES = (
    "A boy with a borrowed pistol blocks the road. The pistol is doing the talking.",
    "A claim jumper has staked out the ground you are standing on, and he wants it cleared.",
    "A coyote in a dead deputy's coat walks out on its hind legs and asks to see your papers.",
    "The bounty hunter's poster is a good likeness. It shows a scar that you do not have yet.",
    "The scarecrow has been one field closer each time you looked. Now there are no more fields.",
    "The hanged man has cut himself down, and is working through the jury. You have a juror's hat.",
    "The railroad's new detective is nine feet of boiler plate, and it has been told you are late.",
    "The Tallow Man steps out of the chapel, soft from the heat, wearing the preacher's face.",
    "Six riders come down the ridge with one shadow between them. It gets here first.",
    "A wink of glass on the water tower. The bullet arrives well ahead of the sound.",
    "Your camp has been gone through by somebody tidy. They took one thing, and left a receipt.",
    "The Colonel's men ride straight between you, dragging a chain hung with lit lanterns.",
    "The one who has been paying for all this trouble has come in person, and has bought the town.",
)
_CLUBS = (
    "The ferryman will not take money. He wants a secret, and he can tell a stale one.",
    "A child offers to sell you a map of the town. It has one more street than the town does.",
    "The undertaker measures you with his eyes, checks his order book, and apologizes.",
    "There is one seat open at the poker table. The other four players have not blinked since May.",
    "A medicine show is selling bottled sleep. The people it was taken from want it back.",
    "The bride has run, the groom is three days dead, and both families think you know something.",
    "The judge is trying a mule for witchcraft. You are named for the defense, and it is guilty.",
    "The bank is being robbed by two gangs at once, and each takes you for the other's lookout.",
    "The whole town is in the street with torches, very calm, waiting to hear your side of it.",
    "Somebody bumps the wrong elbow at the bar. A bottle comes out of the brawl, end over end.",
    "The widow at the toll gate looks over all you own, and points at what you would miss most.",
    "The sheriff has a warrant for one of you and a dinner invitation for the other. Both say now.",
    "The church bell rings thirteen. All down the street, people start nailing their doors shut.",
)

SCENES: Final[dict[Card, str]] = {
    rank + suit: scene
    for suit, scenes in {"h": _HEARTS, "d": _DIAMONDS, "s": _SPADES, "c": _CLUBS}.items()
    for rank, scene in zip(RANKS, scenes, strict=True)
}

FOES: Final[dict[Card, tuple[str, int]]] = {
    "2s": ("The Talking Pistol", 1),
    "3s": ("Claim Jumper", 1),
    "4s": ("Deputy Coyote", 1),
    "5s": ("Bounty Hunter", 1),
    "6s": ("Scarecrow", 1),
    "7s": ("The Hanged Man", 2),
    "8s": ("Iron Detective", 2),
    "9s": ("Tallow Man", 2),
    "10s": ("The Six Riders", 3),
}
"""Who a scene brings on, and the hits that it takes to fell them."""

WOUNDS: Final = {
    "h": "Ribs cracked by falling rock",
    "d": "A cut that whispers and will not close",
    "s": "A bullet crease along the scalp",
    "c": "A hand laid open by broken glass",
}
