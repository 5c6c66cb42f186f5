import { linkOf } from "./links";

/** Returns the first words of a card's text, without their Markdown. */
export function firstWords(text: string): string {
  return text
    .slice(0, 600)
    .replace(/!\[[^\]]*\]\([^)]*\)|^[> ]*(#+ .*|\[![^\]]*\][-+]?|[-|: ]{3,}$|[-*] )|^[> ]+/gm, "")
    .replace(/!?\[\[([^\]]+)\]\]/g, (_, inside) => linkOf(inside).words)
    .replace(/\[([^\]]*)\]\(http[^)]*\)/g, "$1")
    .replace(/(?<![\w)])\*+|\*+(?![\w(])|\b_+|_+\b|`|==/g, "")
    .replace(/\s*(\||<br>)\s*/g, " ")
    .slice(0, 120);
}
