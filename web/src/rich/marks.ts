/** Parses a safe subset of Markdown into a tree. It allows no HTML and no images. */

import MarkdownIt, { type Token } from "markdown-it";

/** A node of the tree: text, or an HTML tag with its children. */
export type Mark = string | { tag: string; href?: string; start?: number; inside: Mark[] };

// The story's download enables the same rules.
const RULES = ["emphasis", "backticks", "escape", "link", "newline", "list", "blockquote"];
const reader = new MarkdownIt("zero").enable(RULES);
reader.validateLink = (url) => /^https?:\/\//i.test(url);

/** Parses Markdown, and returns its top-level nodes. */
export const marksOf = (text: string) => treeOf(reader.parse(text, {}));

function treeOf(tokens: Token[]): Mark[] {
  const open: Mark[][] = [[]];
  for (const token of tokens) {
    const here = open.at(-1) as Mark[];
    if (token.hidden) continue;
    if (token.nesting < 0) open.pop();
    else if (token.children) here.push(...treeOf(token.children));
    else if (!token.tag) here.push(token.content);
    else {
      const inside = token.content ? [token.content] : [];
      const [href, start] = [token.attrGet("href"), token.attrGet("start")];
      here.push({
        tag: token.tag,
        inside,
        ...(href && { href: `${href}` }),
        ...(start && { start: Number(start) }),
      });
      if (token.nesting > 0) open.push(inside);
    }
  }
  return open[0] as Mark[];
}
