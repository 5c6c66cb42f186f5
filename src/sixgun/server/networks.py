"""Helpers for IP addresses and network adapters. None of them sends a packet."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network

import ifaddr

# Bridges for containers and virtual machines, and tunnels: a phone in the room is on none of them.
_VIRTUAL = (
    *("br-", "bridge", "docker", "hyper-v", "veth", "vir", "vm"),
    *("tailscale", "tap", "tun", "utun", "wg", "wintun", "wireguard"),
)


def household(host: str) -> str:
    """Returns what rate limits count as one client: an IPv4 address, or an IPv6 address's /64.

    One IPv6 subscriber has a whole /64 to choose addresses from.
    """
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """Returns this machine's IPv4 address that is likeliest to be on the home network, if any."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(each.ip))
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    ranked = [
        (virtual, not address.is_private, address.packed[0] != 192, address)
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return str(min(ranked)[-1]) if ranked else None


def origin_at(host: str, port: int) -> str:
    """Returns `http://host:port`, with an IPv6 address in brackets."""
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
