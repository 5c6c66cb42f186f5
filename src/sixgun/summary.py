"""A view in plain lines, for the clients that have only words: the terminal and Discord."""

from collections.abc import Iterable, Iterator, Sequence

from sixgun.cards.card import JOKER, RANKS, Card, rank_of, show
from sixgun.games.grit.view import GritView
from sixgun.games.gun_and_slinger.power_hints import PowerNow
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.kernel.offers import Sum
from sixgun.kernel.state import DECK, DISCARD, TABLE
from sixgun.kernel.terms import Terms
from sixgun.kernel.words import listed, some
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView


def in_a_row(cards: Sequence[Card]) -> str:
    return " ".join("joker" if card == JOKER else show(card) for card in cards) or "none"


def by_rank(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (*RANKS, JOKER).index(rank_of(card)))


def sum_of(total: Sum) -> str:
    terms = [
        f"{term.value} ({in_a_row(term.cards) if term.cards else term.label})"
        for term in total.terms
    ]
    return f"{' + '.join(terms) or 'Nothing'} = {total.total}. {total.verdict}"


def own_cards(view: StoryView) -> dict[str, list[Card]]:
    """By what each pile is called."""
    piles = {}
    for name, zone in view.zones.items():
        kind, _, owner = name.partition(":")
        if owner == view.seat and zone.cards:
            called = "face-down card" if kind == "committed" else kind
            piles[f"Your {called}"] = by_rank(zone.cards) if kind == "hand" else zone.cards
    return piles


def own_powers(view: StoryView) -> list[PowerNow]:
    return view.scene.powers.get(view.seat or "", []) if isinstance(view, GunAndSlingerView) else []


def at_stake(view: StoryView, terms: Terms) -> Iterator[str]:
    """What a player needs to see to answer the pending step."""
    if TABLE in view.zones and (cards := view.zones[TABLE].cards):
        yield f"On the table: {in_a_row(cards)}"
    if isinstance(view, GunAndSlingerView):
        for question, yes in zip(view.scene.questions, view.scene.closing or (), strict=False):
            yield f"{question} {'Yes' if yes else 'Not yet'}"
        if view.scene.cost is not None:
            yield f"Cost: {view.scene.cost}"
        if view.scene.blind_pay and view.scene.blind_pay.sum:
            yield f"Sum: {sum_of(view.scene.blind_pay.sum)}"
        elif (pending := view.scene.check or view.scene.blind_pay) and (boosts := pending.boosts):
            added = (f"{it.name} {in_a_row([it.card]) if it.card else it.worth}" for it in boosts)
            yield f"Added: {listed(added)}"
    if isinstance(view, GritView) and (shown := view.scene.showdown):
        yield f"Shown by {_name(view, shown.seat)}: {in_a_row(by_rank(shown.player.cards))}"
        yield terms("Shown by the House: {}", in_a_row(by_rank(shown.house.cards)))


def standing(view: StoryView, seat: str, terms: Terms) -> str:
    return terms(", ".join(_standing(view, seat)))


def _standing(view: StoryView, seat: str) -> Iterator[str]:
    for name, zone in view.zones.items():
        kind, _, owner = name.partition(":")
        if owner == seat and zone.count:
            yield f"{kind} {zone.count}"
    if isinstance(view, GritView) and seat in view.sheets:
        yield f"Grit {view.sheets[seat].grit}"
    if isinstance(view, GunAndSlingerView) and (sheet := view.sheets.get(seat)):
        if sheet.scrapes:
            yield f"scrapes {sheet.scrapes} of {sheet.scrape_capacity}"
        if sheet.twist_marks:
            yield f"twist {sheet.twist_marks} of {sheet.twist_capacity}"
    if injuries := getattr(view.sheets.get(seat), "injuries", None):
        yield some(len(injuries), "injury", "injuries")
    if (status := getattr(view.sheets.get(seat), "status", "alive")) != "alive":
        yield status


def on_the_table(view: StoryView, terms: Terms) -> Iterator[str]:
    """All that lies between the seats."""
    counts = f"Deck {view.zones[DECK].count}, discards {view.zones[DISCARD].count}"
    if isinstance(view, GunAndSlingerView):
        yield terms(f"{counts}, braids {view.scene.braids}")
        yield from _gun_and_slinger(view, terms)
    else:
        yield counts
    if isinstance(view, GritView):
        for asked in view.scene.challenges:
            trait = asked.trait or terms("no Trait")
            yield f"Challenge from {_name(view, asked.player)}: {trait}. {asked.text}"
        if view.scene.boot_hill:
            yield terms("Boot Hill: {}", listed(grave.name for grave in view.scene.boot_hill))


def _gun_and_slinger(view: GunAndSlingerView, terms: Terms) -> Iterator[str]:
    scene = view.scene
    for power in own_powers(view):
        yield f"Your power {power.name}: {power.does}" + f" Used {power.used}." * bool(power.used)
    for enemy in scene.enemies:
        yield f"Enemy: {enemy.name}, {some(enemy.hits, 'hit')} to fell"
    for reminder in scene.reminders:
        yield f"To follow up, {in_a_row([reminder.card])}: {reminder.text}"
    if scene.separated:
        yield terms("Gun and Slinger are separated.")
    if scene.standing_aid:
        yield f"Your standing aid: {in_a_row([scene.standing_aid.card])}"
    if scene.preset_difficulty:
        yield f"Difficulty set in advance: {scene.preset_difficulty}"


def marks_of(card: LoreEntry) -> str:
    marks = {
        card.kind: True,
        f"{card.filled} of {card.size}": card.size,
        "hidden from others": card.hidden,
        "pinned": card.pinned,
        "closed": card.closed,
        f"hits {card.hits}": card.hits,
        f"picture: {card.alt or 'not described'}": card.picture,
    }
    return ", ".join(mark for mark, so in marks.items() if so)


def cards_with(words: str, cards: Iterable[LoreEntry]) -> list[LoreEntry]:
    """Those that have every one of the words."""
    wanted, found = words.casefold().split(), []
    for card in cards:
        text = f"{card.id} {card.name} {card.text} {card.secret or ''} {marks_of(card)}".casefold()
        found += [card] * all(word in text for word in wanted)
    return found


def _name(view: StoryView, seat: str) -> str:
    return next((it.mentioned for it in view.seats if it.id == seat), seat)
