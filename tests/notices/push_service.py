"""Stands in for a browser's push service, and for the browser that reads what it carries.

It follows RFC 8030, 8291 and 8292 with its own arithmetic, and keeps Apple's extra rules.
"""

import base64
import json
import os
import time

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Device:
    """One browser's subscription at a `MockService`."""

    def __init__(self, service):
        self._service, self._auth = service, os.urandom(16)
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.path = f"/push/{os.urandom(8).hex()}"
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": service.origin + self.path, "keys": keys}

    def received(self, server_key):
        mine = [post for post in self._service.posts if post.path == self.path]
        for post in mine:
            self._check(post.headers, server_key)
        return [json.loads(self._decrypt(post.body)) for post in mine]

    def _check(self, headers, server_key):
        assert (headers["Content-Encoding"], int(headers["TTL"]) > 0) == ("aes128gcm", True)
        scheme, _, rest = headers["Authorization"].partition(" ")
        fields = dict(each.strip().split("=", 1) for each in rest.split(","))
        assert (scheme, fields["k"]) == ("vapid", server_key)
        signed, _, signature = fields["t"].rpartition(".")
        r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        point(decoded(server_key)).verify(
            utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        # Apple asks for at most one new token an hour, and no test runs for that long.
        assert {post.headers["Authorization"] for post in self._service.posts} == {
            headers["Authorization"]
        }
        claims = json.loads(decoded(signed.partition(".")[2]))
        assert claims["aud"] == self._service.origin
        assert time.time() < claims["exp"] < time.time() + 24 * 60 * 60
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert not any(local in claims["sub"] for local in ("localhost", "127.0.0.1"))

    def _decrypt(self, body):
        assert len(body) <= 4096
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), point(theirs))
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._public + theirs, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
