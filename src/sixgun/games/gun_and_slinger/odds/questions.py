"""Answers questions about a fish, a blind pay or a cost, from a view or from given cards."""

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
    Hands,
    bonuses,
    can_succeed,
    flipped_and_added,
    rank_chances,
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
)
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.kernel.errors import Malformed
from sixgun.kernel.moves.slots import Pick
from sixgun.kernel.state import hand
from sixgun.kernel.wording.words import some
from sixgun.odds.chance import Chance
from sixgun.odds.questions import cards_from, require_in_range, without

WrittenCards: TypeAlias = str | Sequence[str]

_MOST_SINGLES: Final = 20


def odds_for(view: GunAndSlingerView) -> GunAndSlingerOdds:
    """Returns whichever odds apply to this seat now: of fishing, a blind pay or each cost."""
    actors = [seat for seat in PLAYERS if view.sheets[seat].status != "dead"]
    return GunAndSlingerOdds(
        version=view.version,
        fish=_fish_at(view),
        blind_pay=_blind_pay_at(view),
        costs=[_costs_at(view, actor) for actor in actors if view.seat == MAESTRO],
    )


def fish_odds(cards: WrittenCards, holding: int = 5, seen: WrittenCards = "") -> FishOdds:
    """Returns the chance of each rank from a partner or a Maestro who has `holding` cards.

    `cards` is the asker's hand, and `seen` is any other known cards.
    """
    pool = _pool(cards_from(DECK, cards), seen)
    require_in_range("The hand being asked", holding, 0, min(len(pool), _MOST_SINGLES), "cards")
    return _fish(pool, {"partner": holding, MAESTRO: holding}, None, True)


def blind_pay_odds(
    cards: WrittenCards, cost: int, modifier: WrittenCards, stat: int = 0, seen: WrittenCards = ""
) -> BlindPayOdds:
    """Returns each card's chances in a blind pay, if the partner lays an unseen card at random."""
    held, flipped = cards_from(DECK, cards), cards_from(DECK, modifier)
    require_in_range("A difficulty", cost, 1, BLACKJACK)
    require_in_range("A stat", stat, 0, BEST_STAT)
    if not held or len(flipped) != 1:
        raise Malformed("A blind pay takes at least one card in hand, and exactly one modifier.")
    return _blind_pay(held, flipped, cost, {0, stat}, _pool([*held, *flipped], seen))


def cost_odds(hand_size: int = 5, stat: int = 0) -> CostOdds:
    """Returns the chances of meeting each cost at the first check after the deal."""
    require_in_range("An opening hand", hand_size, 3, 7, "cards")
    require_in_range("A stat", stat, 0, BEST_STAT)
    opening = f"Each player has just been dealt {some(hand_size, 'card')}."
    hands = Hands(hand_size, 0, hand_size, stat, to_fish=True, paired_already=False)
    return _costs(None, without(DECK, []), hands, opening)


def _pool(held: Sequence[Card], seen: WrittenCards) -> tuple[Card, ...]:
    """Returns the deck without the cards held or seen. Refuses a card that is named twice."""
    return without(DECK, cards_from(DECK, [*held, *cards_from(DECK, seen)]))


def _fish_at(view: GunAndSlingerView) -> FishOdds | None:
    """Returns the odds of each fish that is open to this seat, or None if it cannot fish."""
    offer = next((each for each in view.offers if each.verb == "fish" and each.enabled), None)
    if offer is None:
        return None
    may = {s.name: [c.value for c in s.open({})] for s in offer.slots if isinstance(s, Pick)}
    sizes = {seat: view.zones[hand(seat)].count for seat in may["ask"]}
    return _fish(unseen(view), sizes, may["rank"], view.options.auto_pair)


def _fish(
    pool: Sequence[Card], sizes: dict[str, int], ranks: Collection[Rank] | None, auto_pair: bool
) -> FishOdds:
    """Returns the chance of each of `ranks` (or of all) from each seat, given its hand's size."""
    catches = [
        Catch(ask=seat, rank=rank, hit=hit)
        for seat, size in sizes.items()
        for rank, hit in rank_chances(pool, size, pairs_leave=auto_pair and seat != MAESTRO).items()
        if ranks is None or rank in ranks
    ]
    assumes = "Any hand made of cards that you cannot see now is as likely as any other."
    if auto_pair:
        assumes += " A player never holds two of a number, since those would be cached."
    return FishOdds(catches=catches, assumes=assumes)


