"""Plays both games in Firefox and WebKitGTK, which Playwright cannot drive: `make browsers`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.screenshots import FOLDER
from tests.serving import PATIENCE, Server

MOST_PRESSES = 300
_JOURNAL = "return document.querySelector('[aria-label=Journal]')?.textContent ?? ''"
_WAYS_ON = [
    '//*[contains(@class, "moment")][not(//dialog[@open])]//*[text()="Tap to go on"]',
    '//dialog[@open]//button[contains(@class, "main")]',
    '//*[contains(@class, "dock")]//button[contains(@class, "main")][not(@aria-disabled)]',
    '//button[contains(., "Keep all")]',
    '//button[contains(., "Advice")][@aria-pressed="false"]',
    '//form//fieldset[not(.//*[@aria-pressed="true"])]//button[@aria-pressed]',
]
"""What a newcomer presses next: the first of these that is on the screen."""
_MISSED = [ElementClickInterceptedException, StaleElementReferenceException]


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Newcomer:
    def __init__(self, browser):
        self.browser = browser
        self.wait = WebDriverWait(browser, PATIENCE, 0.1, _MISSED)

    def press(self, *paths):
        """Presses the first thing on show that any of these finds, and returns its words."""

        def click(_):
            found = (it for path in paths for it in self.browser.find_elements(By.XPATH, path))
            if shown := next((it for it in found if it.is_displayed()), None):
                words = shown.text or paths[0]
                shown.click()
                return words
            return None

        return self.wait.until(click)

    def choose(self, words):
        return self.press(f'//button[contains(., "{words}")]')

    def has_read(self, words):
        return words in self.browser.execute_script(_JOURNAL)

    def play_a_session(self, server, game, picture):
        """Plays from the home page as the screen leads, with one reload on the way."""
        self.browser.get(server.url)
        self.choose(game)
        assert not self.browser.find_element(By.ID, "too-old").is_displayed()
        self.choose("Try it alone")
        for presses in range(MOST_PRESSES):
            if self.has_read("Session 1 ended."):
                return presses
            if presses == 2:
                self.browser.save_screenshot(picture)
                self.browser.refresh()
            if self.press(*_WAYS_ON) == "Tell what happens":
                self.tell(f"It goes my way, {presses}.")
            # A second click any sooner would count as half of a double one.
            webdriver.ActionChains(self.browser).pause(0.7).perform()
        raise AssertionError("The session never ended.")

    def tell(self, words):
        box = self.browser.find_element(By.CSS_SELECTOR, ".composer textarea")
        box.send_keys(words, webdriver.Keys.ENTER)
        self.wait.until(lambda _: self.has_read(words))
        self.press('//nav[@aria-label="Parts of the table"]//button')


def main(wanted):
    FOLDER.mkdir(exist_ok=True)
    os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for start in (it for it in (firefox, webkit) if it.__name__ in wanted or not wanted):
            with start() as browser:
                for game, width in (("Gun & Slinger", 1280), ("Grit", 500)):
                    browser.set_window_size(width, 900)
                    picture = str(FOLDER / f"{start.__name__}-{width}.png")
                    presses = Newcomer(browser).play_a_session(server, game, picture)
                    version = browser.capabilities["browserVersion"]
                    print(f"{start.__name__} {version}: a session of {game} in {presses} presses")


if __name__ == "__main__":
    main(sys.argv[1:])
