import type { LoreEntry } from "../api/types";

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const texts = new WeakMap<LoreEntry, string>();

function textOf(card: LoreEntry): string {
  const text =
    texts.get(card) ?? folded(`${card.name} ${card.text} ${card.secret ?? ""} ${card.alt}`);
  texts.set(card, text);
  return text;
}

/** Those with all the words, in any order. Names that match come first, and then the newest. */
export function found(cards: LoreEntry[], words: string): LoreEntry[] {
  const wanted = folded(words).split(/\s+/).filter(Boolean);
  const has = (text: string) => wanted.every((word) => text.includes(word));
  const all = cards.filter((card) => !wanted.length || has(textOf(card))).reverse();
  const rank = (card: LoreEntry) => Number(card.closed) + 2 * Number(!has(folded(card.name)));
  const ranks = new Map(
    all.map((card) => [card, wanted.length ? rank(card) : Number(card.closed)]),
  );
  return all.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
