"""Every name that the manual promises to programs is in the product.

Each check reads a page's text, and yields what the page shows that the product lacks. They find
their tables by the columns' headings. `test_pages.py` has the commands and the house rules.
"""

import inspect
import re
from pathlib import Path

import pytest
from prometheus_client import REGISTRY

import sixgun
from sixgun.server import metrics
from sixgun.server.problems import Refusal
from sixgun.server.settings import Settings
from tests.docs import product
from tests.docs.manual import PAGES, prose, rows, spans

FOR_DEVELOPERS = ["architecture", "performance"]
"""These promise nothing."""
FOR_PROGRAMS = ["character-files", "http-api", "library", "odds", "playsets", "terminal", "verbs"]
"""Every word in code type here is ours. Other pages also name other people's programs."""

_NAME = r"`\w+\??`"
_LIST = rf"{_NAME}(?:(?:,|;|,? and|,? or) {_NAME})*"


def unbracketed(text):
    """Returns the text without its links' addresses, and without what is in parentheses."""
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)
    return re.sub(r" \([^()]*\)", "", text)


def names(text):
    return [span.rstrip("?") for span in spans(text) if re.fullmatch(r"\w+\??", span)]


def optional(cell):
    return {span[:-1] for span in spans(cell) if re.fullmatch(r"\w+\?", span)}


def listed(cell):
    """Returns the names that a cell opens with, after any status, and all that have a `?`."""
    opening = re.match(rf"(?:\d+ )?({_LIST})?", unbracketed(cell))[0]
    return {*names(opening), *optional(cell)}


def in_any_list(cell):
    """Returns those, and the names in each list further on."""
    lists = [names(it) for it in re.findall(_LIST, unbracketed(cell))]
    return listed(cell).union(*(it for it in lists if len(it) > 1))


def routes(text):
    for span in spans(text):
        if (found := re.fullmatch(r"([A-Z]+) (/\S+)", span)) and not product.route(*found.groups()):
            yield span
    for _, cells in rows(text, "Request", "Answer"):
        request, asked, answered, *_ = cells.values()
        if request.startswith("WebSocket"):
            yield from (listed(asked) | listed(answered)) - product.message_fields()
        elif route := product.route(*spans(request)[0].split()):
            takes, answers = route
            yield from listed(asked) - takes.fields
            yield from in_any_list(asked) - takes.words
            yield from takes.required - (set(names(asked)) - optional(asked))
            status = re.match(r"2\d\d|", answered)[0] or "200"
            if status in answers:
                yield from in_any_list(answered) - answers[status].words
            else:
                yield status


def error_codes(text):
    for _, cells in rows(text, "`code`"):
        [code] = spans(cells["`code`"])
        if f'"{code}"' not in Refusal(int(cells["Status"])).as_json():
            yield code


def verbs(text):
    for section, cells in rows(text, "Verb"):
        games = product.games_called(cells.get("Game", section))
        taken = {verb: product.arguments(verb, games) for verb in spans(cells["Verb"])}
        yield from (verb for verb in taken if taken[verb] is None)
        yield from listed(cells["Arguments"]).difference(*filter(None, taken.values()))


def fields(text):
    """Checks the rows that give a view or a part of one, and phrases like "a view's `offers`"."""
    for section, cells in rows(text, "Fields"):
        label, shown = cells.values()
        if label.endswith("` entry"):
            continue
        for game in product.games_called(section):
            if label == "Zones":
                zones = {it.partition(":")[0] for it in sixgun.Table.new(game.id).view(None).zones}
                yield from set(names(shown)) - zones
            else:
                part = product.part(label.strip("`").lower(), game)
                yield from set(names(unbracketed(shown))) - part.fields
                yield from set(names(shown)) - part.words - product.words_in_the_source()
                for field, inner in re.findall(rf"`(\w+)` \((?:by \w+: )?({_LIST})", shown):
                    yield from set(names(inner)) - part[field].words
    for owner, shown in re.findall(rf"\b(view|offer|entry|card|sheet)'s\s({_LIST})", text):
        parts = [product.part(owner, game) for game in product.games_called(None)]
        yield from set(names(shown)).difference(*(part.fields for part in parts))


def entries(text):
    """Checks each kind of entry, and the keys of its `data`, against those that play makes."""
    for section, cells in rows(text, "Fields"):
        label, shown = cells.values()
        if label.endswith("` entry"):
            [kind], [game] = spans(label), product.games_called(section)
            unseen = {label, *names(unbracketed(shown))}
            for entry in product.entries_told(game):
                if entry.kind == kind:
                    unseen -= {label, *product.keys_in(entry.data)}
                if not unseen:
                    break
            yield from unseen


def library(text):
    for span in spans(text):
        if re.match(r"(Remote)?Table[.(]", span):
            yield from _call(sixgun, span)
    for heading, owner in (("Call", sixgun.Table), ("Member", sixgun.RemoteTable)):
        for _, cells in rows(text, heading):
            for span in spans(cells[heading]):
                if span[0].islower():
                    yield from _call(owner, span)


