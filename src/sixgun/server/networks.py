"""What network an address is on. Found without sending a packet anywhere."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network

import ifaddr

# Bridges for containers and virtual machines, and tunnels: a phone in the room is on none of them.
_VIRTUAL = (
    *("br-", "bridge", "docker", "hyper-v", "veth", "vir", "vm"),
    *("tailscale", "tap", "tun", "utun", "wg", "wintun", "wireguard"),
)


def household(host: str) -> str:
    """Whom limits count against. One IPv6 subscriber has a whole /64 to choose addresses from."""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The address most likely to be on the home network."""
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
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
