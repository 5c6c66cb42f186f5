/**
 * Parses Markdown into a tree, as the server does for downloads. Shared cases hold the two to one
 * reading. Talk has emphasis, lists, quotations and links to the web. A card also has headings,
 * tables, callouts, fenced blocks, `[[links]]` and pictures. Neither has HTML.
 */

import MarkdownIt, { type StateInline, type Token } from "markdown-it";
import { linkOf } from "./links";

/** An HTML tag with its children. `card` is a link to an index card, and `picture` an embed. */
export interface Element {
  tag: string;
  inside: Mark[];
  attributes: Record<string, string>;
}
export type Mark = string | Element;

const IN_TALK = ["emphasis", "backticks", "escape", "link", "newline", "list", "blockquote"];
const ON_A_CARD = ["heading", "fence", "hr", "strikethrough"];
const TIMES = /(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])|(?<=[0-9])\*\*(?=[0-9])/y;
const LINK_OR_EMBED = /!\[([^[\]\n]*)\]\(picture:([0-9a-z]{1,24})\)|!?\[\[([^[\]\n]+)\]\]/y;
const CALLOUT = /^\[!([^\]|]*)(?:\|[^\]]*)?\][-+]? */;
const IN_CARD_TEXT = /(<br>|==[^=\s](?:[^=]*[^=\s])?==)/;
const LABEL = /^(\*\*|\[!|[^\s:]+( [^\s:]+)?:(\s|$))/;
const SENTENCE_END = /[.!?:\]]["'*_)”’]*$/;
const [NARROWEST_WRAP, WIDEST_WRAP] = [50, 130];
/** How far short of the longest line a wrapped one may stop, with the next word added. */
const SLACK = 12;
/** How deep a tree may be. The parser bounds lists and quotations, but not emphasis. */
const DEEPEST = 32;
/** Past this, a card's tables stay as they were typed. The parser bounds only each table alone. */
const MOST_CELLS = 30_000;

const element = (tag: string, inside: Mark[] = [], attributes = {}): Element => ({
  tag,
  inside,
  attributes,
});
const is = (mark: Mark | undefined, tag: string): mark is Element =>
  typeof mark === "object" && mark.tag === tag;

/** Returns an inline rule that hands each match of a sticky pattern to `read`. */
const rule =
  (pattern: RegExp, read: (state: StateInline, found: RegExpExecArray) => void) =>
  (state: StateInline, silent: boolean) => {
    pattern.lastIndex = state.pos;
    const found = pattern.exec(state.src);
    if (!found || pattern.lastIndex > state.posMax) return false;
    if (!silent) read(state, found);
    state.pos += found[0].length;
    return true;
  };

/** Reads the star in `2d6*10` as itself. */
const times = rule(TIMES, (state, [stars]) => {
  state.pending += stars;
});

const linkOrEmbed = rule(LINK_OR_EMBED, (state, [, alt = "", picture, inside = ""]) => {
  const { target, words } = linkOf(inside);
  state.push("ours", "", 0).meta = {
    element: picture
      ? element("picture", [], { picture, alt })
      : element("card", [words], { target }),
  };
});

function readerOf(isCard: boolean) {
  const reader = new MarkdownIt("zero").enable(isCard ? [...IN_TALK, ...ON_A_CARD] : IN_TALK);
  reader.inline.ruler.before("emphasis", "times", times);
  if (isCard) reader.inline.ruler.before("link", "ours", linkOrEmbed);
  reader.validateLink = (url) => /^https?:\/\//i.test(url);
  return reader;
}
const [forTalk, forCards] = [readerOf(false), readerOf(true)];
const withTables = readerOf(true).enable("table");

/** Returns about the most cells that a text's tables can have, once short rows are filled. */
function mostCells(text: string): number {
  let cells = 0;
  for (const block of text.split("\n\n")) {
    const bars = block.split(/[\r\n]/).map((line) => line.split("|").length - 1);
    cells += bars.length * bars.reduce((most, each) => Math.max(most, each));
  }
  return cells;
}

/** Parses Markdown, and returns its top-level nodes. */
export function marksOf(text: string, isCard = false): Mark[] {
  let reader = forTalk;
  if (isCard) reader = mostCells(text) > MOST_CELLS ? forCards : withTables;
  return treeOf(reader.parse(text, {}), isCard, []);
}

/** Returns the nodes for these tokens. `wraps` says which of their line breaks are spaces. */
function treeOf(tokens: Token[], isCard: boolean, wraps: boolean[]): Mark[] {
  const root = element("");
  const open = [root];
  let [tooDeep, breaks] = [0, 0];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const here = open.at(-1) as Element;
    const { type, tag, content } = token;
    if (token.nesting && (tooDeep || (token.nesting > 0 && open.length > DEEPEST))) {
      tooDeep += token.nesting;
      add(here, token.markup);
    } else if (token.nesting > 0) {
      open.push(opened(token));
      here.inside.push(open.at(-1) as Element);
    } else if (token.nesting < 0) finish(open.pop() as Element, token.markup, isCard);
    else if (token.children)
      for (const mark of treeOf(token.children, isCard, isCard ? wrapsOf(content) : []))
        here.inside.push(mark);
    else if (type === "ours") add(here, token.meta?.element as Element);
    else if (tag === "br") add(here, wraps[breaks++] && type === "softbreak" ? " " : element("br"));
    else if (type === "fence") {
      const kind = token.info === "properties" ? { class: "properties" } : {};
      add(here, element("pre", [content.replace(/\n$/, "")], kind));
    } else if (tag) add(here, element(tag, content ? [content] : []));
    else for (const mark of isCard ? cardText(content) : [content]) add(here, mark);
  }
  return root.inside;
}

