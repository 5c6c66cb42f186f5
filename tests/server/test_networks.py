from unittest.mock import Mock

import pytest
from ifaddr import IP, Adapter

from sixgun.server.listening import origins
from sixgun.server.networks import household, lan_address
from sixgun.wire.hosts import is_local


def adapters(**addresses):
    return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]


@pytest.mark.parametrize(
    ("found", "chosen"),
    [
        (adapters(lo="127.0.0.1", docker0="172.17.0.1", wlan0="172.20.1.5"), "172.20.1.5"),
        (adapters(virbr0="192.168.122.1", eth0="10.0.0.7"), "10.0.0.7"),
        (adapters(tailscale0="100.64.0.2", corp="10.8.0.2", en0="192.168.1.9"), "192.168.1.9"),
        (adapters(**{"WireGuard Tunnel": "10.2.0.2", "Realtek PCIe": "10.9.0.7"}), "10.9.0.7"),
        (adapters(lo="127.0.0.1", eth0="169.254.3.4", eth1=("fe80::1", 0, 2)), None),
    ],
)
def test_the_home_network_is_preferred(found, chosen):
    assert lan_address(found) == chosen


def test_a_machine_that_will_not_list_its_adapters_is_still_served(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", Mock(side_effect=OSError))
    listener = Mock(getsockname=lambda: ("0.0.0.0", 8000))

    assert origins(listener) == ("http://127.0.0.1:8000", None)


def test_which_names_mean_this_machine():
    assert all(map(is_local, ["localhost", "cards.localhost.", "127.0.0.2", "::1", "0.0.0.0"]))
    assert not any(map(is_local, ["192.168.1.9", "localhost.example", "notlocalhost"]))


def test_one_ipv6_subscriber_is_one_sender():
    assert household("2001:db8::1") == household("2001:db8::ffff:2") != household("2001:db8:0:1::1")
    assert household("::ffff:192.0.2.1") == household("192.0.2.1") != household("::ffff:192.0.2.2")
