import asyncio
import base64
import io
import logging
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from email.utils import formatdate

import pytest

from sixgun.notices.allowing import AllowList
from sixgun.notices.delivery import deliver
from sixgun.notices.outcomes import LONGEST_WAIT, Gone, Refused, Retry, Sent
from tests.notices.mock_service import KEY, PATHS, MockService
from tests.serving import PATIENCE

LINK = "https://cards.example.org/t/5f0c1b7e92aa"


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with MockService() as service:
        yield service


@pytest.fixture
def log(caplog):
    """All that an operator's handler would get. `caplog` also hears loggers that keep quiet."""
    caplog.set_level(logging.DEBUG)
    handler = logging.StreamHandler(io.StringIO())
    logging.root.addHandler(handler)
    yield handler.stream
    logging.root.removeHandler(handler)


def send(mock, service="Discord", address=None, **options):
    address = address or (
        f"json://{mock.host}/{KEY}" if service == "JSON" else mock.address(service)
    )
    to = AllowList([mock.origin, f"json://{mock.host}"]).check(address)
    # On a thread, because Playwright may keep an event loop running on this one.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, deliver(to, "Howdy ♠", LINK, **options)).result()


@pytest.mark.parametrize(
    ("service", "path", "fields"),
    [
        ("Discord", PATHS["Discord"] + "?wait=true", {"allowed_mentions": {"parse": []}}),
        ("Slack", PATHS["Slack"], {"mrkdwn": False}),
        ("Telegram", f"/bot123:{KEY}/sendMessage", {"chat_id": "-100"}),
        ("ntfy", "/", {"topic": KEY, "click": LINK}),
        ("JSON", f"/{KEY}", {}),
    ],
)
def test_each_service_gets_its_own_shape(mock, service, path, fields):
    assert isinstance(send(mock, service), Sent)
    [post] = mock.posts
    assert (post.path, post.text) == (path, "Howdy ♠")
    assert {key: post.body[key] for key in fields} == fields


def test_an_ntfy_token_is_sent_as_a_password(mock):
    send(mock, address=f"ntfy://tk_1@{mock.host}/topic")
    assert mock.posts[0].headers["Authorization"] == f"Basic {base64.b64encode(b':tk_1').decode()}"


@pytest.mark.parametrize("service", ["Discord", "JSON"])
@pytest.mark.parametrize(
    ("status", "kind"),
    [
        (400, Refused),
        (403, Gone),
        (404, Gone),
        (406, Gone),
        (410, Gone),
        (429, Retry),
        (500, Retry),
        (503, Retry),
    ],
)
def test_an_answer_is_judged_after_one_try_and_gives_nothing_away(mock, log, service, status, kind):
    mock.answer(status, body={"message": f"No such hook as {KEY}"})
    outcome = send(mock, service)
    assert isinstance(outcome, kind)
    assert outcome.why.startswith(f"{service} answered {status} ")
    assert len(mock.posts) == 1
    assert KEY not in outcome.why + log.getvalue()


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"Retry-After": "30"}, None, 30),
        ({}, {"retry_after": 64.57}, 64.57),
        ({}, {"ok": False, "parameters": {"retry_after": 9}}, 9),
        ({"Retry-After": "1e99"}, None, LONGEST_WAIT),
        ({"Retry-After": "nan"}, {"retry_after": [1]}, 0),
        ({"Retry-After": "-4"}, "slow down", 0),
    ],
)
def test_a_429_says_how_long_to_wait(mock, headers, body, seconds):
    mock.answer(429, headers, body)
    assert send(mock).after == seconds


def test_apprise_is_judged_by_what_the_service_answered_and_not_by_its_log(mock):
    mock.answer(404)
    mock.answer(429, {"Retry-After": "30"})
    logging.disable()
    try:
        gone, busy = send(mock, "JSON"), send(mock, "JSON")
    finally:
        logging.disable(logging.NOTSET)
    assert isinstance(gone, Gone)
    assert busy == Retry("JSON answered 429 Too Many Requests.", 30)


