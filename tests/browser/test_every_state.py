"""Each designed state is accessible, fits its screen, and can be worked with a thumb."""

from pathlib import Path

import pytest

from tests.browser.chromium import DESKTOP, SMALL_PHONE, TABLET
from tests.browser.layout import PAINTED
from tests.browser.states import STATES

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
THUMB = 44

# What a 1280 by 800 window leaves at 200%.
ZOOMED = {"width": 640, "height": 400}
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
