"""Each of the README's ways to run and to test works in a fresh clone."""

import os
import shutil

import pytest
from uv import find_uv_bin

from tests.package.stranger import (
    NODE,
    PYTHONS,
    ROOT,
    THOROUGH,
    path_without,
    play_in_a_browser,
    program,
    run,
)

# For each tool, the README's commands: any that set up, and then the one that serves or tests.
TO_RUN = {
    "make": ["make run"],
    "uv": ["uv run sixgun serve"],
    "pip": ["pip install .", "sixgun serve"],
}
TO_TEST = {
    "make": ["make test"],
    "uv": ["uv run pytest"],
    "pip": ["pip install -e . --group dev", "pytest"],
}
WAYS = [*(("run", tool) for tool in TO_RUN), *(("test", tool) for tool in TO_TEST)]


def machine_with(tool, python, folder):
    """The environment of somebody who has this Python and this tool, and a Node too old to use."""
    venv = folder / "python"
    run(python, "-m", "venv", *([] if tool == "pip" else ["--without-pip"]), venv, cwd=folder)
    scripts = program(venv, "python").parent
    if tool == "pip":
        run(scripts / "python", "-m", "pip", "install", "pip>=25.1", cwd=folder)
    if tool == "uv":
        shutil.copy(find_uv_bin(), scripts)
    (scripts / "node").write_text("#!/bin/sh\necho v12.0.0\nexit 1\n", encoding="utf-8")
    (scripts / "node").chmod(0o755)
    shutil.copy(scripts / "node", scripts / "npm")
    others = path_without((*NODE, "uv", "sixgun", "pytest"), folder)
    return {"PATH": f"{scripts}{os.pathsep}{others}"}


def in_a_shell(command, clone):
    """Takes more arguments, which make wants as ARGS."""
    more = 'ARGS="$*"' if command.startswith("make") else '"$@"'
    # `Server` says "serve" itself.
    return ["sh", "-c", f'cd "$0"; [ "$1" = serve ] && shift; exec {command} {more}', clone]


def test_these_are_the_readmes_commands():
    readme = (ROOT / "README.md").read_text("utf-8")
    ways = [*TO_RUN.values(), *TO_TEST.values()]
    assert [command for way in ways for command in way if command not in readme] == []


@pytest.mark.skipif(not (shutil.which("sh") and shutil.which("make")), reason="It needs make.")
@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(("job", "tool"), WAYS if THOROUGH else [("run", "make")])
def test_a_fresh_clone(job, tool, python, clone, tmp_path):
    env = machine_with(tool, python, tmp_path)
    *set_up, last = (
        in_a_shell(line, clone) for line in (TO_RUN if job == "run" else TO_TEST)[tool]
    )
    for command in set_up:
        run(*command, cwd=tmp_path, **env)

    if job == "run":
        # The first start sets everything up, which takes longer than `Server` would wait.
        run(*last, "--help", cwd=tmp_path, **env)
        play_in_a_browser(last, tmp_path, env=env)
        assert "Building" not in (tmp_path / "server.log").read_text("utf-8")
    else:
        # Every test is collected, so a missing package shows. Those run need the built client.
        said = run(*last, "-v", "-k", "test_pages.py", cwd=tmp_path, **env)
        version = run(python, "--version", cwd=tmp_path).strip()
        assert version in said
        assert "tests/server/test_pages.py::" in said
    assert run("git", "status", "--short", cwd=clone) == ""
