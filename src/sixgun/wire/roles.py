"""The kinds of token."""

from typing import Literal, TypeAlias

TokenRole: TypeAlias = Literal["host", "invite", "seat"]
