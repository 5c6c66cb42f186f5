"""Decides whether a request comes from the server's own machine or network.

A proxy, a tunnel or a container's bridge makes a stranger look like a neighbour, and a visitor can
write any header. So a request is from home only if everything about it agrees: a header can count
against it, but can never make up for the address that really connected. In doubt, it is not.
"""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection

from sixgun.server.strangers import is_stranger, is_vouched_for, peer
from sixgun.wire.hosts import audience_of

# Not `is_private`, which also takes in ranges that are merely reserved.
_HOME_NETWORKS: Final = [
    ip_network(network)
    for network in (
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
        "100.64.0.0/10",  # Tailscale's.
        *("fc00::/7", "fe80::/10"),
    )
]
_VISITOR_HEADERS: Final = ("x-forwarded-for", "x-real-ip", "cf-connecting-ip", "true-client-ip")
_PROXY_HEADERS: Final = (
    *_VISITOR_HEADERS,
    *("forwarded", "via", "x-forwarded-host", "x-forwarded-proto"),
)


def is_from_home(request: HTTPConnection) -> bool:
    """Returns whether the request surely comes from the server's own machine or network."""
    headers, own = request.headers, request.scope["server"][0]
    if is_stranger(request) or headers.get("sec-fetch-site") == "cross-site":
        return False
    if _came_through_a_proxy(request) and not is_vouched_for(request):
        return False
    if not all(_is_neighbour(host, own) for host in [peer(request), *_visitors_named(headers)]):
        return False
    # Whoever asks for a public name may be anywhere, whatever the last proxy saw: a tunnel or a
    # load balancer in front of that proxy gives every visitor its own address.
    return all(_is_home_name(host, own) for host in _hosts_asked_for(headers))


def _came_through_a_proxy(request: HTTPConnection) -> bool:
    # An nginx that is told nothing adds no header, but speaks HTTP/1.0, which no browser does.
    if request.scope["http_version"] == "1.0":
        return True
    return any(name in request.headers for name in _PROXY_HEADERS)


def _visitors_named(headers: Headers) -> list[str]:
    """Returns every client address that the proxy headers name."""
    named = [*_listed(headers, *_VISITOR_HEADERS), *_forwarded(headers, "for")]
    return [_host_in(text) for text in named]


def _hosts_asked_for(headers: Headers) -> list[str]:
    """Returns every host that the Host, Origin and proxy headers say was requested."""
    # A browser names the page's address in Origin, even if a proxy then rewrites Host.
    origins = [it.partition("//")[2] for it in _listed(headers, "origin") if it != "null"]
    named = [*_listed(headers, "host", "x-forwarded-host"), *_forwarded(headers, "host"), *origins]
    return [_host_in(text) for text in named]


def _listed(headers: Headers, *names: str) -> list[str]:
    """Returns every comma-separated item of every header with one of these names."""
    lines = [line for name in names for line in headers.getlist(name)]
    return [item.strip() for line in lines for item in line.split(",")]


def _forwarded(headers: Headers, parameter: str) -> list[str]:
    """Returns each value of a parameter in the Forwarded headers of RFC 7239."""
    text = ",".join(headers.getlist("forwarded"))
    return re.findall(rf'\b{parameter}="?([^";,]*)', text, re.IGNORECASE)


def _host_in(text: str) -> str:
    """Returns the name or address without its port and brackets, or "" if it is unreadable."""
    if _address(text):
        return text
    try:
        return urlsplit(f"//{text}").hostname or ""
    except ValueError:
        return ""


def _is_neighbour(host: str, own: str) -> bool:
    """Returns whether `host` is the server's machine, or another on its private network."""
    address, server = _address(host), _address(own)
    if address is None or server is None:
        return False
    if address.is_loopback or address == server:
        return True
    # A network's first address is its router or Docker's bridge. Either may be passing on
    # somebody from outside under its own address.
    is_gateway = address.packed[-1] == 1
    return _is_private(address) and _is_private(server) and not is_gateway


def _is_home_name(host: str, own: str) -> bool:
    """Returns whether `host` is a private name or address, or the server's `own` address."""
    if address := _address(host):
        return _is_private(address) or address.is_unspecified or address == _address(own)
    return bool(host) and audience_of(host) != "anywhere"


def _is_private(address: IPv4Address | IPv6Address) -> bool:
    return address.is_loopback or any(address in network for network in _HOME_NETWORKS)


def _address(host: str) -> IPv4Address | IPv6Address | None:
    """Parses an IP address, unwrapping IPv4 from IPv6. Returns `None` for anything else."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address
