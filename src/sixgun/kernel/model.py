"""The base classes of everything that is saved or sent, and the limits on what players write."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from sixgun.kernel.errors import explain, require

LONGEST_TEXT: Final = 10_000
LONGEST_NAME: Final = 200
MOST: Final = 99
"""The largest count in one command, and the longest list on a sheet."""
NO_ROOM: Final = "The table has no room for that"
VALUES_SHARED: Final = 4096
"""The size of each cache of small immutable values, which are slow to build."""

T = TypeVar("T")
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]
Line = Annotated[Text, StringConstraints(min_length=1)]
Lines = Annotated[list[Line], Field(max_length=MOST)]
OptionalName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]
Name = Annotated[OptionalName, StringConstraints(min_length=1)]
Count = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]


class Model(BaseModel):
    """A pydantic model that refuses unknown fields."""

    # A field with a default is still always sent, so the client's types need not call it optional.
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)

    def __eq__(self, other: object) -> bool:
        # Faster than pydantic's, which also compares private and extra fields. There are none.
        return type(self) is type(other) and self.__dict__ == other.__dict__


class Frozen(Model):
    """A model that is never changed in place, so a move that keeps it need not copy or save it."""

    model_config = ConfigDict(frozen=True)

    def replace(self, **changes: Any) -> Self:
        """Returns a validated copy with these changes, or `self` if they change nothing."""
        try:
            new = self.model_validate(vars(self) | changes)
        except ValidationError as error:
            raise explain(error, NO_ROOM) from None
        return self if new == self else new


def with_line(lines: Sequence[T], line: T) -> list[T]:
    """Returns a copy of the list with the line added, and refuses if the list is full."""
    require(len(lines) < MOST, f"That list is full at {MOST}. Cross something off first.")
    return [*lines, line]


def write_down(lines: list[T], line: T) -> None:
    """Appends a line to the list in place, and refuses if the list is full."""
    lines[:] = with_line(lines, line)
