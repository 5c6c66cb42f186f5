"""Fits a page or a modal to Discord's limits, and records what each of its controls does.

A part of a page that does not fit is split into leaves, which are shown one at a time.
"""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple, TypeVar

import discord
from discord import ui

from sixgun.discord_bot.controls import Box, Button, Go, Modal, Page, People, Select
from sixgun.discord_bot.text import fitted, messages
from sixgun.kernel.errors import TooLarge
from sixgun.kernel.model import Model
from sixgun.notices.services import DISCORD

ROWS: Final = 5
IN_A_ROW: Final = 5
MOST_OPTIONS: Final = 25
MOST_BOXES: Final = 5
LONGEST_BOX: Final = 4000
_MOST_SELECTS: Final = 3
_TOO_LONG: Final = "That is longer than Discord's boxes hold, so change it in the browser."

T = TypeVar("T")
V = TypeVar("V", bound=ui.View | ui.Modal)


class PageTurn(NamedTuple):
    """A request to show another leaf of one part of a page."""

    part: str
    leaf: int


class Control(Model):
    """The saved record of what one button, select or modal does."""

    go: Go | None = None
    turn: PageTurn | None = None
    values: list[Any] = []
    """The values of a select's options, which Discord knows only by their indexes."""
    turns: dict[str, PageTurn] = {}
    """The options that lead to another leaf, by their labels."""
    kept: list[Any] = []
    """The values that are selected on the select's other leaves."""
    many: bool = False


class StoredScreen(Model):
    """The controls of one private message or modal, as saved in the database.

    A `custom_id` then only has to say where to find its control.
    """

    table_id: str | None
    here: Go | None = None
    turned: dict[str, int] = {}
    """The leaf that is showing, for each part of the page that has been turned."""
    controls: list[Control] = []


def inert(view: V) -> V:
    """Stops and returns a view, so that discord.py does not keep it in memory to await presses."""
    view.stop()
    return view


def attached(webp: bytes | None, alt: str = "") -> list[discord.File]:
    """Returns a picture as a list of one attachment, or an empty list if there is none."""
    described = fitted(alt, 1024) if alt else None
    return [discord.File(io.BytesIO(webp), "picture.webp", description=described)] if webp else []


def view_of(rows: Iterable[Iterable[ui.Item[Any]]]) -> ui.View:
    """Returns a Discord view that has these rows of components."""
    view = ui.View(timeout=None)
    for at, row in enumerate(rows):
        for item in row:
            item.row = at
            view.add_item(item)
    return inert(view)


def in_rows(items: Sequence[T], size: int = IN_A_ROW) -> list[Sequence[T]]:
    """Splits items into rows of at most `size`."""
    return [items[at : at + size] for at in range(0, len(items), size)]


def button(label: str, custom_id: str, style: str = "secondary") -> ui.Button[Any]:
    return ui.Button(label=fitted(label, 80), custom_id=custom_id, style=discord.ButtonStyle[style])


