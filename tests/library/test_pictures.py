"""What is made of a picture."""

import io
import struct
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image

from sixgun import IllegalMove
from sixgun.files.pictures import made_small
from sixgun.kernel.errors import Malformed, TooLarge
from tests.pictures import opened, picture


def is_red(image, x, y):
    red, _, blue = image.convert("RGB").getpixel((int(x * image.width), int(y * image.height)))
    return red > blue


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("PNG", "RGBA"),
        ("PNG", "P"),
        ("GIF", "P"),
        ("WEBP", "RGB"),
    ],
)
def test_each_kind_comes_out_a_smaller_webp_of_the_same_picture(format, mode):
    made = opened(made_small(picture(format, (4500, 300), mode)))
    assert (made.format, made.width, abs(made.height - 136.5) < 1) == ("WEBP", 2048, True)
    assert [is_red(made, x, y) for x, y in [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8)]] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("format", ["JPEG", "MPO", "PNG", "WEBP"])
def test_a_phones_photograph_is_turned_upright_and_loses_its_metadata(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Somebody"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Somebody's house"
    more = (
        {"save_all": True, "append_images": [Image.new("RGB", (9, 9))]} if format == "MPO" else {}
    )

    file = made_small(picture(format, exif=exif, comment=b"Somebody", **more))

    made = opened(file)
    assert (made.size, is_red(made, 0.8, 0.2), is_red(made, 0.2, 0.2)) == ((40, 60), True, False)
    assert (b"Somebody" in file, dict(made.getexif()), made.info.get("exif")) == (False, {}, None)


def test_transparency_and_sixteen_bits_of_grey_survive():
    def through(image):
        image.save(file := io.BytesIO(), "PNG")
        return opened(made_small(file.getvalue())).getpixel((0, 0))

    assert through(Image.new("RGBA", (8, 8), (0, 0, 0, 0)))[3] == 0
    assert through(Image.new("I;16", (8, 8), 2**15))[0] == pytest.approx(128, abs=3)


def claiming(width, height):
    file = bytearray(picture())
    file[16:24] = struct.pack(">II", width, height)
    file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    return bytes(file)


@pytest.mark.parametrize(
    ("file", "kind", "cause"),
    [
        (b"", Malformed, "not a JPEG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", Malformed, "SVG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", Malformed, "HEIC"),
        (picture("TIFF"), Malformed, "not a JPEG"),
        (picture("JPEG", (600, 400))[:2000], Malformed, "cut short"),
        (claiming(8000, 7000), TooLarge, "50 megapixels"),
        (claiming(60_000, 60_000), TooLarge, "50 megapixels"),
        (claiming(40_000_000, 1), TooLarge, "a side"),
    ],
    ids=lambda part: "" if isinstance(part, bytes) else None,
)
def test_anything_else_is_refused_by_name(file, kind, cause):
    with pytest.raises(kind, match=cause):
        made_small(file)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format", ["JPEG", "PNG", "GIF", "WEBP"])
def test_a_spoiled_file_is_read_or_refused(format):
    chance, refused, exif = Random(format), 0, Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    whole = picture(format, exif=exif)
    for _ in range(100):
        file = bytearray(whole)
        for _ in range(3):
            file[chance.randrange(min(len(file), 200))] = chance.randrange(256)
        try:
            assert opened(made_small(bytes(file), 64)).format == "WEBP"
        except IllegalMove:
            refused += 1
    assert refused
