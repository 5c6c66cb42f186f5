"""Describes a table of Grit in lines of text, for the terminal and Discord."""

from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.games.grit.view import GritView
from sixgun.kernel.wording.terms import Terms
from sixgun.kernel.wording.words import listed, some
from sixgun.story.summary import Command, Summary, by_rank, cards_in, in_a_row


class GritSummary(Summary[GritView]):
    calls = frozenset({"challenge", "deal", "hurt"})
    results = frozenset({"outcome", "telling", "cancel", "grit", "injury", "death"})
    commands = (
        Command(
            "challenge", "challenge", "Grit: challenge the House", {"trait": "The Trait that fits"}
        ),
    )

    def exhibit(self, kind: str, data: Mapping[str, Any], view: GritView) -> Iterator[str]:
        if kind == "outcome" and (cards := cards_in(data.get("player"))):
            house = in_a_row(by_rank(cards_in(data.get("house"))))
            yield f"Shown by {_name(view, str(data.get('seat')))}: {in_a_row(by_rank(cards))}"
            yield Terms(view.terms)("Shown by the House: {}", house)

    def standing(self, view: GritView, seat: str) -> Iterator[str]:
        if sheet := view.sheets.get(seat):
            yield f"Grit {sheet.grit}"
            if sheet.injuries:
                yield some(len(sheet.injuries), "injury")
            if sheet.status != "alive":
                yield sheet.status

    def on_the_table(self, view: GritView, terms: Terms) -> Iterator[str]:
        for asked in view.scene.challenges:
            trait = asked.trait or terms("no Trait")
            yield f"Challenge from {_name(view, asked.player)}: {trait}. {asked.text}"
        if view.scene.boot_hill:
            yield terms("Boot Hill: {}", listed(grave.name for grave in view.scene.boot_hill))


def _name(view: GritView, seat: str) -> str:
    return next((it.mentioned for it in view.seats if it.id == seat), seat)
