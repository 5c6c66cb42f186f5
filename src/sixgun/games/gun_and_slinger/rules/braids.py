"""The shared pool, and what it buys (S26, S28, R21)."""

from collections.abc import Callable
from typing import NamedTuple

from sixgun.games.gun_and_slinger.sheet import BEST_STAT, GunAndSlingerSheet
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    GUN,
    PLAYER,
    PLAYERS,
    SLINGER,
    Play,
    State,
)
from sixgun.games.gun_and_slinger.sums import stat_choices
from sixgun.kernel.common.world import write_fact
from sixgun.kernel.errors import require
from sixgun.kernel.forms import Form
from sixgun.kernel.model import LONGEST_NAME, write_down
from sixgun.kernel.offers import Act
from sixgun.kernel.slots import Choice, Number, Pick, Slot, Words, some_words
from sixgun.kernel.verbs import Verbs, nothing_pending
from sixgun.kernel.words import adding, opening, some

verb = Verbs[State](group="Braids and sessions", on="braids", prominence="more")


class Ware(NamedTuple):
    label: str
    buyers: tuple[str, ...]
    price: Callable[[GunAndSlingerSheet], int]


SHOP = {
    "trinket": Ware("a trinket or tool", PLAYERS, lambda sheet: 5),
    "fact": Ware("a truth about the world", PLAYERS, lambda sheet: 5),
    "new_stat": Ware("a new stat", PLAYERS, lambda sheet: 10),
    "ability": Ware("an ability or move", PLAYERS, lambda sheet: 10),
    "raise_stat": Ware("a better stat", PLAYERS, lambda sheet: 15),
    "connection": Ware(
        "a deeper connection", (GUN,), lambda s: 10 if s.connection == "limited" else 15
    ),
    "rune": Ware("a rune", (GUN,), lambda sheet: len(sheet.runes) + 2),
    "sense": Ware("a sense", (SLINGER,), lambda sheet: len(sheet.senses) + 2),
    "twist_capacity": Ware("more twist capacity", (SLINGER,), lambda s: s.twist_capacity + 3),
    "clear_twist": Ware("one twist mark fewer", (SLINGER,), lambda sheet: 2),
    "word": Ware("a word", (SLINGER,), lambda sheet: len(sheet.words) + 1),
}


_LISTS = {
    "trinket": "trinkets",
    "ability": "abilities",
    "rune": "runes",
    "sense": "senses",
    "word": "words",
}
"""Where on the sheet each is written."""


def _raisable(sheet: GunAndSlingerSheet) -> dict[str, int]:
    return {name: rating for name, rating in sheet.stats.items() if rating < BEST_STAT}


def _why_not(item: str, sheet: GunAndSlingerSheet, braids: int) -> str | None:
    if item == "raise_stat" and not _raisable(sheet):
        return f"You have no stat below {BEST_STAT}."
    if item == "connection" and sheet.connection == "substantial":
        return "The connection is as deep as it goes."
    if item == "clear_twist" and not sheet.twist_marks:
        return "You have no mark to clear."
    if (price := SHOP[item].price(sheet)) > braids:
        return f"That costs {some(price, 'braid')}, and the pool has {some(braids, 'braid')}."
    return None


def can_buy(state: State, seat: str) -> Form:
    nothing_pending(state)
    sheet, braids = state.sheets[seat], state.scene.braids
    prices = {item: ware.price(sheet) for item, ware in SHOP.items() if seat in ware.buyers}
    affordable = (item for item, price in prices.items() if price <= braids)
    any_open = any(_why_not(item, sheet, braids) is None for item in affordable)
    return Form(
        lambda: _shop(sheet, braids, prices),
        acts=lambda: [
            *(Act(f"Spend {n} braid{'s' * (n != 1)}", {"item": it}) for it, n in prices.items()),
            Act("Choose something"),
        ],
        reason=None if any_open else "The pool has too few braids.",
    )


def _shop(sheet: GunAndSlingerSheet, braids: int, prices: dict[str, int]) -> list[Slot]:
    wares = [
        Choice(
            value=item,
            label=opening(SHOP[item].label),
            worth=price,
            reason=_why_not(item, sheet, braids),
        )
        for item, price in prices.items()
    ]
    unused = next(name for n in range(1, 101) if (name := f"Stat {n}") not in sheet.stats)
    return [
        Pick(
            name="item",
            label="What will you buy?",
            choices=wares,
            otherwise="is not for sale to you",
        ),
        Words(
            name="name",
            label="What is it?",
            hint="Something new",
            given={"item": ["fact", *_LISTS]},
        ),
        Words(
            name="name",
            label="What is it called?",
            hint=unused,
            longest=LONGEST_NAME,
            given={"item": ["new_stat"]},
        ),
        Pick(
            name="name",
            label="Which stat?",
            choices=stat_choices(_raisable(sheet)),
            given={"item": ["raise_stat"]},
            otherwise=f"is not a stat of yours below {BEST_STAT}",
        ),
    ]


@verb("Spend braids", by=PLAYER, when=can_buy)
def buy(play: Play, item: str, name: str) -> None:
    sheet, scene = play.state.sheets[play.seat], play.state.scene
    price = SHOP[item].price(sheet)
    scene.braids -= price
    match item:
        case "new_stat":
            owned = {stat.casefold() for stat in sheet.stats}
            require(name.casefold() not in owned, "You already have that stat.")
            sheet.stats[name] = 0
        case "raise_stat":
            sheet.stats[name] += 1
        case "connection":
            sheet.connection = "complex" if sheet.connection == "limited" else "substantial"
        case "twist_capacity":
            sheet.twist_capacity += 1
        case "clear_twist":
            sheet.twist_marks -= 1
        case "fact":
            write_fact(play.state, name)
        case _:
            write_down(getattr(sheet, _LISTS[item]), name)
    spent = f"{play.who} spent {some(price, 'braid')} on {SHOP[item].label}"
    play.tell("buy", f"{spent}: “{name}”." if name else f"{spent}.", item=item, price=price)


def can_award_braids(state: State, seat: str) -> Form:
    return Form(
        lambda: [
            Number(name="count", label="How many?", default=1, required=False),
            some_words("What for?", "Playing into an agenda"),
        ],
    )


@verb("Award braids", by=ACTING_MAESTRO, when=can_award_braids)
def award_braids(play: Play, count: int, text: str) -> None:
    play.state.scene.braids += count
    awarded = f"{play.who} awarded {some(count, 'braid')}"
    play.tell("braids", adding(awarded, text), count=count, text=text)
