"""What is made of a picture."""

import io
import re
import struct
import sys
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image

from sixgun.files.pictures import is_one_of_ours, made_small
from sixgun.files.shrinking import UnreadablePicture, shrink
from sixgun.kernel.errors import Malformed, TooLarge
from tests.pictures import claiming, display_p3, opened, picture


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
        ("AVIF", "RGB"),
    ],
)
def test_each_kind_comes_out_a_smaller_webp_of_the_same_picture(format, mode):
    made = opened(made_small(picture(format, (2600, 1400), mode)))
    assert (made.format, made.width, made.height) == ("WEBP", 2048, 1103)
    assert [is_red(made, x, y) for x, y in [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8)]] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("format", ["JPEG", "MPO", "PNG", "WEBP", "AVIF"])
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


@pytest.mark.parametrize(
    ("size", "saving"),
    [((8160, 6144), {}), ((8192, 6144), {"progressive": True}), ((12_000, 9000), {})],
)
def test_a_phones_largest_photographs_are_taken(size, saving):
    Image.new("L", size, 200).save(file := io.BytesIO(), "JPEG", **saving)
    made = opened(made_small(file.getvalue()))
    assert (made.width, made.getpixel((9, 9))[0]) == (2048, pytest.approx(200, abs=3))


def test_a_photograph_of_200_megapixels_is_taken():
    # A decoder fills in with grey whatever is missing before the end of the picture.
    assert opened(made_small(claiming(16_320, 12_240, "JPEG"))).size == (2048, 1536)


def one_colour(colour, format, mode="RGB", **saving):
    Image.new(mode, (32, 32), colour).save(file := io.BytesIO(), format, **saving)
    return file.getvalue()


IN_DISPLAY_P3, IN_SRGB = (200, 100, 50), (215, 93, 31)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_profiles_colours_are_converted_and_the_profile_is_dropped(format):
    made = opened(made_small(one_colour(IN_DISPLAY_P3, format, icc_profile=display_p3())))
    assert made.getpixel((9, 9)) == pytest.approx(IN_SRGB, abs=5)
    assert "icc_profile" not in made.info


def test_a_profile_keeps_transparency_and_one_that_is_spoiled_is_ignored():
    def through(profile):
        file = one_colour((*IN_DISPLAY_P3, 128), "PNG", "RGBA", icc_profile=profile)
        return opened(made_small(file)).getpixel((9, 9))

    assert through(display_p3()) == pytest.approx((*IN_SRGB, 128), abs=5)
    assert through(b"No profile") == pytest.approx((*IN_DISPLAY_P3, 128), abs=5)


@pytest.mark.parametrize(
    ("primaries", "transfer", "given", "shown"),
    [
        (1, 13, IN_DISPLAY_P3, IN_DISPLAY_P3),
        (12, 13, IN_DISPLAY_P3, IN_SRGB),
        # A grey card, which reflects 18%, is a signal of 38% in both kinds of HDR. (ITU-R BT.2408)
        (9, 16, (97, 97, 97), (100, 100, 100)),
        (9, 18, (97, 97, 97), (118, 118, 118)),
    ],
)
def test_the_colours_that_an_avif_names_are_converted(primaries, transfer, given, shown):
    before, named, after = one_colour(given, "AVIF").partition(b"colrnclx")
    file = before + named + struct.pack(">HH", primaries, transfer) + after[4:]
    assert opened(made_small(file)).getpixel((9, 9)) == pytest.approx(shown, abs=5)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_a_picture_whose_header_understates_its_cost_cannot_pass_the_cap():
    png, junk = picture(), b"prIv" + bytes(95_000_000)
    chunk = struct.pack(">I", len(junk) - 4) + junk + struct.pack(">I", zlib.crc32(junk))
    with pytest.raises(TooLarge, match="needs too much memory"):
        made_small(png[:33] + chunk + png[33:])


@pytest.mark.parametrize(
    ("file", "kind", "cause"),
    [
        (b"", Malformed, "not a JPEG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", Malformed, "SVG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", Malformed, "HEIC"),
        (picture("TIFF"), Malformed, "not a JPEG"),
        (picture("JPEG", (600, 400))[:2000], Malformed, "cut short"),
        (re.sub(rb"(?s).{4}PLTE.*(?=.{4}IDAT)", b"", picture(mode="P")), Malformed, "damaged"),
        (claiming(8000, 7000), TooLarge, "PNG of 56 megapixels .* than 53"),
        (claiming(6000, 4000, "WEBP"), TooLarge, "WebP of 24 megapixels .* than 13"),
        (claiming(8160, 6144, "AVIF"), TooLarge, "AVIF of 50 megapixels .* than 25"),
        (claiming(12_000, 9000, "JPEG", progressive=True), TooLarge, "progressive JPEG of 108"),
        (claiming(60_000, 60_000), TooLarge, "250 megapixels"),
        (claiming(40_000_000, 1), TooLarge, "a side"),
    ],
    ids=lambda part: "" if isinstance(part, bytes) else None,
)
def test_anything_else_is_refused_by_name(file, kind, cause):
    with pytest.raises(kind, match=cause):
        made_small(file)


@pytest.mark.parametrize(
    ("format", "size", "kept"),
    [
        ("PNG", (800, 10_000), (800, 10_000)),
        ("JPEG", (2000, 20_000), (957, 9574)),
        ("PNG", (1700, 30_000), (322, 5688)),
        ("WEBP", (800, 10_000), (800, 10_000)),
        ("PNG", (30_000, 100), (16_383, 55)),
    ],
)
def test_a_long_strip_keeps_enough_width_to_be_read(format, size, kept):
    made = made_small(picture(format, size))
    assert (opened(made).size, is_one_of_ours(made)) == (kept, True)
    assert min(opened(made_small(made, 320)).size) > min(kept) // 8


@pytest.mark.parametrize("saving", [{}, {"lossless": True}, {"exif": b"Makes it extended"}])
def test_an_imported_picture_must_be_a_whole_webp_of_the_kept_size(saving):
    kept, wide, tall = (
        picture("WEBP", it, **saving) for it in [(2048, 9), (2049, 1025), (1024, 12_300)]
    )
    assert is_one_of_ours(kept)
    assert not any(map(is_one_of_ours, [wide, tall, kept[:-2], picture("PNG"), b""]))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format", ["JPEG", "PNG", "GIF", "WEBP", "AVIF"])
def test_a_spoiled_file_is_read_or_refused(format):
    chance, refused, exif = Random(format), 0, Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    whole = picture(format, exif=exif)
    for _ in range(100):
        file = bytearray(whole)
        for _ in range(3):
            file[chance.randrange(min(len(file), 200))] = chance.randrange(256)
        try:
            assert opened(shrink(io.BytesIO(file), 64)).format == "WEBP"
        except UnreadablePicture:
            refused += 1
    assert refused
