"""The ports that a server listens on."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from sixgun.server.networks import lan_address, origin_at


class CannotServe(Exception):
    """The message is one line for whoever started the server."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError) as error:
        raise CannotServe(f"Cannot listen on {host!r}: there is no such address.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is in use. Choose another with --port.") from error
        # Not `os.strerror`, which does not know Windows' socket errors.
        cause = str(error.strerror).partition(" (")[0].lower()
        raise CannotServe(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port."
        ) from error
    # Connections inherit this. Plain asyncio does not set it for a socket that it is handed.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def origins(listener: socket.socket) -> tuple[str, str | None]:
    """The server's address from this machine, and from others if it has one."""
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    if not bound.is_unspecified:
        return origin_at(host, port), None if bound.is_loopback else origin_at(host, port)
    if bound.version == 6:
        return origin_at("::1", port), None
    try:
        lan = lan_address(ifaddr.get_adapters())
    except OSError:
        lan = None
    return origin_at("127.0.0.1", port), origin_at(lan, port) if lan else None
