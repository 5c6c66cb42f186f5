"""The shorthand for a list of named things: `Liar: 3` stands for `{name: Liar, rating: 3}`."""

from typing import Any

from pydantic import BaseModel


def main_field(kind: object) -> str | None:
    """Returns a model's one required field besides `name`, or `None` if it has no shorthand."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        match [name for name, field in kind.model_fields.items() if field.is_required()]:
            case ["name", main]:
                return main
    return None


def shortened(things: list[BaseModel], main: str) -> dict[str, Any]:
    """Returns the things by name, each as its `main` value alone if the rest are defaults."""
    short = {}
    for thing in things:
        rest = thing.model_dump(mode="json", exclude_defaults=True)
        name = rest.pop("name")
        short[name] = rest[main] if len(rest) == 1 else rest
    return short
