"""Real proxies on loopback, each with a throwaway certificate."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.server.helpers import until

ADDRESSES = [f"127.0.0.{n}" for n in range(1, 30)]


def program(name):
    return shutil.which(name, path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")


def needs(*names):
    """Linux too, for its many loopback addresses."""
    there = sys.platform == "linux" and all(map(program, names))
    return pytest.mark.skipif(not there, reason=f"It needs Linux, and {', '.join(names)}.")


def make_certificate(folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=sixgun"
    names = ",".join(f"IP:{address}" for address in ADDRESSES)
    files = f"-addext subjectAltName={names} -keyout privkey.pem -out fullchain.pem"
    command = ["openssl", *request.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


def nginx(folder, site, path=None):
    """The command that serves this site."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}\n"
        f"http {{ access_log access.log; {scratch}\n{site} }}"
    )
    return [path or program("nginx"), "-p", folder, "-e", "error.log", "-c", folder / "nginx.conf"]


def is_up(port, host="127.0.0.1"):
    with closing(socket.socket()) as knock:
        return knock.connect_ex((host, port)) == 0


@contextmanager
def listening(command, port, host="127.0.0.1", **how):
    with subprocess.Popen(command, **how) as process:
        try:
            until(lambda: is_up(port, host) or process.poll() is not None)
            assert process.poll() is None, f"{command[0]} did not start."
            yield process
        finally:
            process.kill()
