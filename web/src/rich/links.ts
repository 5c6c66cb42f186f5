/** Finds the addresses, and the names of cards, in plain words. */

export type Piece = string | { href: string } | { name: string };

const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,:;!?"')\]])/;
const SHORTEST_NAME = 3;
const LETTER = /[\p{L}\p{N}]/u;

export function patternOf(names: string[]): RegExp | null {
  const longestFirst = [...new Set(names)]
    .filter((name) => name.length >= SHORTEST_NAME)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return longestFirst.length ? new RegExp(`(${longestFirst.join("|")})`) : null;
}

export function piecesOf(text: string, names: RegExp | null): Piece[] {
  return text.split(ADDRESS).flatMap((part, at): Piece[] => {
    if (at % 2) return [{ href: part }];
    const bits = names ? part.split(names) : [part];
    const inAWord = (at: number) =>
      LETTER.test(`${bits[at - 1]?.slice(-1)}${bits[at + 1]?.[0] ?? ""}`);
    return bits.map((bit, at) => (at % 2 && !inAWord(at) ? { name: bit } : bit)).filter(Boolean);
  });
}
