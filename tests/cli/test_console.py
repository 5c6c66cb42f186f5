"""The terminal that is serving."""

import os
import re
import sys

import pytest

from tests.cli.running import mistake, sixgun
from tests.server.helpers import until
from tests.serving import Server


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_host_gets_back_in_with_enter_and_a_number(tmp_path):
    keyboard, terminal = os.openpty()
    with Server(tmp_path, stdin=terminal) as server:
        table, _ = server.table(name="Dry Gulch"), server.table(name="Later")
        assert "press Enter" in server.log

        os.write(keyboard, b"7\n")
        number = until(lambda: re.search(r"(\d)\. .*Dry Gulch", server.log))[1]
        os.write(keyboard, f"{number}\n".encode())

        link = rf"{server.url}/t/{table.id}#(\w+)\n"
        table.tokens["again"] = until(lambda: re.search(link, server.log))[1]
        assert [table.get(who, "/seats").json()["role"] for who in ("again", "host")] == [
            "host"
        ] * 2
        assert "let the host in" in table.journal(None)[-1]["text"]
        server.stop()
        assert server.process.returncode == 0
    for end in (keyboard, terminal):
        os.close(end)


@pytest.mark.parametrize(
    ("url", "cause"),
    [("https://example.org/sixgun", "sub-path"), ("ftp://example.org", "must be an address")],
)
def test_a_public_url_that_cannot_work_is_one_line(url, cause):
    assert re.match(f"sixgun: --public-url: .*{cause}", mistake("serve", "--public-url", url))


def test_the_public_url_is_in_the_links_that_commands_print(own_server):
    table, url = own_server.table(), "https://cards.example.org"
    printed = sixgun("recover", table.id, "--db", own_server.db, SIXGUN_PUBLIC_URL=url).stdout
    assert printed.startswith(f"{url}/t/{table.id}#")
