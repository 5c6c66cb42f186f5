"""Gun & Slinger's house rules. A host reads their titles and descriptions when starting a table."""

from pydantic import Field

from sixgun.story.state import StoryOptions


class GunAndSlingerOptions(StoryOptions):
    maestro: bool = Field(
        default=True,
        title="Play with a Maestro",
        description="Without one, two players share the job and the deck sets the costs.",
    )
    hand_size: int = Field(
        default=5, ge=3, le=7, title="Opening hand", description="Cards dealt to each seat."
    )
    jokers: int = Field(
        default=2, ge=0, le=2, title="Jokers", description="Each summons the Thing That Hunts."
    )
    joker_returns: bool = Field(
        default=True,
        title="Jokers come back",
        description="Off: a joker that has shown stays out until the next session.",
    )
    auto_pair: bool = Field(
        default=True,
        title="Pairs cache themselves",
        description="Off: players choose when to lay a pair down.",
    )
    must_hold_rank: bool = Field(
        default=False,
        title="Fish only for ranks you hold",
        description="As in the children's game.",
    )
    ace_forces: bool = Field(
        default=True,
        title="A flipped ace must be picked",
        description="With no Maestro. Off: it is an ordinary cost of 11.",
    )
    attack_braid: bool = Field(
        default=True,
        title="A failed attack earns a braid",
        description="Off: only other failures do.",
    )
    soft_jack: bool = Field(
        default=False,
        title="Soft jacks",
        description="The Maestro's jack may be a scrape rather than a major injury.",
    )