class Layout:
    """Builds a message or a modal, and records its controls in `screen`.

    Each control's `custom_id` is `stem` followed by its index.
    """

    def __init__(self, stem: str, table_id: str | None, turned: Mapping[str, int] = {}) -> None:
        self._stem, self.screen = stem, StoredScreen(table_id=table_id, turned=dict(turned))

    def message(self, page: Page) -> tuple[str, ui.View]:
        self.screen.here = page.here
        turns: list[ui.Button[Any]] = []
        content = self._leaf("text", messages(page.lines) or ["…"], "Read on", turns)
        wanted = [it for it in page.selects if isinstance(it, People) or it.options]
        selects = self._leaf("rows", in_rows(wanted, _MOST_SELECTS) or [[]], "More choices", turns)
        rows: list[Sequence[ui.Item[Any]]] = [[self._select(it)] for it in selects]

        room = (ROWS - len(rows)) * IN_A_ROW - len(page.footer) - len(turns)
        first, rest = page.buttons[:1], page.buttons[1:]
        if len(page.buttons) > room:
            rest = self._leaf("buttons", in_rows(rest, room - 2), "Others", turns)
        own = [*map(self._button, [*first, *rest]), *turns]
        footer = [*map(self._button, page.footer)]
        apart = [*in_rows(own), *in_rows(footer)]
        rows += apart if len(rows) + len(apart) <= ROWS else in_rows([*own, *footer])
        return content, view_of(rows)

    def modal(self, modal: Modal) -> ui.Modal:
        made = ui.Modal(title=fitted(modal.title, 45), custom_id=self._id(Control(go=modal.go)))
        for box in modal.boxes:
            label = fitted(box.label, 45)
            made.add_item(
                ui.Label(
                    text=label,
                    description=None if label == box.label else fitted(box.label, 100),
                    component=_input(box)
                    if isinstance(box, Box)
                    else ui.FileUpload(custom_id=box.name, required=False),
                )
            )
        return inert(made)

    def _id(self, control: Control) -> str:
        """Records a control, and returns its `custom_id`."""
        self.screen.controls.append(control)
        return f"{self._stem}{len(self.screen.controls) - 1}"

    def _leaf(self, part: str, leaves: Sequence[T], label: str, turns: list[ui.Button[Any]]) -> T:
        """Returns the leaf to show. If there are others, adds a button for the next to `turns`."""
        at = self.screen.turned.get(part, 0) % len(leaves)
        if len(leaves) > 1:
            custom_id = self._id(Control(turn=PageTurn(part, at + 1)))
            turns.append(button(f"{label} ({at + 1} of {len(leaves)})", custom_id))
        return leaves[at]

    def _button(self, given: Button) -> ui.Button[Any]:
        made = button(given.label, self._id(Control(go=given.go)), given.style)
        made.disabled = given.go is None
        return made

    def _select(self, select: Select | People) -> ui.Item[Any]:
        label = fitted(select.label, 150)
        if isinstance(select, People):
            return ui.UserSelect(
                custom_id=self._id(Control(go=select.go)),
                placeholder=label,
                min_values=0,
                max_values=MOST_OPTIONS,
                default_values=[discord.Object(user) for user in select.chosen],
            )
        every = select.options
        # A select with several leaves needs room for the two options that turn them.
        leaves = in_rows(every, MOST_OPTIONS - 2 if len(every) > MOST_OPTIONS else MOST_OPTIONS)
        chosen = next((at for at, leaf in enumerate(leaves) if any(it.on for it in leaf)), 0)
        at = self.screen.turned.get(label, chosen) % len(leaves)
        options = [
            discord.SelectOption(
                label=fitted(it.label, 100),
                value=str(number),
                description=fitted(it.note, 100) if it.note else None,
                default=it.on,
            )
            for number, it in enumerate(leaves[at])
        ]
        steps = {"Earlier…": at - 1, "Further…": at + 1}
        turns = {way: PageTurn(label, to) for way, to in steps.items() if 0 <= to < len(leaves)}
        options += [discord.SelectOption(label=way) for way in turns]
        control = Control(
            go=select.go,
            values=[it.value for it in leaves[at]],
            turns=turns,
            kept=[it.value for leaf in leaves if leaf is not leaves[at] for it in leaf if it.on],
            many=select.many,
        )
        most = select.most or len(options)
        return ui.Select(
            custom_id=self._id(control),
            placeholder=label,
            options=options,
            min_values=0 if select.many else 1,
            max_values=min(len(options), most + len(turns)) if select.many else 1,
            # Discord refuses a menu that is required and may be left empty.
            required=not select.many,
        )


def _input(box: Box) -> ui.TextInput[Any]:
    if DISCORD.size(box.value) > LONGEST_BOX:
        raise TooLarge(_TOO_LONG)
    # With a `max_length`, Discord would silently cut a paste short.
    return ui.TextInput(
        custom_id=box.name,
        style=discord.TextStyle.short if box.is_one_line else discord.TextStyle.paragraph,
        default=box.value or None,
        placeholder=fitted(box.hint, 100) if box.hint else None,
        required=box.required,
    )
