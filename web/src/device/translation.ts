/**
 * Keeps the page updating while the browser translates it. Translation swaps text nodes for <font>
 * elements, and Preact would go on writing to the detached nodes. So each is put back, empty,
 * beside its translation. When anything in that element changes, the translation is removed, and
 * the browser makes another.
 */

const isFont = (node: Node) => node.nodeName === "FONT";
const isText = (node: Node): node is Text => node instanceof Text;

/** The text nodes that were emptied, with their original text, by parent element. */
const emptied = new WeakMap<Node, Map<Text, string>>();

/** Reinserts, empty, the text nodes that a translation removed. */
function putBack(parent: Node, records: MutationRecord[]): void {
  const texts = emptied.get(parent) ?? new Map<Text, string>();
  emptied.set(parent, texts);
  for (const { removedNodes, nextSibling } of records.toReversed()) {
    for (const text of [...removedNodes].filter(isText)) {
      const before = nextSibling?.parentNode === parent ? nextSibling : null;
      parent.insertBefore(text, before);
      texts.set(text, text.data || (texts.get(text) ?? ""));
      text.data = "";
    }
  }
}

/** Removes an element's translation, and refills the text nodes that have not changed since. */
function removeTranslation(parent: Node, records: MutationRecord[]): void {
  const texts = emptied.get(parent);
  if (!texts) return;
  emptied.delete(parent);
  for (const { target, addedNodes, removedNodes } of records) {
    if (isText(target)) texts.delete(target);
    // Going back to the original may bring copies of it.
    const copies = [...removedNodes].some(isFont) ? [...addedNodes].filter(isText) : [];
    for (const copy of copies) if (!texts.has(copy)) copy.remove();
  }
  for (const font of [...parent.childNodes].filter(isFont)) font.remove();
  for (const [text, words] of texts) text.data = words;
}

export function surviveTranslation(root: Node): void {
  const observer = new MutationObserver((records) => {
    const changed = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = isText(record.target) ? record.target.parentNode : record.target;
      if (!parent) continue;
      if (!changed.has(parent)) changed.set(parent, []);
      changed.get(parent)?.push(record);
    }
    for (const [parent, changes] of changed) {
      const translated = changes.some(({ addedNodes }) => [...addedNodes].some(isFont));
      if (isFont(parent)) continue;
      if (translated) putBack(parent, changes);
      else removeTranslation(parent, changes);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
