"""A list of named things, which a file gives as `Liar: 3` for `{name: Liar, rating: 3}`."""

from typing import Any

from pydantic import BaseModel


def main_field(kind: object) -> str | None:
    """The one field that this kind of thing needs besides its name, if it is such a kind."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        match [name for name, field in kind.model_fields.items() if field.is_required()]:
            case ["name", main]:
                return main
    return None


def shortened(things: list[BaseModel], main: str) -> dict[str, Any]:
    short = {}
    for thing in things:
        rest = thing.model_dump(mode="json", exclude_defaults=True)
        name = rest.pop("name")
        short[name] = rest[main] if len(rest) == 1 else rest
    return short
