/** Finds URLs, and the names of index cards, in plain text. */

import { folded } from "../parts/folding";

export type Piece = string | { href: string } | { name: string; said: string };

/** Each name, by its first word, then its number of words, then its folded form. */
export type Names = Map<string, Map<string, string>[]>;

const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,:;!?"')\]])/;
/** The scripts in which a name has no space after it: Thai, Lao, Japanese, Chinese and Korean. */
const UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af";
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}_])+`, "gu");
const SHORTEST_NAME = 3;

const endOf = (word: RegExpExecArray) => word.index + word[0].length;
const isLowerCase = (text: string) => text === text.toLowerCase() && text !== text.toUpperCase();

/** Returns an index of the names that are long enough to link. */
export function indexOfNames(names: string[]): Names {
  const index: Names = new Map();
  for (const name of names) {
    const words = [...name.matchAll(WORD)];
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last || (first === last && first[0].length < SHORTEST_NAME)) continue;
    const byLength = index.get(folded(first[0])) ?? [];
    index.set(folded(first[0]), byLength);
    byLength[words.length] ??= new Map();
    byLength[words.length]?.set(folded(name.slice(first.index, endOf(last))), name);
  }
  return index;
}

/** Splits text into plain strings, URLs and names. The longest name wins. */
export function piecesOf(text: string, names: Names): Piece[] {
  return text
    .split(ADDRESS)
    .flatMap((part, at) => (at % 2 ? [{ href: part }] : withNames(part, names)))
    .filter(Boolean);
}

function withNames(text: string, names: Names): Piece[] {
  const words = names.size ? [...text.matchAll(WORD)] : [];
  const pieces: Piece[] = [];
  let done = 0;
  words.forEach((first, at) => {
    const byLength = first.index < done ? [] : (names.get(folded(first[0])) ?? []);
    for (let length = Math.min(byLength.length - 1, words.length - at); length > 0; length--) {
      const end = endOf(words[at + length - 1] as RegExpExecArray);
      const said = text.slice(first.index, end);
      const name = byLength[length]?.get(folded(said));
      // A card called Will or Hope is not named by every use of the word.
      if (!name || (length === 1 && isLowerCase(said) && !isLowerCase(name))) continue;
      pieces.push(text.slice(done, first.index), { name, said });
      done = end;
      return;
    }
  });
  return [...pieces, text.slice(done)];
}

/** Returns the parts of the inside of `[[folder/Note#Heading|shown]]` that a reader needs. */
export function linkOf(inside: string): { target: string; words: string } {
  const [before = "", ...after] = inside.split(/\\?\|/);
  const target = before.trim();
  const name = target.split("#")[0]?.trim().replace(/\.md$/, "").split("/").at(-1);
  return { target, words: after.join("|").trim() || name || target.replace(/^[#^]+/, "") };
}
