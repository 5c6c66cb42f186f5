"""From whatever a phone or a paint program wrote to a small, upright WebP with no metadata."""

import io
import warnings
from typing import TYPE_CHECKING, Final

from sixgun.kernel.errors import Malformed, TooLarge

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_FILE: Final = 20 * 2**20
MOST_PIXELS: Final = 50_000_000
LONGEST_SIDE: Final = 30_000
KEPT_SIDE: Final = 2048
SMALL_SIDE: Final = 320

_FORMATS: Final = ("JPEG", "PNG", "WEBP", "GIF")  # JPEG takes in a phone's MPO.
_TOO_MANY: Final = f"A picture can be at most 50 megapixels, and {LONGEST_SIDE:,} pixels a side."
_ROWS_AT_ONCE: Final = 64


def made_small(file: bytes, side: int = KEPT_SIDE) -> bytes:
    """Slow, and may hold the whole picture in memory. An animation keeps its first frame."""
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    try:
        with _opened(file, _FORMATS) as given:
            if given.width * given.height > MOST_PIXELS or max(given.size) > LONGEST_SIDE:
                raise TooLarge
            scale = side / max(given.size)
            # A JPEG can be decoded at a half, a quarter or an eighth of its size.
            given.draft("RGB", (int(given.width * scale) or 1, int(given.height * scale) or 1))
            small = _reduced(given, max(1, max(given.size) // side))
            turned = ExifTags.Base.Orientation
            small.getexif()[turned] = given.getexif().get(turned, 1)
    except UnidentifiedImageError:
        raise Malformed(
            "That is not a JPEG, PNG, WebP or GIF picture. "
            "If it is a HEIC, an SVG or a PDF, save it as a JPEG or PNG first."
        ) from None
    except (Image.DecompressionBombError, TooLarge):
        raise TooLarge(_TOO_MANY) from None
    except MemoryError:
        raise TooLarge("This server has too little memory for that. Make it smaller.") from None
    except (OSError, SyntaxError, ValueError):
        raise Malformed("That picture is damaged or cut short. Save or send it again.") from None
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    out = io.BytesIO()
    ImageOps.exif_transpose(small).save(out, "WEBP", quality=82, method=2)
    return out.getvalue()


def is_one_of_ours(file: bytes) -> bool:
    """By its header, which is enough to bound what showing it can cost."""
    from PIL import Image

    try:
        with _opened(file, ("WEBP",)) as picture:
            return max(picture.size) <= KEPT_SIDE
    except (OSError, Image.DecompressionBombError):
        return False


def _opened(file: bytes, formats: tuple[str, ...]) -> "Image":
    from PIL import Image

    # Our own limit is lower than the one that it warns of.
    warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
    return Image.open(io.BytesIO(file), formats=formats)


def _reduced(given: "Image", factor: int) -> "Image":
    """A band at a time, since converting all of it at once would hold it twice more."""
    from PIL import Image

    mode, step = "RGBA" if given.has_transparency_data else "RGB", factor * _ROWS_AT_ONCE
    small = Image.new(mode, (-(-given.width // factor), -(-given.height // factor)))
    for top in range(0, given.height, step):
        band = given.crop((0, top, given.width, min(top + step, given.height)))
        if band.mode.startswith("I"):  # Sixteen bits of grey, which converting would only clip.
            band = band.point(lambda grey: grey / 256)
        small.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return small
