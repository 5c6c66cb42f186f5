"""What the games' `sixgun odds` commands share."""

from typing import Annotated, Protocol

from typer import Option

from sixgun.odds.listing import Listing

Json = Annotated[bool, Option("--json", help="Print JSON.")]


class _Answer(Protocol):
    def model_dump_json(self) -> str: ...
    def listing(self) -> Listing: ...


def shown(answer: _Answer, as_json: bool) -> Listing | str:
    return answer.model_dump_json() if as_json else answer.listing()
