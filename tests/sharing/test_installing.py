"""The command that installs cloudflared. None is run: the names are those of its releases."""

import platform

import pytest

from sixgun.sharing.installing import how_to_install


@pytest.mark.parametrize(
    ("system", "machine", "release", "ending"),
    [
        ("Darwin", "arm64", None, "  brew install cloudflared"),
        ("Windows", "AMD64", None, "new terminal:\n\n  winget install --id Cloudflare.cloudflared"),
        ("Linux", "x86_64", {"ID": "debian"}, "&& sudo dpkg -i cloudflared-linux-amd64.deb"),
        (
            "Linux",
            "armv7l",
            {"ID": "raspbian", "ID_LIKE": "debian"},
            " cloudflared-linux-armhf.deb",
        ),
        ("Linux", "aarch64", {"ID": "linuxmint", "ID_LIKE": "ubuntu"}, "-linux-arm64.deb"),
        ("Linux", "x86_64", {"ID": "fedora"}, "/latest/download/cloudflared-linux-x86_64.rpm"),
        ("Linux", "aarch64", {"ID": "rocky", "ID_LIKE": "rhel centos fedora"}, "-aarch64.rpm"),
        ("Linux", "x86_64", {"ID": "arch"}, "cloudflared-linux-amd64 /usr/local/bin/cloudflared"),
        ("Linux", "aarch64", None, "cloudflared-linux-arm64 /usr/local/bin/cloudflared"),
        ("Linux", "riscv64", {"ID": "debian"}, "/cloudflare/cloudflared/releases"),
        ("FreeBSD", "amd64", None, "/cloudflare/cloudflared/releases"),
    ],
)
def test_each_system_is_given_its_own(monkeypatch, system, machine, release, ending):
    def os_release():
        if release is None:
            raise FileNotFoundError
        return release

    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "freedesktop_os_release", os_release)

    assert how_to_install().rstrip().endswith(ending)
