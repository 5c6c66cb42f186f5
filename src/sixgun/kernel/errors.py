"""The ways a command is refused. Each message is for the player who sent it."""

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
    """Half a sentence about one part of a sheet or a playset, so that a file can give its line."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(f"{str(path[-1])[:40]!r} {cause}" if path else cause)
        self.cause, self.path = cause, path


def require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalMove(reason)


def explain(error: ValidationError, what: str) -> Malformed:
    """The first of pydantic's findings, as one line."""
    first = error.errors(include_url=False)[0]
    where = ".".join(str(part)[:40] for part in first["loc"])
    why = first["msg"].removeprefix("Value error, ").rstrip(".")
    if first["type"] == "extra_forbidden":
        why = "there is no such field"
    kind = TooLarge if first["type"] == "string_too_long" else Malformed
    line = f"{what}{f', {where}' if where else ''}: {why[0].lower()}{why[1:]}."
    # A key may hold half a surrogate pair, which no reply could encode.
    return kind(line.encode(errors="replace").decode())
