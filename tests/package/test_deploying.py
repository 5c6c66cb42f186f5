"""What is in `deploy/`, and the Dockerfile, as far as they can be tried with no Docker engine."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import yaml

from tests.package.stranger import NODE, ROOT, path_without, run
from tests.proxies import needs
from tests.server.helpers import until
from tests.serving import Server, assets_of


def instructions(name):
    return re.findall(rf"^{name} (.*)", (ROOT / "Dockerfile").read_text("utf-8"), re.MULTILINE)


@needs("sh")
def test_the_images_steps_make_a_server_that_passes_its_health_check(repository, tmp_path):
    [user], [volume], [port] = map(instructions, ("USER", "VOLUME", "EXPOSE"))
    assert (int(user) > 0, volume) == (True, "/data")

    def moved(text):
        text = re.sub(r"/(src|opt/sixgun|data)\b", rf"{tmp_path}/\1", text)
        return text.replace(user, str(os.geteuid()))

    (tmp_path / "src").mkdir()
    for name in re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text("utf-8"), re.MULTILINE):
        run("cp", "-r", repository / name, tmp_path / "src", cwd=tmp_path)
    shutil.rmtree(tmp_path / "src/web/node_modules", ignore_errors=True)
    shutil.rmtree(tmp_path / "src/src/sixgun/server/client", ignore_errors=True)
    python = Path(sys.executable).resolve().parent
    path = f"{python}{os.pathsep}{path_without(NODE, tmp_path)}"
    for step in instructions("RUN"):
        run("sh", "-c", moved(step), cwd=tmp_path, PATH=path)
    shutil.rmtree(tmp_path / "src")
    run(moved("/opt/sixgun/bin/python"), "-c", "import sixgun.discord_bot.connection", cwd=tmp_path)

    [pairs], [command], [check] = map(instructions, ("ENV", "CMD", "HEALTHCHECK CMD"))
    env = dict(pair.split("=") for pair in moved(pairs).replace("$PATH", path).split())
    env["SIXGUN_HOST"] = "127.0.0.1"
    assert json.loads(command) == ["sixgun", "serve"]
    with Server(tmp_path / "data", [], ["sixgun"], env, env["SIXGUN_DB"]) as server:
        check = json.loads(check.replace(port, str(server.port)))
        run(*check, cwd=tmp_path, **env, no_proxy="*")
        assert assets_of(server)
        server.table(seats=["gun"]).play("gun", "say", text="Howdy.")
    assert subprocess.run(check, env=env, capture_output=True).returncode == 1


@needs("docker-compose")
def test_the_compose_file_is_valid_and_publishes_only_caddy():
    folder = ROOT / "deploy"
    said = run("docker-compose", "config", cwd=folder, DOMAIN="cards.example.org")
    sixgun, caddy = map(yaml.safe_load(said)["services"].get, ("sixgun", "caddy"))

    assert ("ports" in sixgun, Path(sixgun["build"]["context"])) == (False, ROOT)
    assert sixgun["environment"]["SIXGUN_PUBLIC_URL"] == "https://cards.example.org"
    asked = re.findall(r"\{\$(\w+)", (folder / "Caddyfile").read_text("utf-8"))
    assert sorted(caddy["environment"]) == asked
    assert caddy["environment"]["UPSTREAM"] == f"sixgun:{instructions('EXPOSE')[0]}"


def test_the_systemd_unit_is_sound_and_leaves_the_database_to_the_environment(tmp_path):
    text = (ROOT / "deploy/sixgun.service").read_text("utf-8")
    text = text.replace("/opt/sixgun/bin", sysconfig.get_path("scripts"))
    unit = dict(re.findall(r"^(\w+)=(.*)", text, re.MULTILINE))
    assert unit["Environment"] == f"SIXGUN_DB=/var/lib/{unit['StateDirectory']}/sixgun.db"

    with Server(tmp_path, flags=unit["ExecStart"].split()[2:]) as service:
        assert f"saved in {service.db}" in until(lambda: "saved in" in service.log and service.log)

    if shutil.which("systemd-analyze"):
        (tmp_path / "sixgun.service").write_text(text, encoding="utf-8")
        assert "sixgun.service" not in run(
            "systemd-analyze", "verify", "./sixgun.service", cwd=tmp_path
        )