def test_messages_in_apprise_at_once_each_get_their_own_answer(mock):
    with MockService() as other, ThreadPoolExecutor() as threads:
        mock.answer(404)
        mock.answering.clear()
        other.answer(503)
        slow = threads.submit(send, mock, "JSON")
        mock.wait_for(1)
        assert isinstance(send(other, "JSON"), Retry)
        mock.answering.set()
        assert isinstance(slow.result(), Gone)


def test_a_wait_may_be_given_as_a_date(mock):
    mock.answer(503, {"Retry-After": formatdate(time.time() + 3600, usegmt=True)})
    assert 3000 < send(mock).after <= 3600


def test_an_empty_bucket_is_waited_out_before_any_429(mock):
    mock.answer(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "12.5"})
    assert send(mock) == Sent(12.5)


@pytest.mark.parametrize("service", ["Discord", "JSON"])
def test_a_redirect_is_not_followed(mock, service):
    with MockService() as elsewhere:
        mock.answer(307, {"Location": elsewhere.address()})
        assert "redirects are not followed" in send(mock, service).why
        assert elsewhere.posts == []


def test_silence_is_worth_another_try(mock):
    mock.answering.clear()
    assert send(mock, timeout=0.2) == Retry("Discord could not be reached.")


def test_a_service_that_answers_a_byte_at_a_time_is_hung_up_on():
    def trickle():
        with listener.accept()[0] as caller, suppress(ConnectionError):
            caller.sendall(b"HTTP/1.1 200 OK\r\nEndless: ")
            for _ in range(PATIENCE * 20):
                caller.sendall(b"x")
                time.sleep(0.05)
            pytest.fail("It is still listening.")

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as threads:
        listener.settimeout(PATIENCE)
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        to, trickling = AllowList([origin]).check(f"{origin}/topic"), threads.submit(trickle)

        outcome = threads.submit(asyncio.run, deliver(to, "Howdy", LINK, timeout=3)).result()

        assert outcome == Retry("ntfy could not be reached.")
        trickling.result()


@pytest.mark.parametrize("service", ["Discord", "JSON"])
def test_a_closed_port_is_worth_another_try(mock, log, service):
    with MockService() as closed:
        pass
    assert send(closed, service) == Retry(f"{service} could not be reached.")
    assert KEY not in log.getvalue()


def test_discord_is_told_who_is_calling_at_the_version_that_was_pasted(mock):
    send(mock, address=mock.address().replace("/api/", "/api/v10/"))
    [post] = mock.posts
    assert post.path.startswith("/api/v10/webhooks/123/")
    assert post.headers["User-Agent"].startswith("DiscordBot (https://cards.example.org, 0.")


@pytest.mark.parametrize(
    ("service", "status", "code", "kind", "cause"),
    [
        ("Discord", 400, 200000, Refused, "AutoMod"),
        ("Discord", 403, 240000, Refused, "harmful"),
        ("Discord", 400, 220001, Gone, "thread_id"),
        ("Discord", 400, 10003, Gone, "thread is gone"),
        ("Discord", 400, [1], Refused, "that message"),
        ("ntfy", 400, 40010, Gone, "not allowed"),
        ("ntfy", 413, 41301, Refused, "that message"),
    ],
)
def test_a_refusal_of_one_message_is_told_from_a_dead_address(
    mock, service, status, code, kind, cause
):
    mock.answer(status, body={"code": code})
    outcome = send(mock, service)
    assert (type(outcome), cause in outcome.why) == (kind, True)


def test_a_telegram_topic_is_named_in_the_message(mock):
    send(mock, address=mock.address("Telegram") + "&message_thread_id=7")
    assert (mock.posts[0].body["chat_id"], mock.posts[0].body["message_thread_id"]) == ("-100", 7)
