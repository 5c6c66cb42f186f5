"""Every example in the manual runs. Only its placeholders, such as addresses, are changed."""

import os
import re
import shlex
import shutil
import subprocess
import sysconfig

import pytest

from sixgun.story.adventure.script import read_script
from tests.cli.running import sixgun
from tests.docs.manual import EXAMPLES, PAGES, ROOT, in_code_type
from tests.proxies import needs
from tests.serving import PATIENCE, Server, environment
from tests.sharing.stand_ins import StandIns, shared_at

SCRIPTS = sysconfig.get_path("scripts")
ORIGIN = "http://127.0.0.1:8000"
LINK = f"{ORIGIN}/t/ID#TOKEN"
DATABASE = re.compile(r"postgresql://\S+")
# The last of a repeated flag wins, and hundreds of sessions would take minutes.
FEW_SESSIONS = 'sixgun() { [ "$1" = simulate ] && set -- "$@" --sessions 2; command sixgun "$@"; }'


def kind_of(example):
    if example.language != "sh":
        return example.language
    marks = ("--share", "docker compose", "systemctl", "make ", "sixgun serve", "sixgun transfer")
    return next((mark.strip() for mark in marks if mark in example.text), "sh")


_TRIED = {
    "nginx",  # By tests/server/test_proxy.py.
    # These would change the machine. tests/package/test_deploying.py tries the files they use.
    "docker compose",
    "systemctl",
    "text",  # A diagram or a message, with nothing to run.
}


def each(kind):
    _TRIED.add(kind)
    examples = [example for example in EXAMPLES if kind_of(example) == kind]
    assert examples
    return pytest.mark.parametrize("example", examples, ids=str)


def shell(script, folder, **env):
    if not shutil.which("sh"):
        pytest.skip("It needs a POSIX shell.")
    result = subprocess.run(
        ["sh", "-ec", script],
        cwd=folder,
        env=environment(PATH=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}", **env),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=3 * PATIENCE,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


@each("python")
def test_python(example, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    invite = server.table("grit", ["house"]).link(None)
    code = example.text.replace(LINK, invite).replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")

    exec(compile(code, str(example), "exec"), {})


@each("sh")
def test_shell(example, server, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    table = server.table(seats=["maestro", "gun", "slinger"])
    table.play("maestro", "start_session")
    table.play("maestro", "call_check", actor="slinger")
    script = example.text.replace(LINK, table.link("slinger")).replace(ORIGIN, server.url)

    assert shell(f"{FEW_SESSIONS}\n{script}", tmp_path, LINK=table.link("slinger"))


@each("make")
def test_make_knows_each_target(example):
    """`make test` is what runs this, and tests/package tries `make run`."""
    if not shutil.which("make"):
        pytest.skip("It needs make.")
    planned = shell(example.text.replace("make ", "make --dry-run "), ROOT)

    assert "sixgun serve" in planned
    assert "pytest" in planned


@each("sixgun serve")
def test_a_node_starts(example, postgres, tmp_path):
    url = postgres.new_database()
    script = DATABASE.sub(url, example.text).replace("10.0.0.2", "127.0.0.1")
    *exports, command = (shlex.split(line, comments=True) for line in script.splitlines())
    env = dict(setting.split("=", 1) for _, setting in exports)

    with Server(tmp_path, flags=command[2:], env=env, db=env["SIXGUN_DB"]) as node:
        assert node.table("grit").id in sixgun("tables", "--db", url).stdout


@each("sixgun transfer")
def test_tables_move_to_postgresql(example, postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path) as old:
        table = old.table("grit")

    shell(DATABASE.sub(url, example.text), tmp_path)

    assert table.id in sixgun("tables", "--db", url).stdout


@needs("nginx", "openssl", "ssh", "sshd")
@each("--share")
def test_a_table_is_shared_through_a_stand_in(example, tmp_path):
    with StandIns(tmp_path) as stand_ins:
        stand_ins.add_ssh()
        address = stand_ins.add_edge()
        script = example.text.replace("https://sixgun.example.org", address).replace("me@", "")
        *exports, command = (shlex.split(line, comments=True) for line in script.splitlines())
        env = dict(setting.split("=", 1) for _, setting in exports)
        server = stand_ins.server(*command[2:], **env, SIXGUN_SHARE_PORT=str(stand_ins.forwarded))
        assert shared_at(server) == address


@each("yaml")
def test_a_character_file_or_a_playset_is_read(example, tmp_path):
    (path := tmp_path / "example.yaml").write_text(example.text, encoding="utf-8")

    if example.text.startswith("game:"):
        result = sixgun("simulate", "gun-and-slinger", "--playset", path, "--sessions", 2)
    else:
        result = sixgun("sheet", path, "--game", "grit")

    assert result.returncode == 0, result.stderr


@each("markdown")
def test_a_scenes_back_is_read_with_every_label_understood(example):
    script = read_script(example.text)

    assert [way.label for way in script.ways] == re.findall(r"Choice:\*\* ([\w ]+\w)", example.text)
    assert all(way.success for way in script.ways)
    assert all([script.openings, script.then, script.recap, script.next, script.subjects])


_QUESTIONS = {
    code
    for page in PAGES
    for code in in_code_type(page)
    if re.match(r"sixgun (odds|hand) ", code) and not re.search(r"[A-Z]{3}", code)
}


@pytest.mark.parametrize("command", sorted(_QUESTIONS))
def test_a_question_in_a_sentence_or_a_table_is_answered(command):
    result = sixgun(*shlex.split(command)[1:])

    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout


def test_no_example_goes_untried():
    assert [str(example) for example in EXAMPLES if kind_of(example) not in _TRIED] == []
