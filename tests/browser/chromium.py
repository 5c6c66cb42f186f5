"""Finds and starts Chromium, for the tests, the screenshots and the benchmark."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
PHONE_WITH_BARS = PHONE | {"viewport": {"width": 390, "height": 664}}
"""What Safari's own bars leave of the same phone."""
SIDEWAYS_PHONE = PHONE | {"viewport": {"width": 740, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 1024, "height": 700}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
SCREENS = {"phone": PHONE, "bars": PHONE_WITH_BARS, "small": SMALL_PHONE, "desktop": DESKTOP}
UNHURRIED = """Object.defineProperty(MouseEvent.prototype, "timeStamp", {
  get: () => performance.now() + 1000,
});"""
"""A script taps faster than a person, so this dates its taps late, lest they count as doubles."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_SHELL = "chromium-headless-shell"
"""It draws the same pages, and opens a window in far less time. It has no notifications."""
_FEATURES_OFF = [
    # Each new window would start a renderer for its address bar, which doubles the window's cost.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Chromium heeds only the last such list, so this one repeats what Playwright turns off.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
]


class NoChromium(Exception):
    pass


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright, launched(playwright.chromium, *flags) as browser:
        yield browser


@contextmanager
def launched(launcher, *flags, whole=False):
    """Yields a browser. Unless it must be `whole`, that is the shell, if one is installed."""
    names = _NAMES if whole else (_SHELL, *_NAMES)
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, names), launcher.executable_path]
    path = next((each for each in found if each and Path(each).exists()), None)
    if path is None:
        raise NoChromium(
            "No Chromium was found. Install it, set CHROMIUM to its path, "
            "or run `playwright install chromium`."
        )
    args = [f"--disable-features={','.join(_FEATURES_OFF)}", *flags]
    browser = launcher.launch(executable_path=path, args=args)
    try:
        yield browser
    finally:
        browser.close()
