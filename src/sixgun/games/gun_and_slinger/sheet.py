"""A character sheet, and the characters that come ready made."""

from typing import Annotated, Final, Literal, TypeAlias

from pydantic import Field

from sixgun.kernel.model import MOST, Count, Lines, Name
from sixgun.kernel.state import Sheet

BEST_STAT: Final = 3
INJURIES_BORNE: Final = 2

Connection: TypeAlias = Literal["limited", "complex", "substantial"]
Boxes = Annotated[int, Field(ge=0, le=MOST, strict=True)]
Rating = Annotated[int, Field(ge=0, le=BEST_STAT, strict=True)]


class GunAndSlingerSheet(Sheet):
    stays_at_the_table = frozenset({"status"})
    condition = stays_at_the_table | {
        *("scrapes", "scrape_capacity", "injuries", "connection"),
        *("twist_marks", "twist_permanent", "twist_capacity"),
    }

    stats: Annotated[dict[Name, Rating], Field(max_length=MOST)] = {}
    scrapes: Boxes = 0
    scrape_capacity: Boxes = 3
    injuries: Lines = []
    status: Literal["alive", "dying", "dead"] = "alive"
    twist_marks: Boxes = 0
    twist_permanent: Count = 0
    twist_capacity: Boxes = 3
    connection: Connection = "limited"
    runes: Lines = []
    senses: Lines = []
    words: Lines = []
    agendas: Lines = []
    abilities: Lines = []
    trinkets: Lines = []


READY_MADE: Final = {
    "gun": (
        GunAndSlingerSheet(
            name="Old Patience",
            stats={"Aim": 2, "Memory": 1, "Menace": 0},
            runes=["Ember: the barrel warms when somebody lies"],
            agendas=["Find the smith who put me in here"],
            trinkets=["One silver round, never fired"],
        ),
        GunAndSlingerSheet(
            name="Last Rites",
            stats={"Menace": 2, "Aim": 1, "Mercy": 0},
            runes=["Bell: the dead hear every shot"],
            agendas=["See that nobody I kill goes unburied"],
            trinkets=["A grip cut from a church pew"],
        ),
        GunAndSlingerSheet(
            name="Magpie",
            stats={"Luck": 2, "Guile": 1, "Aim": 0},
            runes=["Lodestone: I always come back to the hand"],
            agendas=["Be famous, whatever it costs my carrier"],
            trinkets=["Seven owners' initials, six scratched out"],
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
        ),
        GunAndSlingerSheet(
            name="Amos Teague",
            stats={"Brawn": 2, "Nerve": 1, "Wits": 0},
            senses=["I hear what the ground remembers"],
            words=["Open"],
            agendas=["Go back down the mine that I ran from"],
            trinkets=["A lamp with no oil that still lights"],
        ),
        GunAndSlingerSheet(
            name="Sister Wren",
            stats={"Faith": 2, "Charm": 1, "Brawn": 0},
            senses=["I see who is next to die, but never when"],
            words=["Mend"],
            agendas=["Carry the last letter of a town that is gone"],
            trinkets=["A hymnal with one page that keeps changing"],
        ),
    ),
}
