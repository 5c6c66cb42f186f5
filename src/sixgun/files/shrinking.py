"""A program that turns whatever a phone or a paint program wrote into a picture for a table.

`pictures.py` runs it with the longest side as its argument and the file as its input. It writes a
WebP, or the reason for a refusal. It imports nothing of Sixgun's, so that it starts quickly.
"""

import io
import math
import os
import re
import stat
import sys
from contextlib import suppress
from typing import IO, Final

# With these plug-ins loaded, Pillow does not spend a tenth of a second loading all the others.
from PIL import (  # noqa: F401
    AvifImagePlugin,
    ExifTags,
    GifImagePlugin,
    Image,
    ImageCms,
    ImageFile,
    ImageFilter,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    UnidentifiedImageError,
    WebPImagePlugin,
)

MOST_PIXELS: Final = 250_000_000
LONGEST_SIDE: Final = 30_000
_DECODING_ROOM: Final = 215_000_000
"""The most bytes that decoding may need, judged by the header. Larger pictures are refused."""
_MEMORY_CAP: Final = 260_000_000
"""The process's memory limit on Linux, in bytes, whatever a header said."""
_BYTES_A_PIXEL: Final = {"PNG": 4, "GIF": 4, "WEBP": 16, "AVIF": 7}
"""The memory that Pillow needs for each pixel while it decodes each format besides JPEG."""
_AV1_LAYOUT: Final = re.compile(rb"av1C\x81.(.)", re.DOTALL)
_LONGEST_WEBP: Final = 16_383
_ROWS_AT_ONCE: Final = 32
_TOO_MANY: Final = (
    f"A picture can be at most {MOST_PIXELS // 10**6} megapixels, "
    f"and {LONGEST_SIDE:,} pixels a side."
)

# An AVIF often names its colours by the numbers of ITU-T H.273, and has no profile.
_NAMED_COLOURS: Final = re.compile(rb"colrnclx\0(.)\0(.)", re.DOTALL)
_TO_SRGB: Final = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
"""The matrices to linear sRGB from linear BT.2020 (9) and linear Display P3 (12)."""
_PQ: Final = 16
_HLG: Final = 18


class UnreadablePicture(Exception):
    """The file is not a picture that can be read. The message is for whoever sent it."""

    status = 65


class TooBig(UnreadablePicture):
    status = 66


def shrink(file: IO[bytes], side: int) -> bytes:
    """Returns a WebP of the size that `side` sets. An animation keeps its first frame."""
    header = file.read(64 * 1024)
    try:
        given = Image.open(file, formats=["JPEG", *_BYTES_A_PIXEL])  # JPEG includes a phone's MPO.
        size = _prepare(given, header, side)
        small = _narrowed(given, size[0])
        turned = given.getexif().get(ExifTags.Base.Orientation, 1)
        profile, is_avif = given.info.get("icc_profile"), given.format == "AVIF"
        given.close()
        del given
        small = small.resize(size, Image.Resampling.LANCZOS)
        if profile:
            small = _by_profile(small, profile)
        elif is_avif and (named := _NAMED_COLOURS.search(header)):
            small = _by_name(small, primaries=ord(named[1]), transfer=ord(named[2]))
        small.getexif()[ExifTags.Base.Orientation] = turned
        ImageOps.exif_transpose(small, in_place=True)
        small.save(out := io.BytesIO(), "WEBP", quality=82, method=2)
    except UnidentifiedImageError:
        raise UnreadablePicture(
            "That is not a JPEG, PNG, WebP, AVIF or GIF picture. "
            "If it is a HEIC, an SVG or a PDF, save it as a JPEG or PNG first."
        ) from None
    except Image.DecompressionBombError:
        raise TooBig(_TOO_MANY) from None
    except MemoryError:
        raise TooBig("That picture needs too much memory. Save it as a JPEG first.") from None
    except UnreadablePicture:
        raise
    except Exception:
        # Pillow has no one error for a damaged file. Some even fail its assertions.
        raise UnreadablePicture(
            "That picture is damaged or cut short. Save or send it again."
        ) from None
    return out.getvalue()


def _prepare(given: ImageFile.ImageFile, header: bytes, side: int) -> tuple[int, int]:
    """Refuses a picture that would cost too much to decode, and returns the size to make it."""
    pixels = given.width * given.height
    if pixels > MOST_PIXELS or max(given.size) > LONGEST_SIDE:
        raise TooBig(_TOO_MANY)
    # A long strip, such as a scroll, keeps enough of its width for its print to be read.
    # It is held twice over beside the original, which may leave little room.
    room = _DECODING_ROOM - pixels * _BYTES_A_PIXEL.get(str(given.format), 4)
    most_kept = min(2.5 * side**2, max(0, room) / 6)
    as_a_strip = min(
        side / 2 / min(given.size), _LONGEST_WEBP / max(given.size), math.sqrt(most_kept / pixels)
    )
    scale = min(1, max(side / max(given.size), as_a_strip))
    size = max(1, round(given.width * scale)), max(1, round(given.height * scale))
    if isinstance(given, JpegImagePlugin.JpegImageFile):
        # A JPEG can be decoded at a half, a quarter or an eighth of its size.
        given.draft("RGB", size)
        kind, needed = "progressive JPEG", 4.0 * given.width * given.height
        if given.info.get("progressive"):
            # Its decoder keeps two bytes for every sample, at the full size.
            samples = [across * down for _, across, down, _ in given.layer]
            needed += 2 * pixels * sum(samples) / max(1, *samples)
    else:
        kind, needed = str(given.format), pixels * _BYTES_A_PIXEL[str(given.format)]
    if given.format == "AVIF":
        needed += pixels * _av1_bytes_a_pixel(header)
    if needed > _DECODING_ROOM:
        raise TooBig(
            f"That {kind.replace('WEBP', 'WebP')} of {pixels / 1e6:.0f} megapixels needs too much "
            f"memory. Save it as an ordinary JPEG, or at no more than "
            f"{pixels * _DECODING_ROOM / needed // 1e6:.0f} megapixels."
        )
    return size


