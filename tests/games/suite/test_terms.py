"""A table with every term replaced shows none of the originals, and changes nobody's own words."""

import re
from random import Random

import pytest
from pydantic_core import to_jsonable_python

from sixgun.games import GAMES
from sixgun.odds.asking import odds_for
from sixgun.terminal import display
from tests.games.suite.arguments import probing
from tests.games.suite.modes import modes_of
from tests.games.suite.playsets import ORIGINALS, POWERS, THEIR_OWN, less_any_story
from tests.games.suite.walks import refusal, walk

SPOKEN = {
    *("prompt", "note", "label", "labels", "reason", "warning", "group", "hint", "words", "text"),
    *("title", "mentioned", "ask", "does", "verdict", "questions", "card_notes", "assumes"),
}
CODE = re.compile(r"'\w+'|: choose .*|This takes .*|^  ?\w+: |will not do, .*")
"""Ids and fields, which keep their names, in refusals and in the terminal."""

pytestmark = pytest.mark.thorough


def spoken(value, said=False):
    if isinstance(value, dict):
        for key, part in value.items():
            if key not in ("data", "example", "args", "prefill", "terms", "when", "catches"):
                yield from spoken(part, key in SPOKEN or (said and key not in ("value", "name")))
    elif isinstance(value, list):
        for part in value:
            yield from spoken(part, said)
    elif said and isinstance(value, str):
        yield value


def heard_on(mode):
    chance, steps = Random(5), walk(mode)
    for step in steps:
        table, seat, terms = step.before, step.seat, step.before.state.terms
        view = step.views[seat]
        yield from spoken(to_jsonable_python([view, step.played.records]))
        yield from (card.name for card in table.lore_for(seat))
        lines = [*display.whole_table(view, [], terms), *display.at_stake(view, terms)]
        yield from (CODE.sub("", line) for line in lines if isinstance(line, str))
        offers = {offer.verb: offer for offer in view.offers}
        for verb in [step.verb, *chance.sample(list(table.rules.verbs_by_name), 6)]:
            args = probing(offers[verb], view, chance) if verb in offers else {}
            yield CODE.sub("", refusal(table, seat, verb, args) or "")
    last = steps[-1].played.after
    master = next(seat for seat in last.state.seats if last.state.runs_the_game(seat))
    if master not in last.state.sheets:
        yield from spoken(to_jsonable_python(odds_for(last.rules, last.view(master))))
    yield from display.story(last.view(None), [])


@pytest.mark.parametrize(
    "mode", [mode for game in GAMES for mode in modes_of(game) if mode.has_playset], ids=str
)
def test_only_sixguns_own_words_change(mode):
    # A thing is also a kind of lore card, and fire is also a subject of lines and veils.
    heard, originals = set(heard_on(mode)) - {"Thing", "Fire"}, ORIGINALS[mode.game]
    terms = walk(mode)[0].before.state.terms

    suspects = [it.replace(THEIR_OWN[1:39], "") for it in heard if originals.search(it)]
    assert [it for it in suspects if originals.search(less_any_story(it))] == []
    assert [it for it in heard if re.search(r"\b[Aa] [Oo]x", it)] == []
    assert [it for it in heard if terms(THEIR_OWN) in it] == []
    assert any(THEIR_OWN in it for it in heard)
    assert any("ox" in it for it in heard)


@pytest.mark.parametrize("game", GAMES)
def test_the_search_would_find_them(game):
    assert any(map(ORIGINALS[game].search, heard_on(modes_of(game)[0])))


def test_random_play_uses_every_kind_of_power():
    steps = (step for mode in modes_of("gun-and-slinger") for step in walk(mode))
    assert {step.args["name"] for step in steps if step.verb == "use_power"} >= set(POWERS)
