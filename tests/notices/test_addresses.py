"""Checks on text alone: any socket or look-up fails the test."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgun.kernel.errors import IllegalMove, Malformed, NotYours
from sixgun.notices.allowing import AllowList

DISCORD = ("Discord", "https://discord.com/api/webhooks/12/hush?wait=true", "")
SLACK = ("Slack", "https://hooks.slack.com/services/T1/B2/hush", "")
TELEGRAM = ("Telegram", "https://api.telegram.org/bot12:hush/sendMessage", "-100")
NTFY = ("ntfy", "https://ntfy.sh/", "hush")


@pytest.fixture(autouse=True, scope="module")
def _no_network():
    def refuse(*_):
        pytest.fail("Checking an address used the network.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket.socket, "connect", refuse)
        patch.setattr(socket, "getaddrinfo", refuse)
        yield


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("https://discord.com/api/webhooks/12/hush", DISCORD),
        (
            " <https://ptb.discordapp.com/api/v10/webhooks/12/hush/>\n",
            ("Discord", DISCORD[1].replace("/api", "/api/v10"), ""),
        ),
        ("HTTPS://Discord.com:443/api/webhooks/12/hush", DISCORD),
        ("discord://12/hush", DISCORD),
        (
            "https://discord.com/api/webhooks/12/hush?thread_id=7",
            ("Discord", DISCORD[1] + "&thread_id=7", ""),
        ),
        ("https://hooks.slack.com/services/T1/B2/hush", SLACK),
        ("slack://T1/B2/hush", SLACK),
        ("12:hush/-100", TELEGRAM),
        ("tgram://bot12:hush/-100/", TELEGRAM),
        ("12:hush/@saloon", (*TELEGRAM[:2], "@saloon")),
        ("12:hush/-100/7", (*TELEGRAM[:2], "-100/7")),
        ("tgram://12:hush/-100:7", (*TELEGRAM[:2], "-100/7")),
        ("hush", NTFY),
        ("ntfy.sh/hush", NTFY),
        ("https://ntfy.sh/hush", NTFY),
        ("ntfy://hush", NTFY),
        ("ntfy://ntfy.sh/hush", NTFY),
    ],
)
def test_what_people_paste_is_understood(pasted, expected):
    service, address = to = AllowList().check(pasted)
    assert (service.name, address.url, address.to) == expected
    assert "hush" not in repr(to)


@pytest.mark.parametrize(
    "pasted",
    [
        "http://127.0.0.1:8000/hush",
        "http://[::1]/hush",
        "https://ntfy.example.org/hush",
        "ntfys://ntfy.example.org/hush",
        "https://ntfy.sh.example.org/hush",
        "https://ntfy.sh@example.org/hush",
        "https://ntfy.sh:8443/hush",
        "http://ntfy.sh/hush",
        "https://example.org/api/webhooks/12/hush",
        "json://discord.com/hush",
        "mailto://me:hush@example.org",
        "file:///hush",
        "syslog://",
        "dbus://",
    ],
)
def test_anywhere_else_needs_the_operator(pasted):
    with pytest.raises(NotYours, match="--allow-notices") as refusal:
        AllowList().check(pasted)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize(
    ("pasted", "hint"),
    [
        ("", "Paste a Discord"),
        ("hush hush", "Paste a Discord"),
        ("https://ntfy.sh\\@example.org/hush", "Paste a Discord"),
        ("https://ntfy.sh/hush\r\nX: y", "Paste a Discord"),
        ("https://ntfy.sh/hüsh", "Paste a Discord"),
        ("https://discord.com/channels/1/2", "webhook's URL"),
        ("https://discord.com/hush", "webhook's URL"),
        ("https://discord.com/api/webhooks/12/hush/../../x", "webhook's URL"),
        ("discord://12/hush?template=/hush", "webhook's URL"),
        ("slack://xoxb-hush/#general", "incoming webhook"),
        ("12:hush", "BOT_TOKEN/CHAT_ID"),
        ("tgram://12:hush", "BOT_TOKEN/CHAT_ID"),
        ("https://ntfy.sh/hush?email=a@example.org", "topic"),
        ("json://example.org/hush?redirect=yes", "no options"),
        ("json://example.org?port=22", "no options"),
        ("nosuch://hush", "Apprise cannot use"),
    ],
)
def test_a_mistake_gets_a_hint_that_does_not_repeat_it(pasted, hint):
    with pytest.raises(Malformed, match=hint) as refusal:
        AllowList(["json://", "nosuch://"]).check(pasted)
    assert "hush" not in str(refusal.value)


def test_the_operator_allows_exactly_what_is_listed():
    allowed = AllowList(["ntfys://Ntfy.example.org/", "gotifys://push.example.org", "pover://"])
    own = allowed.check("https://me:p%40ss@ntfy.example.org:443/hush").address
    assert (own.url, own.login) == ("https://ntfy.example.org/", ("me", "p@ss"))
    assert allowed.check("gotifys://push.example.org/hush").service.name == "Gotify"
    assert allowed.check("pover://user@hush").service.name == "Pushover"
    assert allowed.check("hush").service.name == "ntfy"
    for near in (
        "http://ntfy.example.org/hush",
        "https://ntfy.example.org:444/hush",
        "jsons://ntfy.example.org/hush",
        "gotifys://push.example.org:444/hush",
        "gotifys://push.example.org@example.net/hush",
    ):
        with pytest.raises(NotYours):
            allowed.check(near)


@pytest.mark.parametrize(
    "pasted",
    [
        "json://push.example.org/hush@example.net/",
        "json://push.example.org/a:b@example.net",
        "json://example.net;@push.example.org/",
    ],
)
def test_apprise_reads_the_host_that_was_allowed(pasted):
    from apprise import Apprise

    address = AllowList(["json://push.example.org"]).check(pasted).address
    assert Apprise.instantiate(address.url).host == "push.example.org"


@pytest.mark.parametrize("entry", ["example.org", "https://", "ntfy://", "https://a.org/b", "*"])
def test_an_entry_that_names_no_one_place_is_refused(entry):
    with pytest.raises(ValueError, match="a scheme and a host"):
        AllowList([entry])


PIECES = ["https://", "ntfy://", "ntfy.sh", "discord.com", "example.org", "/api/webhooks/1/a", "/a"]


@settings(derandomize=True, max_examples=400, database=None)
@given(st.lists(st.sampled_from([*PIECES, *"@:/?#\\.", "443", "1:a/2"]), max_size=6).map("".join))
def test_by_default_nothing_leads_to_another_host(pasted):
    try:
        url = urlsplit(AllowList().check(pasted).address.url)
    except IllegalMove:
        return
    assert url.scheme == "https"
    assert url.netloc in ("discord.com", "hooks.slack.com", "api.telegram.org", "ntfy.sh")


def test_the_senders_are_not_loaded_until_needed():
    code = (
        "import sys, sixgun.notices.delivery, sixgun.notices.allowing as a;"
        "a.AllowList().check('hush'); print({'apprise', 'requests'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
