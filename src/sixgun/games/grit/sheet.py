"""Grit's character sheet, and its ready-made characters."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field, field_validator

from sixgun.kernel.errors import require
from sixgun.kernel.model import Count, Line, Lines, Model, Name, Text
from sixgun.kernel.state import Sheet
from sixgun.kernel.wording.terms import Terms
from sixgun.story.spelling import closest

STARTING_GRIT: Final = 3
RATINGS: Final = (3, 2, 1)


class Trait(Model):
    name: Name
    rating: int = Field(ge=1, le=3, strict=True)
    weird: bool = False


class GritSheet(Sheet):
    stays_at_the_table = frozenset({"bonds", "status"})
    condition = stays_at_the_table | {"flaw_used", "grit", "bonus_trait", "injuries"}

    traits: list[Trait] = Field(max_length=len(RATINGS))
    flaw: Text
    flaw_used: bool = False
    grit: Count = STARTING_GRIT
    bonus_trait: Name | None = None
    """The Trait that is worth a fourth Grit, if any."""
    truths: Annotated[list[Line], Field(max_length=3)] = []
    bonds: dict[str, Line] = {}
    """How each other player knows this character, by that player's seat."""
    injuries: Lines = []
    status: Literal["alive", "dead"] = "alive"

    @field_validator("traits", mode="before")
    @classmethod
    def _name_to_rating(cls, traits: Any) -> Any:
        """Accepts the Traits as a mapping from name to rating, as well as a list."""
        if isinstance(traits, dict):
            return [{"name": name, "rating": rating} for name, rating in traits.items()]
        return traits

    def rating(self, trait: str | None) -> int:
        """Returns the rating of the Trait with this name, or 0 if there is no such Trait."""
        return next((each.rating for each in self.traits if each.name == trait), 0)

    def shorthand(self) -> dict[str, Any]:
        """Returns the fields as they are typed: Traits by name, with a star on a Weird one."""
        traits = {f"{it.name}*" if it.weird else it.name: it.rating for it in self.traits}
        return super().shorthand() | {"traits": traits}

    def longhand(self, field: str, typed: Any) -> Any:
        if field != "traits":
            return typed
        return [
            {"name": name.removesuffix("*"), "rating": rating, "weird": name.endswith("*")}
            for name, rating in typed.items()
        ]

    def vet(self, field: str, terms: Terms) -> None:
        names = {trait.name.casefold(): trait.name for trait in self.traits}
        if field == "traits":
            ratings = tuple(sorted((trait.rating for trait in self.traits), reverse=True))
            require(ratings == RATINGS, terms("A character has three Traits, rated 3, 2 and 1."))
            require(len(names) == len(RATINGS), terms("Each Trait needs a name of its own."))
            self.traits = sorted(self.traits, key=lambda trait: -trait.rating)
        elif field == "bonus_trait" and self.bonus_trait:
            # Whoever corrects a Trait in a file may not notice that it is named again here.
            self.bonus_trait = closest(self.bonus_trait, names.values(), 0.5)
            require(self.bonus_trait, terms("The fourth Grit must come from one of the Traits."))


def _character(name: str, traits: str, flaw: str, *truths: str) -> GritSheet:
    """Builds a sheet. `traits` lists three names, best first, with a star after a Weird one."""
    rated = [
        Trait(name=trait.rstrip("*"), rating=rating, weird=trait.endswith("*"))
        for trait, rating in zip(traits.split(", "), RATINGS, strict=True)
    ]
    return GritSheet(name=name, traits=rated, flaw=flaw, truths=list(truths))


READY_MADE: Final = (
    _character(
        "Odessa Pike",
        "Card Sharp, Horse Thief, Liar",
        "Can't walk past a locked door",
        "I have been hanged once already",
        "I send money to a child who thinks I am dead",
        "No horse has ever thrown me",
    ),
    _character(
        "Deacon Roe",
        "Preacher, Quiets the Dead*, Brawler",
        "Takes every dare as a test of faith",
        "I was never ordained",
        "My church is at the bottom of a lake",
        "I still ring its bell in my sleep",
    ),
    _character(
        "Tuck Marlowe",
        "Gunfighter, Tracker, Cook",
        "Has to have the last word",
        "I have lost only one duel, on purpose",
        "I cannot read",
        "Somebody is using my name in Alkali",
    ),
    _character(
        "Wen Calloway",
        "Steam Tinker*, Blaster, Surveyor",
        "Must know what the lever does",
        "I built the bridge that fell",
        "My left hand is brass",
        "The railroad owes me nine hundred dollars",
    ),
    _character(
        "Hattie Crowe",
        "Sawbones, Undertaker, Shotgun",
        "Will not leave anybody behind",
        "I have buried three husbands, and one stayed down",
        "I keep a list of everybody I could not save",
        "I do not drink, any more",
    ),
    _character(
        "Silas Quill",
        "Newspaperman, Smooth Talker, Fast Runner",
        "Would die for a headline",
        "Half of what I print comes true afterward",
        "I am wanted for libel in four counties",
        "I have never fired a gun",
    ),
    _character(
        "Marisol Vega",
        "Marshal, Rifle, Stares Them Down",
        "Never breaks a promise, however foolish",
        "My badge belongs to a town that is not on the map",
        "I raised the outlaw I am hunting",
        "I sleep sitting up",
    ),
    _character(
        "Juniper Ash",
        "Calls the Weather*, Herbalist, Knife",
        "Cannot tell a lie",
        "Lightning has struck me twice",
        "Crows follow me from town to town",
        "I know where the rain went",
    ),
    _character(
        "Big Anselm",
        "Blacksmith, Mule Skinner, Fiddler",
        "Trusts anybody who smiles",
        "I once shod a horse that had no rider and no shadow",
        "I am saving for a farm",
        "I am afraid of the dark",
    ),
)
