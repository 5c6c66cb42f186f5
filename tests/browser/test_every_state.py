"""Each designed state is accessible, fits its screen, and can be worked with a thumb."""

from pathlib import Path

import pytest

from tests.browser.chromium import DESKTOP, PHONE_WITH_BARS, SMALL_PHONE, TABLET
from tests.browser.states import STATES
from tests.browser.states.tables import sit, trail

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
THUMB = 44

# What a 1280 by 800 window leaves at 200%.
ZOOMED = {"width": 640, "height": 400}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
ALSO_LOW = {"all-new-table", "all-menu", "gun-paying", "gun-committing", "grit-tossing"}

VIOLATIONS = """async (tags) => {
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`));
}"""

SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("body *")]
  .filter((box) => box === document.documentElement
    || ["auto", "scroll"].includes(getComputedStyle(box).overflowX))
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => `<${box.localName} class="${box.className}"> scrolls sideways`)"""

SMALL_CONTROLS = """(least) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const inProse = (link) => link.localName === "a" && getComputedStyle(link).display === "inline";
  const sizeOf = (control) => {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const fan = control.closest(".fan");
    if (!fan) return [box.width, box.height];
    // A fanned card shows only what the next card, and the next row, leave of it.
    const [next, below] = [control.nextElementSibling, fan.nextElementSibling];
    return [
      next ? next.offsetLeft - control.offsetLeft : control.offsetWidth,
      below ? below.offsetTop - fan.offsetTop : control.offsetHeight,
    ];
  };
  return [...top.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter((control) => control.checkVisibility() && !inProse(control))
    .map((control) => [control, sizeOf(control).map(Math.round)])
    .filter(([, size]) => Math.min(...size) < least)
    .map(([control, size]) =>
      `"${control.ariaLabel ?? control.innerText}" <${control.localName}> is ${size.join(" by ")}`);
}"""

NEEDED = (
    ".prompt, .dock .main, .dock .choice, .dock .clip, .sum :is(.total, .card, b), .gauge, "
    ".holdings, .poster, .poster *, .spread :is(b, .card), .order small, .queue .says"
)
HIDDEN_OR_CUT = """(needed) => [...document.querySelectorAll(needed)].flatMap((it) => {
  const box = it.getBoundingClientRect();
  if (!it.checkVisibility() || box.width < 2 || it.closest(".tick")) return [];
  const name = `"${it.ariaLabel ?? it.textContent}"`;
  const clips = (it) => getComputedStyle(it).overflowY !== "visible";
  if (clips(it) && (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 3))
    return `${name} is cut short`;
  for (let around = it.parentElement; around; around = around.parentElement) {
    const { top, bottom, left, right } = around.getBoundingClientRect();
    const beyond = Math.max(top - box.top, box.bottom - bottom, left - box.left, box.right - right);
    if (clips(around) && beyond > 3) return `${name} is out of sight`;
  }
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const mine = it.closest(".choice, .pair, .spare") ?? it;
  return mine.contains(top) || top.contains(it) ? [] : `${name} is under ${top.className}`;
})"""

PAINTED = """() => document.fonts.ready.then(() =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""


def faults_at(page, size):
    page.set_viewport_size(size)
    page.evaluate(PAINTED)
    faults = page.evaluate(VIOLATIONS, WCAG) + page.evaluate(SIDEWAYS)
    if size == SMALL_PHONE["viewport"]:
        faults += page.evaluate(SMALL_CONTROLS, THUMB)
    return [f"At {size['width']} px: {fault}" for fault in faults]


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        pytest.skip("axe-core is not installed. Run `make test`, or `npm ci` in web/.")
    return AXE.read_text("utf-8")


@pytest.mark.parametrize("state", STATES)
def test_a_state_suits_every_screen(device, server, axe, state):
    page = device(SMALL_PHONE)
    STATES[state](page, server)
    page.evaluate(axe)
    sizes = [SMALL_PHONE["viewport"], DESKTOP["viewport"]]
    if state in ALSO_LOW:
        sizes += [ZOOMED, TABLET["viewport"]]
    faults = [fault for size in sizes for fault in faults_at(page, size)]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("state", [state for state in STATES if state.startswith("crowded")])
def test_nothing_needed_is_covered_or_cut_at_a_crowded_table(device, server, state):
    page = device(PHONE_WITH_BARS)
    STATES[state](page, server)
    page.evaluate(PAINTED)
    assert page.locator(NEEDED).count() > 2
    assert not (faults := page.evaluate(HIDDEN_OR_CUT, NEEDED)), "\n".join(faults)


def test_a_pinned_card_leaves_a_result_whole_on_a_laptop(device, server):
    table = trail(server)
    table.play("maestro", "call_check", actor="slinger", cost=8)
    table.play("slinger", "fish", ask="gun", rank="7")
    table.play("slinger", "pay", rank="10")
    table.play("maestro", "add_lore", kind="clock", name="The river rises", size=6, pinned=True)
    sit(page := device(LAPTOP), table, "maestro")
    page.get_by_role("list", name="Pinned cards").wait_for()
    page.evaluate(PAINTED)
    assert page.locator(".sum .term > small").count()
    assert page.evaluate(HIDDEN_OR_CUT, f"{NEEDED}, .sum .term > small") == []


def test_the_search_for_what_is_hidden_finds_each_kind(device):
    page = device(PHONE_WITH_BARS)
    page.set_content(
        '<p style="width: 9px; overflow: hidden">Long</p>'
        '<div style="height: 5px; overflow: hidden"><p>Low</p></div>'
        '<p>Buried</p><div class="lid" style="position: relative; top: -40px; height: 40px"></div>'
    )
    assert page.evaluate(HIDDEN_OR_CUT, "p") == [
        '"Long" is cut short',
        '"Low" is out of sight',
        '"Buried" is under lid',
    ]


def test_the_inspection_finds_what_it_looks_for(device, axe):
    page = device(SMALL_PHONE)
    page.set_content(
        '<meta name="viewport" content="width=device-width">'
        '<div style="width: 500px"><button style="width: 30px; height: 50px"></button></div>'
    )
    page.evaluate(axe)
    found = "\n".join(faults_at(page, SMALL_PHONE["viewport"]))
    assert "button-name" in found
    assert "scrolls sideways" in found
    assert "is 30 by 50" in found
