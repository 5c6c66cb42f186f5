"""Pictures as phones and paint programs write them."""

import io
from math import sin

from PIL import Image, ImageDraw, ImageOps


def picture(format="PNG", size=(60, 40), mode="RGB", **saving):
    """Red in its top left quarter, and blue elsewhere."""
    drawn = Image.new("RGB", size, "blue")
    ImageDraw.Draw(drawn).rectangle((0, 0, size[0] // 2, size[1] // 2), "red")
    file = io.BytesIO()
    drawn.convert(mode).save(file, format, **saving)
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
