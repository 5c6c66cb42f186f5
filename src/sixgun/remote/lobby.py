"""The extra requests that the terminal makes to get a seat with an invite."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import httpx

from sixgun.kernel.errors import IllegalMove
from sixgun.remote.links import Link
from sixgun.remote.table import RemoteTable
from sixgun.wire.browser import PREFIX
from sixgun.wire.claims import ClaimMade, Claims, ClaimState
from sixgun.wire.messages import Seating

_SECONDS_BETWEEN_POLLS: Final = 1


class Lobby(RemoteTable):
    """A `RemoteTable` that can also read the seating and claim a seat. It is not public."""

    def seating(self) -> Seating:
        """Returns every seat, with which free ones read hidden prep or need the host's approval."""
        return self._request(Seating, "/seats")

    def claim(self, seat: str, name: str, show_code: Callable[[str], object]) -> RemoteTable:
        """Asks the host for a seat, waits for the answer, and returns the table from that seat."""
        body = {"invite": self._link.token, "seat": seat, "name": name}
        made = self._request(ClaimMade, "/claims", body, repeatable=False)
        # The claim's token reads only the claim for now, so the usual first view would fail.
        asker = object.__new__(Lobby)
        asker._open(Link(self._link.origin, self._link.table, made.token), self._patience)
        try:
            show_code(made.code)
            while (state := asker._state_of(made)) == "waiting":
                time.sleep(_SECONDS_BETWEEN_POLLS)
            if state != "approved":
                why = "The host turned you away." if state == "refused" else "Nobody answered."
                raise IllegalMove(f"You were not let in. {why}")
        except BaseException:
            # Otherwise the host could still give the seat to somebody who has gone.
            with asker, suppress(httpx.RequestError):
                asker._http.delete(f"{self._link.origin}{PREFIX}/tables/{self._link.table}/claims")
            raise
        return asker

    def _state_of(self, made: ClaimMade) -> ClaimState:
        claims = self._request(Claims, "/claims").claims
        # An approved token outlasts the record of its claim.
        return next((claim.state for claim in claims if claim.id == made.id), "approved")
