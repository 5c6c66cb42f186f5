"""These tests fetch from PyPI and npm, as an install does."""

import os
import shutil

import pytest
from uv import find_uv_bin

from tests.package.stranger import ROOT, THOROUGH, run


@pytest.fixture(autouse=True)
def _outside_our_environment(monkeypatch, tmp_path_factory):
    for name in list(os.environ):
        if name.startswith(("MAKE", "PYTHON", "VIRTUAL_ENV", "UV_PROJECT")):
            monkeypatch.delenv(name)
    if THOROUGH:
        # uv keeps every folder that it has built in, node_modules and all.
        monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "uv"))


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The files as they are now, committed or not, with nothing built."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("It needs git, and a git checkout to copy.")
    copy = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    settings = ["-c", "user.name=Sixgun", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Everything"]):
        run("git", *settings, *step, cwd=copy)
    return copy


@pytest.fixture
def clone(repository, tmp_path):
    """As git on Windows would make it, in a folder with a space and an accent in its name."""
    run("git", "clone", "-c", "core.autocrlf=true", repository, "card café", cwd=tmp_path)
    return tmp_path / "card café"


@pytest.fixture(scope="session")
def built(repository, tmp_path_factory):
    """The source archive, and the wheel that is made from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--out-dir", folder, cwd=repository)
    return {"sdist": next(folder.glob("*.tar.gz")), "wheel": next(folder.glob("*.whl"))}