def _call(thing, shown):
    """Yields what is wrong in a call such as `Table.new(game, options, name=, **args)`."""
    path, bracket, arguments = shown.removesuffix(")").partition("(")
    for name in path.split("."):
        if not hasattr(thing, name):
            yield name
            return
        thing = getattr(thing, name)
    if not bracket:
        return
    real = [it for it in inspect.signature(thing).parameters.values() if it.name != "self"]
    written = [it.partition("=") for it in arguments.split(", ") if it]
    for place, (name, by_name, _) in enumerate(written):
        if by_name:
            fits = any(it.name == name and it.kind != it.POSITIONAL_ONLY for it in real)
        elif name.startswith("**"):
            fits = any(it.kind == it.VAR_KEYWORD for it in real)
        else:
            fits = any(it.name == name and it.kind != it.KEYWORD_ONLY for it in real[place:][:1])
        if not fits:
            yield name
    needed = {it.name for it in real if it.default is it.empty and it.kind != it.VAR_KEYWORD}
    yield from needed - {name for name, by_name, _ in written if not by_name}


def flags(text):
    """Checks the flags that are named without their command."""
    shown = {span.split()[0] for span in spans(text) if re.match(r"--\w", span)}
    yield from shown - product.flags()


def settings(text):
    shown = set(re.findall(r"\bSIXGUN_([A-Z_]+)", text))
    yield from shown - {name.upper() for name in Settings.model_fields}


def metrics_and_their_labels(text):
    for _, cells in rows(text, "Metric"):
        metrics.observe("play", 200, 0)  # A histogram has no labels until it has a sample.
        [name] = spans(cells["Metric"])
        samples = [it for each in REGISTRY.collect() if each.name == name for it in each.samples]
        if not samples:
            yield name
        yield from set(names(cells["Meaning"])).difference(*(it.labels for it in samples))


def other_words(text):
    """Checks what no other check can place, such as an argument's values, by the source alone."""
    shown = {name for name in names(text) if re.fullmatch(r"[a-z][a-z_]+", name)}
    yield from shown - product.words_in_the_source()


MISTAKES = [
    (routes, "http-api", "`GET /games`", "`PUT /games`", "PUT /games"),
    (routes, "http-api", "`guided?`", "`led?`", "led"),
    (routes, "http-api", "| `approved` |", "| `approved?` |", "approved"),
    (routes, "http-api", "`host_token`", "`host_key`", "host_key"),
    (routes, "http-api", "201 `token`", "202 `token`", "202"),
    (routes, "http-api", "`token`, `after?`", "`token`, `since?`", "since"),
    (error_codes, "http-api", "| 409 | `refused`", "| 403 | `refused`", "refused"),
    (verbs, "verbs", "| `fish` |", "| `redraw` |", "redraw"),
    (verbs, "verbs", "`gunshot?`", "`rank?`", "rank"),
    (verbs, "verbs", "`pinned?`", "`fields?`", "fields"),
    (fields, "verbs", "`my_notes`", "`in_session`", "in_session"),
    (fields, "verbs", "`flaw_used`", "`scrapes`", "scrapes"),
    (fields, "verbs", "`rating`", "`hits`", "hits"),
    (fields, "verbs", "`discard`, `hand:SEAT`", "`table`, `hand:SEAT`", "table"),
    (fields, "library", "`seq`", "`version`", "version"),
    (fields, "verbs", "card's `earlier`", "card's `versions`", "versions"),
    (entries, "verbs", "`narrator`", "`winner`", "winner"),
    (entries, "verbs", "`order` entry", "`turns` entry", "`turns` entry"),
    (library, "library", "`dumps()`", "`dump()`", "dump"),
    (library, "library", "`join(seat, name)`", "`join(name, seat)`", "seat"),
    (library, "terminal", "`join(seat, name)`", "`join(seat)`", "name"),
    (library, "terminal", "patience=15", "timeout=15", "timeout"),
    (flags, "hosting", "`--lan`", "`--wan`", "--wan"),
    (settings, "backups", "SIXGUN_BACKUP_DAYS", "SIXGUN_DAYS", "DAYS"),
    (metrics_and_their_labels, "hosting", "`sixgun_sockets`", "`sixgun_seats`", "sixgun_seats"),
    (metrics_and_their_labels, "hosting", "by `route`", "by `path`", "path"),
    (other_words, "verbs", "`upper_hand`", "`lower_hand`", "lower_hand"),
]
"""For each: the check, a page, some right words on it, wrong ones, and what should be found."""

CHECKS = list(dict.fromkeys(check for check, *_ in MISTAKES))


def pages_for(check):
    if check is other_words:
        return [page for page in PAGES if Path(page).stem in FOR_PROGRAMS]
    return [page for page in PAGES if Path(page).stem not in FOR_DEVELOPERS]


@pytest.mark.parametrize("check", CHECKS)
def test_the_product_has_what_the_manual_shows(check):
    lacking = [f"{page}: {name}" for page in pages_for(check) for name in check(prose(page))]

    assert not lacking, "\n".join(lacking)


@pytest.mark.parametrize(("check", "page", "right", "wrong", "found"), MISTAKES)
def test_a_mistake_in_the_manual_is_found(check, page, right, wrong, found):
    """This also fails if a table is rewritten so that its check no longer reads it."""
    text = prose(f"docs/{page}.md")

    assert right in text
    assert found in check(text.replace(right, wrong))
