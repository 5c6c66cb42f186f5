"""What people's own browsers do to a page: turn it, translate it, recolour it and mirror it."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.states import crowded
from tests.browser.states.tables import trail
from tests.browser.steps import a_check

SIZES = [(1280, 800), (1280, 400), (800, 1280), (390, 844), (390, 380), (844, 390), (1280, 800)]

# As Chrome does: each text node is swapped for two <font>s, and so is any that comes later.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const done = text.parentElement.closest("font, [translate=no], textarea");
      if (done || !text.data.trim()) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
      text.before(font);
      text.remove();
    }
  };
  translate();
  setInterval(translate, 30);
}"""

LEFT_OF = """(element, words) => words.map((word) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(word));
  const range = new Range(), at = walker.currentNode.data.indexOf(word);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + word.length);
  return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize("where", ["journal", "table", "panel", "notes"])
def test_no_change_of_size_takes_away_the_field_in_use(party, server, where):
    gun = party.seat(a_check(server), "gun")
    label, taps = {
        "journal": ("Add to the story", []),
        "table": ("How do you help?", ["Five of diamonds"]),
        "panel": ("What do you whisper?", ["More", "Whisper"]),
        "notes": ("notes", ["Lore", "Notepad"]),
    }[where]
    gun.press(*taps)
    field = gun.top.get_by_role("textbox", name=label).first
    field.click()
    for width, height in SIZES:
        gun.page.set_viewport_size({"width": width, "height": height})
        expect(field).to_be_in_viewport()
        expect(field).to_be_focused()
        gun.page.keyboard.type("x")
    expect(field).to_have_value("x" * len(SIZES))


def test_a_translated_page_keeps_up_with_the_table(party, server):
    table = trail(server)
    slinger = party.seat(table, "slinger", PHONE)
    brass = slinger.page.locator(".dock .main")
    slinger.page.evaluate(TRANSLATE)
    expect(brass).to_have_text("«Shoot»")
    table.play("maestro", "call_check", actor="slinger", cost=8)
    expect(slinger.prompt).to_have_text("«Go fishing. What will you ask for?»")
    slinger.press("Seven of diamonds")
    expect(brass).to_have_text("«Ask the Gun for a 7»")
    brass.click()
    expect(slinger.prompt).to_have_text("«How will you meet the cost?»")
    expect(slinger.felt.get_by_role("heading")).to_have_text("«Your check»« · »«costs» «8»")
    brass.click()
    expect(slinger.felt.get_by_role("heading")).to_have_text("«A success»")


def test_forced_colours_leave_the_cards_alone_and_mark_what_is_chosen(party, server):
    table = a_check(server, fished=False)
    slinger = party.seat(table, "slinger", PHONE, forced_colors="active", color_scheme="dark")
    slinger.press("Seven of diamonds", "Ask for another rank")
    card = slinger.card("Seven of diamonds").get_by_role("img")
    expect(card).to_have_css("forced-color-adjust", "none")
    expect(card).to_have_css("outline-style", "solid")
    fill = "(it) => getComputedStyle(it).backgroundColor"
    assert slinger.control("Seven,").evaluate(fill) != slinger.control("Eight").evaluate(fill)


def test_hebrew_and_arabic_run_their_own_way_inside_english(device, server):
    page = device(DESKTOP)
    crowded.right_to_left(page, server)
    journal = page.get_by_label("Journal", exact=True)

    def left_to_right(line, *words):
        lefts = line.evaluate(LEFT_OF, words)
        assert lefts == sorted(lefts), words

    left_to_right(journal.locator(".told .own-words"), "!", "Perdita", "אני")
    left_to_right(page.locator(".scene-words"), "!", "اعبر")
    left_to_right(page.locator(".prompt"), "Waiting", "כהן", "שרה", "answer")
    called = journal.get_by_role("listitem").filter(has_text="called a check")
    called.evaluate("(it) => (it.style.whiteSpace = 'nowrap')")
    left_to_right(called, "check on", "שרה", "اعبر")


@pytest.mark.parametrize("old", [False, True])
def test_only_a_browser_that_is_too_old_is_told_so(device, server, old):
    page = device()

    def lacking_has(route):
        served = route.fetch()
        route.fulfill(response=served, body=served.text().replace(":has(", ":unheard-of("))

    if old:
        page.route("**/too-old.css", lacking_has)
    page.goto(server.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible(visible=old)
