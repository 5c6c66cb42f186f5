"""What a host's name means to the machine that uses it."""

from ipaddress import ip_address


def is_local(host: str) -> bool:
    """Whether this name means "my own machine" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
