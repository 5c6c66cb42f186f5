"""Draws the shipped playsets' pictures from `art/`.

Run it as `python -m tests.browser.playset_art [NAME]`.
"""

import io
import sys
from pathlib import Path

from PIL import Image

from tests.browser.chromium import chromium

ROOT = Path(__file__).parents[2]
PAGE = "<style>body {{ margin: 0 }} svg {{ display: block }}</style>{svg}"


def main(names):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1600, "height": 1600})
        for name in names or [folder.name for folder in (ROOT / "art").iterdir()]:
            (playset,) = ROOT.glob(f"src/sixgun/games/*/playsets/{name}")
            (playset / "Pictures").mkdir(exist_ok=True)
            for drawing in (ROOT / "art" / name).glob("*.svg"):
                page.set_content(PAGE.format(svg=drawing.read_text("utf-8")))
                png = page.locator("body > svg").screenshot(omit_background=True)
                webp = playset / "Pictures" / f"{drawing.stem}.webp"
                Image.open(io.BytesIO(png)).save(webp, quality=80, method=6)


if __name__ == "__main__":
    main(sys.argv[1:])
