/** Marks a part of a card's front as a secret, for the server to move to the back. */

export const asSecret = (text: string) => `> [!secret]-\n${text.replace(/^/gm, "> ")}`;

const ITEM = /^([-*+]|\d+[.)]) /;
/** Matches a part that is no item, and that ends with a colon or is all in bold. */
const LEADS_A_LIST = /^(?![-*+] ).*:\**\s*$|^\*\*[^*]+\*\*\s*$/s;

const levelOf = (part: string) => /^ {0,3}(#{1,6})[ \t]/.exec(part)?.[1]?.length;

/** Returns a text with one of its `parts` marked. A heading takes its section, a label its list. */
export function withPartMarked(text: string, parts: string[], at: number): string {
  const level = levelOf(parts[at] ?? "");
  const leadsAList = LEADS_A_LIST.test(parts[at] ?? "");
  const belongs = (part: string) =>
    level ? (levelOf(part) ?? Infinity) > level : leadsAList && ITEM.test(part);
  const isNext = (part: string, other: number) => other > at && !belongs(part);
  const next = parts.findIndex(isNext);
  let [start, end] = [0, 0];
  parts.slice(0, next < 0 ? parts.length : next).forEach((part, other) => {
    const found = text.indexOf(part, end);
    if (other === at) start = found;
    end = found + part.length;
  });
  const [before, part, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  // A callout would break the paragraph that a sentence is in.
  const isInALine = /[^\n]$/.test(before) || /^[^\n]/.test(after);
  if (isInALine && !part.includes("%%"))
    return `${before}%%${part}%%${after.replace(/^ /, /(^|\n)$/.test(before) ? "" : " ")}`;
  const pieces = [before.trimEnd(), asSecret(part)];
  return [...pieces, after.replace(/^\n+/, "")].join("\n\n");
}

/** Returns a text with all that follows its first paragraph marked. */
export function withAllButTheStartMarked(text: string, parts: string[]): string {
  const first = parts.find((part) => !levelOf(part)) ?? "";
  const end = text.indexOf(first) + first.length;
  return `${text.slice(0, end)}\n\n${asSecret(text.slice(end).trim())}`;
}
