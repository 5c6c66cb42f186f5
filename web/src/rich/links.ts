/** Finds URLs, and the names of index cards, in plain text. */

export type Piece = string | { href: string } | { name: string };

const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,:;!?"')\]])/;
const SHORTEST_NAME = 3;
const LETTER = /[\p{L}\p{N}]/u;

/** Returns a regex for these names, longest first, or null if none is long enough to link. */
export function patternOf(names: string[]): RegExp | null {
  const longestFirst = [...new Set(names)]
    .filter((name) => name.length >= SHORTEST_NAME)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return longestFirst.length ? new RegExp(`(${longestFirst.join("|")})`) : null;
}

/** Splits text into plain strings, URLs and names. A name inside a longer word stays plain. */
export function piecesOf(text: string, names: RegExp | null): Piece[] {
  return text.split(ADDRESS).flatMap((part, at): Piece[] => {
    if (at % 2) return [{ href: part }];
    const bits = names ? part.split(names) : [part];
    const inAWord = (at: number) =>
      LETTER.test(`${bits[at - 1]?.slice(-1)}${bits[at + 1]?.[0] ?? ""}`);
    return bits.map((bit, at) => (at % 2 && !inAWord(at) ? { name: bit } : bit)).filter(Boolean);
  });
}
