"""Gun & Slinger's character sheet, and its ready-made characters."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import Field

from sixgun.games.gun_and_slinger.power import LISTS, Power
from sixgun.kernel.errors import Misfit
from sixgun.kernel.model import MOST, Count, Line, Lines, Name
from sixgun.kernel.state import Sheet
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import ended
from sixgun.story.spelling import closest

BEST_STAT: Final = 3
INJURIES_BORNE: Final = 2
"""The most injuries that a character can bear. One more leaves them dying."""

Connection: TypeAlias = Literal["limited", "complex", "substantial"]
Boxes = Annotated[int, Field(ge=0, le=MOST, strict=True)]
Rating = Annotated[int, Field(ge=0, le=BEST_STAT, strict=True)]


class GunAndSlingerSheet(Sheet):
    stays_at_the_table = frozenset({"status"})
    condition = stays_at_the_table | {
        *("scrapes", "scrape_capacity", "injuries", "connection"),
        *("twist_marks", "twist_permanent", "twist_capacity", "twisted"),
    }

    stats: Annotated[dict[Name, Rating], Field(max_length=MOST)] = {}
    scrapes: Boxes = 0
    scrape_capacity: Boxes = 3
    injuries: Lines = []
    status: Literal["alive", "dying", "dead"] = "alive"
    twist_marks: Boxes = 0
    twist_permanent: Count = 0
    twist_capacity: Boxes = 3
    twisted: Lines = []
    """How each return from death has changed the character."""
    connection: Connection = "limited"
    runes: Lines = []
    senses: Lines = []
    words: Lines = []
    agendas: Lines = []
    abilities: Lines = []
    trinkets: Lines = []
    powers: Annotated[dict[Line, Power], Field(max_length=MOST)] = {}

    @property
    def twist_room(self) -> int:
        """How many boxes of the twist track are empty. It is negative if the track overflows."""
        return self.twist_capacity - self.twist_marks - self.twist_permanent

    def names(self) -> dict[str, str]:
        """Returns the names that a power on this sheet may have, keyed by their casefolded form."""
        lines = [line for field in LISTS.values() for line in getattr(self, field)]
        return {name.casefold(): name for name in (*map(name_in, lines), *lines)}

    def vet(self, field: str, terms: Terms) -> None:
        if field != "powers":
            return
        names, powers = self.names(), {}
        for name, power in self.powers.items():
            if (spelt := names.get(name.casefold())) is None:
                close = closest(name, names.values())
                hint = (
                    f"Did you mean {close[:40]!r}?" if close else "Write it in one of them first."
                )
                raise Misfit(f"is in none of this sheet's lists. {hint}", field, name)
            if spelt in powers:
                raise Misfit("is given twice. Keep one.", field, name)
            powers[spelt] = power
        self.powers = powers

    def stated(self, field: str, terms: Terms) -> object:
        if field != "powers":
            return getattr(self, field)
        return [
            " ".join(filter(None, (f"{name}:", it.text and ended(it.text), it.does(terms))))
            for name, it in self.powers.items()
        ]


def name_in(line: str) -> str:
    """Returns the name in a line such as "Ember: it warms": the part before any colon."""
    return line.partition(":")[0].strip() or line


def _powers(**powers: Mapping[str, Any]) -> dict[str, Power]:
    return {name: Power.model_validate(power) for name, power in powers.items()}


READY_MADE: Final = {
    "gun": (
        GunAndSlingerSheet(
            name="Old Patience",
            stats={"Aim": 2, "Memory": 1, "Menace": 0},
            runes=["Ember: the barrel warms when somebody lies"],
            agendas=["Find the smith who put me in here"],
            trinkets=["One silver round, never fired"],
            powers=_powers(
                Ember={
                    "text": "The barrel warms, and steadies the hand.",
                    "uses": 2,
                    "cost": {"cards": 1},
                    "effect": {"add": 3},
                }
            ),
        ),
        GunAndSlingerSheet(
            name="Last Rites",
            stats={"Menace": 2, "Aim": 1, "Mercy": 0},
            runes=["Bell: the dead hear every shot"],
            agendas=["See that nobody I kill goes unburied"],
            trinkets=["A grip cut from a church pew"],
            powers=_powers(
                Bell={
                    "text": "The dead answer, and say what is coming.",
                    "uses": 2,
                    "effect": {"peek": 3},
                }
            ),
        ),
        GunAndSlingerSheet(
            name="Magpie",
            stats={"Luck": 2, "Guile": 1, "Aim": 0},
            runes=["Lodestone: I always come back to the hand"],
            agendas=["Be famous, whatever it costs my carrier"],
            trinkets=["Seven owners' initials, six scratched out"],
            powers=_powers(
                Lodestone={
                    "text": "What is lost comes back, and so does luck.",
                    "uses": 1,
                    "effect": {"draw": 2},
                }
            ),
        ),
    ),
    "slinger": (
        GunAndSlingerSheet(
            name="Ione Varga",
            stats={"Nerve": 1, "Wits": 2, "Charm": 0},
            senses=["I smell rain a day before the Twist comes"],
            words=["Hush"],
            agendas=["Get my brother's name off the gallows list"],
            trinkets=["A scarf that will not burn"],
            powers=_powers(
                Hush={
                    "text": "For one breath, nothing makes a sound.",
                    "uses": 1,
                    "effect": {"add": 2},
                }
            ),
        ),
        GunAndSlingerSheet(
            name="Amos Teague",
            stats={"Brawn": 2, "Nerve": 1, "Wits": 0},
            senses=["I hear what the ground remembers"],
            words=["Open"],
            agendas=["Go back down the mine that I ran from"],
            trinkets=["A lamp with no oil that still lights"],
            powers=_powers(
                Open={
                    "text": "It opens, whatever it is, and wider than you meant.",
                    "uses": 2,
                    "cost": {"twist": 1},
                    "effect": {"add": "flip"},
                }
            ),
        ),
        GunAndSlingerSheet(
            name="Sister Wren",
            stats={"Faith": 2, "Charm": 1, "Brawn": 0},
            senses=["I see who is next to die, but never when"],
            words=["Mend"],
            agendas=["Carry the last letter of a town that is gone"],
            trinkets=["A hymnal with one page that keeps changing"],
            powers=_powers(
                Mend={
                    "text": "What was torn remembers being whole.",
                    "uses": 1,
                    "effect": {"heal": 2},
                }
            ),
        ),
    ),
}
