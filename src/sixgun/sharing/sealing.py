"""Lets a page take its tokens to the tunnel's next address without trusting that address.

While its address works, a page is given a key. When it is told of another, by the server or by
a link that a player pastes, it encrypts what it holds with AES-GCM, naming that address as the
associated data, and goes there. The server decrypts the parcel only if the address is its own,
so a parcel that was sent to an impostor is of no use to them, there or here.
"""

import base64
import hmac
import secrets
from typing import Final, NamedTuple

_NONCE_BYTES: Final = 12


class Seal(NamedTuple):
    """An encryption key for one page, and the id that names it."""

    id: str
    """The id is sent with the parcel, and is not secret."""
    key: str
    """The AES key, in base64."""


class Seals:
    """Issues seals, and decrypts the parcels made with them.

    Each key is derived from its id and this process's secret, so nothing is stored, and no seal
    survives a restart.
    """

    def __init__(self) -> None:
        self._secret = secrets.token_bytes(32)

    def issue(self) -> Seal:
        seal_id = secrets.token_hex(16)
        return Seal(seal_id, base64.b64encode(self._key(seal_id)).decode())

    def open(self, parcel: str, address: str) -> str | None:
        """Returns what is in a parcel, or `None` unless it was sealed for this address.

        A parcel is the seal's id, a full stop, and then the nonce and the ciphertext in base64.
        """
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        seal_id, _, encoded = parcel.partition(".")
        try:
            sealed = base64.b64decode(encoded)
            nonce, ciphertext = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
            return AESGCM(self._key(seal_id)).decrypt(nonce, ciphertext, address.encode()).decode()
        except (ValueError, InvalidTag):
            return None

    def _key(self, seal_id: str) -> bytes:
        return hmac.digest(self._secret, seal_id.encode(), "sha256")
