"""Classifies a host name or IP address as local, private or public."""

from ipaddress import ip_address
from typing import Final, Literal, TypeAlias

Audience: TypeAlias = Literal["machine", "network", "anywhere"]

_AT_HOME: Final = (
    *(".local", ".lan", ".home.arpa", ".internal"),
    *(".home", ".localdomain", ".fritz.box", ".test"),
)


def is_local(host: str) -> bool:
    """Returns whether `host` means "this machine" to whoever uses it, as `localhost` does."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def audience_of(host: str) -> Audience:
    """Returns from where `host` can be reached: one machine, a private network or anywhere."""
    if is_local(host):
        return "machine"
    try:
        return "anywhere" if ip_address(host).is_global else "network"
    except ValueError:
        return "network" if "." not in host or host.endswith(_AT_HOME) else "anywhere"
