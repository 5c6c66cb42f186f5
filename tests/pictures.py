"""Pictures as phones and paint programs write them."""

import io
import struct
import zlib
from math import sin
from random import Random

from PIL import Image, ImageCms, ImageDraw, ImageOps


def picture(format="PNG", size=(60, 40), mode="RGB", **saving):
    """Red in its top left quarter, and blue elsewhere."""
    drawn = Image.new("RGB", size, "blue")
    ImageDraw.Draw(drawn).rectangle((0, 0, size[0] // 2, size[1] // 2), "red")
    file = io.BytesIO()
    drawn.convert(mode).save(file, format, **saving)
    return file.getvalue()


def claiming(width, height, format="PNG", **saving):
    """A small picture whose header says that it is this size."""
    file = bytearray(picture(format, **saving))
    if format == "PNG":
        struct.pack_into(">II", file, 16, width, height)
        struct.pack_into(">I", file, 29, zlib.crc32(file[12:29]))
    elif format == "JPEG":
        frame = file.index(b"\xff\xc2" if saving.get("progressive") else b"\xff\xc0")
        struct.pack_into(">HH", file, frame + 5, height, width)
    elif format == "WEBP":
        struct.pack_into("<HH", file, 26, width, height)
    else:
        struct.pack_into(">II", file, file.index(b"ispe") + 8, width, height)
    return bytes(file)


def display_p3():
    """The profile of a phone's photographs: sRGB's, with Display P3's wider primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(each * 65536) for each in xyz))
    return bytes(profile)


def noise(seed, side=300):
    """A picture that no format can make small."""
    drawn = Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side * side))
    drawn.save(file := io.BytesIO(), "PNG", compress_level=0)
    return file.getvalue()


def opened(file):
    return Image.open(io.BytesIO(file))


def upload(table, seat, file):
    route = f"{table.path}/pictures"
    return table.server.http.post(route, content=file, headers=table.headers(seat))


def landscape(size=(1200, 800)):
    """Hills at dusk, to show how a picture sits on the screen."""
    width, height = size
    sky = Image.linear_gradient("L").resize(size)
    drawn = ImageOps.colorize(sky, "#30204a", "#ffd98a", mid="#e2702f")
    pen = ImageDraw.Draw(drawn)
    pen.circle((width * 0.68, height * 0.52), height * 0.12, "#fff3c4")
    for ridge, colour in enumerate(("#8a3b24", "#57241a", "#27120e")):
        rise = [sin(x / (90 + 40 * ridge) + ridge * 2) * 0.05 for x in range(width + 1)]
        top = [(x, height * (0.6 + 0.12 * ridge + up)) for x, up in enumerate(rise)]
        pen.polygon([*top, (width, height), (0, height)], colour)
    drawn.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
