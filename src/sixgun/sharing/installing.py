"""Tells the host how to install cloudflared on this system, from Cloudflare's own packages."""

import platform
from typing import Final, NamedTuple

_RELEASES: Final = "https://github.com/cloudflare/cloudflared/releases"


class _Processor(NamedTuple):
    """What a processor is called in the names of Cloudflare's files."""

    usual: str
    in_rpm: str


_PROCESSORS: Final = {
    "x86_64": _Processor("amd64", "x86_64"),
    "aarch64": _Processor("arm64", "aarch64"),
    "armv7l": _Processor("armhf", "armhf"),
    "i686": _Processor("386", "386"),
}


def how_to_install() -> str:
    """Returns the advice for a terminal, with the command on a line of its own."""
    command = _install_command()
    if command is None:
        return f"Install cloudflared from {_RELEASES}"
    if platform.system() == "Windows":
        # The installer adds to PATH, which a terminal reads only when it opens.
        return f"Install cloudflared, then start Sixgun again in a new terminal:\n\n  {command}\n"
    return f"Install cloudflared in another terminal, and Sixgun will use it:\n\n  {command}\n"


def _install_command() -> str | None:
    system, processor = platform.system(), _PROCESSORS.get(platform.machine())
    if system == "Darwin":
        return "brew install cloudflared"
    if system == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    if system != "Linux" or processor is None:
        return None
    latest, families = f"{_RELEASES}/latest/download", _linux_families()
    program = f"cloudflared-linux-{processor.usual}"
    if "debian" in families or "ubuntu" in families:
        return f"curl -fLO {latest}/{program}.deb && sudo dpkg -i {program}.deb"
    if "fedora" in families:
        return f"sudo dnf install {latest}/cloudflared-linux-{processor.in_rpm}.rpm"
    return f"curl -fLO {latest}/{program} && sudo install {program} /usr/local/bin/cloudflared"


def _linux_families() -> list[str]:
    """Returns the name of this distribution, and of those that it is derived from."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
