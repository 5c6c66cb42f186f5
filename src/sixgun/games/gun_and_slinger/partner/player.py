"""Chooses the moves of a practice partner in the Gun's or the Slinger's seat."""

from collections import Counter
from math import comb
from typing import Final, TypeAlias

from sixgun.cards.card import Card, Rank, rank_of
from sixgun.games.gun_and_slinger.odds.counting import (
    NUMBERS,
    bonuses,
    can_succeed,
    distance_from_ideal,
    flipped_and_added,
    rank_chances,
    unseen,
)
from sixgun.games.gun_and_slinger.partner import powers
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import (
    GUN,
    MAESTRO,
    PLAYERS,
    cache,
    of_rank,
    other_player,
    value,
)
from sixgun.games.gun_and_slinger.view import BlindPayView, CheckView, GunAndSlingerView
from sixgun.kernel.state import hand
from sixgun.partners.turn import Intent, Turn, has_kind

PartnerTurn: TypeAlias = Turn[GunAndSlingerView]

_FACE_WORTH: Final = {"A": 12, "K": 12, "Q": 10, "J": 6}
"""How much a partner values holding each face, on the same scale as a pair's value."""
_MILDEST_FIRST: Final = (*NUMBERS, "Q", "K", "A", "J")
_STEEP: Final = 9
"""The lowest cost at which a partner spends a king on the other player's check."""
_AID = (
    "I call out where to put your feet",
    "I draw its eye",
    "I have seen this done, once",
    "I count three, and go on two",
    "I take the weight",
    "I watch our backs",
    "I spot the one way through",
    "I say the right thing, for once",
)


def move(turn: PartnerTurn) -> Intent | None:
    """Returns the player's next move, if it has one.

    A stand-in moves only when it is waited for.
    """
    scene, waited_for = turn.view.scene, turn.seat in turn.view.waiting_on
    if turn.standing_in and not waited_for:
        return None
    if turn.offer("pair"):
        return turn.do("pair", rank=turn.choices("pair", "rank")[0])
    if scene.check:
        return _in_check(turn, scene.check, scene.cost or 0)
    if scene.blind_pay:
        return _in_blind_pay(turn, scene.blind_pay, scene.cost or 0) if waited_for else None
    return turn.do("revive") or powers.to_heal(turn) or _open_fire(turn)


def _in_check(turn: PartnerTurn, check: CheckView, cost: int) -> Intent | None:
    if turn.offer("pick_cost"):
        cards = turn.choices("pick_cost", "card")
        return turn.do("pick_cost", card=min(cards, key=lambda c: _MILDEST_FIRST.index(rank_of(c))))
    if check.actor != turn.seat:
        return _help(turn, check, cost) if check.step == "pay" else None
    if turn.offer("fish"):
        return _fish(turn)
    return _answer(turn, check, cost) if check.step == "pay" and not check.plea else None


def _fish(turn: PartnerTurn) -> Intent | None:
    """Asks for the rank, and of the seat, with the highest expected gain."""
    view, held = turn.view, {rank_of(card) for card in turn.hand}
    pool, ranks, worth = unseen(view), turn.choices("fish", "rank"), dict[tuple[str, Rank], float]()
    # People ask for what they hold, so a number that was asked for in vain is probably still held.
    last = {e.seat: e.data for e in turn.since("session") if e.kind == "fish"}
    for seat in turn.choices("fish", "ask"):
        pairs_leave = seat != MAESTRO and view.options.auto_pair
        chances = rank_chances(pool, view.zones[hand(seat)].count, pairs_leave=pairs_leave)
        for rank in ranks:
            hit, asked = chances[rank].value, last.get(seat, {})
            if hit and asked.get("rank") == rank and asked["hit"] == (seat == MAESTRO):
                hit = (1 + hit) / 2
            gain = _FACE_WORTH.get(rank) or (int(rank) + 3 if rank in held else 1)
            # A face taken from the partner is no gain to the two of them.
            worth[seat, rank] = hit * gain * (0.3 if seat != MAESTRO and rank in _FACE_WORTH else 1)
    ask, rank = max(worth, key=worth.__getitem__)
    return turn.do("fish", ask=ask, rank=rank)


def _help(turn: PartnerTurn, check: CheckView, cost: int) -> Intent | None:
    """Offers or refuses aid in the other player's check, or wins it for them with a king."""
    if check.plea:
        enough = [card for card in turn.hand if value(card) >= cost - check.plea.total]
        if not enough:
            return turn.do("refuse_help")
        words = "" if turn.standing_in else turn.fresh_line(*_AID)
        return turn.do("aid", card=min(sorted(enough), key=value), text=words)
    if check.aid or has_kind(turn.since("check"), "aid"):
        return None
    if not turn.view.zones[cache(check.actor)].count:
        # A king would end the check, and a person who is here gets to answer their own.
        steps_in = cost >= _STEEP and check.actor not in turn.present
        return _play(turn, "play_king", "K") if steps_in else None
    numbers = sorted(of_rank(turn.hand, *NUMBERS), key=value)
    # The actor's pair is hidden, so offer a card that is enough with any pair of 4s or better.
    useful = [card for card in numbers if value(card) >= cost - 4] or numbers[-1:]
    if not useful:
        return None
    return turn.do("aid", card=useful[0], text=turn.fresh_line(*_AID, bare="I help"))