function add({ inside }: Element, mark: Mark): void {
  const last = inside.at(-1);
  if (typeof mark === "string" && typeof last === "string") inside.splice(-1, 1, last + mark);
  else if (mark) inside.push(mark);
}

const cardText = (text: string) =>
  text.split(IN_CARD_TEXT).map((piece, at): Mark => {
    if (at % 2 === 0) return piece;
    return piece === "<br>" ? element("br") : element("mark", [piece.slice(2, -2)]);
  });

/** Returns, for each line break in a paragraph, whether an editor made it by wrapping. */
function wrapsOf(paragraph: string): boolean[] {
  const lines = paragraph.split("\n").map((line) => line.trim());
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const full = lines.slice(0, -1).map((line, at) => {
    const after = lines[at + 1] as string;
    const isFull = line.length + (after.split(" ")[0] as string).length + SLACK >= width;
    const isWrappable = width >= NARROWEST_WRAP && width <= WIDEST_WRAP;
    return isWrappable && isFull && !LABEL.test(after) && !line.startsWith("[!");
  });
  // A line that ends with its sentence may have been meant to, unless others plainly were not.
  const isWrapped = full.some((it, at) => it && !SENTENCE_END.test(lines[at] as string));
  return full.map((it) => it && isWrapped);
}

function opened(token: Token): Element {
  const { type, tag, info, markup } = token;
  // A card's headings come below those of the page that it is on.
  if (type === "heading_open") return element(`h${Math.min(Math.max(Number(tag[1]) + 1, 3), 6)}`);
  if (type === "list_item_open" && info)
    return element("li", [`${info}${markup} `], { value: info });
  if (type === "list_item_open" && markup === "+") return element("li", ["+ "]);
  const href = token.attrGet("href");
  return element(tag, [], href ? { href } : {});
}

/** Makes a list's markers what was typed, and a quotation a callout if it is one. */
function finish(it: Element, markup: string, isCard: boolean): void {
  if (it.tag === "blockquote" && isCard) makeCallout(it);
  if (it.tag !== "ol" && it.tag !== "ul") return;
  const items = it.inside as Element[];
  const words = items.length === 1 && items[0]?.inside[0];
  if (markup === "-" && typeof words === "string" && /^[0-9]/.test(words))
    items[0]?.inside.unshift("- ");
  else if (it.tag === "ul" && markup !== "+") {
    if (isCard) items.forEach(markTask);
    return;
  }
  it.attributes.class = "typed";
  for (const item of items) {
    const marker = element("span", item.inside.splice(0, 1), { class: "marker" });
    firstWords(item)[0].unshift(marker);
  }
}

/** Returns the children of an element's first paragraph, and any text that they start with. */
function firstWords({ inside }: Element): [Mark[], string] {
  const marks = is(inside[0], "p") ? inside[0].inside : inside;
  return [marks, typeof marks[0] === "string" ? marks[0] : ""];
}

function markTask(item: Element): void {
  const [marks, words] = firstWords(item);
  const task = /^\[(.)\] /.exec(words);
  if (!task) return;
  marks[0] = (task[1] === " " ? "☐ " : "☑ ") + words.slice(task[0].length);
  item.attributes.class = "task";
}

function makeCallout(quotation: Element): void {
  const [marks, words] = firstWords(quotation);
  const [start, type = ""] = CALLOUT.exec(words) ?? [];
  if (!start) return;
  const lineBreak = marks.findIndex((mark) => is(mark, "br"));
  const end = lineBreak < 0 ? marks.length : lineBreak;
  const title = [words.slice(start.length), ...marks.slice(1, end)].filter(Boolean);
  marks.splice(0, end + 1);
  const named = title.length ? title : [type.charAt(0).toUpperCase() + type.slice(1).toLowerCase()];
  quotation.tag = "aside";
  quotation.inside.splice(0, marks.length ? 0 : 1, element("p", named, { class: "title" }));
}
