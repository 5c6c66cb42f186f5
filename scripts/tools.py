"""Installs what the Makefile needs, using only Python. A missing uv or Node goes in `.tools/`.

tools.py player      what `sixgun serve` needs
tools.py developer   the same, and the tests' and linters' packages
tools.py npm ARGS    runs npm in web/
"""

import os
import shutil
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 (nothing has checked it yet)
    sys.exit("Sixgun needs Python 3.11 or newer. Name one with `make PYTHON=python3.11 ...`.")

import client

TOOLS = client.ROOT / ".tools"
BIN = TOOLS / ("Scripts" if os.name == "nt" else "bin")


def fetch(package: str) -> None:
    """Installs a PyPI package into the virtual environment in `.tools/`."""
    print(f"Putting {package} in {TOOLS}", file=sys.stderr)
    has_pip = shutil.which("pip", path=BIN)
    if not has_pip and subprocess.run([sys.executable, "-m", "venv", TOOLS]).returncode:
        sys.exit("This Python cannot make a virtual environment. On Debian, add python3-venv.")
    pip = [str(BIN / "python"), "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", package], check=True)


def main(job: str, *args: str) -> None:
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    if not client.has_recent_node():
        fetch(client.NODE_PACKAGE)
    if job == "npm":
        client.install()
        client.npm(*args)
        return
    if not shutil.which("uv"):
        fetch("uv")
    client.build()
    sync = [shutil.which("uv") or "uv", "sync", "--frozen", "--inexact", "--quiet"]
    if job == "player":
        sync.append("--no-dev")
    if not (client.ROOT / ".venv").exists():
        # Compiling makes the first start quick. On every sync, it would slow every start.
        sync += ["--python", sys.executable, "--compile-bytecode"]
    subprocess.run(sync, cwd=client.ROOT, check=True)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(failure.cmd)}")
