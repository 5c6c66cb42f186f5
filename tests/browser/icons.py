"""Draws the home screen's icons and a link's preview: `python -m tests.browser.icons`."""

import tempfile
from pathlib import Path

from tests.browser.chromium import chromium
from tests.serving import Server

WEB = Path(__file__).parents[2] / "web"
# The middle four fifths are all that a launcher's mask is sure to leave.
ICON = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
background: #140c08"><style>svg {{ width: 78vw; height: 78vw }}</style>{svg}"""
PREVIEW = """
.wall, .lamp, .scene-words, .home-table > :not(.games),
.game .blurb, .game .cap, .game .tick { display: none }
.home { display: block } .home > main { height: 450px; zoom: 1.4; padding-top: 20px }
.game, .game[aria-pressed] { box-shadow: var(--lifted) }
"""


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        svg = (WEB / "src/parts/art/favicon.svg").read_text("utf-8")
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(ICON.format(svg=svg))
            page.screenshot(path=WEB / f"public/icon-{size}.png")
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(server.url, wait_until="networkidle")
        page.add_style_tag(content=PREVIEW)
        page.screenshot(path=WEB / "public/preview.jpg", quality=82, animations="disabled")


if __name__ == "__main__":
    main()
