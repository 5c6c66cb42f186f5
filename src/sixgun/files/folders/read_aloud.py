"""Finds the passage that a note marks to be read aloud, which is then all of its card's front.

No wording tells a remark for the game master from a description, so only marks count. Where it is
not plain how far a mark reaches, it is given the shorter reach.
"""

import re
from collections.abc import Callable
from itertools import islice
from typing import Final

from sixgun.story.lore.sides import Sides, joined, unquoted

READ_ALOUD: Final = "> [!read-aloud]"
"""The line that starts the callout in which a downloaded scene has its front."""

_WORDS: Final = (
    r"(?:(?:to\s)?read[\s-]?(?:this\s)?(?:aloud|out(?:\sloud)?)|box(?:ed)?[\s-]?text)"
    r"(?: text| to (?:the )?players)?"
)
_QUOTE: Final = r"(?: {0,3}>.*\n)++"
_SECTION: Final = r"(?:(?!#+ |---|>).*\n)++(?=#+ |---)"
_LINE: Final = r"(?:.{60,}[\w,;]\n(?=\w))*+[^\s#].*\n"
"""A pattern for a line, with the rest of its sentence if an editor has wrapped it."""

# In each of these, the one group that matches is the passage without its label.
_LABELLED: Final = re.compile(
    rf"(?im)^> ?\[!(?:{_WORDS}\].*|[\w-]+\][-+]? *+{_WORDS}:? *)\n({_QUOTE})"
    rf"|^> ?[*_]*+{_WORDS}[*_]*+(?::[*_]*+|$) *+(.*\n(?:{_QUOTE})?)"
    rf"|^#++[^\w\n]++{_WORDS}[^\w\n]*+\n++({_QUOTE}|{_SECTION}|{_LINE})"
    rf"|^(?:[-*+] )?[*_]*+{_WORDS}[*_]*+(?::[*_]*+| [-\u2013\u2014] | *$)\s*+({_QUOTE}|{_LINE})"
)
_QUOTED: Final = re.compile(rf"(?im)^(?:> ?\[!quote\].*\n)?({_QUOTE})")
_MOST_TRIED: Final = 50


def sides_by_marks(
    body: str, no_secrets: str, divide: Callable[[str], Sides], *, quotes_count: bool
) -> Sides | None:
    """Returns a body's first passage to be read aloud, and all the rest in order, if it has one.

    A later passage would give something away. `divide` takes the secrets out of a text, and
    `no_secrets` is what it leaves of the body.
    """
    body += "\n"
    for pattern in (_LABELLED, _QUOTED) if quotes_count else (_LABELLED,):
        for found in islice(pattern.finditer(body), _MOST_TRIED):
            passage = found[found.lastindex or 0]
            is_another_callout = pattern is _QUOTED and passage.lstrip("> ").startswith("[!")
            front, secrets = divide(unquoted(passage))
            said = divide(passage).front
            if front and said and said in no_secrets and not is_another_callout:
                return Sides(front, joined(body[: found.start()], secrets, body[found.end() :]))
    return None


def in_a_callout(first_line: str, text: str) -> str:
    return "\n".join([first_line, *(f"> {line}" if line else ">" for line in text.split("\n"))])
