import { linkOf } from "./links";

/** Returns the first words of a card's text, without their Markdown. */
export function firstWords(text: string, longest = 120): string {
  return text
    .slice(0, 5 * longest)
    .replace(/!\[[^\]]*\]\([^)]*\)|^[> ]*(#+ .*|\[![^\]]*\][-+]?|[-|: ]{3,}$|[-*] )|^[> ]+/gm, "")
    .replace(/!?\[\[([^\]]+)\]\]/g, (_, inside) => linkOf(inside).words)
    .replace(/\[([^\]]*)\]\(http[^)]*\)/g, "$1")
    .replace(/(?<![\w)])\*+|\*+(?![\w(])|\b_+|_+\b|`|==/g, "")
    .replace(/\s*(\||<br>)\s*/g, " ")
    .slice(0, longest);
}
