"""Plays both games in Firefox and WebKitGTK, which Playwright cannot drive: `make browsers`."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.screenshots import FOLDER
from tests.serving import PATIENCE, Server

MOST_PRESSES = 300
_JOURNAL = "return document.querySelector('[aria-label=Journal]')?.textContent ?? ''"
_UNANSWERED = '//form//fieldset[not(.//*[@aria-pressed="true"])]//button[@aria-pressed]'
_BRASS = "dialog[open] .main, body:not(:has(dialog[open])) .dock .main"
_A_SCENES_CHOICE = '.dock:not(:has(.main)) fieldset:not(:has([aria-pressed="true"])) .choice'


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Newcomer:
    def __init__(self, browser):
        self.browser = browser
        self.wait = WebDriverWait(browser, PATIENCE, 0.1, [StaleElementReferenceException])

    def press(self, how, what):
        def click(_):
            shown = [it for it in self.browser.find_elements(how, what) if it.is_displayed()]
            return shown and (words := shown[0].text or what, shown[0].click()) and words

        return self.wait.until(click)

    def choose(self, words):
        return self.press(By.XPATH, f'//button[contains(., "{words}")]')

    def make_a_choice(self):
        """Takes a card to toss, the advice or the first option, if the brass button is waiting."""
        find = self.browser.find_elements
        if not find(By.CSS_SELECTOR, ".dock .main[aria-disabled]"):
            return
        if find(By.XPATH, '//button[contains(., "Keep all")]'):
            find(By.CSS_SELECTOR, "[aria-label='Your hand'] button")[-1].click()
        else:
            advice = find(By.XPATH, '//button[contains(., "Advice")]')
            (advice or find(By.XPATH, _UNANSWERED))[0].click()

    def has_read(self, words):
        return words in self.browser.execute_script(_JOURNAL)

    def play_a_session(self, server, game, picture):
        """From the home page, by the brass button, with one reload on the way."""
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
            self.make_a_choice()
            self.make_a_choice()  # A choice in Grit is followed by another, of a Trait.
            if self.press(By.CSS_SELECTOR, f"{_BRASS}, {_A_SCENES_CHOICE}") == "Tell what happens":
                self.tell(f"It goes my way, {presses}.")
            # A second click any sooner would count as half of a double one.
            webdriver.ActionChains(self.browser).pause(0.7).perform()
        raise AssertionError("The session never ended.")

    def tell(self, words):
        box = self.browser.find_element(By.CSS_SELECTOR, ".composer textarea")
        box.send_keys(words, webdriver.Keys.ENTER)
        self.wait.until(lambda _: self.has_read(words))
        self.press(By.CSS_SELECTOR, ".tabs button")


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
