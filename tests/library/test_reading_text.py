"""The one reading of people's text. The browser's tests pass the same `text_cases.json`.

`anywhere`, `in_talk` and `on_a_card` give the HTML for some Markdown. `folded` gives what a text is
matched by, and `named` gives which of the `names` a text links to.
"""

import json
from pathlib import Path

import pytest

from sixgun.files.markdown import as_html, as_markdown
from sixgun.kernel.wording.folding import folded
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.finding import Finder

CASES = json.loads(Path(__file__).with_name("text_cases.json").read_text("utf-8"))


@pytest.mark.parametrize(("text", "html"), (CASES["anywhere"] | CASES["in_talk"]).items())
def test_talk(text, html):
    assert as_html(text) == html


@pytest.mark.parametrize(("text", "html"), (CASES["anywhere"] | CASES["on_a_card"]).items())
def test_a_card(text, html):
    assert as_html(text, is_a_card=True) == html


@pytest.mark.parametrize(("text", "matched_by"), CASES["folded"].items())
def test_folding(text, matched_by):
    assert folded(text) == matched_by


@pytest.mark.parametrize(("text", "names"), CASES["named"].items())
def test_names(text, names):
    cards = [StoredCard(id=f"c{n}", kind="person", name=it) for n, it in enumerate(CASES["names"])]
    assert [card.name for card in Finder(cards, None).named_in(text)] == names


def test_a_card_is_written_out_as_lines_with_its_numbers_as_typed():
    card = "## Finds\n2. Snake\n7. Dust\n\n- [x] Salt\n- Rope\n\n| a | b |\n|---|---|\n| 1 | 2 |"
    lines = ["**Finds**", "2. Snake", "7. Dust", "☑ Salt", "• Rope", "a · b", "1 · 2"]
    assert as_markdown(card, str.strip, is_a_card=True) == "  \n".join(lines)


def test_emphasis_beyond_any_use_stays_as_it_was_typed():
    text, kept = (f"{'*' * stars}x{'*' * stars}" for stars in (1000, 1000 - 64))
    assert as_html(text) == f"<p>{'<strong>' * 32}{kept}{'</strong>' * 32}</p>"
    assert as_markdown(text, str) == text


@pytest.mark.parametrize(("gap", "kept"), [("", "\\!"), ("\t", "! "), ("\xa0", "! ")])
def test_a_link_after_an_exclamation_is_not_written_as_an_image(gap, kept):
    link = "[a](<http://a.example>)"
    typed = f"Look{'!' if gap else kept}{gap}{link}"
    assert as_markdown(typed, str.strip) == f"Look{kept}{link}"


@pytest.mark.parametrize("newline", ["\n", "\r", "\r\n"])
def test_short_rows_cannot_multiply_a_card_into_a_host_of_cells(newline):
    def table(side):
        return newline.join(["|a" * side, "|-" * side, *["a"] * side, "", ""])

    assert as_html(table(20), is_a_card=True).count("<td>") == 400
    assert "<td>" not in as_html(table(100) * 4, is_a_card=True)
