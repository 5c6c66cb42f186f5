"""The two requests by which a page follows the tunnel to a new address. See `sharing.sealing`."""

from fastapi import APIRouter, Request

from sixgun.kernel.model import Model
from sixgun.server.problems import Refusal
from sixgun.server.routes.support.bodies import StrictJsonRoute
from sixgun.server.services import services_of
from sixgun.server.strangers import is_stranger
from sixgun.sharing.sharing import Sharing

router = APIRouter(prefix="/moving", route_class=StrictJsonRoute)


class Parcel(Model):
    parcel: str


@router.post("/seal")
async def issue_seal(request: Request) -> dict[str, str]:
    """Returns a key with which the page can encrypt its tokens for the tunnel's next address."""
    return _lent_tunnel(request).seals.issue()._asdict()


@router.post("/parcel")
async def open_parcel(request: Request, body: Parcel) -> dict[str, str]:
    """Decrypts a parcel, or refuses if it was not sealed for the tunnel's present address."""
    sharing = _lent_tunnel(request)
    contents = sharing.seals.open(body.parcel, sharing.address) if sharing.address else None
    if contents is None:
        raise Refusal(403, "That was not sealed for this server at this address.")
    return {"contents": contents}


def _lent_tunnel(request: Request) -> Sharing:
    """Returns the server's `Sharing`, or a 404 unless the request came by a temporary tunnel."""
    sharing = services_of(request).addresses.sharing
    if not (sharing and sharing.is_lent and is_stranger(request)):
        raise Refusal(404)
    return sharing
