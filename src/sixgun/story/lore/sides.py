"""Divides Markdown between a card's front and its back, by the ways that people mark secrets."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from sixgun.kernel.wording.folding import folded

FENCED: Final = (
    r"^[> \t]*+(?P<fence>`{3,6}+|~{3,6}+)(?P<language>[^`\n]*+)\n"
    r"(?:[^\n]*+\n)*?[> \t]*+(?P=fence)[^\n]*+"
)
"""A pattern for a fenced block of code."""
_COMMENT: Final = (
    r"%%(?s:.*?)%%|(?<!\S)%%(?s:.*)|<!--(?s:.*?)(?:-->|\Z)|<details(?s:.*?)(?:</details>|\Z)"
    r"|<(?P<tag>section|div|span)\b[^<>]{0,200}secret(?s:.*?)(?:</(?P=tag)>|\Z)"
    r"|(?<!\S)\|\|[^\s|][^|\n]*+\|\|"
)
_COMMENTS: Final = re.compile(rf"(?m){FENCED}|[ \t]?(?P<comment>{_COMMENT})")
_COMMENT_MARKS: Final = re.compile(
    r"%%|<!--|-->|^\|\||\|\|$|</?(?:details|summary|section|div|span)[^<>]*>"
)
_LINE: Final = re.compile(rf"(?m)({FENCED}|(?:{_COMMENT}|[^\n])*+)(?:\n|\Z)")
"""Matches a line. A fenced block or a comment counts as part of one, however many it takes."""

_FRONT_MATTER: Final = re.compile(r"(?s)\s*+---[ \t]*\n(?:(.*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_KEY: Final = re.compile(r"(?m)^[^\s:][^:\n]{0,80}:(?:\s|$)")
_PROPERTIES: Final = re.compile(r"(?s)(?:^|\n\n)```properties\n((?:(?!\n```).)*)\n```\Z")
_QUOTES: Final = re.compile(r"(?:[ \t]*>)*")
_CALLOUT: Final = re.compile(r"\s*(?:[-*+] +)?(?:> *)*\[!([^\]\n]*)\][-+]?(.*)")
_HEADING: Final = re.compile(r" {0,3}(#{1,6})[^\S\n](.*)")
_UNDERLINE: Final = re.compile(r" {0,3}(=+|-{2,})\s*$")
_UNDER_A_HEADER: Final = re.compile(r"[-: ]*+\|[-:| ]*+")
_BOLD_LINE: Final = re.compile(r"(?:\*\*|__)([^*_\n]{1,80})(?:\*\*|__):?\s*$")
_LABEL: Final = re.compile(
    r"\s*+(?:[-*+] |\||\d+[.)])?\s*+(?:\*\*|__)([^*_\n]{1,40}?)(?::(?:\*\*|__)|(?:\*\*|__) ?[:|])"
)
_PLAIN_LABEL: Final = re.compile(r"[>\s]*+(?:[-*+] )?(\w+(?: \w+)?)::? ")
_ITEM: Final = re.compile(r"\s*(?:[-*+] |\d+[.)] |\|)")
_OUTER_ITEM: Final = re.compile(r"[-*+] |\d+[.)] ")
_SENTENCE: Final = re.compile(r"(?m)\s*+.+?(?:[.!?][\"*)\u201d]{0,3}(?= )|[\u3002\uff01\uff1f]|$)")
_NOT_A_SENTENCE: Final = re.compile(r"^\d+\.$|\b(?:Mrs?|Ms|Dr|St|[A-Z])\.$")
_LONGEST_SENTENCE: Final = 1000
_BELOW_EVERY_HEADING: Final = 7
_SECRET: Final = re.compile(
    r"\b(secret(s|os?)?|spoilers?|[gd]m'?s?|[gd]m(only|notes?)|(game|dungeon) ?master'?s?"
    r"|(maestro|house|keeper|referee|narrator)('?s)? (notes?|only|eyes)|behind the (screen|scenes)"
    r"|what('?s| is)? really (going on|happen\w+)"
    r"|hidden (info\w*|elements?|agendas?|truths?|details?|motiv\w+|notes?)"
    r"|geheim(nis|nisse)?|segredos?|segret[oi]|секреты?)\b|秘密|^\W*(hidden|private|maestro)\W*$"
)


class Sides(NamedTuple):
    front: str
    back: str


def speaks_of_secrets(words: str) -> bool:
    """Returns whether a heading or a label marks what follows as the game master's."""
    return bool(_SECRET.search(folded(words[:200]).replace("_", " ")))


