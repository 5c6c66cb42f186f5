"""Describes a table of Gun & Slinger in lines of text, for the terminal and Discord."""

from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.cards.card import show
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import listed, some
from sixgun.story.summary import Command, Summary, Tip, cards_in, in_a_row, sum_of


class GunAndSlingerSummary(Summary[GunAndSlingerView]):
    calls = frozenset({"check", "blind_pay", "shoot", "attack"})
    results = frozenset({"outcome", "cancel", "decline", "death"})
    commands = (
        Command(
            "check",
            "call_check",
            "Gun & Slinger: call a check",
            {"actor": "Who makes it"},
            {"cost": "What it costs, if you are the Maestro"},
        ),
    )

    def exhibit(self, kind: str, data: Mapping[str, Any], view: GunAndSlingerView) -> Iterator[str]:
        # A check's own sentence names its cards.
        if kind == "outcome" and not data.get("actor") and (cards := cards_in(data)):
            yield f"On the table: {in_a_row(cards)}"

    def at_stake(self, view: GunAndSlingerView, terms: Terms) -> Iterator[str]:
        scene = view.scene
        for question, yes in zip(scene.questions, scene.closing or (), strict=False):
            yield f"{question} {'Yes' if yes else 'Not yet'}"
        if scene.cost is not None:
            yield f"Cost: {scene.cost}"
        if scene.blind_pay and scene.blind_pay.sum:
            yield f"Sum: {sum_of(scene.blind_pay.sum)}"
        elif (pending := scene.check or scene.blind_pay) and (boosts := pending.boosts):
            added = (f"{it.name} {in_a_row([it.card]) if it.card else it.worth}" for it in boosts)
            yield f"Added: {listed(added)}"

    def tips(self, view: GunAndSlingerView) -> Iterator[Tip]:
        scene = view.scene
        for power in scene.powers.get(view.seat or "", []):
            if power.lit:
                yield Tip("use_power", {"name": power.name}, f"Use {power.name}", power.does)
        for reminder in scene.reminders if "follow_up" in view.controls else ():
            args = {"card": reminder.card} | ({"how": reminder.how} if reminder.how else {})
            yield Tip("follow_up", args, f"Follow up {show(reminder.card)}", reminder.text)
        answers = zip(scene.questions, scene.closing or (), strict=False) if view.seat else ()
        for number, (question, yes) in enumerate(answers, 1):
            label = f"{'No after all' if yes else 'Yes'}: {question}"
            yield Tip("look_back", {"question": number, "yes": not yes}, label, is_whole=True)

    def standing(self, view: GunAndSlingerView, seat: str) -> Iterator[str]:
        if sheet := view.sheets.get(seat):
            if sheet.scrapes:
                yield f"scrapes {sheet.scrapes} of {sheet.scrape_capacity}"
            if sheet.twist_marks:
                yield f"twist {sheet.twist_marks} of {sheet.twist_capacity}"
            if sheet.injuries:
                yield some(len(sheet.injuries), "injury")
            if sheet.status != "alive":
                yield sheet.status

    def counts(self, view: GunAndSlingerView) -> Iterator[str]:
        yield f"braids {view.scene.braids}"

    def on_the_table(self, view: GunAndSlingerView, terms: Terms) -> Iterator[str]:
        scene = view.scene
        for power in scene.powers.get(view.seat or "", []):
            used = f" Used {power.used}." if power.used else ""
            yield f"Your power {power.name}: {power.does}{used}"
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
