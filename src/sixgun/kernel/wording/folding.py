"""Folds text for matching, so that it is as forgiving as a reader. The browser does the same."""

import re
import unicodedata
from typing import Final

# The marks of Indic scripts, Thai and Japanese make different letters, so they stay.
_IGNORED: Final = re.compile(
    "[\u0300-\u036f"  # Accents.
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7"  # Hebrew's vowel points.
    "\u0640\u064b-\u065f\u0670"  # Arabic's vowel marks, and the stroke that stretches a word.
    "\u00ad\u200b-\u200f\u2060\ufe0f]"  # Invisible characters.
)
_ALIKE: Final = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u02bc\u2032`", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-"),
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "\0": " ",
    }
)


def folded(text: str) -> str:
    """Returns text in lower case, without accents, and with plain quotes, dashes and spaces."""
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(unicodedata.normalize("NFC", bare).translate(_ALIKE).split())