def _av1_bytes_a_pixel(header: bytes) -> float:
    """Returns the extra bytes a pixel that the AV1 decoder needs, for colour and transparency."""
    total = 0.0
    for (flags,) in set(_AV1_LAYOUT.findall(header)):
        is_deep, is_grey, is_halved = flags & 0x40, flags & 0x10, flags & 0x04
        samples = 1.5 if is_halved else 3.0
        if is_grey:
            samples = 2.0
        total += 2 * samples if is_deep else samples
    return total


def _narrowed(given: Image.Image, width: int) -> Image.Image:
    """Returns the picture at its final width, and at less than twice its final height.

    It works on a band at a time, since converting all of it at once would hold it twice more.
    """
    mode = "RGBA" if given.has_transparency_data else "RGB"
    if given.mode == "CMYK" and "icc_profile" in given.info:
        mode = "CMYK"  # The profile says what its inks look like.
    factor = min(given.width // width, given.height)
    small = Image.new(mode, (width, math.ceil(given.height / factor)))
    for top in range(0, given.height, step := factor * max(1, _ROWS_AT_ONCE // factor)):
        band = given.crop((0, top, given.width, min(top + step, given.height)))
        if band.mode.startswith("I"):  # Sixteen bits of grey, which converting would only clip.
            band = band.point(lambda grey: grey / 256)
        band = band.convert(mode).reduce(factor)
        small.paste(band.resize((width, band.height), Image.Resampling.LANCZOS), (0, top // factor))
    return small


def _by_profile(picture: Image.Image, icc: bytes) -> Image.Image:
    """Converts to sRGB. A profile that cannot be used is ignored, as a browser would ignore it."""
    with suppress(ImageCms.PyCMSError, OSError):
        profile = ImageCms.ImageCmsProfile(io.BytesIO(icc))
        is_grey = profile.profile.xcolor_space == "GRAY"
        given = picture.convert("L") if is_grey else picture
        mode = "RGBA" if given.mode == "RGBA" else "RGB"
        srgb = ImageCms.createProfile("sRGB")
        if converted := ImageCms.profileToProfile(given, profile, srgb, outputMode=mode):
            if picture.mode == "RGBA":
                converted.putalpha(picture.getchannel("A"))
            return converted
    return picture


def _by_name(picture: Image.Image, primaries: int, transfer: int) -> Image.Image:
    """Converts to sRGB from the colours that an AVIF names."""
    if (matrix := _TO_SRGB.get(primaries)) is None:
        return picture

    def converted(*signals: float) -> tuple[float, ...]:
        light = [_light(signal, transfer) for signal in signals]
        mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in matrix)
        return tuple(map(_srgb_signal, mixed))

    return picture.filter(ImageFilter.Color3DLUT.generate(33, converted))


def _light(signal: float, transfer: int) -> float:
    """Returns the light that a signal from 0 to 1 stands for, where white paper is 1."""
    if transfer == _PQ:
        root = math.pow(signal, 1 / 78.84375)
        share = math.pow(max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 1 / 0.1593018)
        return share * 10_000 / 203
    if transfer == _HLG:
        if signal <= 0.5:
            return signal**2 / 3 / 0.265
        return (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12 / 0.265
    return signal / 12.92 if signal <= 0.04045 else math.pow((signal + 0.055) / 1.055, 2.4)


def _srgb_signal(light: float) -> float:
    light = min(max(light, 0), 1)
    return 12.92 * light if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055


def main() -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > _MEMORY_CAP:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_CAP, hard))
    Image.MAX_IMAGE_PIXELS = MOST_PIXELS
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1  # Each thread's stack would count against the cap.
    given = sys.stdin.buffer
    # On Windows a pipe claims that it can seek.
    is_a_file = stat.S_ISREG(os.fstat(given.fileno()).st_mode)
    try:
        webp = shrink(given if is_a_file else io.BytesIO(given.read()), int(sys.argv[1]))
    except UnreadablePicture as refusal:
        sys.stdout.write(str(refusal))
        sys.exit(refusal.status)
    sys.stdout.buffer.write(webp)


if __name__ == "__main__":
    main()
