"""The verbs for awarding braids to the shared pool, and for spending them (S26, S28, R21)."""

from collections.abc import Iterator
from typing import Final

from pydantic import ValidationError

from sixgun.games.gun_and_slinger.playset import WARES
from sixgun.games.gun_and_slinger.power import LISTS, Power
from sixgun.games.gun_and_slinger.sheet import BEST_STAT, GunAndSlingerSheet, name_in
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    GUN,
    PLAYER,
    SLINGER,
    Play,
    State,
)
from sixgun.games.gun_and_slinger.sums import stat_choices
from sixgun.kernel.errors import explain, require
from sixgun.kernel.model import LONGEST_NAME, write_down
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Fields, Number, Pick, Slot, Words, some_words
from sixgun.kernel.moves.verbs import Verbs, nothing_pending
from sixgun.kernel.state import Data
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import adding, capitalised, some
from sixgun.plurals import counted
from sixgun.story.verbs.corrections import record_changes
from sixgun.story.verbs.world import write_fact

verb = Verbs[State](group="Braids and sessions", on="braids", prominence="more", stands_alone=True)


_ONLY_FOR: Final = {
    **dict.fromkeys(("connection", "rune"), GUN),
    **dict.fromkeys(("sense", "twist_capacity", "clear_twist", "word"), SLINGER),
}
_POWER: Final = Fields(name="power", label="What does it do?", required=False)


def prices_for(state: State, seat: str) -> dict[str, int]:
    """Returns the price in braids of each item that is for sale to this seat."""
    prices, sheet = state.playset.prices, state.sheets[seat]
    return {item: prices.of(item, sheet) for item in WARES if _ONLY_FOR.get(item, seat) == seat}


def _raisable(sheet: GunAndSlingerSheet) -> dict[str, int]:
    return {name: rating for name, rating in sheet.stats.items() if rating < BEST_STAT}


def _why_not(item: str, sheet: GunAndSlingerSheet, price: int, braids: int) -> str | None:
    """Returns why an item cannot be bought with `braids` in the pool, or None if it can."""
    if item == "raise_stat" and not _raisable(sheet):
        return f"You have no stat below {BEST_STAT}."
    if item == "connection" and sheet.connection == "substantial":
        return "The connection is as deep as it goes."
    if item == "clear_twist" and not sheet.twist_marks:
        return "You have no mark to clear."
    if price > braids:
        return f"That costs {some(price, 'braid')}, and the pool has {some(braids, 'braid')}."
    return None


def can_buy(state: State, seat: str) -> Form:
    nothing_pending(state)
    sheet, braids = state.sheets[seat], state.scene.braids
    prices = prices_for(state, seat)
    affordable = (item for item, price in prices.items() if price <= braids)
    any_open = any(_why_not(item, sheet, prices[item], braids) is None for item in affordable)
    return Form(
        lambda: [*_shop(sheet, braids, prices, state.terms), *_starters(state, prices)],
        acts=lambda: [
            *(
                Act(state.terms(f"Spend {counted(n, 'braid')}"), {"item": it})
                for it, n in prices.items()
            ),
            Act("Choose something"),
        ],
        reason=None if any_open else state.terms("The pool has too few braids."),
        unlisted=_POWER,
    )


def _shop(
    sheet: GunAndSlingerSheet, braids: int, prices: dict[str, int], terms: Terms
) -> list[Slot]:
    """Returns the slots for choosing an item, and for naming it or choosing its stat."""
    wares = [
        Choice(
            value=item,
            label=terms(capitalised(WARES[item])),
            note=terms(some(price, "braid")),
            worth=price,
            reason=terms(_why_not(item, sheet, price, braids) or "") or None,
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
            given={"item": ["fact", *LISTS]},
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


def _starters(state: State, prices: dict[str, int]) -> Iterator[Slot]:
    """Yields a slot for choosing a ready-made power, for clients that cannot build one."""
    items = [it for it in LISTS if it in prices and prices[it] <= state.scene.braids]
    if items and (starters := state.playset.starters()):
        yield Pick(
            name="like",
            label="Has it a power? It can work like one of these.",
            choices=[
                Choice(value=name, label=name, note=starter.does(state.terms))
                for name, starter in starters.items()
            ],
            required=False,
            given={"item": items},
            otherwise="is not a power to start from",
        )


@verb("Spend braids", by=PLAYER, when=can_buy)
def buy(play: Play, item: str, name: str, power: Data | None, like: str | None = None) -> None:
    """Spends braids on an item. Its power is `power`, or a copy of the starter named `like`."""
    sheet, scene = play.state.sheets[play.seat], play.state.scene
    price = play.state.playset.prices.of(item, sheet)
    require(power is None or item in LISTS, "That cannot have a power.")
    if like and power is None:
        power = play.state.playset.starters()[like].power.model_dump(exclude_defaults=True)
    scene.braids -= price
    about = {}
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
            about = {"lore": write_fact(play, name).id}
        case _:
            write_down(getattr(sheet, LISTS[item]), name)
    spent = play.terms(f"{{}} spent {some(price, 'braid')} on {WARES[item]}", play.who)
    told = f"{spent}: “{name}”." if name else f"{spent}."
    if item in LISTS and (bought := _add_power(play, name, power)):
        told += f" {bought.does(play.terms)}"
    record_changes(play.state, play.seat, since=play.before.sheets[play.seat])
    play.tell("buy", told, item=item, price=price, **about)


def _add_power(play: Play, line: str, given: Data | None) -> Power | None:
    """Adds the power of a line that was just bought to the sheet, and returns it, if any.

    The power is the one `given`, or else the playset's of that name.
    """
    powers, name = play.state.sheets[play.seat].powers, name_in(line)
    taken = name.casefold() in map(str.casefold, powers)
    if given is not None:
        require(not taken, "You already have a power of that name.")
        try:
            powers[name] = Power.model_validate(given)
        except ValidationError as error:
            raise explain(error, "That power will not do") from None
    elif not taken and (starter := play.state.playset.power_called(line)) and not starter.hidden:
        powers[name] = starter.power
    return None if taken else powers.get(name)


def can_award_braids(state: State, seat: str) -> Form:
    return Form(
        lambda: [
            Number(name="count", label="How many?", default=1, required=False),
            some_words("What for?", state.terms("Playing into an agenda")),
        ],
    )


@verb("Award braids", by=ACTING_MAESTRO, when=can_award_braids)
def award_braids(play: Play, count: int, text: str) -> None:
    play.state.scene.braids += count
    awarded = play.terms(f"{{}} awarded {some(count, 'braid')}", play.who)
    play.tell("braids", adding(awarded, text), count=count, text=text)
