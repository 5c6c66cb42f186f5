"""Makes and recognises the pictures that a table stores: small sRGB WebPs with no metadata."""

import struct
import subprocess
import sys
from pathlib import Path
from typing import IO, Final, NamedTuple

from sixgun.kernel.errors import Malformed, TooLarge

LARGEST_FILE: Final = 100_000_000
"""The most bytes in an uploaded picture. A phone's photograph of 200 megapixels can be 70 MB."""
KEPT_SIDE: Final = 2048
"""The longest side of a stored picture, in pixels, unless it is a strip."""
SMALL_SIDE: Final = 320
"""The longest side of a thumbnail, likewise."""
LARGEST_AS_IT_IS: Final = 4_000_000
"""The most bytes in a WebP that a folder can bring without its being shrunk again."""

_LEAST_COUNTED: Final = 20_000
"""The fewest bytes that a picture counts as, which limits the number of tiny ones."""
_ONLY_TRANSPARENCY: Final = 0x10
_SHRINKING: Final = Path(__file__).with_name("shrinking.py")
_SECONDS_TO_DECODE: Final = 120
_REFUSALS: Final = {65: Malformed, 66: TooLarge}
"""The error that each exit status of `shrinking.py` stands for."""


class InBase64(NamedTuple):
    """A placeholder in a streamed file, which the caller replaces with that picture in base64."""

    picture: str


def made_small(file: bytes | IO[bytes], side: int = KEPT_SIDE) -> bytes:
    """Returns a WebP of the size that `side` sets, from a picture's bytes or an open file.

    It is decoded in a process of its own, so that its memory can be capped and is all given back,
    and so that a decoder which crashes takes no table with it.
    """
    try:
        done = subprocess.run(
            # -P keeps this folder's modules from hiding others of the same name.
            [sys.executable, "-P", _SHRINKING, str(side)],
            input=file if isinstance(file, bytes) else None,
            stdin=None if isinstance(file, bytes) else file,
            capture_output=True,
            timeout=_SECONDS_TO_DECODE,
        )
    except subprocess.TimeoutExpired:
        raise TooLarge("That picture takes too long to read. Save it as a JPEG first.") from None
    if refusal := _REFUSALS.get(done.returncode):
        raise refusal(done.stdout.decode())
    if done.returncode == 1:
        raise RuntimeError(f"Shrinking a picture failed:\n{done.stderr.decode(errors='replace')}")
    if done.returncode:
        raise TooLarge("That picture is damaged, or too large for this server's memory.")
    return done.stdout


def counted_size(size: int) -> int:
    """Returns how many bytes of a table's room a picture of this size takes."""
    return max(size, _LEAST_COUNTED)


def needs_no_shrinking(file: bytes) -> bool:
    """Returns whether a file is one of ours, with no metadata, profile or animation."""
    return is_one_of_ours(file) and (file[12:16] != b"VP8X" or not file[20] & ~_ONLY_TRANSPARENCY)


def is_one_of_ours(file: bytes) -> bool:
    """Returns whether this is a whole WebP of a size that a table keeps, judging by its header.

    Pillow would set aside 32 MB for each picture merely to open it.
    """
    if len(file) < 30:
        return False
    riff, length, kind = struct.unpack_from("<4sI8s", file)
    if (riff, length) != (b"RIFF", len(file) - 8):
        return False
    sides: list[int]
    if kind == b"WEBPVP8 ":
        sides = [side & 0x3FFF for side in struct.unpack_from("<HH", file, 26)]
    elif kind == b"WEBPVP8L":
        bits = int.from_bytes(file[21:25], "little")
        sides = [(bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1]
    elif kind == b"WEBPVP8X":
        sides = [int.from_bytes(file[at : at + 3], "little") + 1 for at in (24, 27)]
    else:
        return False
    is_a_strip = min(sides) <= KEPT_SIDE // 2 and sides[0] * sides[1] <= 3 * KEPT_SIDE**2
    return max(sides) <= KEPT_SIDE or is_a_strip
