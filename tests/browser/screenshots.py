"""Takes a picture of every state at each size: `make screenshots ARGS="grit-show gun-pay"`."""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.browser.chromium import SCREENS, UNHURRIED, chromium
from tests.browser.states import STATES
from tests.serving import Server

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "screenshots"
IN_THE_README = ("gun-paying.desktop.png", "grit-tossing.phone.png")


def main(wanted):
    FOLDER.mkdir(exist_ok=True)
    names = [name for name in STATES if not wanted or any(part in name for part in wanted)]
    failed = []
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for name in names:
            for screen, device in SCREENS.items():
                with browser.new_context(**device, reduced_motion="reduce") as context:
                    context.add_init_script(UNHURRIED)
                    page = context.new_page()
                    page.set_default_timeout(10_000)
                    try:
                        STATES[name](page, server)
                    except Exception as error:
                        failed.append(f"{name} on {screen}: {error}")
                    page.mouse.move(0, 0)
                    page.screenshot(path=FOLDER / f"{name}.{screen}.png")
    if not wanted:
        for picture in IN_THE_README:
            shutil.copy(FOLDER / picture, ROOT / "docs" / picture)
    return "\n".join(failed) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