def split_front_matter(text: str) -> tuple[str, str]:
    """Returns a note's front matter, without its dashes, and the rest of the note."""
    found = _FRONT_MATTER.match(text)
    # Prose between two rules has no keys.
    if found and (not found[1] or _KEY.search(found[1])):
        return found[1] or "", text[found.end() :]
    return "", text


def with_properties(back: str, front_matter: str) -> str:
    """Returns a card's back with some front matter at its foot."""
    if not front_matter.strip():
        return back
    return joined(back, f"```properties\n{front_matter.strip()}\n```")


def split_properties(back: str) -> tuple[str, str]:
    """Returns the back and the front matter that `with_properties` put together."""
    found = _PROPERTIES.search(back, max(back.rfind("```properties\n") - 2, 0))
    return (back[: found.start()], found[1]) if found else (back, "")


def added_to_back(back: str, more: str) -> str:
    """Returns a card's back with more on it. Front matter stays at its foot."""
    (prose, properties), (new, new_properties) = split_properties(back), split_properties(more)
    return with_properties(joined(prose, new), f"{properties}\n{new_properties}")


def unquoted(text: str) -> str:
    """Returns a text with one level of quotation taken off each line."""
    return re.sub(r"(?m)^ {0,3}> ?", "", text)


def joined(*paragraphs: str) -> str:
    """Returns the paragraphs that are not blank, with an empty line between each two."""
    return "\n\n".join(paragraph.strip("\n") for paragraph in paragraphs if paragraph.strip())


def sides_of_pasted(text: str) -> Sides:
    """Divides a text that may be a whole note, front matter and all."""
    front_matter, body = split_front_matter(text)
    front, back = sides_of(body)
    return Sides(front, with_properties(back, front_matter))


def sides_of(text: str, is_clutter: Callable[[str], bool] | None = None) -> Sides:
    """Divides a note's body. A text that marks no secret is all front, exactly as it was.

    The back gets secret callouts, sections, tables and lines with a bold label, and all comments.
    For a file, `is_clutter` picks more lines, and a label need not be bold.
    """
    lines, front, back, at = _lines(text.strip()), list[str](), list[str](), 0
    while at < len(lines):
        end = _end_of_secret(lines, at)
        if is_clutter and end == at:
            if (label := _PLAIN_LABEL.match(lines[at])) and speaks_of_secrets(label[1]):
                end = _end_of_item(lines, at)
            elif is_clutter(lines[at]):
                end += 1
        if end > at:
            back.append(_unwrapped("\n".join(lines[at:end])))
        else:
            rest, comments = _without_comments(lines[at])
            back += comments
            if rest.strip() or not comments:
                front.append(rest)
        at = max(end, at + 1)
    if not back:
        return Sides(text.strip(), "")
    return Sides(re.sub(r"\n{3,}", "\n\n", "\n".join(front)).strip(), joined(*back).strip())


def parts_of(text: str) -> list[str]:
    """Returns a text's headings, paragraphs, list items, tables and blocks, in order."""
    parts: list[list[str]] = [[]]
    for line in _lines(text):
        if _HEADING.match(line):
            parts += [[line], []]
        elif _OUTER_ITEM.match(line):
            parts.append([line])
        elif line.strip():
            parts[-1].append(line)
        else:
            parts.append([])
    return ["\n".join(part) for part in parts if part]


def is_prose(part: str) -> bool:
    """Returns whether a part is a plain paragraph."""
    return not (
        _ITEM.match(part) or part.lstrip().startswith((">", "#", "```", "~~~")) or "|-" in part
    )


def sentences_of(text: str) -> list[str]:
    """Returns a text's sentences and lines, each with the space before it.

    A full stop inside a link or an emphasis ends nothing.
    """
    sentences: list[str] = []
    is_open = False
    for piece in _SENTENCE.findall(text.rstrip()):
        if is_open and "\n" not in piece and len(sentences[-1]) < _LONGEST_SENTENCE:
            sentences[-1] += piece
        else:
            sentences.append(piece)
        so_far = sentences[-1].lstrip()
        is_open = so_far.count("[") > so_far.count("]") or so_far.count("**") % 2 == 1
        is_open = is_open or bool(_NOT_A_SENTENCE.search(so_far))
    return sentences


