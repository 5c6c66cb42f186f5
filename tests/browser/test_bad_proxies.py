"""A proxy that is set up wrongly is named on the screen."""

import pytest
from playwright.sync_api import expect

from tests.postgres import free_port
from tests.proxies import listening, needs, nginx

pytestmark = needs("nginx")


def behind(folder, location):
    port = free_port()
    site = f"server {{ listen 127.0.0.1:{port}; location {location} }}"
    return listening(nginx(folder, site), port), f"http://127.0.0.1:{port}"


def test_one_that_passes_no_websockets(party, own_server, tmp_path):
    proxy, url = behind(tmp_path, f"/ {{ proxy_pass {own_server.url}; }}")
    with proxy:
        jo = party.arrive()
        jo.page.goto(own_server.table().link(None).replace(own_server.url, url))
        jo.shows("is not passing WebSockets")
    assert "must pass on the Upgrade and Connection headers" in own_server.log


def test_with_no_password_a_visitor_through_one_is_told_who_starts_tables(party, server, tmp_path):
    afar = "proxy_set_header X-Forwarded-For 203.0.113.9;"
    proxy, url = behind(tmp_path, f"/ {{ proxy_pass {server.url}; {afar} }}")
    with proxy:
        jo = party.arrive()
        jo.page.goto(url)
        for steps in (["Try it alone"], ["Start a table", "Open the table"]):
            jo.press(*steps)
            expect(jo.top).to_have_accessible_name("Not from this address")
            jo.shows("ask the host for an invite")
            jo.shows("set SIXGUN_PASSWORD")
            jo.press("Got it")


@pytest.mark.parametrize("stripped", ["/", ""])
def test_a_sub_path(party, server, tmp_path, stripped):
    proxy, url = behind(tmp_path, f"/sixgun/ {{ proxy_pass {server.url}{stripped}; }}")
    with proxy:
        jo = party.arrive()
        jo.page.goto(f"{url}/sixgun/")
        jo.shows("put under a sub-path")
    jo.page.goto(server.url)
    expect(jo.page.get_by_text("sub-path")).to_be_hidden()
