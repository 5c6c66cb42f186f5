"""Each kind of package installs away from the checkout, and plays."""

import shutil
from itertools import product

import pytest
from uv import find_uv_bin

from tests.discord_bot.conftest import connected
from tests.discord_bot.people import Channel
from tests.package.stranger import (
    NODE,
    PYTHONS,
    THOROUGH,
    path_without,
    play_in_a_browser,
    play_in_the_library,
    program,
    run,
)

EVERY_WAY = [
    *product(["wheel"], ["pip", "uv"], ["no-node"]),
    *product(["sdist", "git"], ["pip", "uv"], ["node", "no-node"]),
]
# The test of the Docker image installs with pip and no Node.
WAYS = EVERY_WAY if THOROUGH else [("git", "uv", "node")]

pytestmark = pytest.mark.parametrize("python", PYTHONS)


def install(package, installer, python, folder, **env):
    venv = folder / "our café"
    if installer == "uv":
        run(find_uv_bin(), "venv", "--python", python, venv, cwd=folder)
        run(find_uv_bin(), "pip", "install", "--python", venv, package, cwd=folder, **env)
    else:
        run(python, "-m", "venv", venv, cwd=folder)
        pip = (program(venv, "python"), "-m", "pip")
        run(*pip, "install", "--no-compile", package, cwd=folder, **env)
    return venv


@pytest.mark.parametrize(("source", "installer", "node"), WAYS)
def test_it_installs_and_plays(python, source, installer, node, clone, built, tmp_path):
    # From a place of its own, so that no installer has the result of an earlier build to hand.
    package = f"git+{clone.as_uri()}" if source == "git" else shutil.copy(built[source], tmp_path)
    path = path_without(NODE if node == "no-node" else (), tmp_path)
    assert node == "node" or not shutil.which("node", path=path)

    venv = install(package, installer, python, tmp_path, PATH=path)

    play_in_the_library(venv)
    play_in_a_browser([program(venv, "sixgun")], tmp_path)


@pytest.mark.parametrize("source", ["wheel", "git"][: 1 + THOROUGH])
def test_the_extras_add_charts_postgresql_and_discord(
    python, source, clone, built, postgres, tmp_path
):
    place = f"git+{clone.as_uri()}" if source == "git" else built["wheel"].as_uri()
    venv = install(f"sixgun[discord,plot,postgres] @ {place}", "uv", python, tmp_path)
    sixgun = program(venv, "sixgun")

    run(sixgun, "simulate", "grit", "--sessions", "2", "--plot", "chart.png", cwd=tmp_path)

    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    play_in_a_browser([sixgun], tmp_path, db=postgres.new_database())
    with connected(tmp_path / "bot", python=program(venv, "python")) as bot:
        (channel := Channel(*bot)).start("Grit")
        assert channel.arrive("Ann").sit("The House").brass
