"""Deals an adventure: chooses a plot and three more scenes, and writes them as hidden cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Final, TypeVar

from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import capitalised
from sixgun.story.adventure import stock
from sixgun.story.adventure.drafting import Deal, LooseEnd, drafted_cards
from sixgun.story.adventure.reading_out import within_limits
from sixgun.story.adventure.rules import AdventureRules
from sixgun.story.adventure.script import read_script
from sixgun.story.adventure.stock import Named, Need, Plot, StockScene
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.known import Known, is_new, names_in_use, to_quote
from sixgun.story.lore.writing import new_card, write
from sixgun.story.state import S, StoryState

T = TypeVar("T", bound=Plot | StockScene)

_TABLES_OWN_FIRST: Final[dict[Need, int]] = {"person": 3, "past": 1, "world": 3, "thing": 4}
"""How likely each kind of scene is. Ready-made characters have pasts, so theirs is the least."""


def deal_cards(play: Play[S], rules: AdventureRules[S], *, is_improvised: bool) -> StoredCard:
    """Writes a new adventure as the game master's hidden cards, and returns its first scene."""
    state, written = play.state, []
    master = replace(play, seat=state.game_master or play.seat)
    deal = _choose(state, rules, play.chance)
    for fields in drafted_cards(deal, rules):
        # If every plot is touched by a line, the least touched is told without those sentences.
        fields["text"] = within_limits(state, fields.get("text", ""))
        if fields.get("size") and rules.clock_hunts:
            fields["omens"] = state.omens_seen()
        card = new_card(master, True, **fields, folder=deal.plot.title, is_improvised=is_improvised)
        write(master, card)
        written.append(state.lore.cards[card.id])
    return next(card for card in written if card.kind == "scene")


def _choose(state: S, rules: AdventureRules[S], chance: Random) -> Deal:
    known, in_use = Known(state), names_in_use(state, state.game_master)

    def named(who: Named) -> str:
        return next((name for name in who.names if is_new(name, in_use)), who.names[-1])

    material = _material(state, rules, known)
    need = (
        chance.choices([*material], [_TABLES_OWN_FIRST[it] for it in material])[0]
        if material
        else None
    )
    plot = _freshest(stock.plots(), state, chance)
    ally = _freshest(stock.ally_scenes(), state, chance, plot.clashes)
    hand = _freshest(stock.hand_scenes(), state, chance, plot.clashes)
    own = None
    if usable := [scene for scene in stock.own_scenes() if scene.needs in material]:
        own = _freshest(usable, state, chance, plot.clashes, lambda it: it.needs != need)
    return Deal(
        plot=plot,
        ally=ally,
        own=own,
        hand=hand,
        people={
            "adversary": named(plot.adversary),
            "witness": named(plot.witness),
            "ally": named(ally.ally),
            "hand": named(hand.hand),
        },
        slots={
            "town": capitalised(known.home()) or named(plot.town),
            "lair": named(plot.lair),
            "scheme": plot.scheme,
            **(chance.choice(material[own.needs]) if own else {}),
        },
        is_at_home=bool(known.home()),
        loose_end=_loose_end(state, known),
        clock_size=rules.clock_size(state),
    )


def _freshest(
    among: Sequence[T],
    state: StoryState,
    chance: Random,
    clashes: Sequence[str] = (),
    is_second_best: Callable[[T], bool] = lambda it: False,
) -> T:
    """Returns one that touches no line or veil, fits the plot, and was dealt longest ago."""
    cards = state.index_cards.all.values()
    dealt_at = {card.name: card.place for card in cards if card.is_by(state.game_master)}
    limits = state.limits

    def drawbacks(it: T) -> tuple[bool, int, bool, int, bool]:
        name = it.title if isinstance(it, Plot) else it.name
        hits = sum(limits.are_hit_by(text) for text in it.texts()) if limits.words else 0
        is_tagged = limits.are_hit_by("", it.subjects)
        return is_tagged, hits, name in clashes, dealt_at.get(name, -1), is_second_best(it)

    return min(chance.sample(among, len(among)), key=drawbacks)


def _material(state: S, rules: AdventureRules[S], known: Known) -> dict[Need, list[dict[str, str]]]:
    """Returns the least used ways to fill a scene's slots, by the kind of scene that they suit."""
    pasts = rules.pasts(state)
    heroes = [name for name, _ in pasts]
    # A thread with a back is the game master's, and comes back in its own way.
    threads = [card.text for card in known.threads() if not card.secret]
    pasts += [(heroes[-1], text) for text in threads if heroes]
    found: dict[Need, list[dict[str, str]]] = {
        "person": [{"friend": name, "about": about} for name, about in known.friends().items()],
        "past": [{"hero": name, "quote": to_quote(text)} for name, text in pasts],
        "world": [{"quote": truth} for truth in known.truths()],
        "thing": [{"quote": to_quote(rules.thing(state))}],
    }

    told = " ".join(it.text for it in state.index_cards.seen_by(None) if it.kind == "scene")

    def is_usable(slots: dict[str, str]) -> bool:
        return slots.get("quote") != "" and not state.limits.are_hit_by(" ".join(slots.values()))

    def times_used(slots: dict[str, str]) -> int:
        return told.count(slots["quote"]) if "quote" in slots else 0

    usable = [(need, slots) for need, ways in found.items() for slots in ways if is_usable(slots)]
    fewest = min((times_used(slots) for _, slots in usable), default=0)
    freshest: dict[Need, list[dict[str, str]]] = {}
    for need, slots in usable:
        if times_used(slots) == fewest:
            freshest.setdefault(need, []).append(slots)
    return freshest


def _loose_end(state: StoryState, known: Known) -> LooseEnd | None:
    """Returns the newest open thread whose back says how it comes back."""
    for card in reversed(known.threads()):
        if card.is_by(state.game_master) and (later := read_script(card.secret).later):
            return LooseEnd(card.name, later)
    return None
