"""What is shipped, and what is not."""

import json
import re
import tarfile
import tomllib
from zipfile import ZipFile

from tests.package.stranger import ROOT, run

CLIENT = "sixgun/server/client/"


def tracked(repository):
    return set(run("git", "ls-files", cwd=repository).splitlines())


def test_the_source_archive_is_the_repository(built, repository):
    with tarfile.open(built["sdist"]) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}

    assert names == tracked(repository) | {"PKG-INFO"}


def test_the_wheel_is_the_source_and_the_built_client(built, repository):
    with ZipFile(built["wheel"]) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}

    client = {name for name in names if name.startswith(CLIENT)}
    source = {name for name in tracked(repository) if name.startswith("src/")}
    assert {f"src/{name}" for name in names - client} == source
    assert f"{CLIENT}index.html" in client
    assert not [name for name in client if name.endswith(".map")]


def test_the_wheel_has_the_licence_of_all_that_the_client_bundles(built):
    with ZipFile(built["wheel"]) as wheel:
        licences = wheel.read(f"{CLIENT}assets/licences.txt").decode()

    locked = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    bundled = {name: each for name, each in locked.items() if name and not each.get("dev")}
    del bundled["node_modules/markdown-it/node_modules/argparse"]  # Only for its command line.
    assert {name.removeprefix("node_modules/") for name in bundled} <= set(licences.splitlines())
    # As pyproject.toml says.
    assert {each["license"] for each in bundled.values()} == {"MIT", "OFL-1.1", "BSD-2-Clause"}


def test_a_checkout_on_windows_keeps_our_line_endings(clone):
    assert b"\r" not in (clone / ".ci/run").read_bytes()


def test_the_lock_file_has_every_dependency():
    """CI installs from the lock as it is, so nothing else would notice one that was left out."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    [locked] = [it["dependencies"] for it in packages if it["name"] == "sixgun"]

    names = {re.match(r"[\w-]+", it)[0].lower() for it in project["dependencies"]}
    assert names == {it["name"] for it in locked}


def test_the_lock_files_fetch_only_from_the_public_registries():
    locks = ["uv.lock", "web/package-lock.json", "benchmarks/peer/package-lock.json"]
    text = "".join((ROOT / lock).read_text("utf-8") for lock in locks)

    places = re.findall(r'(?:url =|registry =|path =|"resolved":) "(?:https://)?([^/"]*)', text)

    assert "pypi.org" in places
    assert set(places) <= {"pypi.org", "files.pythonhosted.org", "registry.npmjs.org"}