def _answer(turn: PartnerTurn, check: CheckView, cost: int) -> Intent | None:
    """Answers this seat's own check in the cheapest way that works, or else bargains or fails."""
    if pay := turn.offer("pay"):
        enough = [preview for preview in pay.previews if preview.allowed]
        paid = min(
            enough, key=lambda p: (sum(len(t.cards) for t in p.sum.terms), p.sum.terms[0].value)
        )
        return turn.do("pay", **paid.args)
    stat = max(turn.view.sheets[turn.seat].stats.values(), default=0)
    short = cost - stat - (value(check.aid.card) if check.aid else 0)
    short -= sum(boost.adds for boost in check.boosts)
    singles = [card for card in of_rank(turn.hand, *NUMBERS) if value(card) >= short]
    queens = of_rank(turn.hand, "Q")
    if queens and singles:
        return turn.do("pair_queen", queen=queens[0], card=min(singles, key=value))
    blind = cost < BLACKJACK - 2 and all(turn.view.sheets[s].status != "dead" for s in PLAYERS)
    return (
        powers.to_make_it(turn)
        or _play(turn, "play_king", "K")
        or _play(turn, "play_ace", "A", effect="upper_hand")
        or _play(turn, "play_jack", "J")  # Better drawn on than handed to the Maestro.
        or powers.to_draw(turn)
        or _play(turn, "bargain", "Q")
        or turn.do("bargain" if blind else "fail")
    )


def _play(turn: PartnerTurn, verb: str, rank: Rank, **more: str) -> Intent | None:
    """Returns the move that plays a card of this rank by `verb`, or None if none is held."""
    cards = of_rank(turn.hand, rank)
    return turn.do(verb, card=cards[0], **more) if cards else None


def _in_blind_pay(turn: PartnerTurn, blind: BlindPayView, cost: int) -> Intent | None:
    if blind.step == "consent":
        return turn.do("shoot")
    if blind.step == "commit":
        return turn.do("commit", card=_card_to_lay(turn, blind, cost))
    other = other_player(turn.seat)
    if not blind.sum or not (settle := turn.offer("settle")):
        return None
    best = max(settle.previews, key=lambda p: (p.sum.good, p.sum.total == BLACKJACK))
    cards = [card for term in blind.sum.terms for card in term.cards]
    theirs = {
        bonus + flipped_and_added(blind)[1]
        for bonus in bonuses(turn.view.sheets[other].stats.values())
    }
    they_can = can_succeed(cards, cost, theirs)
    if they_can and not best.sum.good:
        return None
    # A person who is here gets to settle it, unless only this seat's stats would win.
    leaves_it = other in turn.present and (they_can or not best.sum.good)
    return powers.to_make_it(turn) or (None if leaves_it else turn.do("settle", **best.args))


def _card_to_lay(turn: PartnerTurn, blind: BlindPayView, cost: int) -> Card:
    """Returns the card that is likeliest to win a blind pay, with a slight bias to keep faces.

    It assumes that the other player lays their card nearest to half of what is needed.
    """
    view, (flipped, boost) = turn.view, flipped_and_added(blind)
    added = {
        bonus + boost for sheet in view.sheets.values() for bonus in bonuses(sheet.stats.values())
    }
    pool = sorted(unseen(view), key=lambda card: distance_from_ideal(card, flipped, cost, boost))
    others = max(0, min(view.zones[hand(other_player(turn.seat))].count, len(pool)) - 1)
    ways = Counter[Card]()
    for at, card in enumerate(pool):
        # Suits make no difference, so one stands for all.
        ways[rank_of(card) + "s"] += comb(len(pool) - 1 - at, others)

    def worth(card: Card) -> float:
        wins = sum(
            n for other, n in ways.items() if can_succeed([card, other, *flipped], cost, added)
        )
        return wins / max(1, sum(ways.values())) - _FACE_WORTH.get(rank_of(card), 0) / 200

    return max(sorted(turn.hand), key=worth)


def _open_fire(turn: PartnerTurn) -> Intent | None:
    """Has the Gun ask to shoot each time that the Maestro prompts, if no player is a person."""
    lately, enemies = turn.since("shoot", "attack"), turn.view.scene.enemies
    prompted = has_kind(lately, "enemy", "scrape") or turn.spoken_to(lately)
    if enemies and prompted and turn.seat == GUN and not turn.people.intersection(PLAYERS):
        return turn.do("shoot", enemy=enemies[0].name)
    return None
