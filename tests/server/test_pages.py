import re

import pytest

from tests.server.helpers import refused
from tests.serving import assets_of


@pytest.mark.parametrize("path", ["/", "/t/0123456789ab", "/rules/grit", "/odds"])
def test_each_page_is_the_client_and_is_never_stale(server, path):
    page = server.http.get(path)

    assert page.headers["Content-Type"].startswith("text/html")
    assert '<script type="module"' in page.text
    assert page.headers["Cache-Control"] == "no-cache"


def test_a_mistyped_address_gives_a_browser_the_client_but_not_under_the_api(server):
    browser = {"Accept": "text/html,*/*;q=0.8"}

    page = server.http.get("/nowhere", headers=browser)

    assert (page.status_code, page.text) == (404, server.http.get("/").text)
    for path in ("/api/v1/nowhere", "/assets/nothing.js"):
        refused(server.http.get(path, headers=browser), 404, "not_found")


def test_assets_are_kept_for_good_and_compressed_unless_they_already_are(server):
    assets = assets_of(server)

    assert {"js", "css", "woff2"} <= {path.rpartition(".")[2] for path in assets}
    for path, asset in assets.items():
        assert "immutable" in asset.headers["Cache-Control"]
        if path.endswith((".js", ".css")) and len(asset.content) > 500:
            assert asset.headers["Content-Encoding"] == "gzip"
        if path.endswith(".woff2"):
            assert "Content-Encoding" not in asset.headers


def test_no_answer_gives_away_a_referrer_and_no_view_is_cached(server, table):
    private = [table.get("gun"), server.http.get(table.path), server.http.get("/assets/no.js")]

    for answer in [*private, server.http.get("/")]:
        assert answer.headers["Referrer-Policy"] == "no-referrer"
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert {answer.headers["Cache-Control"] for answer in private} == {"no-store"}


def test_a_page_may_use_only_this_servers_files_and_sockets(server):
    policy = server.http.get("/").headers["Content-Security-Policy"]

    rules = {name: sources for name, *sources in map(str.split, policy.split(";"))}
    here = f"127.0.0.1:{server.port}"
    assert rules.pop("connect-src") == ["'self'", f"ws://{here}", f"wss://{here}"]
    assert rules.pop("img-src") == ["'self'", "blob:"]
    assert rules["default-src"] == rules["frame-ancestors"] == rules["base-uri"] == ["'none'"]
    assert {source for sources in rules.values() for source in sources} == {"'self'", "'none'"}


def test_a_host_header_cannot_loosen_the_policy(server):
    page = server.http.get("/", headers={"Host": "*; worker-src *"})

    assert "*" not in page.headers["Content-Security-Policy"]


def test_a_links_preview_is_the_same_for_every_table_and_its_pictures_are_there(server, table):
    page = server.http.get(f"/t/{table.id}%23{table.invite}).").text
    assert page == server.http.get("/t/000000000000").text

    picture = re.search(r'"og:image" content="(.*?)"', page)[1]
    manifest = server.http.get(re.search(r'"manifest" href="(.*?)"', page)[1])
    assert manifest.headers["Content-Type"] == "application/manifest+json"
    assert picture.startswith(server.url)
    for path in [picture, *(icon["src"] for icon in manifest.json()["icons"])]:
        assert server.http.get(path).headers["Content-Type"].startswith("image/")
    assert "<b>" not in server.http.get("/", headers={"Host": 'a"><b>'}).text
