"""Opens the server's listening sockets, and works out their URLs."""

import errno
import socket
from ipaddress import ip_address
from typing import Any

import ifaddr

from sixgun.server.networks import lan_address, origin_at


class CannotServe(Exception):
    """The server cannot start. The message is one line for whoever started it."""


def listen(host: str, port: int) -> socket.socket:
    """Returns a listening socket, or raises `CannotServe`. Port 0 takes any free port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        if port:
            _require_nobody_answers(address, family)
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


def _require_nobody_answers(address: tuple[Any, ...], family: socket.AddressFamily) -> None:
    """Raises `EADDRINUSE` if another program answers at an address that would be given out.

    macOS and Windows let one program listen on 0.0.0.0 and another on 127.0.0.1 at the same
    port, so a successful bind does not show that the browser would reach this server.
    """
    # This fails for another machine's address, which must not be called.
    socket.create_server(address, family=family).close()
    host, port = address[:2]
    for given_out in filter(None, _hosts(host)):
        with socket.socket(family) as caller:
            # Windows takes two seconds to report a closed port.
            caller.settimeout(0.1)
            if caller.connect_ex((given_out, port)) == 0:
                raise OSError(errno.EADDRINUSE, "Address already in use")


def origins(listener: socket.socket) -> tuple[str, str | None]:
    """Returns the server's address from this machine, and from others if it has one."""
    host, port = listener.getsockname()[:2]
    own, lan = _hosts(host)
    return origin_at(own, port), origin_at(lan, port) if lan else None


def _hosts(host: str) -> tuple[str, str | None]:
    """Returns where a listener on `host` is reached from this machine, and from others."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return host, None if bound.is_loopback else host
    if bound.version == 6:
        return "::1", None
    try:
        lan = lan_address(ifaddr.get_adapters())
    except OSError:
        lan = None
    return "127.0.0.1", lan
