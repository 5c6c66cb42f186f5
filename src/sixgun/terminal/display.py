"""A view in words: the table, a sheet, the story."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from sixgun.cards.card import JOKER, RANKS, Card, rank_of
from sixgun.files.handwritten.writing import one_line
from sixgun.games.grit.sheet import Trait
from sixgun.games.grit.view import GritView
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.kernel.state import DECK, DISCARD, TABLE
from sixgun.kernel.story import Story
from sixgun.kernel.terms import Terms
from sixgun.kernel.view import View
from sixgun.kernel.words import listed, some, written
from sixgun.terminal.help import sum_of
from sixgun.terminal.screen import Line, Screen, in_a_row


def my_cards(view: View, screen: Screen) -> Iterator[Line]:
    for name, zone in view.zones.items():
        kind, _, owner = name.partition(":")
        if owner != view.seat or not zone.cards:
            continue
        if kind == "hand":
            yield from screen.cards("Your hand", sorted(zone.cards, key=_by_rank))
        else:
            what = "face-down card" if kind == "committed" else kind
            yield f"Your {what}: {in_a_row(zone.cards)}"


def _by_rank(card: Card) -> int:
    return (*RANKS, JOKER).index(rank_of(card))


def at_stake(view: View, terms: Terms) -> Iterator[Line]:
    """What a player needs to see to answer the pending step."""
    if TABLE in view.zones and (cards := view.zones[TABLE].cards):
        yield f"On the table: {in_a_row(cards)}"
    if isinstance(view, GunAndSlingerView):
        if view.scene.cost is not None:
            yield f"Cost: {view.scene.cost}"
        if view.scene.blind_pay and view.scene.blind_pay.sum:
            yield f"Sum: {sum_of(view.scene.blind_pay.sum)}"
        elif (pending := view.scene.check or view.scene.blind_pay) and (boosts := pending.boosts):
            added = (f"{it.name} {in_a_row([it.card]) if it.card else it.worth}" for it in boosts)
            yield f"Added: {listed(added)}"
        for power in view.scene.powers.get(view.seat or "", ()):
            if power.lit:
                yield f"It could matter now: use_power {power.name}. {power.does}"
    if isinstance(view, GritView) and (shown := view.scene.showdown):
        yield f"Shown by {shown.seat}: {in_a_row(sorted(shown.player.cards, key=_by_rank))}"
        yield terms("Shown by the House: {}", in_a_row(sorted(shown.house.cards, key=_by_rank)))


def whole_table(view: View, terms: Terms) -> Iterator[Line]:
    when = f"session {view.session}" if view.in_session else "between sessions"
    yield "bold", f"{view.name}, {when}"
    if view.story.scene:
        yield f"Scene: {view.story.scene}"
    for seat in view.seats:
        you = "you" if seat.id == view.seat else seat.player or "free"
        you += ", away: a partner is playing" if seat.partner == "away" else ""
        facts = list(_standing(view, seat.id))
        yield f"  {seat.id}: {seat.name} ({you}){'. ' if facts else ''}{terms(', '.join(facts))}"
    counts = [f"Deck {view.zones[DECK].count}", f"discards {view.zones[DISCARD].count}"]
    if isinstance(view, GunAndSlingerView):
        yield terms(f"{', '.join(counts)}, braids {view.scene.braids}")
        yield from _gun_and_slinger(view, terms)
    else:
        yield ", ".join(counts)
    if isinstance(view, GritView):
        for asked in view.scene.challenges:
            yield f"Challenge from {asked.player}: {asked.trait or terms('no Trait')}. {asked.text}"
        if view.scene.boot_hill:
            yield terms("Boot Hill: {}", listed(grave.name for grave in view.scene.boot_hill))


def _standing(view: View, seat: str) -> Iterator[str]:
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


def _gun_and_slinger(view: GunAndSlingerView, terms: Terms) -> Iterator[Line]:
    scene = view.scene
    for power in scene.powers.get(view.seat or "", ()):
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


def story(told: Story, terms: Terms) -> list[Line]:
    parts: dict[str, Sequence[str | None]] = {
        "Scene": [told.scene],
        "Fact": told.facts,
        terms("The Thing"): [told.thing],
        "Met": [_value(npc) for npc in told.npcs],
        "Line": told.lines,
        "Veil": told.veils,
        f"Notes, revision {told.notes_revision}": [told.notes],
        "Your notes": [told.my_notes],
    }
    lines: list[Line] = [f"  {what}: {text}" for what in parts for text in parts[what] if text]
    return lines or ["Nothing is written down yet."]


def fields_of(model: BaseModel, terms: Terms) -> Iterator[Line]:
    """Under the names, and in the forms, that an edit takes."""
    for field, value in model:
        if field == "powers":
            value = [
                f"{name}: {one_line(it.model_dump(mode='json'))}" for name, it in value.items()
            ]
        about = type(model).model_fields[field].title
        yield f"  {field}: {_value(value) or 'none'}{f' ({terms(about)})' if about else ''}"


def _value(value: Any) -> str:
    if isinstance(value, Trait):
        return f"{value.name}{'*' * value.weird} {value.rating}"
    if isinstance(value, BaseModel):
        return ": ".join(str(part) for _, part in value if part)
    if isinstance(value, dict):
        return "; ".join(f"{name} {part}" for name, part in value.items())
    if isinstance(value, list):
        return "; ".join(map(_value, value))
    return "" if value in (None, "") else written(value)
