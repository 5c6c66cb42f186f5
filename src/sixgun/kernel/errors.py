"""The exceptions that refuse a command. Each message is written for the player who sent it."""

from collections.abc import Callable

from pydantic import ValidationError


class IllegalMove(ValueError):
    """The table refused a command, and nothing changed."""


class NotYours(IllegalMove):
    """The move belongs to another seat."""


class Malformed(IllegalMove):
    """The command could not be right at any moment: an unknown verb, or a bad argument."""


class TooLarge(Malformed):
    """A piece of text or a list is over its limit."""


class Misfit(Malformed):
    """One part of a sheet or a playset is invalid.

    `cause` is a sentence without its subject, such as "is given twice." `path` has the keys and
    indexes that lead to the part, so that a file's reader can report its line.
    """

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(f"{str(path[-1])[:40]!r} {cause}" if path else cause)
        self.cause, self.path = cause, path


def require(condition: object, reason: str) -> None:
    """Raises `IllegalMove` with this reason unless the condition is true."""
    if not condition:
        raise IllegalMove(reason)


_IN_PLAIN_WORDS = {
    "extra_forbidden": "there is no such field",
    "missing": "it is missing",
    "string_too_short": "it cannot be empty",
    "string_too_long": "it can have at most {max_length:,} characters",
    "too_long": "there is room for only {max_length}",
    "string_type": "it should be text",
    "int_type": "it should be a whole number",
    "bool_type": "it should be true or false",
    "less_than_equal": "it can be at most {le:,}",
    "greater_than_equal": "it should be at least {ge:,}",
}


def explain(error: ValidationError, what: str, label: Callable[[str], str] = str) -> Malformed:
    """Returns pydantic's first error as a one-line refusal that starts with `what`.

    `label` turns a field's name into the words that a player knows it by.
    """
    first = error.errors(include_url=False)[0]
    steps = (
        f"number {part + 1}" if isinstance(part, int) else label(part[:40])
        for part in first["loc"]
        if part != "[key]"
    )
    where = "".join(f", {step}" for step in steps)
    why = (
        first["msg"].removeprefix("Value error, ").rstrip(".").replace("Input should", "it should")
    )
    if plain := _IN_PLAIN_WORDS.get(first["type"]):
        why = plain.format_map(first.get("ctx", {}))
    kind = TooLarge if first["type"] == "string_too_long" else Malformed
    line = f"{what}{where}: {why[0].lower()}{why[1:]}."
    # A key may hold half a surrogate pair, which no reply could encode.
    return kind(line.encode(errors="replace").decode())
