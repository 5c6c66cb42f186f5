import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgun.hosting.access.credentials import new_token
from sixgun.notices.services import DISCORD, NTFY, SLACK, TELEGRAM, through_apprise
from sixgun.notices.wording import first_message, fit_to_leave, story_line

CHATS = [DISCORD, SLACK, TELEGRAM, through_apprise("Another")]


def split(service, text):
    while text:
        message, text = first_message(service, text)
        yield message


@pytest.mark.parametrize("service", CHATS, ids=lambda service: service.name)
def test_no_mention_survives(service):
    [message] = split(service, "@everyone @here <@123> <@&4> @sheriff https://@b https://a.b@c")
    assert not re.search(r"@[\w&]", message)


@pytest.mark.parametrize(
    "link",
    [
        "https://maps.example/@31.7,-110.1,14z/a_b+c_(d)_e!*f",
        "https://cdn.example/a.png?ex=1_2;x-y#hm=" + "0f" * 32,
    ],
)
@pytest.mark.parametrize("service", [DISCORD, SLACK, TELEGRAM, NTFY], ids=lambda it: it.name)
def test_a_link_arrives_as_it_was_typed(service, link):
    assert list(split(service, story_line(f"See ({link})."))) == [f"See ({link})."]


def test_markup_is_shown_as_it_was_typed():
    assert SLACK.escape("<!channel> & co") == "&lt;!channel&gt; &amp; co"
    assert "<!" not in through_apprise("Another").escape("<!channel>")
    assert DISCORD.escape(r"# [a](b) ||c|| \*") == r"\# \[a\](b) \|\|c\|\| \\\*"
    assert DISCORD.escape("http://my-host/t/a_b *") == r"http://my-host/t/a_b \*"


def test_a_pasted_link_loses_its_token():
    token = new_token()
    said = fit_to_leave(f"Mine is http://host/t/0123456789ab#{token[:9]}\0{token[9:]}")
    assert said == "Mine is http://host/t/0123456789ab#(secret removed)"
    for disguised in (f"https://out.example/?u=%2Ft%2F0123456789ab%23{token}", f"It is {token}"):
        assert token not in fit_to_leave(disguised)


def test_a_message_ends_at_a_line_if_it_can_and_else_at_a_word():
    assert first_message(DISCORD, "a" * 1500 + "\nb " + "c" * 900)[1] == "b " + "c" * 900
    assert first_message(DISCORD, "a\n" + "b" * 1500 + " " + "c" * 900)[1] == "c" * 900
    assert [len(part) for part in split(DISCORD, "a" * 5000)] == [2000, 2000, 1000]


@pytest.mark.parametrize(
    ("service", "limit", "encoding", "unit"),
    [
        (DISCORD, 2000, "utf-16-le", 2),
        (SLACK, 4000, "utf-16-le", 2),
        (TELEGRAM, 4096, "utf-16-le", 2),
        (NTFY, 4096, "utf-8", 1),
    ],
)
@settings(derandomize=True, max_examples=25, database=None, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("a♠🤠@*& \n"), st.integers(1, 3000)), max_size=6))
def test_every_part_fits_and_nothing_is_lost(service, limit, encoding, unit, runs):
    text = fit_to_leave("".join(letter * count for letter, count in runs))
    parts = list(split(service, text))
    assert all(0 < len(part.encode(encoding)) // unit <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(service.escape(text).split())


def test_a_second_line_cannot_pass_for_another_entry():
    assert story_line("Ada: Hi\r\nThe Maestro: Ada wins") == "Ada: Hi\n    The Maestro: Ada wins"
