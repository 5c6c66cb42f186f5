"""Somebody else's machine, where Sixgun has just been installed, and a game played on it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import NoChromium, chromium
from tests.serving import PATIENCE, Server, assets_of

ROOT = Path(__file__).parents[2]
THOROUGH = "PYTHONS" in os.environ
"""`make installs` tries every way on each of these. Otherwise a few ways stand for the rest."""
PYTHONS = os.environ.get("PYTHONS", "").split() or [sys.executable]
NODE = ("node", "npm", "npx")


def run(*command, cwd, **env):
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=20 * PATIENCE,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def program(venv, name):
    return venv / ("Scripts" if os.name == "nt" else "bin") / name


def path_without(names, scratch):
    """A PATH with everything else on it: `node` is often in the same folder as `git` and `sh`."""
    folders = []
    for number, folder in enumerate(map(Path, os.get_exec_path())):
        files = list(folder.glob("*"))
        others = [file for file in files if file.stem not in names]
        if others == files:
            folders.append(folder)
        elif os.name != "nt":  # There each has a folder to itself, and links need a privilege.
            folders.append(scratch / f"bin-{number}")
            folders[-1].mkdir()
            for file in others:
                (folders[-1] / file.name).symlink_to(file.absolute())
    return os.pathsep.join(map(str, folders))


def play_in_the_library(venv):
    game = Path(__file__).with_name("library_game.py")
    installed_at = run(program(venv, "python"), "-I", "-W", "error", game, cwd=venv)
    assert venv.name in Path(installed_at.strip()).parts


def play_in_a_browser(command, folder, **server_options):
    """`command` is whatever stands for `sixgun`."""
    with Server(folder, command=command, **server_options) as server:
        try:
            assert {".js", ".css", ".woff2"} <= {Path(path).suffix for path in assets_of(server)}
            _watch_a_draw(server.table("grit", ["house", "p1"]))
        except NoChromium as reason:
            pytest.skip(str(reason))
        finally:
            # Killing make or uv would leave the server running.
            server.stop()
    assert "Traceback" not in server.log, server.log


def _watch_a_draw(table):
    with chromium() as browser:
        page = browser.new_page()
        page.goto(table.link("p1"))
        table.play("house", "start_session")
        table.play("house", "deal", player="p1", difficulty="tough")
        hand = page.get_by_role("region", name="Your hand").get_by_role("button")
        expect(hand).to_have_count(5, timeout=PATIENCE * 1000)

        assert table.play("p1", "redraw", cards=[])["view"]["pending"] is None
        table.play("house", "say", text="The clock strikes thirteen.")
        expect(page.locator("body")).to_contain_text("strikes thirteen", timeout=PATIENCE * 1000)
