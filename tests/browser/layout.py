"""Scripts that measure what a screen shows: what is covered or cut, broken words, and controls."""

PAINTED = """() => document.fonts.ready.then(() =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""

NEEDED = (
    ".prompt, .dock :is(.main, .quiet, .more, .choice, .clip), .pause, "
    ".own :is(b, .track, .chips), "
    ".sum :is(.total, .card, b, small), .ledger .clip, .gauge, .poster, .poster > *, .power b, "
    ".at-hand li, .riders b, .scene-name h2, .heading .cap, .spread :is(b, .card), .order small, "
    ".queue .says, .slip.reminder p"
)

# What lies beyond the edge of a part that scrolls is let off, if that edge is lit to say so.
HIDDEN_OR_CUT = """(needed) => [...document.querySelectorAll(needed)].flatMap((it) => {
  const box = it.getBoundingClientRect();
  if (!it.checkVisibility() || box.width < 2 || it.closest(".tick")) return [];
  const name = `"${it.ariaLabel ?? it.textContent}"`;
  const clips = (it) => getComputedStyle(it).overflowY !== "visible";
  if (clips(it) && (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 4))
    return `${name} is cut short`;
  for (let around = it.parentElement; around; around = around.parentElement) {
    const { top, bottom, left, right } = around.getBoundingClientRect();
    const sideways = Math.max(left - box.left, box.right - right);
    const isMarked = getComputedStyle(around).backgroundAttachment.includes("local");
    if (isMarked && around.scrollHeight > around.clientHeight && sideways <= 3) return [];
    if (clips(around) && Math.max(top - box.top, box.bottom - bottom, sideways) > 3)
      return `${name} is out of sight`;
  }
  const top = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    .find((over) => !over.matches(".scene-name button"));
  const mine = it.closest(".choice, .pair, .spare, .order-hand") ?? it;
  return mine.contains(top) || top.contains(it) ? [] : `${name} is under ${top.className}`;
})"""

BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest(".unseen, svg")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 6) broken.push(`"${word}" is broken`);
    }
  }
  return broken;
}"""

# Playing cards aside. What a moment covers is not there to be tapped.
CONTROLS = """() => {
  const top = [...document.querySelectorAll("dialog[open] .panel-body")].at(-1) ?? document;
  const isCovered = (it) => document.querySelector(".over-the-room") && it.closest(".stage");
  return [...top.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter((it) => it.checkVisibility() && !it.closest(".fan") && !isCovered(it))
    .map((it) => it.ariaLabel ?? it.textContent);
}"""


def flaws_of(page):
    page.evaluate(PAINTED)
    return page.evaluate(HIDDEN_OR_CUT, NEEDED) + page.evaluate(BROKEN_WORDS)
