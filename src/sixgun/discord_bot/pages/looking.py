"""The More page, and the pages for sheets, house rules, notes, the journal and odds."""

from collections.abc import Iterator
from typing import Final

from sixgun import summary
from sixgun.discord_bot.controls import Button, Option, Page, Select, go
from sixgun.discord_bot.fields import fields_of, title_of
from sixgun.discord_bot.pages.playing import BACK, go_begin
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.slots import LORE
from sixgun.discord_bot.text import bold, plain, quoted, small
from sixgun.discord_bot.visit import Visit, page
from sixgun.kernel.moves.slots import Fields
from sixgun.kernel.wording.words import listed, written
from sixgun.odds.asking import odds_for
from sixgun.story.verbs.talk import write_notes

FOOTER: Final = (BACK, Button("More", go("more")))
_MENUS: Final = {
    "Make a move": ("play",),
    "Talk, lore, sparks and wrapping up": ("talk",),
    "Undo, lines and veils": ("undo", "safety"),
}
_ENTRIES_AT_ONCE: Final = 15


def slots_of(seen: Seen, verb: str) -> set[str]:
    """Returns the names of an open move's slots."""
    return {slot.name for slot in seen.offer(verb).slots}


@page
async def more(visit: Visit) -> Page:
    """Shows menus of the open moves, and buttons for the other pages."""
    seen = visit.look()
    # A move that changes a card or the notes is left out, since it is opened from there.
    verbs = [v for v in seen.verbs if seen.can(v) and LORE not in slots_of(seen, v)]
    listed_here = [(v, seen.verbs[v]) for v in verbs if v != write_notes.__name__]
    menus = [
        Select(
            label,
            [
                Option(seen.offer(verb).label, go_begin(seen, verb), now["group"])
                for verb, now in listed_here
                if now["category"] in categories
            ],
        )
        for label, categories in _MENUS.items()
    ]
    places = {
        "Sheets": "sheets",
        "Lore": "lore",
        "Notes": "notes",
        "Journal": "journal",
        "Odds": "odds",
        "House rules": "house_rules",
        "Seats and links": "seats",
    }
    lines = [bold(seen.view.name), *map(plain, summary.on_the_table(seen.view, seen.terms))]
    return Page(lines, menus, [Button(label, go(to)) for label, to in places.items()], [BACK])


def _editing(seen: Seen, *, of_a_seat: str | None) -> Iterator[Button]:
    """Yields a button for each move that edits a seat's sheet, or with `None` the house rules."""
    for verb in filter(seen.can, seen.verbs):
        match seen.offer(verb).slots:
            case [Fields()] if not of_a_seat:
                yield Button(seen.label(verb), go_begin(seen, verb), "primary")
            case [whose, Fields() as what] if of_a_seat:
                chosen = {whose.name: of_a_seat}
                if seen.would_take(verb, {**chosen, what.name: {}}):
                    yield Button(seen.label(verb), go_begin(seen, verb, **chosen), "primary")


@page
async def sheets(visit: Visit, *, seat: str | None = None) -> Page:
    """Shows a seat's sheet: by default the user's own, or else the first."""
    seen = visit.look()
    view, all_of_them = seen.view, seen.view.sheets
    seat = next((it for it in (seat, view.seat, *all_of_them) if it in all_of_them), None)
    if seat is None:
        return Page(["Nobody has a sheet yet."], footer=FOOTER)
    sheet = all_of_them[seat]
    stated = {title_of(seen, sheet, it): sheet.stated(it, seen.terms) for it in fields_of(sheet)}
    filled = {title: it for title, it in stated.items() if it or type(it) is int}
    lines = [f"{bold(f'{title}:')} {plain(written(it))}" for title, it in filled.items()]
    whose = [
        Option(it.name, go("sheets", seat=it.id), it.title, it.id == seat)
        for it in view.seats
        if it.id in all_of_them
    ]
    portrait = view.staging.portraits.get(seat)
    picture = (
        await visit.table.store.picture(visit.table.id, portrait.picture) if portrait else None
    )
    edits = [*_editing(seen, of_a_seat=seat)]
    return Page(lines, [Select("Whose sheet?", whose)], edits, FOOTER, picture)


@page
async def house_rules(visit: Visit) -> Page:
    seen = visit.look()
    rules = seen.view.options
    lines = [f"{plain(title_of(seen, rules, name))}: {bold(written(it))}" for name, it in rules]
    return Page(lines, buttons=[*_editing(seen, of_a_seat=None)], footer=FOOTER)


@page
async def notes(visit: Visit) -> Page:
    seen = visit.look()
    story = seen.view.story
    lines = [f"**Lines:** {plain(listed(story.lines))}", f"**Veils:** {plain(listed(story.veils))}"]
    lines += ["**The shared notes**", *quoted(story.notes)]
    if seen.view.seat:
        lines += ["**Your notes**", *quoted(story.my_notes or "")]
    edits = [
        Button("Edit the shared notes", go("open_notes", shared=True)),
        Button("Edit your notes", go("open_notes", shared=False)),
    ]
    return Page(lines, buttons=edits if seen.can(write_notes.__name__) else [], footer=FOOTER)


@page
async def journal(visit: Visit, *, through: int | None = None) -> Page:
    """Shows the entries that end at the `seq` `through`, or the latest."""
    table = visit.table
    through = min(through or table.now.seq, table.now.seq)
    after = max(0, through - _ENTRIES_AT_ONCE)
    records = await table.records(after, through)
    struck, lines = await table.store.struck(table.id, after, through), []
    for record in records:
        text = plain(record.seen_by(visit.seat).text)
        lines.append(f"- (undone) {text}" if record.seq in struck else f"- {text}")
    earlier = Button("Earlier", go("journal", through=after) if after else None)
    return Page(lines or ["Nothing has happened yet."], buttons=[earlier], footer=FOOTER)


@page
async def odds(visit: Visit) -> Page:
    services, now, terms = visit.services, visit.table.now, visit.look().terms
    services.rates.odds.count(visit.who)
    found = await services.odds_queue.work_out(odds_for, now.rules, now.view(visit.seat))
    lines = []
    for listing in found.listings():
        first, *heads = map(terms, listing.heads)
        for name, *cells in listing.rows:
            figures = " · ".join(f"{head} {cell}" for head, cell in zip(heads, cells, strict=True))
            lines.append(f"{bold(f'{first} {name}:')} {plain(figures)}")
        lines.append(small(listing.note))
    return Page(lines or [summary.NO_ODDS], footer=FOOTER)
