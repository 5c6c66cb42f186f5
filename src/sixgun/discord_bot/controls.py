"""The parts of a private reply, as plain data. `layout.py` turns them into Discord's components."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias


class Go(NamedTuple):
    """The call that a control makes: the name of a `@page` function, and its JSON arguments."""

    page: str
    args: dict[str, Any]


def go(page: str, /, **args: Any) -> Go:
    return Go(page, args)


class Button(NamedTuple):
    label: str
    go: Go | None
    """The call that a press makes. With `None`, the button is greyed out."""
    style: Literal["primary", "secondary", "danger"] = "secondary"


class Option(NamedTuple):
    """One choice in a `Select`. It is shown as selected if `on`."""

    label: str
    value: Any
    note: str = ""
    on: bool = False


class Select(NamedTuple):
    """A drop-down menu. It may have any number of options, since `layout.py` pages them."""

    label: str
    options: Sequence[Option]
    go: Go | None = None
    """The call to make, with the values in `Visit.picked`. With `None`, each value is a `Go`."""
    many: bool = False
    most: int | None = None
    """How many may be picked, if `many` may and there is a limit."""


class People(NamedTuple):
    """A menu of Discord's users, with the ids of those already `chosen`."""

    label: str
    chosen: Sequence[int]
    go: Go


@dataclass
class Page:
    """A private message and its controls."""

    lines: list[str]
    """The text, which must already have been escaped by `text.py`."""
    selects: Sequence[Select | People] = ()
    buttons: Sequence[Button] = ()
    """The buttons, most important first, since later ones may be moved to another leaf."""
    footer: Sequence[Button] = ()
    picture: bytes | None = None
    version: int | None = field(default=None, compare=False)
    """The table's version, if this is a hand that should be redrawn when that changes."""
    here: Go | None = field(default=None, init=False)
    """The call that drew this page."""


class Box(NamedTuple):
    """A text input in a modal."""

    name: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    is_one_line: bool = False


class FileInput(NamedTuple):
    """A file input in a modal."""

    name: str
    label: str


class Modal(NamedTuple):
    """A pop-up form, which calls `go` when it is submitted."""

    title: str
    boxes: Sequence[Box | FileInput]
    go: Go


Reply: TypeAlias = Page | Modal