def _lines(text: str) -> list[str]:
    return [found[1] for found in _LINE.finditer(text) if found[0]]


def _without_comments(line: str) -> tuple[str, list[str]]:
    comments: list[str] = []
    if not any(mark in line for mark in ("%%", "<", "||")):
        return line, comments

    def take_out(found: re.Match[str]) -> str:
        if not found["comment"]:
            return found[0]
        comments.append(_COMMENT_MARKS.sub(" ", found["comment"]).strip())
        return ""

    return _COMMENTS.sub(take_out, line), comments


def _unquoted(line: str) -> tuple[int, str]:
    """Returns how deeply a line is quoted, and what it says."""
    quotes = _QUOTES.match(line)
    assert quotes
    return quotes[0].count(">"), line[quotes.end() :]


def _heading(lines: Sequence[str], at: int) -> tuple[int, str] | None:
    """Returns the level and the words of the heading at this line, if it is one."""
    words = _unquoted(lines[at])[1]
    if heading := _HEADING.match(words):
        return len(heading[1]), heading[2]
    if bold := _BOLD_LINE.match(words.strip()):
        return _BELOW_EVERY_HEADING, bold[1]
    starts_a_paragraph = words.strip() and (at == 0 or not lines[at - 1].strip())
    if starts_a_paragraph and at + 1 < len(lines) and (under := _UNDERLINE.match(lines[at + 1])):
        return (1 if "=" in under[1] else 2), words
    return None


def _end_of_secret(lines: Sequence[str], at: int) -> int:
    """Returns the line after the secret that starts at this one, or `at` if none starts here."""
    depth, words = _unquoted(lines[at])
    callout = _CALLOUT.match(words)
    if callout and (speaks_of_secrets(callout[1]) or speaks_of_secrets(callout[2])):
        return _first(lines, at, lambda end: _leaves_the_quote(lines[end], max(depth, 1)))
    heading = _heading(lines, at)
    if heading and speaks_of_secrets(heading[1]) and not (at == 0 and _is_only_a_title(*heading)):

        def ends_the_section(end: int) -> bool:
            other = _heading(lines, end)
            if other and other[0] <= heading[0] and _unquoted(lines[end])[0] <= depth:
                return True
            return _leaves_the_quote(lines[end], depth)

        return _first(lines, at, ends_the_section)
    if (label := _LABEL.match(words)) and speaks_of_secrets(label[1]):
        return _end_of_item(lines, at)
    heads_a_table = at + 1 < len(lines) and _UNDER_A_HEADER.fullmatch(_unquoted(lines[at + 1])[1])
    if heads_a_table and any(map(speaks_of_secrets, words.split("|"))):
        return _first(lines, at, lambda end: "|" not in lines[end])
    return at


def _is_only_a_title(level: int, words: str) -> bool:
    """Returns whether a first heading has "secret" only as part of a name: The Secret Garden."""
    rest = re.sub(r"(?i)(?<=\w )secret(?= \w)", "", words)
    return level == 1 and not speaks_of_secrets(rest)


def _leaves_the_quote(line: str, depth: int) -> bool:
    # Words directly under a quotation belong to it, even with no mark of their own.
    own_depth, words = _unquoted(line)
    return own_depth < depth and (not words.strip() or bool(_HEADING.match(words)))


def _end_of_item(lines: Sequence[str], at: int) -> int:
    """Returns the line after this paragraph, row or list item, with the items beneath it."""
    first = _unquoted(lines[at])[1]

    def starts_another(end: int) -> bool:
        words = _unquoted(lines[end])[1]
        if not words.strip() or _HEADING.match(words):
            return True
        is_a_peer = _ITEM.match(first) if _ITEM.match(words) else _LABEL.match(words)
        return bool(is_a_peer) and _indent(words) <= _indent(first)

    return _first(lines, at, starts_another)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _first(lines: Sequence[str], after: int, fits: Callable[[int], bool]) -> int:
    later: Iterator[int] = filter(fits, range(after + 1, len(lines)))
    return next(later, len(lines))


def _unwrapped(secret: str) -> str:
    """Returns a secret without the callout around it, if that has no title to show."""
    first, _, rest = secret.partition("\n")
    callout = _CALLOUT.match(first)
    if callout and not callout[2].strip() and _unquoted(first)[0] == 1:
        return unquoted(rest)
    return secret
