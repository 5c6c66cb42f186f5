"""The option and the output format that the games' `sixgun odds` commands share."""

from typing import Annotated, Protocol

from typer import Option

from sixgun.odds.listing import Listing

Json = Annotated[bool, Option("--json", help="Print JSON.")]


class _Answer(Protocol):
    def model_dump_json(self) -> str: ...
    def listing(self) -> Listing: ...


def json_or_listing(answer: _Answer, as_json: bool) -> Listing | str:
    """Returns an answer as JSON text, or as a listing for the terminal."""
    return answer.model_dump_json() if as_json else answer.listing()
