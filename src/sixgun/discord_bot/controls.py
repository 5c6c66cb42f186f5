"""What a private reply is made of, as data. `layout.py` fits it to Discord."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias


class Go(NamedTuple):
    """What a control does: the name of a function marked `@page`, and its arguments as JSON."""

    page: str
    args: dict[str, Any]


def go(page: str, /, **args: Any) -> Go:
    return Go(page, args)


class Button(NamedTuple):
    label: str
    go: Go | None
    """With none, it is greyed out."""
    style: Literal["primary", "secondary", "danger"] = "secondary"


class Option(NamedTuple):
    label: str
    value: Any
    note: str = ""
    on: bool = False


class Select(NamedTuple):
    """It may have any number of options."""

    label: str
    options: Sequence[Option]
    go: Go | None = None
    """Given the values as `picked`. With none, each value is a `Go` of its own."""
    many: bool = False


class People(NamedTuple):
    """A choice among Discord's users."""

    label: str
    chosen: Sequence[int]
    go: Go


@dataclass
class Page:
    lines: list[str]
    """Already made safe by `text.py`."""
    selects: Sequence[Select | People] = ()
    buttons: Sequence[Button] = ()
    """The most needed first, since the last may have to wait behind another."""
    footer: Sequence[Button] = ()
    picture: bytes | None = None
    version: int | None = field(default=None, compare=False)
    """The table's, for a hand, which is drawn again when that changes."""
    here: Go | None = field(default=None, init=False)
    """What drew it."""


class Box(NamedTuple):
    name: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    is_one_line: bool = False


class Upload(NamedTuple):
    name: str
    label: str


class Modal(NamedTuple):
    title: str
    boxes: Sequence[Box | Upload]
    go: Go


Reply: TypeAlias = Page | Modal