def _blind_pay_at(view: GunAndSlingerView) -> BlindPayOdds | None:
    """Returns the odds of each of this player's cards, or None unless cards are being laid down."""
    blind, seat, cost = view.scene.blind_pay, view.seat, view.scene.cost
    if not blind or blind.step != "commit" or seat not in PLAYERS or cost is None:
        return None
    held = [card for zone in (hand, committed) for card in view.zones[zone(seat)].cards or []]
    joining = any(view.zones[zone(other_player(seat))].count for zone in (hand, committed))
    added = {bonus for sheet in view.sheets.values() for bonus in bonuses(sheet.stats.values())}
    flipped, boost = flipped_and_added(blind)
    odds = _blind_pay(held, flipped, cost, added, unseen(view) if joining else (), boost)
    if powers := _could_add(view):
        reach = {bonus + more for bonus in added for more in bonuses(powers)}
        helped = _blind_pay(held, flipped, cost, reach, unseen(view) if joining else (), boost)
        for lay, then in zip(odds.cards, helped.cards, strict=True):
            lay.win_with_powers = then.win_with_stats
        odds.assumes += " So do your powers that add a number, each once."
    return odds


def _could_add(view: GunAndSlingerView) -> list[int]:
    """Returns the number that each of this seat's usable powers would add to a total."""
    slots = (slot for offer in view.offers if offer.verb == "use_power" for slot in offer.slots)
    ready = [it.value for slot in slots if isinstance(slot, Pick) for it in slot.open({})]
    effects = (view.sheets[view.seat or ""].powers[name].effect for name in ready)
    return [effect.fixed_add for effect in effects if effect.fixed_add]


def _blind_pay(
    held: Sequence[Card],
    flipped: list[Card],
    cost: int,
    added: set[int],
    pool: Sequence[Card],
    boost: int = 0,
) -> BlindPayOdds:
    """Returns each held card's chances, with the partner's card drawn at random from `pool`.

    `added` has the totals that stats could add, and `boost` is what powers have added already.
    """
    added = {bonus + boost for bonus in added}

    def lay(card: Card) -> Lay:
        ends = [[card, *flipped, other] for other in pool] or [[card, *flipped]]
        return Lay(
            card=card,
            win=Chance.counted(sum(can_succeed(end, cost, [boost]) for end in ends), len(ends)),
            win_with_stats=Chance.counted(
                sum(can_succeed(end, cost, added) for end in ends), len(ends)
            ),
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
    """Returns a player's chances of meeting each cost, from the card counts in this view."""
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
    boost = sum(it.adds for it in boosts)
    to_fish = not (fished or view.scene.blind_pay)
    hands = Hands(mine, pairs, theirs, stat, to_fish, view.options.auto_pair, boost)
    holding = (
        f"The actor has {some(mine, 'single')} and {some(pairs, 'pair')}, and the partner "
        f"{some(theirs, 'single')}, all from the cards that you cannot see."
    )
    if boosts:
        holding += f" Powers have added {boost}."
    return _costs(actor, unseen(view), hands, holding)


@lru_cache(maxsize=256)
def _costs(actor: str | None, pool: tuple[Card, ...], hands: Hands, holding: str) -> CostOdds:
    """Simulates and caches the chances of each cost. `holding` describes `hands` in words."""
    from sixgun.games.gun_and_slinger.odds.deals import DEALS, costs_met

    costs = [
        Cost(cost=cost, **{way: Chance.sampled(n, DEALS) for way, n in met._asdict().items()})
        for cost, met in costs_met(pool, hands).items()
    ]
    fishing = ""
    if hands.to_fish:
        fishing = " The actor first asks the partner for their own highest number."
    return CostOdds(
        actor=actor,
        costs=costs,
        assumes=f"{holding}{fishing} The stat adds {hands.stat}. No jack or power is played. "
        "In a blind pay each lays the card nearest half of what is needed.",
    )
