"""A game's terms, and the words that a playset shows in their place.

Only Sixgun's own wording passes through `Terms`, so nothing that people wrote can be changed.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final, NamedTuple

from sixgun.kernel.errors import Misfit
from sixgun.kernel.wording.words import capitalised, nearest
from sixgun.plurals import plural

if TYPE_CHECKING:
    import inflect

_ARTICLE: Final = re.compile(r"^(an?|the) +(?=\S)", re.IGNORECASE)


class Terms(dict[str, str]):
    """Maps a game's terms to a playset's words for them. Calling it rewords a text.

    A singular replacement includes its article: `an oath`. A term in lower case is also replaced
    where it is capitalised, and a capitalised term is replaced only there.
    """

    def __call__(self, ours: str, *theirs: object) -> str:
        """Returns `ours` reworded, with each `{}` filled by one of `theirs`, left as it is."""
        if theirs:
            parts = zip(ours.split("{}"), (*theirs, ""), strict=True)
            return "".join(f"{self(part)}{then}" for part, then in parts)
        return self._pattern.sub(self._replaced, ours) if self else ours

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted({*self, *map(capitalised, self)}, key=len, reverse=True)
        return re.compile(rf"\b([Aa]n? )?({'|'.join(map(re.escape, longest_first))})\b")

    def _replaced(self, found: re.Match[str]) -> str:
        article, term = found[1] or "", found[2]
        new = self.get(term) or self[_lowered(term)]
        word = _ARTICLE.sub("", new)
        if article and word != new:
            article = article[0] + new.removesuffix(word)[1:]
        return article + (capitalised(word) if term[0].isupper() else word)


class Noun(NamedTuple):
    """One of a game's terms, which a playset may replace. `one` is its singular."""

    one: str
    has_plural: bool = False
    """Whether Sixgun's text ever uses the plural."""
    also: str = ""
    """Another name for the same thing."""
    takes_article: bool = True

    @property
    def forms(self) -> list[str]:
        return [self.one, plural(self.one)] if self.has_plural else [self.one]


def completed(given: Mapping[str, str], nouns: Sequence[Noun]) -> Terms:
    """Returns the terms with the plurals and articles that their author left out."""
    forms = {
        form.casefold(): form
        for noun in nouns
        for form in (noun.one, plural(noun.one), noun.also)
        if form
    }
    words: dict[str, str] = {}
    capitals: dict[str, str] = {}
    for key, word in sorted(given.items(), key=lambda pair: pair[0][0].isupper()):
        term = _ARTICLE.sub("", key)
        if (form := forms.get(term.casefold())) is None:
            hint = nearest(term, [noun.one for noun in nouns], "terms")
            raise Misfit(f"is not a term of this game. {hint}", key)
        if form in capitals:
            raise Misfit("is given twice. Keep one.", key)
        # Both `twist` and `Twist` may be given, to show differently.
        (capitals if form in words else words)[form] = _tidied(word, term[0].isupper())
    special = _filled(capitals, nouns)
    return Terms(_filled(words, nouns) | {capitalised(term): new for term, new in special.items()})


def _tidied(typed: str, term_has_capital: bool) -> str:
    """Returns a replacement as typed, less extra spaces, `the`, and a capital copied from its term.

    In `Gun: Sword` the capital is the term's. In `Gun: Iron Maiden` it is the word's own.
    """
    typed = " ".join(typed.split())
    word = _ARTICLE.sub("", typed)
    article = typed.removesuffix(word).lower().removeprefix("the ")
    plain = term_has_capital and _lowered(word).islower() and capitalised(_lowered(word)) == word
    return article + (_lowered(word) if plain else word)


def _filled(words: Mapping[str, str], nouns: Sequence[Noun]) -> dict[str, str]:
    """Returns the replacements for every form of each noun that `words` has some form of."""
    filled = {}
    for noun in nouns:
        many = words.get(plural(noun.one))
        one = words.get(noun.one) or words.get(noun.also) or (many and _singular(many))
        if not one:
            continue
        for form in filter(None, (noun.one, noun.also)):
            word = words.get(form, one)
            bare = noun.takes_article and not _ARTICLE.match(word)
            filled[form] = f"{_english().a(word).split()[0]} {word}" if bare else word
        if noun.has_plural:
            filled[plural(noun.one)] = many or _english().plural_noun(_ARTICLE.sub("", one))
    return filled


def _singular(many: str) -> str:
    return _english().singular_noun(many) or many


def _english() -> "inflect.engine":
    """Returns an inflection engine. Authors' nouns may be irregular, though Sixgun's never are."""
    import inflect  # It takes seconds to import.

    return inflect.engine()


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]
