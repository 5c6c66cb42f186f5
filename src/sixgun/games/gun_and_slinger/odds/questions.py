"""What can be asked about a fish, a blind pay or a cost, at a table or away from one."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from sixgun.cards.card import DECK, Card, Rank
from sixgun.games.gun_and_slinger.odds.answers import (
    BlindPayOdds,
    Catch,
    Cost,
    CostOdds,
    FishOdds,
    GunAndSlingerOdds,
    Lay,
)
from sixgun.games.gun_and_slinger.odds.counting import (
    bonuses,
    holds,
    lands,
    showing,
    totals,
    unseen,
)
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.sheet import BEST_STAT
from sixgun.games.gun_and_slinger.state import (
    MAESTRO,
    PLAYERS,
    cache,
    committed,
    other_player,
    value,
)
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.kernel.errors import Malformed
from sixgun.kernel.moves.slots import Pick
from sixgun.kernel.state import hand
from sixgun.kernel.wording.words import some
from sixgun.odds.chance import Chance
from sixgun.odds.questions import cards_from, within, without

Written: TypeAlias = str | Sequence[str]

_MOST_SINGLES: Final = 20


def odds_for(view: GunAndSlingerView) -> GunAndSlingerOdds:
    actors = [seat for seat in PLAYERS if view.sheets[seat].status != "dead"]
    return GunAndSlingerOdds(
        version=view.version,
        fish=_fish_at(view),
        blind_pay=_blind_pay_at(view),
        costs=[_costs_at(view, actor) for actor in actors if view.seat == MAESTRO],
    )


def fish_odds(cards: Written, holding: int = 5, seen: Written = "") -> FishOdds:
    """Asking a partner or a Maestro who has `holding` cards. `seen` is any other known card."""
    pool = _pool(cards_from(DECK, cards), seen)
    within("The hand being asked", holding, 0, min(len(pool), _MOST_SINGLES), "cards")
    return _fish(pool, {"partner": holding, MAESTRO: holding}, None, True)


def blind_pay_odds(
    cards: Written, cost: int, modifier: Written, stat: int = 0, seen: Written = ""
) -> BlindPayOdds:
    held, flipped = cards_from(DECK, cards), cards_from(DECK, modifier)
    within("A difficulty", cost, 1, BLACKJACK)
    within("A stat", stat, 0, BEST_STAT)
    if not held or len(flipped) != 1:
        raise Malformed("A blind pay takes at least one card in hand, and exactly one modifier.")
    return _blind_pay(held, flipped, cost, {0, stat}, _pool([*held, *flipped], seen))


def cost_odds(hand_size: int = 5, stat: int = 0) -> CostOdds:
    """The first check after the deal."""
    within("An opening hand", hand_size, 3, 7, "cards")
    within("A stat", stat, 0, BEST_STAT)
    opening = f"Each player has just been dealt {some(hand_size, 'card')}."
    return _costs(None, without(DECK, []), (hand_size, 0, hand_size, stat, True, False, 0), opening)


def _pool(held: Sequence[Card], seen: Written) -> tuple[Card, ...]:
    return without(DECK, cards_from(DECK, [*held, *cards_from(DECK, seen)]))


def _fish_at(view: GunAndSlingerView) -> FishOdds | None:
    offer = next((each for each in view.offers if each.verb == "fish" and each.enabled), None)
    if offer is None:
        return None
    may = {s.name: [c.value for c in s.open({})] for s in offer.slots if isinstance(s, Pick)}
    sizes = {seat: view.zones[hand(seat)].count for seat in may["ask"]}
    return _fish(unseen(view), sizes, may["rank"], view.options.auto_pair)


def _fish(
    pool: Sequence[Card], sizes: dict[str, int], ranks: Collection[Rank] | None, auto_pair: bool
) -> FishOdds:
    catches = [
        Catch(ask=seat, rank=rank, hit=hit)
        for seat, size in sizes.items()
        for rank, hit in holds(pool, size, pairs_leave=auto_pair and seat != MAESTRO).items()
        if ranks is None or rank in ranks
    ]
    pairs = " A player never holds two of a number, since those would be cached." * auto_pair
    assumes = f"Any hand made of cards that you cannot see now is as likely as any other.{pairs}"
    return FishOdds(catches=catches, assumes=assumes)


def _blind_pay_at(view: GunAndSlingerView) -> BlindPayOdds | None:
    blind, seat, cost = view.scene.blind_pay, view.seat, view.scene.cost
    if not blind or blind.step != "commit" or seat not in PLAYERS or cost is None:
        return None
    held = [card for zone in (hand, committed) for card in view.zones[zone(seat)].cards or []]
    joining = any(view.zones[zone(other_player(seat))].count for zone in (hand, committed))
    added = {bonus for sheet in view.sheets.values() for bonus in bonuses(sheet.stats.values())}
    flipped, boost = showing(blind)
    odds = _blind_pay(held, flipped, cost, added, unseen(view) if joining else (), boost)
    if powers := _could_add(view):
        reach = {bonus + more for bonus in added for more in bonuses(powers)}
        helped = _blind_pay(held, flipped, cost, reach, unseen(view) if joining else (), boost)
        for lay, then in zip(odds.cards, helped.cards, strict=True):
            lay.win_with_powers = then.win_with_stats
        odds.assumes += " So do your powers that add a number, each once."
    return odds


def _could_add(view: GunAndSlingerView) -> list[int]:
    slots = (slot for offer in view.offers if offer.verb == "use_power" for slot in offer.slots)
    ready = [it.value for slot in slots if isinstance(slot, Pick) for it in slot.open({})]
    adds = (view.sheets[view.seat or ""].powers[name].effect.add for name in ready)
    return [add for add in adds if isinstance(add, int) and add]


def _blind_pay(
    held: Sequence[Card],
    flipped: list[Card],
    cost: int,
    added: set[int],
    pool: Sequence[Card],
    boost: int = 0,
) -> BlindPayOdds:
    added = {bonus + boost for bonus in added}

    def lay(card: Card) -> Lay:
        ends = [[card, *flipped, other] for other in pool] or [[card, *flipped]]
        return Lay(
            card=card,
            win=Chance.counted(sum(lands(end, cost, [boost]) for end in ends), len(ends)),
            win_with_stats=Chance.counted(sum(lands(end, cost, added) for end in ends), len(ends)),
            bust=Chance.counted(sum(totals(end)[0] + boost > BLACKJACK for end in ends), len(ends)),
        )

    other = (
        "Your partner lays any card that you cannot see, at random; one who chooses will do better."
        if pool
        else "Your partner has no card to lay."
    )
    return BlindPayOdds(
        cards=[lay(card) for card in held],
        assumes=f"{other} Aces count whichever way helps, and so do stats where they are added.",
    )


def _costs_at(view: GunAndSlingerView, actor: str) -> CostOdds:
    stat = max(view.sheets[actor].stats.values(), default=0)
    if not view.in_session:
        return cost_odds(view.options.hand_size, stat).model_copy(update={"actor": actor})
    mine, theirs = (
        view.zones[hand(seat)].count + view.zones[committed(seat)].count
        for seat in (actor, other_player(actor))
    )
    pairs, check = view.zones[cache(actor)].count // 2, view.scene.check
    fished = check is not None and check.actor == actor and check.step in ("cost", "pay")
    boosts = check.boosts if check and check.actor == actor else []
    boost = sum(value(it.card) if it.card else it.worth for it in boosts)
    hands = (
        mine,
        pairs,
        theirs,
        stat,
        not (fished or view.scene.blind_pay),
        view.options.auto_pair,
        boost,
    )
    holding = (
        f"The actor has {some(mine, 'single')} and {some(pairs, 'pair')}, and the partner "
        f"{some(theirs, 'single')}, all from the cards that you cannot see."
    ) + f" Powers have added {boost}." * bool(boosts)
    return _costs(actor, unseen(view), hands, holding)


@lru_cache(maxsize=256)
def _costs(
    actor: str | None,
    pool: tuple[Card, ...],
    counts: tuple[int, int, int, int, bool, bool, int],
    holding: str,
) -> CostOdds:
    from sixgun.games.gun_and_slinger.odds.deals import DEALS, Hands, costs_met

    hands = Hands(*counts)
    costs = [
        Cost(cost=cost, **{way: Chance.sampled(n, DEALS) for way, n in met._asdict().items()})
        for cost, met in costs_met(pool, hands).items()
    ]
    fishing = " The actor first asks the partner for their own highest number." * hands.to_fish
    return CostOdds(
        actor=actor,
        costs=costs,
        assumes=f"{holding}{fishing} The stat adds {hands.stat}. No jack or power is played. "
        "In a blind pay each lays the card nearest half of what is needed.",
    )
